//! A curve as a sealed key spells it out: the eight words whose hash is `CURVE_HASH` in
//! `vault_base.e19`.

use ecc19_curves::{Curve, Draft};
use ecc19_isa::{Word, image::MAX_NAME_BYTES};
use num_bigint::{BigInt, BigUint, Sign};

use super::{WORD_BYTES, sealing::word};
use crate::Hash;

/// The shape and seven numbers.
pub const LENGTH: usize = 8 * WORD_BYTES;

fn names(shape: &str) -> [&'static str; 7] {
    ["p", "n", "a", if shape == "edwards" { "d" } else { "b" }, "gx", "gy", "h"]
}

/// The words of a curve that the vault serves.
pub fn to_bytes(curve: &Curve) -> Vec<u8> {
    let shape = curve.shape_name().unwrap_or_default();
    let mut bytes = shape.as_bytes().to_vec();
    for (name, position) in names(shape).into_iter().zip(2..) {
        let digits = curve.parameter(name).map(BigUint::to_bytes_be).unwrap_or_default();
        bytes.resize((position * WORD_BYTES).saturating_sub(digits.len()), 0);
        bytes.extend(digits);
    }
    bytes
}

pub fn hash(curve: &Curve) -> Word {
    word(&Hash::Sha256.digest(&to_bytes(curve)))
}

/// The built-in curve with these words, or else a new one with this name, if it is sound.
pub fn curve(bytes: &[u8; LENGTH], name: &[u8]) -> Option<Curve> {
    // The name goes into the source of the curve's firmware.
    let is_letter = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    if !(1..=MAX_NAME_BYTES).contains(&name.len()) || !name.iter().all(is_letter) {
        return None;
    }
    let (shape, numbers) = bytes.split_at(WORD_BYTES);
    let shape = str::from_utf8(shape).ok()?.trim_end_matches('\0');
    let numbers = numbers.chunks(WORD_BYTES).map(|it| BigInt::from_bytes_be(Sign::Plus, it));
    let draft = Draft {
        name: str::from_utf8(name).ok()?.into(),
        shape: Some(shape.into()),
        numbers: names(shape).into_iter().zip(numbers).collect(),
        ..Draft::default()
    };
    let curve = draft.finish().ok().filter(|curve| to_bytes(curve) == bytes)?;
    match curve.as_builtin() {
        Some(builtin) => Some(builtin.clone()),
        None => curve.check().ok().map(|()| curve),
    }
}
