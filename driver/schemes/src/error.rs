//! Why a call gave no result.

use ecc19_isa::Trap;

use crate::Refusal;

/// Why a call gave no result; `E` is the bus's own error. No error holds a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error<E> {
    /// The driver could not reach the core, or refused to.
    #[error(transparent)]
    Driver(#[from] ecc19_driver::Error<E>),
    /// The firmware refused its input. That is also how a signature proves invalid.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The run ended in a trap that the firmware does not raise.
    #[error("the firmware stopped unexpectedly: {0}")]
    Trap(Trap),
    /// The image is for a curve that this call does not serve.
    #[error("the core's image is for another scheme")]
    OtherScheme,
    /// The image lacks an entry, an input or an output of this name.
    #[error("the core's image has no `{0}`")]
    Lacks(&'static str),
    /// This argument has a length or an encoding that the scheme does not allow.
    #[error("the {0} has a wrong length or encoding")]
    Malformed(&'static str),
    /// A check ended without a trap, but also without the value that says valid.
    #[error("the run ended without a verdict")]
    NoVerdict,
    /// A new signature failed its verification.
    #[error("the new signature does not verify, so it is withheld: the core or the hash is faulty")]
    Withheld,
}

impl<E> Error<E> {
    /// What the verification of a new signature says of it.
    pub(crate) fn after_signing(self) -> Self {
        match self {
            Self::Refused(_) | Self::Trap(_) | Self::NoVerdict => Self::Withheld,
            other => other,
        }
    }
}
