//! The result of a verification.

use crate::{Error, Refusal};

/// What verification found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Verdict {
    /// The signature is the key's, for this message.
    Valid,
    /// It is not, for this reason.
    Invalid(Refusal),
}

impl Verdict {
    /// Whether the signature was accepted.
    pub const fn is_valid(self) -> bool {
        matches!(self, Self::Valid)
    }

    /// A refusal as an error, for callers that only need to go on or stop.
    pub const fn into_result(self) -> Result<(), Error> {
        match self {
            Self::Valid => Ok(()),
            Self::Invalid(reason) => Err(Error::Refused(reason)),
        }
    }

    /// The verdict of a verifying run: a refusal is an answer, and any other error is none.
    pub(crate) fn of(run: Result<(), Error>) -> Result<Self, Error> {
        match run {
            Ok(()) => Ok(Self::Valid),
            Err(Error::Refused(reason)) => Ok(Self::Invalid(reason)),
            Err(error) => Err(error),
        }
    }
}
