//! Keys in PEM and DER, as OpenSSL writes them.

use der::{
    Encode,
    pem::{LineEnding, encode_string},
};
use ecc19_curves::Curve;
use ecc19_firmware::{
    scheme::{EncodedPoint, PrivateKey},
    vault::SealedKey,
};
use zeroize::Zeroizing;

use crate::{error::Result, parameters, sealed, structures};

/// PKCS#8 in PEM. A SEC1 key holds its public `point` there. OpenSSL 3.0 reads no RFC 8410 key that
/// does, so such a key is written alone.
pub fn private_pem(key: &PrivateKey, point: &EncodedPoint) -> Result<Zeroizing<String>> {
    encode("PRIVATE KEY", &structures::encode_private(key, point)?).map(Zeroizing::new)
}

/// SPKI in PEM.
pub fn public_pem(point: &EncodedPoint) -> Result<String> {
    encode("PUBLIC KEY", &public_der(point)?)
}

/// SPKI in DER.
pub fn public_der(point: &EncodedPoint) -> Result<Vec<u8>> {
    structures::encode_public(point)
}

/// `ECParameters` in DER: the OID of a built-in curve, or the numbers of any other.
pub fn curve_der(curve: &Curve) -> Result<Vec<u8>> {
    Ok(parameters::encode(curve)?.to_der()?)
}

/// A sealed key's bytes in PEM, under the label `ECC19 SEALED KEY`.
pub fn sealed_pem(key: &SealedKey) -> Result<String> {
    encode(sealed::LABEL, &key.to_bytes())
}

fn encode(label: &str, der: &[u8]) -> Result<String> {
    Ok(encode_string(label, LineEnding::LF, der).map_err(der::Error::from)?)
}
