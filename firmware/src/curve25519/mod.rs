//! Ed25519 signatures (RFC 8032) and X25519 key agreement (RFC 7748).
//!
//! Public keys and signatures are the byte strings of those documents. The host hashes, clamps and
//! packs sign bits; the core does the rest.

mod ed25519;
mod secrets;
mod traits;
mod x25519;

use ecc19_assembler::{Assembly, Curve};
pub use ed25519::Ed25519;
pub use secrets::{Seed, SigningKey};
pub use traits::{Ed25519Signer, Ed25519Verifier};
pub use x25519::X25519;

use crate::{Error, library::assemble_for};

fn assemble_builtin(curve: &str, file: &str) -> Result<Assembly, Error> {
    assemble_for(Curve::builtin(curve).expect("the curve is built in"), file, &[])
}
