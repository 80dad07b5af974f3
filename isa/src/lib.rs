//! What every part of ecc19 agrees on: the instruction set, the image format, the cores, their
//! register map, and the trait of an engine that runs images.
//!
//! Each fact stands here once. The assembler and the emulator read these tables, and the
//! hardware's decoder and the reference pages are generated from them. The crate does no I/O, and
//! without its `alloc` feature it needs no allocator.

#![no_std]
// A new action or unit must stop the build wherever it needs a meaning.
#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

#[cfg(feature = "alloc")]
extern crate alloc;

mod action;
#[cfg(feature = "alloc")]
mod binary_field;
pub mod cluster;
mod cores;
#[cfg(feature = "alloc")]
mod engine;
pub mod entropy;
mod feature;
mod field;
pub mod image;
mod instruction;
#[cfg(feature = "alloc")]
mod message;
mod misfit;
mod operand;
mod port;
pub mod registers;
pub mod serial;
mod spec;
mod step;
mod table;
mod timing;
mod trap;
mod unit;
mod word;

pub use action::{Action, Addend, Addressing, BitUse, Condition, Logic, Transfer};
#[cfg(feature = "alloc")]
pub use binary_field::BinaryField;
pub use cores::{CORES, Core, Datapath, VARIANTS};
#[cfg(feature = "alloc")]
pub use engine::{Engine, EngineError, Outcome, Outputs, RegisterWrite, Request};
pub use feature::{Feature, Features};
pub use field::{FieldKind, Modulus, Precision, Slot};
#[cfg(feature = "alloc")]
pub use image::Image;
pub use instruction::{EncodeError, Instruction};
#[cfg(feature = "alloc")]
pub use message::{Message, Sink};
pub use misfit::Misfit;
pub use operand::{BitField, CodeAddress, DataAddress, Operand, Reg, Role};
pub use port::{Port, UNIT_BITS, UNIT_BYTES};
pub use spec::{Flow, Location, Spec, Taint};
pub use step::Step;
pub use table::Op;
pub use timing::{Cycles, LongUnit, Timing};
pub use trap::{Trap, TrapCause};
pub use unit::Unit;
pub use word::Word;

/// The width of an instruction.
pub const INSTRUCTION_BITS: u32 = 19;
/// The number of general registers.
pub const REGISTER_COUNT: usize = 32;
/// The width of the bit pointer and of the index register X. Both wrap around.
pub const POINTER_BITS: u32 = 10;
/// How deeply calls may nest.
pub const CALL_DEPTH: usize = 8;
/// How deeply loops may nest, counted through calls.
pub const LOOP_DEPTH: usize = 4;
/// The most instructions that an image can address.
pub const MAX_CODE_WORDS: u32 = 1 << Operand::Target.field().width;
/// The most data words that an image can address.
pub const MAX_DATA_WORDS: u32 = 1 << Operand::Address.field().width;
/// The instruction budget of a run whose host sets none.
pub const DEFAULT_BUDGET: u32 = 10_000_000;
