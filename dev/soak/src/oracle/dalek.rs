//! The dalek crates as oracles.

use anyhow::Result;
use curve25519_dalek::{EdwardsPoint, Scalar};
use ed25519_dalek::{
    Digest, Sha512, Signature, Signer, SigningKey, Verifier, VerifyingKey,
    hazmat::ExpandedSecretKey,
};
use x25519_dalek::{X25519_BASEPOINT_BYTES, x25519};

use super::Oracle;
use crate::draw::Draw;

pub struct Ed25519;

impl Oracle for Ed25519 {
    fn public_key(&self, key: &[u8], _compressed: bool) -> Result<Vec<u8>> {
        Ok(SigningKey::try_from(key)?.verifying_key().to_bytes().into())
    }

    fn sign(
        &self,
        key: &[u8],
        message: &[u8],
        randomness: Option<&[u8]>,
    ) -> Result<Option<Vec<u8>>> {
        let key = SigningKey::try_from(key)?;
        Ok(randomness.is_none().then(|| key.sign(message).to_bytes().into()))
    }

    fn verify(&self, key: &[u8], message: &[u8], signature: &[u8]) -> Result<bool> {
        let signature = Signature::from_slice(signature)?;
        Ok(VerifyingKey::try_from(key).is_ok_and(|key| key.verify(message, &signature).is_ok()))
    }
}

/// Ed25519ph in a context.
pub struct Ed25519ph(pub Vec<u8>);

impl Oracle for Ed25519ph {
    fn public_key(&self, key: &[u8], compressed: bool) -> Result<Vec<u8>> {
        Ed25519.public_key(key, compressed)
    }

    fn sign(&self, key: &[u8], message: &[u8], random: Option<&[u8]>) -> Result<Option<Vec<u8>>> {
        let hasher = Sha512::new_with_prefix(message);
        let signature = SigningKey::try_from(key)?.sign_prehashed(hasher, Some(&self.0))?;
        Ok(random.is_none().then(|| signature.to_bytes().into()))
    }

    fn verify(&self, key: &[u8], message: &[u8], signature: &[u8]) -> Result<bool> {
        let (hasher, signature) = (Sha512::new_with_prefix(message), signature.try_into()?);
        let key = VerifyingKey::try_from(key);
        Ok(key.and_then(|key| key.verify_prehashed(hasher, Some(&self.0), &signature)).is_ok())
    }
}

/// Ed25519ctx in a context. dalek lacks it, so these are RFC 8032's formulas on dalek's points.
pub struct Ed25519ctx(pub Vec<u8>);

impl Ed25519ctx {
    fn hash(&self, parts: &[&[u8]]) -> Scalar {
        let name = b"SigEd25519 no Ed25519 collisions";
        let text = [&name[..], &[0, self.0.len() as u8], &self.0, &parts.concat()].concat();
        Scalar::from_bytes_mod_order_wide(&Sha512::digest(text).into())
    }
}

impl Oracle for Ed25519ctx {
    fn public_key(&self, key: &[u8], compressed: bool) -> Result<Vec<u8>> {
        Ed25519.public_key(key, compressed)
    }

    fn sign(&self, key: &[u8], message: &[u8], random: Option<&[u8]>) -> Result<Option<Vec<u8>>> {
        let secret = ExpandedSecretKey::from_slice(&Sha512::digest(key))?;
        let nonce = self.hash(&[&secret.hash_prefix, message]);
        let r = EdwardsPoint::mul_base(&nonce).compress().0;
        let s = nonce + self.hash(&[&r, &self.public_key(key, false)?, message]) * secret.scalar;
        Ok(random.is_none().then(|| [r, s.to_bytes()].concat()))
    }

    fn verify(&self, key: &[u8], message: &[u8], signature: &[u8]) -> Result<bool> {
        let (r, s) = signature.split_at(32);
        let s = Scalar::from_canonical_bytes(s.try_into()?).into_option();
        let (Ok(point), Some(s)) = (VerifyingKey::try_from(key), s) else { return Ok(false) };
        let sum = EdwardsPoint::mul_base(&s) - self.hash(&[r, key, message]) * point.to_edwards();
        Ok(sum.compress().0 == r)
    }
}

pub struct X25519;

impl Oracle for X25519 {
    fn public_key(&self, key: &[u8], _compressed: bool) -> Result<Vec<u8>> {
        Ok(x25519(key.try_into()?, X25519_BASEPOINT_BYTES).into())
    }

    fn ecdh(&self, key: &[u8], peer: &[u8], _cofactor: bool) -> Result<Option<Vec<u8>>> {
        let secret = x25519(key.try_into()?, peer.try_into()?);
        Ok((secret != [0; 32]).then(|| secret.into()))
    }

    /// Any u, on the curve or its twist. Some lie near 0 or p = 2^255 − 19, where 0 and ±1 have
    /// small order.
    fn any_peer(&self, draw: &mut Draw) -> Option<Vec<u8>> {
        let (lowest, rest) = match draw.below(16) {
            0 => (0, 0),
            1 => (0xec, 0xff),
            _ => return Some(draw.bytes(32..=32)),
        };
        let mut u = vec![rest; 32];
        u[0] = lowest + draw.below(4) as u8;
        Some(u)
    }
}
