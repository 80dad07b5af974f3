//! The side-channel laboratory: tests of microcode for [`leakage`] and for [`faults`], on the emulators
//! and on the RTL. `docs/lab.md` gives the method, and `docs/hardening.md` what it does not show.
//!
//! The crate does no I/O, but to start simulations. All its secrets come from a seed.
//!
//! ```
//! use ecc19_curves::Curve;
//! use ecc19_isa::CORES;
//! use ecc19_lab::{Bench, Engine, Inputs, Subject, built_in, leakage};
//!
//! let curve = Curve::builtin("secp256k1").expect("a built-in curve");
//! let program = built_in(curve, &CORES[0])?;
//! let inputs = Inputs::on(Some(curve.clone()));
//! let subject = Subject::new(&program, &CORES[0], "public_key", &inputs)?;
//! let bench = Bench { engine: Engine::Interpreter, seed: 1, progress: &|_| () };
//! assert!(!leakage::test(&subject, &bench, 64, None)?.leaks.is_empty());
//! # Ok::<(), ecc19_lab::Error>(())
//! ```

mod bench;
mod case;
mod effects;
mod error;
pub mod faults;
mod firmware;
mod inputs;
pub mod leakage;
mod subject;
mod survey;
mod taint;
mod workshop;

pub use bench::{Bench, Engine, Progress};
pub use error::Error;
pub use firmware::{built_in, exception};
pub use inputs::{Inputs, Sharing};
pub use subject::Subject;
