//! Other people's implementations of each scheme.
//!
//! Keys and signatures are the bytes of the table of schemes, and a message is a digest where the
//! scheme takes any hash's. An error is the oracle's own failure, never its refusal of an input.

mod bip340;
mod curve448;
mod dalek;
mod openssl;
mod recoverable;
mod rust_crypto;

use anyhow::{Result, bail};
use ecc19_curves::Curve;
use ecc19_firmware::scheme::Scheme;

use self::{openssl::OpenSsl, recoverable::Recoverable, rust_crypto::RustCrypto};
use crate::draw::Draw;

pub trait Oracle {
    fn public_key(&self, key: &[u8], compressed: bool) -> Result<Vec<u8>>;

    /// The secret shared with `peer`, times h if `cofactor` is set. There is none for a bad peer.
    fn ecdh(&self, _key: &[u8], _peer: &[u8], _cofactor: bool) -> Result<Option<Vec<u8>>> {
        bail!("the oracle has no key agreement")
    }

    /// A peer's key, if the scheme takes others than those of private keys.
    fn any_peer(&self, _draw: &mut Draw) -> Option<Vec<u8>> {
        None
    }

    /// The signature with this randomness, or the deterministic one, if the oracle can make it.
    fn sign(
        &self,
        _key: &[u8],
        _message: &[u8],
        _randomness: Option<&[u8]>,
    ) -> Result<Option<Vec<u8>>> {
        Ok(None)
    }

    fn verify(&self, _key: &[u8], _message: &[u8], _signature: &[u8]) -> Result<bool> {
        bail!("the oracle has no signatures")
    }

    /// Whether [`Self::verify`] refuses an s above n/2.
    fn requires_low_s(&self) -> bool {
        false
    }
}

/// RustCrypto or dalek where they have the curve, and otherwise OpenSSL. That has Ed448 too, but
/// neither its contexts nor Ed448ph before version 3.2.
pub fn of(scheme: &Scheme, curve: &Curve, context: &[u8]) -> Result<Box<dyn Oracle>> {
    fn ecdsa(scheme: &Scheme, oracle: impl recoverable::Ecdsa + 'static) -> Box<dyn Oracle> {
        if scheme.recovers() { Box::new(Recoverable(oracle)) } else { Box::new(oracle) }
    }
    let context = context.to_vec();
    Ok(match (scheme.name, curve.name()) {
        ("ecdsa" | "recoverable", name) => match name {
            "secp256k1" => ecdsa(scheme, RustCrypto(k256::Secp256k1)),
            "P-224" => ecdsa(scheme, RustCrypto(p224::NistP224)),
            "P-256" => ecdsa(scheme, RustCrypto(p256::NistP256)),
            "P-384" => ecdsa(scheme, RustCrypto(p384::NistP384)),
            "P-521" => ecdsa(scheme, RustCrypto(p521::NistP521)),
            _ => ecdsa(scheme, OpenSsl::new(name)?),
        },
        ("binary", name) => Box::new(OpenSsl::new(name)?),
        ("bip340", _) => Box::new(bip340::K256),
        ("ed25519", _) if context.is_empty() => Box::new(dalek::Ed25519),
        ("ed25519", _) => Box::new(dalek::Ed25519ctx(context)),
        ("ed25519ph", _) => Box::new(dalek::Ed25519ph(context)),
        ("x25519", _) => Box::new(dalek::X25519),
        ("ed448", _) if context.is_empty() => Box::new(curve448::Ed448),
        ("ed448", _) => Box::new(curve448::Goldilocks { is_prehashed: false, context }),
        ("ed448ph", _) => Box::new(curve448::Goldilocks { is_prehashed: true, context }),
        ("x448", _) => Box::new(curve448::X448),
        (name, _) => bail!("the scheme `{name}` has no oracle"),
    })
}
