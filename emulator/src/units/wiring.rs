//! What an integrator wires to a core that keeps keys.

use std::{fmt, iter, str::FromStr};

use ecc19_isa::UNIT_BYTES;
use zeroize::Zeroizing;

use super::{Block, ascon::Ascon};

/// The root secret and the entropy source of one device. The default has a root of zeros, which a
/// core refuses to use, and the operating system's entropy.
#[derive(Default)]
pub struct Wiring {
    /// The value at the root secret's port.
    pub root: RootSecret,
    /// The bits at the entropy port.
    pub entropy: Entropy,
}

impl From<RootSecret> for Wiring {
    fn from(root: RootSecret) -> Self {
        Self { root, entropy: Entropy::system() }
    }
}

/// The secret from which a device derives all others. It is zeroized when dropped.
#[derive(Clone, Default)]
pub struct RootSecret(Zeroizing<Block>);

impl RootSecret {
    /// The root with these bytes, most significant first, even if a core would refuse it.
    pub fn new(bytes: Block) -> Self {
        Self(bytes.into())
    }

    /// Its bytes, most significant first.
    pub fn expose(&self) -> &Block {
        &self.0
    }

    /// Whether it is all zeros or all ones, as fuses are that nobody has programmed.
    pub fn is_blank(&self) -> bool {
        let (any, all) = self.0.iter().fold((0, u8::MAX), |(any, all), it| (any | it, all & it));
        (any == 0) | (all == u8::MAX)
    }
}

impl fmt::Debug for RootSecret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RootSecret").finish_non_exhaustive()
    }
}

/// Why text is no root secret. No error shows a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RootSecretError {
    /// A character is no digit. Characters count from 1.
    #[error("character {0} of the root secret is not a hexadecimal digit")]
    NotHex(usize),
    /// It has this many digits.
    #[error("a root secret has {expected} hexadecimal digits, but this has {0}", expected = 2 * UNIT_BYTES)]
    Length(usize),
    /// As [`RootSecret::is_blank`].
    #[error("a root secret of all zeros or all ones is refused")]
    Blank,
}

/// 64 hexadecimal digits, in either case.
impl FromStr for RootSecret {
    type Err = RootSecretError;

    fn from_str(digits: &str) -> Result<Self, Self::Err> {
        let mut root = Self::default();
        if digits.len() != 2 * UNIT_BYTES || base16ct::mixed::decode(digits, &mut *root.0).is_err()
        {
            return Err(match digits.chars().position(|it| !it.is_ascii_hexdigit()) {
                Some(position) => RootSecretError::NotHex(position + 1),
                None => RootSecretError::Length(digits.len()),
            });
        }
        if root.is_blank() { Err(RootSecretError::Blank) } else { Ok(root) }
    }
}

/// The raw bits of an entropy source, as bytes whose most significant bit comes first. If they
/// end, the source is dead.
pub struct Entropy(Box<dyn Iterator<Item = u8> + Send>);

impl Entropy {
    /// The operating system's random numbers.
    pub fn system() -> Self {
        Self::from_bytes(iter::from_fn(|| getrandom::u64().ok()).flat_map(u64::to_le_bytes))
    }

    /// A stream that depends on `seed` alone, so that two engines can be compared.
    pub fn seeded(seed: u64) -> Self {
        let (mut xof, mut word) = (Ascon::xof(), Block::default());
        word[..size_of::<u64>()].copy_from_slice(&seed.to_le_bytes());
        xof.absorb(&word);
        xof.end_absorbing();
        Self::from_bytes(iter::repeat_with(move || xof.squeeze()).flatten())
    }

    /// These very bytes.
    pub fn from_bytes(bytes: impl IntoIterator<Item = u8, IntoIter: Send + 'static>) -> Self {
        Self(Box::new(bytes.into_iter()))
    }
}

impl Default for Entropy {
    fn default() -> Self {
        Self::system()
    }
}

impl Iterator for Entropy {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        self.0.next()
    }
}
