//! Keys, signatures and digests as files hold them. They are written as OpenSSL writes them, and
//! read as people have them. The crate does no I/O, and no error repeats a part of a key.
//!
//! ```
//! use ecc19_keys::{Error, Reader};
//!
//! let curve = ecc19_curves::Curve::builtin("P-256").expect("a built-in curve");
//! let reader = Reader::default().on_curve(curve);
//! let hex = "07".repeat(32);
//! assert!(matches!(reader.private(hex.as_bytes()), Err(Error::Bare(None))));
//! assert_eq!(reader.import(hex.as_bytes())?.secret(), [7; 32]);
//! # Ok::<(), Error>(())
//! ```

mod bare;
mod certificate;
pub mod digest;
mod dump;
mod encrypted;
mod error;
mod foreign;
mod jwk;
mod key;
mod known;
mod openssh;
mod parameters;
mod password;
mod pem;
mod polynomial;
mod reader;
mod resemblance;
mod root;
mod sealed;
pub mod signature;
mod structures;
mod text;
mod writer;

pub use error::Error;
pub use key::{Key, OwnKey};
pub use password::{Passwords, passwords_in};
pub use reader::Reader;
pub use resemblance::{looks_like_a_key, may_hold_a_private_key};
pub use root::root_secret;
pub use text::of as text_of;
pub use writer::{curve_der, private_pem, public_der, public_pem, sealed_pem};

/// The limit that callers should set on a file with a key, a signature, a digest or a password.
pub const MAX_BYTES: usize = 64 << 10;

/// Bytes that are zeroized when dropped.
pub type Secret = zeroize::Zeroizing<Vec<u8>>;
