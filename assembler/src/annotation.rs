//! What a source tells the checker. None of it changes the image.

use std::fmt;

use ecc19_isa::{CodeAddress, Modulus, Reg};

use crate::Origin;

/// Something that instructions read and write, apart from memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A register.
    Register(Reg),
    /// The flag.
    Flag,
    /// The index register X.
    Index,
    /// The bit pointer.
    Pointer,
}

impl Place {
    /// The places that a keyword names, in any letter case.
    pub(crate) const KEYWORDS: [(&str, Self); 3] =
        [("flag", Self::Flag), ("X", Self::Index), ("pointer", Self::Pointer)];
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Register(register) => write!(f, "{register}"),
            Self::Flag => f.write_str("the flag"),
            Self::Index => f.write_str("X"),
            Self::Pointer => f.write_str("the pointer"),
        }
    }
}

/// What is said of a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// `.declassify`: from here on its value is public.
    Declassified,
    /// `.assume`: here it holds a number times this power of R, modulo this modulus.
    Form(Modulus, i32),
    /// `.zero`: no instruction writes it, so it may be read as 0.
    Zero,
    /// `.in`: the routine reads it.
    In,
    /// `.out`: the routine leaves a result in it.
    Out,
    /// `.clobbers`: the routine may leave anything in it.
    Clobbered,
}

impl Claim {
    /// Whether it is part of a routine's contract.
    pub const fn is_contract(self) -> bool {
        matches!(self, Self::In | Self::Out | Self::Clobbered)
    }
}

/// One claim about one place.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Annotation {
    /// What is said.
    pub claim: Claim,
    /// Of what.
    pub place: Place,
    /// For `.in` and `.out`: the system of coordinates that they name, as an index of
    /// [`DebugInfo::systems`](crate::DebugInfo::systems).
    pub system: Option<usize>,
    /// The instruction before which it holds; for a contract, the routine's first.
    pub address: CodeAddress,
    /// Whether a label stands between the two, so that jumps to that instruction pass it by.
    pub above_label: bool,
    /// Where it is said.
    pub origin: Origin,
}

/// `.turns`: how often a jump backward can be taken, each time that a run enters its loop.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TurnLimit {
    /// The jump.
    pub address: CodeAddress,
    /// The most times, at least 1.
    pub most: i32,
    /// Where it is said.
    pub origin: Origin,
}
