//! Key files. [`reader`] finds out which form a file has, and the other modules each know one.

mod bare;
mod binary_field;
mod certificate;
mod encrypted;
mod foreign;
mod parameters;
mod password;
mod pem;
mod prime_field;
mod reader;
mod structures;

use anyhow::Result;
use ecc19_assembler::Curve;
use zeroize::Zeroizing;

pub use self::reader::{KeyOptions, KeyReader};
use crate::firmware::{Family, Secret};

pub struct PrivateKey {
    pub curve: Curve,
    /// A big-endian scalar, or the 32 bytes of RFC 8410.
    pub secret: Secret,
}

/// What a key file holds.
pub enum Key {
    Private(PrivateKey),
    /// The point is in SEC1's encoding, or is the 32 bytes of RFC 8410.
    Public {
        curve: Curve,
        point: Vec<u8>,
    },
}

/// What an option expects. It decides what bare hex stands for; every other form says so itself.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Private,
    Public,
    /// A public key for BIP-340, which may be an x coordinate alone.
    XOnly,
}

impl PrivateKey {
    /// PKCS#8 in PEM.
    pub fn to_pem(&self, point: &[u8]) -> Result<Zeroizing<String>> {
        pem::encode("PRIVATE KEY", &structures::encode_private(self, point)?).map(Zeroizing::new)
    }
}

impl Key {
    pub const fn curve(&self) -> &Curve {
        match self {
            Self::Private(PrivateKey { curve, .. }) | Self::Public { curve, .. } => curve,
        }
    }

    fn private(curve: Curve, secret: &[u8]) -> Result<Self> {
        Family::of(&curve)?.check_secret(&curve, secret)?;
        Ok(Self::Private(PrivateKey { curve, secret: Secret::new(secret.into()) }))
    }

    fn public(curve: Curve, point: &[u8]) -> Result<Self> {
        Family::of(&curve)?.check_public(&curve, point)?;
        Ok(Self::Public { curve, point: point.into() })
    }
}

/// A public key as SPKI in PEM.
pub fn public_pem(curve: &Curve, point: &[u8]) -> Result<String> {
    pem::encode("PUBLIC KEY", &structures::encode_public(curve, point)?)
}
