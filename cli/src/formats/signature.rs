//! Signature files: DER, or r‖s, each as bytes or in hex.

use der::{Decode, Encode, asn1::UintRef};
use ecc19_assembler::Curve;
use ecc19_firmware::Signature;
use num_bigint::BigUint;

use super::text::{self, Hex};

/// Every ECDSA signature that a file can stand for.
///
/// There is nearly always one at most. But r‖s can happen to be well-formed DER, and DER can have
/// the length of r‖s. Trying each is sound: whichever is valid, only the key's owner could make it.
pub fn ecdsa(curve: &Curve, file: &[u8]) -> Vec<Signature> {
    let numbers = |bytes: Vec<u8>| [from_der(&bytes), Signature::from_bytes(curve, &bytes).ok()];
    readings(file).flat_map(numbers).flatten().collect()
}

/// The signature of Ed25519 or BIP-340.
pub fn fixed(file: &[u8]) -> Option<[u8; 64]> {
    readings(file).find_map(|bytes| bytes.try_into().ok())
}

/// `SEQUENCE { r INTEGER, s INTEGER }` (SEC 1, section C.5).
pub fn to_der(Signature { r, s }: &Signature) -> der::Result<Vec<u8>> {
    [UintRef::new(&r.to_bytes_be())?, UintRef::new(&s.to_bytes_be())?].to_der()
}

/// Reads strict DER only: no needless zeros, long lengths or bytes after the end.
fn from_der(bytes: &[u8]) -> Option<Signature> {
    let numbers: [UintRef<'_>; 2] = Vec::from_der(bytes).ok()?.try_into().ok()?;
    let [r, s] = numbers.map(|number| BigUint::from_bytes_be(number.as_bytes()));
    Some(Signature { r, s })
}

/// The bytes that a file spells in hex, if it does, and then its own.
fn readings(file: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let text = text::of(file);
    // `openssl dgst -hex` writes `ALGORITHM(FILE)= ` first.
    let hex = Hex::parse(text.rsplit_once(")= ").map_or(&text, |(_, digits)| digits));
    hex.and_then(|hex| hex.whole_bytes().map(Vec::from)).into_iter().chain([file.into()])
}
