//! Keys that are only their numbers, in hex.

use anyhow::{Context, Result, bail, ensure};
use ecc19_assembler::Curve;
use ecc19_firmware::PublicKey;
use ecc19_isa::Modulus;

use super::{Key, Role, parameters};
use crate::{firmware::Family, formats::text::Hex};

/// How many leading zeros a scalar can plausibly have lost. One key in 2¹⁶ has more.
const MAX_LOST_ZEROS: usize = 4;

pub fn decode(hex: &Hex, role: Role, curve: Option<&Curve>) -> Result<Key> {
    let curve = curve.context("it is hex, which names no curve: give `--curve`")?.clone();
    match (Family::of(&curve)?.has_sec1_keys(), role) {
        (true, Role::Private) => scalar(hex, curve),
        (true, _) => point(hex, role, curve),
        (false, _) => {
            let bytes = hex.whole_bytes().context("it has an odd number of hex digits")?;
            if role == Role::Private {
                Key::private(curve, bytes)
            } else {
                Key::public(curve, bytes)
            }
        }
    }
}

/// A scalar that is cut short is another valid key. So it may be short only if it was printed as an
/// integer: in one piece, and either after `0x` or lacking no more than a few zeros.
fn scalar(hex: &Hex, curve: Curve) -> Result<Key> {
    let (found, full) = (hex.digits, curve.moduli().get(Modulus::N).bits().div_ceil(4) as usize);
    let lengths =
        format!("it has {found} hex digits, but a private key on {} has {full}", curve.name());
    let is_integer = hex.is_one_word && (hex.has_prefix || found + MAX_LOST_ZEROS >= full);
    ensure!(found >= full || is_integer, "{lengths}: unless it is cut short, pad it with zeros");
    // Where `full` is odd, whole bytes that have lost their last digit are still long enough.
    ensure!(
        hex.is_one_word || hex.whole_bytes().is_some(),
        "it has {found} hex digits in several pieces, an odd number: unless it is cut short, put a \
         zero first"
    );
    match Key::private(curve.clone(), &hex.bytes) {
        // Read as the public key that it may be, it gets the caller's message for one.
        Err(_) if found > full => point(hex, Role::Public, curve).ok().context(lengths),
        key => key,
    }
}

fn point(hex: &Hex, role: Role, curve: Curve) -> Result<Key> {
    let moduli = curve.moduli();
    let length = parameters::element_length(moduli.field(), moduli.get(Modulus::P));
    // The library's error would show the first byte of what may be a private key.
    let is_sec1 = PublicKey::from_sec1(&curve, &hex.bytes).is_ok();
    let sec1 = match hex.whole_bytes() {
        Some(xy) if xy.len() == 2 * length => [&[4], xy].concat(),
        Some(x) if x.len() == length && role == Role::XOnly => {
            PublicKey::from_x_only(&curve, x)?.to_sec1()
        }
        Some(x) if x.len() == length => bail!(
            "its {length} bytes could be a private key or an x coordinate: `ecc19 pubkey` gives \
             the public key of the one, and only `verify --scheme bip340` takes the other"
        ),
        Some(sec1) if is_sec1 => sec1.into(),
        // Printed as an integer, a point loses the zero of its first byte.
        None if is_sec1 && hex.has_prefix && hex.is_one_word => hex.bytes.to_vec(),
        _ => bail!(
            "its {} hex digits are no public key on {}, which is x and y of {} digits each, \
             alone or after 04, or x after 02 or 03",
            hex.digits,
            curve.name(),
            2 * length
        ),
    };
    Key::public(curve, &sec1)
}
