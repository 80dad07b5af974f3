//! The bounds past which the assembler refuses a source, so that none exhausts time or memory.

/// The size of a source and all its includes together, in bytes.
pub const MAX_SOURCE_BYTES: usize = 4 << 20;
/// How deeply includes may nest.
pub const MAX_INCLUDE_DEPTH: usize = 16;
/// How deeply macro calls may nest.
pub const MAX_MACRO_DEPTH: usize = 40;
/// How deeply blocks, macro calls and includes may nest, all counted together.
pub const MAX_BLOCK_DEPTH: usize = 128;
/// How deeply the operators and parentheses of one expression may nest.
pub const MAX_EXPRESSION_DEPTH: usize = 100;
/// How deeply operators may nest, counted through function calls.
pub const MAX_EVALUATION_DEPTH: usize = 512;
/// The length of any integer, intermediate results included.
pub const MAX_INTEGER_BITS: u64 = 4096;
/// The instructions of one `.schedule`.
pub const MAX_SCHEDULED: usize = 512;
/// The systems of coordinates that a program's contracts name.
pub const MAX_SYSTEMS: usize = 32;
/// The steps that one assembly may take. A step is about one addition of small integers.
pub const MAX_STEPS: u64 = 25_000_000;

pub(crate) fn integer_too_large() -> String {
    format!("an integer has at most {MAX_INTEGER_BITS} bits")
}
