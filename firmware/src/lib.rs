//! Elliptic-curve microcode for ecc19, and a typed API that runs it on any engine.
//!
//! The core does all curve and scalar arithmetic, and checks points and signatures. This crate
//! hashes, derives nonces, and converts between bytes and words.
//!
//! [`Weierstrass`] has ECDSA, ECDH and BIP-340, [`curve25519`] has Ed25519 and X25519, and
//! [`binary`] has ECDH over GF(2^m). Their methods report cycles. [`EcdsaSigner`] and its kin offer
//! the traits of [`signature`] instead. The table in [`scheme`] drives them all alike, on bytes,
//! and also has key recovery, Ed448, X448 and the variants of Ed25519.
//! [`vault`] has the firmware of the core that keeps its keys, and hashes and derives nonces itself.
//!
//! ```
//! use ecc19_assembler::Curve;
//! use ecc19_emulator::Interpreter;
//! use ecc19_firmware::{Hash, SecretKey, Verdict, Weierstrass};
//! use ecc19_isa::{Core, Engine};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let curve = Curve::builtin("secp256k1").expect("a built-in curve");
//! let firmware = Weierstrass::new(curve)?;
//! let mut engine = Interpreter::new(Core::first_fit(firmware.image().needs())?);
//! engine.load(firmware.image())?;
//!
//! let secret = SecretKey::from_bytes(curve, &[7; 32])?;
//! let digest = Hash::Sha256.digest(b"hello");
//! let public = firmware.public_key(&mut engine, &secret)?.value;
//! let signature = firmware.sign(&mut engine, &secret, Hash::Sha256, &digest)?.value;
//! let verdict = firmware.verify(&mut engine, &public, &digest, &signature, false)?.value;
//! assert_eq!(verdict, Verdict::Valid);
//! # Ok(())
//! # }
//! ```

pub mod binary;
pub mod curve25519;
mod curve448;
mod decompress;
mod encoding;
mod error;
mod hash;
mod library;
mod loaded;
mod message;
mod public_key;
mod run;
pub mod scheme;
mod secret_key;
mod shared_secret;
pub mod vault;
mod verdict;
mod weierstrass;

pub use ecc19_schemes::Refusal;
pub use error::Error;
pub use hash::{Hash, Hasher};
pub use library::{Library, Tables, assemble_widened, library};
pub use loaded::Loaded;
pub use public_key::PublicKey;
pub use run::Timed;
pub use secret_key::SecretKey;
pub use shared_secret::SharedSecret;
pub use signature;
pub use verdict::Verdict;
pub use weierstrass::{
    Claim, EcdsaSigner, EcdsaVerifier, KeyTable, KnownKeys, SchnorrSigner, SchnorrVerifier,
    Signature, Weierstrass,
};
