//! Images as native code. [`Model`] translates one to LLVM IR with an entry for C, and [`Jit`]
//! compiles that and runs it as an engine.
//!
//! Only [`Jit`] needs LLVM, and finds it at run time. Like the interpreter, native code is for
//! development: it neither runs in constant time nor erases keys from the host's memory.

// A new action or unit must stop the build wherever it needs a meaning.
#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod engine;
mod ir;
mod llvm;
mod model;
mod native;
mod ports;
mod probed;
mod state;

pub use self::{
    engine::Jit,
    llvm::LlvmError,
    model::{Model, ModelError},
    probed::ProbedCode,
};
