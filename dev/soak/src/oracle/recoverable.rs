//! An oracle of ECDSA as one of recoverable signatures.

use anyhow::{Context, Result};

use super::Oracle;

/// An oracle that can also recover keys.
pub trait Ecdsa: Oracle {
    /// Whether `key` is the one that follows from a valid signature and a recovery id from 0 to 3.
    fn recovers(&self, key: &[u8], digest: &[u8], signature: &[u8], id: u8) -> Result<bool>;
}

pub struct Recoverable<O>(pub O);

impl<O: Ecdsa> Oracle for Recoverable<O> {
    fn public_key(&self, key: &[u8], compressed: bool) -> Result<Vec<u8>> {
        self.0.public_key(key, compressed)
    }

    /// The id is found by trial, which shares no reasoning with the signer's.
    fn sign(&self, key: &[u8], digest: &[u8], nonce: Option<&[u8]>) -> Result<Option<Vec<u8>>> {
        let Some(signature) = self.0.sign(key, digest, nonce)? else { return Ok(None) };
        let point = self.public_key(key, false)?;
        let id =
            (0..4).find(|&id| self.0.recovers(&point, digest, &signature, id).unwrap_or(false));
        Ok(Some([signature, vec![id.context("no id recovers the key")?]].concat()))
    }

    fn verify(&self, key: &[u8], digest: &[u8], signature: &[u8]) -> Result<bool> {
        let (id, signature) = match signature.split_last().context("the signature is empty")? {
            (&v @ 0..=3, rest) => (v, rest),
            (&v @ 27..=30, rest) => (v - 27, rest),
            _ => return Ok(false),
        };
        Ok(self.0.verify(key, digest, signature)? && self.0.recovers(key, digest, signature, id)?)
    }

    fn requires_low_s(&self) -> bool {
        self.0.requires_low_s()
    }
}
