//! What the variants of EdDSA share (RFC 8032). On one curve they differ only in what the host hashes.

use super::row::{Sign, Signed, Signing, Verify};
use crate::Error;

/// The bytes of the digest that Ed25519ph and Ed448ph sign.
pub const PREHASH_LENGTH: usize = 64;

pub const fn signing(signs: Signed, sign: Sign, verify: Verify) -> Signing {
    Signing {
        signs,
        has_high_s: false,
        is_der: false,
        has_context: true,
        sign,
        verify,
        recover: None,
    }
}

/// The byte that gives a context's length.
pub fn context_length(context: &[u8]) -> Result<u8, Error> {
    u8::try_from(context.len()).map_err(|_| Error::ContextLength(context.len()))
}

/// The RFC's dom2 or dom4, which keeps a signature from passing in another variant or context.
pub fn domain(name: &str, is_prehashed: bool, context: &[u8]) -> Result<Vec<u8>, Error> {
    Ok([name.as_bytes(), &[is_prehashed.into(), context_length(context)?], context].concat())
}
