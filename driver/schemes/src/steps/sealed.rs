//! What the entries of `vault` share.

use ecc19_isa::{UNIT_BYTES, Word};

use super::{ATTEMPTS, Runner, encoding::word};
use crate::Refusal::{NonceRange, ScalarRange, ZeroR, ZeroS};

/// The words of a sealed key.
pub const WORDS: usize = 9;

macro_rules! ports {
    ($($name:literal),*) => {
        /// The inputs that take a sealed key.
        pub const INPUTS: [&str; WORDS] = [$(concat!("sealed_", $name)),*];
        /// The outputs that give one.
        pub const OUTPUTS: [&str; WORDS] = [$(concat!("result_", $name)),*];
    };
}
ports!("header", "curve", "device", "x", "y", "nonce", "high", "low", "tag");

/// The words with which a sealed key begins.
pub fn words(bytes: &[u8; WORDS * UNIT_BYTES]) -> [Word; WORDS] {
    core::array::from_fn(|i| word(&bytes[i * UNIT_BYTES..][..UNIT_BYTES]))
}

/// Repeats `attempt` while the vault draws a number that is of no use, as it often does on a toy curve.
pub fn until_usable<R: Runner, T>(
    mut attempt: impl FnMut() -> Result<T, R::Error>,
) -> Result<T, R::Error> {
    let is_final = |result: &Result<T, R::Error>| {
        let refusal = result.as_ref().err().and_then(R::refusal);
        !matches!(refusal, Some(NonceRange | ScalarRange | ZeroR | ZeroS))
    };
    (1..ATTEMPTS).map(|_| attempt()).find(is_final).unwrap_or_else(attempt)
}
