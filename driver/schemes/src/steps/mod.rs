//! The host's part of the built-in firmware: hashing, nonces and encodings, around the runs of its
//! entries. It does not know what runs them.

pub mod ecdsa;
pub mod ed25519;
pub mod encoding;
pub mod sealed;
pub mod x25519;

use ecc19_isa::Word;

use crate::Refusal;

/// How often to try a number that may be of no use. On a curve of real size, the first one serves.
pub const ATTEMPTS: usize = 256;

/// Something that runs the entries of an image by name.
pub trait Runner {
    /// Why a run gave no outputs.
    type Error: From<Refusal>;

    /// Runs an entry, and gives the outputs named.
    fn run<const N: usize>(
        &mut self,
        entry: &'static str,
        inputs: &[(&'static str, &Word)],
        outputs: [&'static str; N],
    ) -> Result<[Word; N], Self::Error>;

    /// Runs an entry that checks its inputs. A run without a trap is not enough to pass, since a
    /// core that ran nothing would report the same: the firmware must have written its verdict.
    fn check(
        &mut self,
        entry: &'static str,
        inputs: &[(&'static str, &Word)],
    ) -> Result<(), Self::Error>;

    /// The firmware's refusal, if `error` is one.
    fn refusal(error: &Self::Error) -> Option<Refusal>;
}
