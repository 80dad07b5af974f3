//! OpenSSL's libcrypto and RustCrypto's `ed448-goldilocks` as oracles of Ed448 and X448.

use anyhow::{Result, anyhow};
use ed448_goldilocks::{
    PreHasherXof, Signature, SigningKey, VerifyingKey,
    shake::{Shake256, Update},
};
use openssl::{
    derive::Deriver,
    pkey::{Id, PKey},
    sign::{Signer, Verifier},
};

use super::Oracle;
use crate::draw::Draw;

pub struct Ed448;

impl Oracle for Ed448 {
    fn public_key(&self, key: &[u8], _compressed: bool) -> Result<Vec<u8>> {
        Ok(PKey::private_key_from_raw_bytes(key, Id::ED448)?.raw_public_key()?)
    }

    fn sign(&self, key: &[u8], message: &[u8], random: Option<&[u8]>) -> Result<Option<Vec<u8>>> {
        let key = PKey::private_key_from_raw_bytes(key, Id::ED448)?;
        let signature = Signer::new_without_digest(&key)?.sign_oneshot_to_vec(message)?;
        Ok(random.is_none().then_some(signature))
    }

    fn verify(&self, key: &[u8], message: &[u8], signature: &[u8]) -> Result<bool> {
        let key = PKey::public_key_from_raw_bytes(key, Id::ED448)?;
        Ok(Verifier::new_without_digest(&key)?.verify_oneshot(signature, message)?)
    }
}

/// Ed448 or Ed448ph, in a context.
pub struct Goldilocks {
    pub is_prehashed: bool,
    pub context: Vec<u8>,
}

fn prehasher(message: &[u8]) -> PreHasherXof<Shake256> {
    Shake256::default().chain(message).into()
}

impl Oracle for Goldilocks {
    fn public_key(&self, key: &[u8], compressed: bool) -> Result<Vec<u8>> {
        Ed448.public_key(key, compressed)
    }

    fn sign(&self, key: &[u8], message: &[u8], random: Option<&[u8]>) -> Result<Option<Vec<u8>>> {
        let key = SigningKey::try_from(key).map_err(|error| anyhow!(error))?;
        let signature = match self.is_prehashed {
            true => key.sign_prehashed(Some(&self.context), prehasher(message))?,
            false => key.sign_ctx(&self.context, message)?,
        };
        Ok(random.is_none().then(|| signature.to_bytes().into()))
    }

    fn verify(&self, key: &[u8], message: &[u8], signature: &[u8]) -> Result<bool> {
        let signature = Signature::from_bytes(signature.try_into()?);
        let verified =
            VerifyingKey::from_bytes(key.try_into()?).and_then(|key| match self.is_prehashed {
                true => key.verify_prehashed(&signature, Some(&self.context), prehasher(message)),
                false => key.verify_ctx(&signature, &self.context, message),
            });
        Ok(verified.is_ok())
    }
}

pub struct X448;

impl Oracle for X448 {
    fn public_key(&self, key: &[u8], _compressed: bool) -> Result<Vec<u8>> {
        Ok(PKey::private_key_from_raw_bytes(key, Id::X448)?.raw_public_key()?)
    }

    fn ecdh(&self, key: &[u8], peer: &[u8], _cofactor: bool) -> Result<Option<Vec<u8>>> {
        let key = PKey::private_key_from_raw_bytes(key, Id::X448)?;
        let peer = PKey::public_key_from_raw_bytes(peer, Id::X448)?;
        let mut deriver = Deriver::new(&key)?;
        deriver.set_peer(&peer)?;
        // OpenSSL reports a secret of zero as an error, although it is a refusal.
        Ok(deriver.derive_to_vec().ok())
    }

    /// Any u, on the curve or its twist. Some are 0, 1, 2, p − 2, p − 1 or p = 2^448 − 2^224 − 1, of
    /// which 0, ±1 and p have small order.
    fn any_peer(&self, draw: &mut Draw) -> Option<Vec<u8>> {
        let (lowest, rest, middle) = match draw.below(16) {
            0 => (0, 0, 0),
            1 => (0xfd, 0xff, 0xfe),
            _ => return Some(draw.bytes(56..=56)),
        };
        let mut u = vec![rest; 56];
        (u[0], u[28]) = (lowest + draw.below(3) as u8, middle);
        Some(u)
    }
}
