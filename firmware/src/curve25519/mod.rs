//! Ed25519 signatures (RFC 8032) and X25519 key agreement (RFC 7748).
//!
//! Public keys and signatures are the byte strings of those documents. The host hashes, clamps and
//! packs sign bits; the core does the rest.

mod ed25519;
mod secrets;
mod traits;
mod x25519;

pub use ed25519::Ed25519;
pub use secrets::{Seed, SigningKey};
pub use traits::{Ed25519Signer, Ed25519Verifier};
pub use x25519::X25519;

use crate::library::assemble_builtin;
