//! Private keys.

use std::fmt;

use zeroize::{ZeroizeOnDrop, Zeroizing};

/// A private key of Ed25519 or of X25519: any 32 bytes. Use one seed for only one of the two. It is
/// zeroized when dropped, and never printed.
#[derive(Clone)]
pub struct Seed(Zeroizing<[u8; 32]>);

impl Seed {
    /// The key with these bytes.
    pub fn from_bytes(bytes: &[u8; 32]) -> Self {
        Self(Zeroizing::new(*bytes))
    }

    /// A random key. `fill` must fill its argument from a secure random source.
    pub fn generate<E>(fill: impl FnOnce(&mut [u8]) -> Result<(), E>) -> Result<Self, E> {
        let mut seed = Self(Zeroizing::default());
        fill(&mut *seed.0)?;
        Ok(seed)
    }

    /// The key's bytes.
    pub fn as_bytes(&self) -> &[u8; 32] {
        &self.0
    }
}

impl ZeroizeOnDrop for Seed {}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Seed").finish_non_exhaustive()
    }
}

/// A seed with its Ed25519 public key. Signing one message under two public keys would reveal the
/// secret scalar, so only [`Ed25519::signing_key`](super::Ed25519::signing_key) makes this pair.
#[derive(Clone, Debug)]
pub struct SigningKey {
    pub(super) seed: Seed,
    pub(super) public: [u8; 32],
}

impl SigningKey {
    /// The private key.
    pub const fn seed(&self) -> &Seed {
        &self.seed
    }

    /// The public key.
    pub const fn public_key(&self) -> &[u8; 32] {
        &self.public
    }
}

impl ZeroizeOnDrop for SigningKey {}
