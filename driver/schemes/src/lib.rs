//! ECDSA, ECDH, Ed25519 and X25519 as single calls on bytes, for a processor beside the core. It needs
//! no operating system and no allocator. `docs/signing.md` has examples.
//!
//! A [`Device`] drives an accelerator or a `vault`. The caller chooses each hash, as a type with the
//! traits of [`digest`], and never makes a nonce. [`steps`] has the host's part of the built-in firmware,
//! which `ecc19-firmware` shares.

#![no_std]

mod bytes;
mod curve25519;
mod device;
mod ecdsa;
mod error;
mod refusal;
mod sealed;
pub mod steps;

pub use bytes::Bytes;
pub use device::Device;
pub use digest;
pub use ecdsa::Options;
pub use error::Error;
pub use refusal::Refusal;
pub use sealed::SEALED_BYTES;
