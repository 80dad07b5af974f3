//! Keys that are only their numbers, in hex or Base64.

use ecc19_curves::Curve;
use ecc19_firmware::{PublicKey, scheme::KeyForm};

use crate::{
    Key,
    error::{Error, Result, Unless, require, unusable},
    key::Role,
    text::Digits,
};

pub fn decode(digits: &Digits, role: Role, curve: Option<&Curve>) -> Result<Key> {
    if role == Role::Private {
        let fault = curve.and_then(|_| decode(digits, Role::Import, curve).err());
        return Err(Error::Bare(fault.map(Box::new)));
    }
    let curve = curve.ok_or(Error::NoCurve)?;
    match (role, KeyForm::of(curve)?) {
        (Role::Import, form) => secret(digits, form, curve),
        (_, KeyForm::Sec1) => point(digits, role, curve),
        _ => Key::public(curve, digits.whole_bytes().unless("it has an odd number of hex digits")?),
    }
}

/// Whether a built-in curve has a private or a public key of this length.
pub fn has_a_keys_length(bytes: &[u8]) -> bool {
    let lengths = |curve: &Curve| {
        let element = curve.element_length();
        let secret = KeyForm::of(curve).map_or(element, |form| form.secret_length(curve));
        [secret, element, element + 1, 2 * element, 2 * element + 1]
    };
    Curve::builtins().iter().flat_map(lengths).any(|length| length == bytes.len())
}

/// A private key that is cut short is another valid one, so every digit must be there.
fn secret(digits: &Digits, form: KeyForm, curve: &Curve) -> Result<Key> {
    let (found, full) = (digits.count, 2 * form.secret_length(curve));
    let unit = if digits.is_hex { "hex digits" } else { "half bytes" };
    let lengths =
        format!("it has {found} {unit}, but a private key on {} has {full}", curve.name());
    let remedy =
        "it is cut short, unless it really begins with zeros, and then they must be written";
    require(
        found >= full,
        format!("{lengths}: {remedy}, as {} more in front", full.abs_diff(found)),
    )?;
    // OpenSSL and Java put a zero byte before a number whose highest bit is set.
    let has_sign = form == KeyForm::Sec1 && found == full + 2 && digits.bytes[0] == 0;
    if found == full || has_sign {
        return Key::private(curve, &digits.bytes);
    }
    // Read as the public key that it may be, it gets the caller's message for one.
    point(digits, Role::Public, curve).unless(&lengths)
}

fn point(digits: &Digits, role: Role, curve: &Curve) -> Result<Key> {
    let length = curve.element_length();
    // The library's error would show the first byte of what may be a private key.
    let is_sec1 = PublicKey::from_sec1(curve, &digits.bytes).is_ok();
    let sec1 = match digits.whole_bytes() {
        Some(xy) if xy.len() == 2 * length => [&[4], xy].concat(),
        Some(x) if x.len() == length && role == Role::XOnly => {
            PublicKey::from_x_only(curve, x)?.to_sec1()
        }
        Some(x) if x.len() == length => {
            return Err(unusable(format!(
                "its {length} bytes could be a private key or an x coordinate: the one must be \
                 imported first, and only BIP-340 takes the other"
            )));
        }
        Some(sec1) if is_sec1 => sec1.into(),
        // Printed as an integer, a point loses the zero of its first byte.
        None if is_sec1 && digits.has_prefix && digits.is_one_word => digits.bytes.to_vec(),
        _ => {
            return Err(unusable(format!(
                "it is no public key on {}, which is x and y of {length} bytes each, alone or \
                 after 04, or x after 02 or 03",
                curve.name()
            )));
        }
    };
    Key::public(curve, &sec1)
}
