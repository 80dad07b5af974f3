//! Numbers as big-endian bytes of a curve's fixed lengths.

use ecc19_assembler::Curve;
use ecc19_isa::{BinaryField, FieldKind, Modulus, Word};
use num_bigint::BigUint;

/// The field of the coordinates, if it is binary.
pub fn binary_field(curve: &Curve) -> Option<BinaryField> {
    let moduli = curve.moduli();
    (moduli.field() == FieldKind::Binary).then(|| BinaryField::new(moduli.get(Modulus::P).clone()))
}

/// The low `length` bytes of `word`.
pub fn to_bytes(word: &Word, length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    word.write_be_bytes(&mut bytes);
    bytes
}

/// `value` as one of the curve's words. A value that is too long becomes the largest word, which
/// is not below p or n either, so the firmware's range checks refuse it as they would the value.
pub fn saturating_word(curve: &Curve, value: &BigUint) -> Word {
    let largest = (BigUint::from(1u8) << curve.moduli().precision().word_bits()) - 1u8;
    Word::from_biguint(value.min(&largest)).expect("a word has room for the widest curve")
}

/// The curve's n.
pub fn order(curve: &Curve) -> Word {
    saturating_word(curve, curve.moduli().get(Modulus::N))
}

/// The number that ECDSA takes for a digest.
pub fn truncate_digest(curve: &Curve, digest: &[u8]) -> Word {
    ecc19_schemes::steps::ecdsa::truncate(&order(curve), digest)
}
