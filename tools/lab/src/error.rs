//! Why a test could not be made.

use std::io;

use ecc19_isa::{EngineError, Trap};
use ecc19_program::InterfaceError;

/// Why a test could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An engine has failed.
    #[error(transparent)]
    Engine(#[from] EngineError),
    /// There is no firmware for the curve.
    #[error(transparent)]
    Firmware(Box<ecc19_firmware::Error>),
    /// The entry or a given input does not suit the program.
    #[error(transparent)]
    Interface(Box<InterfaceError>),
    /// A mask or a share is not among the program's inputs.
    #[error("the program has no input `{0}`")]
    NoInput(String),
    /// An input was named in two roles.
    #[error("input `{0}` is given more than one role")]
    TwoRoles(String),
    /// A value was given for a mask, a second share or a word of a sealed key.
    #[error("input `{0}` is drawn afresh for each run, so it cannot be given a value")]
    Drawn(String),
    /// The undisturbed run does not halt.
    #[error("entry `{entry}` traps even when nothing disturbs it: {trap}")]
    Trap {
        /// The entry.
        entry: String,
        /// How it ended.
        trap: Trap,
    },
    /// The run is too long to keep statistics for each of its points.
    #[error("entry `{entry}` runs for more than {most} {unit}, which is the limit of this test")]
    TooLong {
        /// The entry.
        entry: String,
        /// The limit.
        most: u64,
        /// What it counts.
        unit: &'static str,
    },
    /// The entry touches no secret, so no trace could differ from another.
    #[error("entry `{0}` touches no secret input, no key and no root secret in its run")]
    NoSecret(String),
    /// A statistic needs more traces.
    #[error("a test takes from {} to {} traces", crate::leakage::TRACES.start(), crate::leakage::TRACES.end())]
    Traces,
    /// The entry opens a sealed key, and none can be made for its curve.
    #[error(
        "the entry opens a sealed key, which needs the definition of its curve: give the source"
    )]
    NoCurve,
    /// The RTL and the emulator gave different results for one run.
    #[error("the RTL and the interpreter differ on entry `{0}`")]
    Differs(String),
    /// The caller could not store a trace.
    #[error("cannot store a trace")]
    Store(#[source] io::Error),
}

impl From<ecc19_firmware::Error> for Error {
    fn from(error: ecc19_firmware::Error) -> Self {
        Self::Firmware(error.into())
    }
}

impl From<InterfaceError> for Error {
    fn from(error: InterfaceError) -> Self {
        Self::Interface(error.into())
    }
}
