//! Private keys.

use std::fmt;

use ecc19_assembler::Curve;
use ecc19_isa::{Modulus, Word};
use zeroize::{ZeroizeOnDrop, Zeroizing};

use crate::{Error, encoding};

/// A sound source needs more draws for about one key in 2¹²⁸.
const MAX_DRAWS: usize = 128;

/// A secret scalar between 1 and n − 1. It is zeroized when dropped, and never printed.
#[derive(Clone, PartialEq, Eq)]
pub struct SecretKey {
    scalar: Word,
    /// The number of bytes of n.
    length: usize,
}

impl SecretKey {
    /// The key with these big-endian bytes. Leading zeros may be present or left out.
    pub fn from_bytes(curve: &Curve, bytes: &[u8]) -> Result<Self, Error> {
        let order = encoding::order(curve);
        let in_range = |scalar: &Word| (*scalar != Word::default()) & (*scalar < order);
        let scalar = Word::from_be_bytes(bytes).filter(in_range).ok_or(Error::SecretKeyRange)?;
        Ok(Self { scalar, length: curve.scalar_length() })
    }

    /// A uniformly random key. `fill` must fill its argument from a secure random source.
    pub fn generate<E: Into<Box<dyn std::error::Error + Send + Sync>>>(
        curve: &Curve,
        mut fill: impl FnMut(&mut [u8]) -> Result<(), E>,
    ) -> Result<Self, Error> {
        let mut bytes = Zeroizing::new(vec![0; curve.scalar_length()]);
        let spare_bits = 8 * bytes.len() as u64 - curve.moduli().get(Modulus::N).bits();
        // A candidate is as long as n, so about half of them or more are in range.
        for _ in 0..MAX_DRAWS {
            fill(&mut bytes).map_err(|error| Error::Random(error.into()))?;
            bytes[0] &= 0xff >> spare_bits;
            if let Ok(key) = Self::from_bytes(curve, &bytes) {
                return Ok(key);
            }
        }
        Err(Error::RandomStuck(MAX_DRAWS))
    }

    /// The key as big-endian bytes, as many as n has.
    pub fn to_bytes(&self) -> Zeroizing<Vec<u8>> {
        Zeroizing::new(encoding::to_bytes(&self.scalar, self.length))
    }

    /// The key as [`Engine::set_key`](ecc19_isa::Engine::set_key) takes it.
    pub const fn word(&self) -> &Word {
        &self.scalar
    }
}

impl ZeroizeOnDrop for SecretKey {}

impl fmt::Debug for SecretKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SecretKey").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stuck_or_failing_source_gives_no_key() {
        let curve = Curve::builtin("P-256").unwrap();
        for stuck in [0, 0xff] {
            let key = SecretKey::generate(curve, |bytes| {
                bytes.fill(stuck);
                Ok::<_, &str>(())
            });
            assert!(matches!(key, Err(Error::RandomStuck(MAX_DRAWS))));
        }
        let error = SecretKey::generate(curve, |_| Err("unplugged")).unwrap_err();
        assert_eq!(error.to_string(), "cannot get random bytes: unplugged");
    }
}
