//! The hash unit.

use ecc19_isa::TrapCause;
use sha2::{Digest, Sha256, Sha512};

use super::Block;

#[derive(Clone, Default)]
pub enum HashUnit {
    #[default]
    Idle,
    Sha256(Sha256),
    Sha512(Sha512),
    /// The words of the digest that are yet to be read, the next one last.
    Finished(Vec<Block>),
}

impl HashUnit {
    pub const fn is_open(&self) -> bool {
        matches!(self, Self::Sha256(_) | Self::Sha512(_))
    }

    /// It does nothing unless the hash is open.
    pub fn absorb(&mut self, bytes: &[u8]) {
        match self {
            Self::Sha256(hash) => hash.update(bytes),
            Self::Sha512(hash) => hash.update(bytes),
            Self::Idle | Self::Finished(_) => {}
        }
    }

    /// It does nothing unless the hash is open.
    pub fn finish(&mut self) {
        let digest = match self {
            Self::Sha256(hash) => hash.finalize_reset().to_vec(),
            Self::Sha512(hash) => hash.finalize_reset().to_vec(),
            Self::Idle | Self::Finished(_) => return,
        };
        *self = Self::Finished(digest.as_chunks().0.iter().rev().copied().collect());
    }

    pub fn next_word(&mut self) -> Result<Block, TrapCause> {
        let Self::Finished(words) = self else { return Err(TrapCause::UnitOrder) };
        words.pop().ok_or(TrapCause::UnitOrder)
    }
}
