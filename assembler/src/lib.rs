//! The assembler and disassembler for ecc19 microcode. The crate does no I/O.
//!
//! ```
//! use ecc19_assembler::{NoIncludes, Source, assemble, disassemble};
//!
//! let text = ".curve secp256k1\n.entry main\n  MUL_CNST r1, r2, 3 * b\n  HALT";
//! let assembly = assemble(&Source::new("main.e19", text), &NoIncludes, &[])?;
//! assert!(disassemble(&assembly.image).contains("r1, r2, 21"));
//! # Ok::<(), ecc19_assembler::Error>(())
//! ```
//!
//! A source goes through three passes:
//!
//! 1. `parse` turns each file into a tree of statements.
//! 2. `expand` follows includes, macros and conditions, and leaves flat lists of code and data.
//! 3. `link` lays the data out, encodes the operands, has `schedule` reorder the blocks that allow it,
//!    checks the loops and builds the image.
//!
//! The last two use `evaluate` for names and expressions. A [`Suite`] is a program with its own tests.

mod annotation;
mod cost;
mod curve_file;
mod debug;
mod disassemble;
mod error;
mod evaluate;
mod expand;
pub mod export;
pub mod limits;
mod link;
mod parse;
mod schedule;
mod source;
mod span;
mod suite;
mod text;

pub use annotation::{Annotation, Claim, Place, TurnLimit};
pub use curve_file::{choose_only_curve, definition};
pub use debug::{DebugInfo, Definition, Meaning, Routine};
pub use disassemble::disassemble;
pub use ecc19_curves::Curve;
use ecc19_isa::Image;
pub use error::Error;
use num_bigint::BigInt;
pub use parse::DIRECTIVES;
pub use source::{Includes, NoIncludes, Source};
pub use span::{Frame, FrameKind, Origin, Span};
pub use suite::{Failure, Suite, Test};
pub use text::{decode_text, lines};

/// An assembled program.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Assembly {
    /// What an engine loads.
    pub image: Image,
    /// The curve that the source chose.
    pub curve: Curve,
    /// The way back from the image to the source.
    pub debug: DebugInfo,
}

/// Assembles `source`. Each of `defines` acts as an `.equ` before its first line.
pub fn assemble(
    source: &Source,
    includes: &dyn Includes,
    defines: &[(String, BigInt)],
) -> Result<Assembly, Error> {
    Ok(link::link(expand::expand(None, source, includes, defines, &|_| false)?)?.0)
}
