//! A debugger for ecc19 microcode, with gdb's commands. The crate does no I/O: commands go in, and
//! lines come out.
//!
//! ```
//! use ecc19_assembler::{NoIncludes, Source, assemble};
//! use ecc19_debugger::Debugger;
//! use ecc19_isa::{CORES, DEFAULT_BUDGET};
//! use ecc19_program::{Job, Outside, Program, Texts};
//!
//! let source = Source::new("main.e19", ".curve P-256\n.entry main\nSETX 7\nHALT");
//! let program = Program::assembled(assemble(&source, &NoIncludes, &[])?, Texts::new());
//! let (entry, outside) = ("main".into(), Outside::default());
//! let job = Job { program, entry, budget: DEFAULT_BUDGET, inputs: vec![], key: None, outside };
//! let interpreter = job.interpreter(&CORES[0])?;
//!
//! let mut debugger = Debugger::new(&job, &interpreter)?;
//! debugger.execute("run")?;
//! assert_eq!(debugger.execute("print X")?, ["X = 7"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod command;
mod debugger;
mod error;
mod listing;
mod map;
mod place;
mod points;
mod script;

pub use debugger::Debugger;
pub use error::Error;
pub use script::{MAX_SCRIPT_BYTES, ScriptError, ScriptReader, Scripted};
