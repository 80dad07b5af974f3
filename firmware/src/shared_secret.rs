//! The result of a key agreement.

use std::fmt;

use zeroize::{ZeroizeOnDrop, Zeroizing};

/// The result of a key agreement. It is zeroized when dropped, and never printed. It is not
/// uniformly random: pass it through a key derivation function.
pub struct SharedSecret(Zeroizing<Vec<u8>>);

impl SharedSecret {
    pub(crate) fn new(bytes: Vec<u8>) -> Self {
        Self(Zeroizing::new(bytes))
    }

    /// The secret at its full length, with any leading zeros.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }
}

impl ZeroizeOnDrop for SharedSecret {}

impl fmt::Debug for SharedSecret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SharedSecret").finish_non_exhaustive()
    }
}
