//! The reference interpreter, which is the slow and obvious meaning of the instruction set, and
//! the cycle model, which predicts a core's timing exactly.
//!
//! The crate does no I/O, but to ask for random numbers. It is for development: it neither runs in
//! constant time nor erases keys from the host's memory.

// A new action or unit must stop the build wherever it needs a meaning.
#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod arithmetic;
mod guarded;
mod interpreter;
mod logic;
mod machine;
pub mod probe;
mod run;
pub mod timing;
mod units;

pub use guarded::Guarded;
pub use interpreter::Interpreter;
pub use run::{Executed, Run};
pub use units::{
    Block, Entropy, HashPhase, Phases, PortFault, RootSecret, RootSecretError, SecretPhase, Units,
    Wiring,
};
