//! ECDSA signatures in DER: `SEQUENCE { r INTEGER, s INTEGER }` (SEC 1, section C.5).

use der::{Decode, Encode, asn1::UintRef};
use ecc19_firmware::Signature;
use num_bigint::BigUint;

/// More than any curve's signature takes.
pub const MAX_BYTES: usize = 1 << 10;

/// Reads strict DER only, so that a signature has one encoding.
pub fn decode(bytes: &[u8]) -> Option<Signature> {
    let numbers: [UintRef<'_>; 2] = Vec::from_der(bytes).ok()?.try_into().ok()?;
    let [r, s] = numbers.map(|number| BigUint::from_bytes_be(number.as_bytes()));
    Some(Signature { r, s })
}

pub fn encode(Signature { r, s }: &Signature) -> der::Result<Vec<u8>> {
    [UintRef::new(&r.to_bytes_be())?, UintRef::new(&s.to_bytes_be())?].to_der()
}
