//! The ways in which a run ends without success. They are the same on every engine and core.

use crate::CodeAddress;

/// Why a run stopped. If several causes apply to one instruction, the first listed is reported.
/// The discriminant is the value that a core reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrapCause {
    /// The run would execute one instruction more than the host allows.
    Budget = 1,
    /// The next instruction lies beyond the image's code.
    CodeAddress,
    /// The word encodes no instruction.
    IllegalInstruction,
    /// A load or a store lies beyond the image's data.
    DataAddress,
    /// A store would overwrite a constant.
    StoreToConstant,
    /// `CALL` found the call stack full.
    CallOverflow,
    /// `RET` found the call stack empty.
    CallUnderflow,
    /// `LOOP` found the loop stack full.
    LoopOverflow,
    /// `ENDLOOP` found the loop stack empty.
    LoopUnderflow,
    /// The program executed `FAIL`.
    Fail,
    /// A unit is in no phase for the instruction, or has no word to give.
    UnitOrder,
    /// The entropy source has failed a health test since reset.
    Entropy,
    /// The root secret is all zeros or all ones.
    RootSecret,
    /// A core that guards its state has found it changed. No program can cause this. It takes the
    /// place of any other ending, and of every later one until the image is selected again.
    Fault,
}

impl TrapCause {
    /// Every cause, in order of priority.
    pub const ALL: [Self; 14] = [
        Self::Budget,
        Self::CodeAddress,
        Self::IllegalInstruction,
        Self::DataAddress,
        Self::StoreToConstant,
        Self::CallOverflow,
        Self::CallUnderflow,
        Self::LoopOverflow,
        Self::LoopUnderflow,
        Self::Fail,
        Self::UnitOrder,
        Self::Entropy,
        Self::RootSecret,
        Self::Fault,
    ];

    /// The cause that a core reports as `code`.
    pub fn from_code(code: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|&cause| cause as u32 == code)
    }

    /// The cause in words.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Budget => "instruction budget exhausted",
            Self::CodeAddress => "code address beyond the image",
            Self::IllegalInstruction => "illegal instruction",
            Self::DataAddress => "data address beyond the image",
            Self::StoreToConstant => "store to a constant",
            Self::CallOverflow => "call stack overflow",
            Self::CallUnderflow => "call stack underflow",
            Self::LoopOverflow => "loop stack overflow",
            Self::LoopUnderflow => "loop stack underflow",
            Self::Fail => "FAIL",
            Self::UnitOrder => "port used out of order",
            Self::Entropy => "the entropy source failed a health test",
            Self::RootSecret => "the root secret is all zeros or all ones",
            Self::Fault => "the core has detected a fault in its state",
        }
    }
}

/// A run that stopped without success. Its outputs are cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trap {
    /// Why it stopped.
    pub cause: TrapCause,
    /// The instruction that was not carried out.
    pub address: CodeAddress,
    /// The operand of `FAIL`; 0 for the other causes.
    pub code: u32,
}

impl core::fmt::Display for Trap {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(self.cause.description())?;
        if self.cause == TrapCause::Fail {
            write!(f, " {}", self.code)?;
        }
        write!(f, " at address {}", self.address.0)
    }
}

impl core::error::Error for Trap {}
