//! A program with its sources, and one run of it: what the debugger, the profiler and the language
//! server share. The crate does no I/O.
//!
//! ```
//! use ecc19_assembler::Source;
//! use ecc19_isa::{CORES, DEFAULT_BUDGET};
//! use ecc19_program::{Job, Outside, Program, Sources};
//!
//! let source = Source::new("main.e19", ".curve P-256\n.entry main\nMOV r1, r2\nHALT");
//! let sources = Sources::new(&source, None, |_| Ok(None));
//! let assembly = ecc19_assembler::assemble(&source, &sources, &[])?;
//! let program = Program::assembled(assembly, sources.texts());
//! let (entry, outside) = ("main".into(), Outside::default());
//! let job = Job { program, entry, budget: DEFAULT_BUDGET, inputs: vec![], key: None, outside };
//!
//! let mut places = Vec::new();
//! job.watch(&CORES[0], |event| places.push(job.program.place(event.address)))?;
//! assert_eq!(places, ["main.e19:3", "main.e19:4"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod interface;
mod job;
mod outside;
mod program;
pub mod quoting;
mod routines;
mod sources;
mod watch;

pub use interface::{Interface, InterfaceError, spread};
pub use job::{Job, own_fault};
pub use outside::Outside;
pub use program::Program;
pub use routines::Routines;
pub use sources::{LIBRARY_PREFIX, Sources, Texts};
pub use watch::Event;
