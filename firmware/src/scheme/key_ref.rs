//! A private key of either kind.

use ecc19_curves::Curve;

use super::PrivateKey;
use crate::vault::SealedKey;

/// What the operations of a [`Firmware`](super::Firmware) take as their private key. A reference to
/// either kind turns into one.
#[derive(Clone, Copy, Debug)]
pub enum KeyRef<'a> {
    /// A key that the host holds.
    Plain(&'a PrivateKey),
    /// A key that only its vault can open.
    Sealed(&'a SealedKey),
}

impl<'a> KeyRef<'a> {
    /// The curve.
    pub const fn curve(self) -> &'a Curve {
        match self {
            Self::Plain(key) => key.curve(),
            Self::Sealed(key) => key.curve(),
        }
    }
}

impl<'a> From<&'a PrivateKey> for KeyRef<'a> {
    fn from(key: &'a PrivateKey) -> Self {
        Self::Plain(key)
    }
}

impl<'a> From<&'a SealedKey> for KeyRef<'a> {
    fn from(key: &'a SealedKey) -> Self {
        Self::Sealed(key)
    }
}
