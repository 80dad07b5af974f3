//! The health tests of SP 800-90B, section 4.4, which watch every raw bit that a core takes.
//!
//! The cut-offs are those for a source with H = 0.4 bits of min-entropy in each bit, at a rate of
//! false alarms of α = 2⁻²⁰.

/// The bits that are tested after each reset, before any run begins. No program gets them.
pub const STARTUP_BITS: u32 = 1024;
/// This many equal bits in a row fail the repetition count test: 1 + ⌈−log₂ α / H⌉.
pub const REPETITION_CUTOFF: u32 = 51;
/// The length of the windows of the adaptive proportion test, which follow each other from reset on.
pub const WINDOW_BITS: u32 = 1024;
/// This many copies of a window's first bit, counting that one, fail the test: the standard's table 2.
pub const PROPORTION_CUTOFF: u32 = 840;
