//! The hashes of ECDSA, chosen at run time.

use std::{fmt, io, str::FromStr};

use ecc19_assembler::Curve;
use ecc19_isa::Modulus;
use sha2::digest::DynDigest;

use crate::{
    Error,
    message::{self, Feed},
};

/// A hash of the SHA-2 or the SHA-3 family.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hash {
    /// SHA-224.
    Sha224,
    /// SHA-256.
    Sha256,
    /// SHA-384.
    Sha384,
    /// SHA-512.
    Sha512,
    /// SHA-512/224.
    Sha512_224,
    /// SHA-512/256.
    Sha512_256,
    /// SHA3-224.
    Sha3_224,
    /// SHA3-256.
    Sha3_256,
    /// SHA3-384.
    Sha3_384,
    /// SHA3-512.
    Sha3_512,
    /// Keccak-256, as Ethereum has it. It differs from SHA3-256 in its padding.
    Keccak256,
}

/// Evaluates `$body` with `$digest` as the type that implements `$hash`.
macro_rules! with_digest_type {
    ($hash:expr, $digest:ident => $body:expr) => {
        with_digest_type!($hash, $digest, $body, [
            sha2::Sha224 sha2::Sha256 sha2::Sha384 sha2::Sha512 sha2::Sha512_224 sha2::Sha512_256
            sha3::Sha3_224 sha3::Sha3_256 sha3::Sha3_384 sha3::Sha3_512 sha3::Keccak256
        ])
    };
    ($hash:expr, $digest:ident, $body:expr, [$($library:ident::$name:ident)*]) => {
        match $hash {
            $($crate::Hash::$name => {
                type $digest = $library::$name;
                $body
            })*
        }
    };
}
pub(crate) use with_digest_type;

impl Hash {
    /// Every hash.
    pub const ALL: [Self; 11] = {
        use Hash::*;
        [
            Sha224, Sha256, Sha384, Sha512, Sha512_224, Sha512_256, Sha3_224, Sha3_256, Sha3_384,
            Sha3_512, Keccak256,
        ]
    };

    /// The bytes in a digest of SHA-1, of each SHA-2 and of each SHA-3.
    pub const DIGEST_LENGTHS: [usize; 5] = ecc19_schemes::steps::ecdsa::DIGEST_LENGTHS;

    /// Refuses bytes that no hash gives.
    pub fn check_length(digest: &[u8]) -> Result<(), Error> {
        let is_digest = Self::DIGEST_LENGTHS.contains(&digest.len());
        if is_digest { Ok(()) } else { Err(Error::DigestLength(digest.len())) }
    }

    /// The hash that matches a curve's strength.
    pub fn default_for(curve: &Curve) -> Self {
        match curve.moduli().get(Modulus::N).bits() {
            ..=256 => Self::Sha256,
            257..=384 => Self::Sha384,
            _ => Self::Sha512,
        }
    }

    /// The hash of RFC 6979's HMAC. Ethereum's signers, and k256, take SHA-256 for a Keccak digest.
    pub(crate) fn for_nonces(self) -> Self {
        if self == Self::Keccak256 { Self::Sha256 } else { self }
    }

    /// The hash's usual name.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Sha224 => "SHA-224",
            Self::Sha256 => "SHA-256",
            Self::Sha384 => "SHA-384",
            Self::Sha512 => "SHA-512",
            Self::Sha512_224 => "SHA-512/224",
            Self::Sha512_256 => "SHA-512/256",
            Self::Sha3_224 => "SHA3-224",
            Self::Sha3_256 => "SHA3-256",
            Self::Sha3_384 => "SHA3-384",
            Self::Sha3_512 => "SHA3-512",
            Self::Keccak256 => "Keccak-256",
        }
    }

    /// The bytes in its digest.
    pub fn length(self) -> usize {
        self.hasher().0.output_size()
    }

    /// Refuses bytes that this hash cannot have given.
    pub fn check_own_length(self, digest: &[u8]) -> Result<(), Error> {
        let found = digest.len();
        if found == self.length() {
            Ok(())
        } else {
            Err(Error::DigestOfOtherHash { hash: self, found })
        }
    }

    /// A hasher for a message that arrives in pieces.
    pub fn hasher(self) -> Hasher {
        Hasher(with_digest_type!(self, D => Box::new(D::default())))
    }

    /// The digest of a whole message.
    pub fn digest(self, message: &[u8]) -> Vec<u8> {
        let mut hasher = self.hasher();
        hasher.update(message);
        hasher.finalize()
    }

    /// The digest of the message that `feed` writes to its sink.
    pub(crate) fn digest_of(self, feed: &mut Feed<'_>) -> Result<Vec<u8>, Error> {
        let mut hasher = self.hasher();
        message::read(feed, |piece| hasher.update(piece)).map(|()| hasher.finalize())
    }
}

impl fmt::Display for Hash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a name in any letter case, with or without punctuation: `SHA-256`, `sha256`, `sha512-256`.
impl FromStr for Hash {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let plain = |name: &str| name.replace(['-', '_', '/'], "").to_ascii_lowercase();
        let known = Self::ALL.into_iter().find(|hash| plain(hash.name()) == plain(name));
        known.ok_or_else(|| Error::UnknownHash(name.into()))
    }
}

/// A digest in the making. [`io::copy`] can fill it.
pub struct Hasher(Box<dyn DynDigest + Send>);

impl Hasher {
    /// Appends to the message.
    pub fn update(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    /// The digest of all that was appended.
    pub fn finalize(self) -> Vec<u8> {
        self.0.finalize().into()
    }
}

impl io::Write for Hasher {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
