//! A row of the instruction table, and the terms in which it says what an instruction reads,
//! writes and taints.

use crate::{Action, Feature, INSTRUCTION_BITS, Operand, Unit};

/// Everything that is specified about one instruction.
#[derive(Debug)]
pub struct Spec {
    /// Its name in source files, in upper case.
    pub mnemonic: &'static str,
    /// Its encoding with every operand field zero.
    pub pattern: u32,
    /// Its operands, in the order that they are written.
    pub operands: &'static [Operand],
    /// Its meaning.
    pub action: Action,
    /// The part of a core that carries it out.
    pub unit: Unit,
    /// What a core must have to carry it out.
    pub feature: Feature,
    /// When its results are secret.
    pub taint: Taint,
    /// All that it writes, and from what. It reads everything before it writes anything.
    pub flows: &'static [Flow],
    /// Its meaning in one line of the manual.
    pub description: &'static str,
    // Summaries of `operands` and `flows`, for loops that ask about every word of an image.
    pub(crate) operand_bits: u32,
    pub(crate) read: u32,
    pub(crate) written: u32,
}

impl Spec {
    /// The bits that must equal `pattern`: all those outside the operands.
    pub const fn mask(&self) -> u32 {
        ((1 << INSTRUCTION_BITS) - 1) & !self.operand_bits
    }

    /// Whether anything that the instruction writes depends on `location`.
    pub const fn reads(&self, location: Location) -> bool {
        self.read & location.bit() != 0
    }

    /// Whether the instruction may change `location`.
    pub const fn writes(&self, location: Location) -> bool {
        self.written & location.bit() != 0
    }

    /// Whether the instruction chooses the next one, so that the core fetches afresh.
    pub const fn redirects(&self) -> bool {
        self.writes(Location::Pc)
    }
}

/// One thing that an instruction writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flow {
    /// All that the new value depends on, apart from the image and the stacks, which are public.
    pub from: &'static [Location],
    /// Where the value goes.
    pub to: Location,
}

/// When the results of an instruction are secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taint {
    /// Each result is secret if anything that flows into it is.
    Inherited,
    /// Each result is secret, whatever the operands are.
    Secret,
}

/// Something that an instruction can read or write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// The register that operand a names.
    A,
    /// The register that operand b names.
    B,
    /// The register that operand rs names.
    Rs,
    /// The register that operand rd names.
    Rd,
    /// The bit pointer.
    Pointer,
    /// The flag.
    Flag,
    /// The index register X.
    Index,
    /// The data word whose address is the immediate, plus X if the instruction reads X.
    Data,
    /// The key slot.
    Key,
    /// The choice of the next instruction.
    Pc,
    /// All that the secret unit holds.
    Sponge,
    /// All that the hash unit holds.
    Hash,
}

impl Location {
    /// Every location.
    pub const ALL: [Self; 12] = {
        use Location::*;
        [A, B, Rs, Rd, Pointer, Flag, Index, Data, Key, Pc, Sponge, Hash]
    };

    /// The operand that names the location, if that is a register.
    pub const fn operand(self) -> Option<Operand> {
        match self {
            Self::A => Some(Operand::A),
            Self::B => Some(Operand::B),
            Self::Rs => Some(Operand::Rs),
            Self::Rd => Some(Operand::Rd),
            Self::Pointer | Self::Flag | Self::Index | Self::Data | Self::Key | Self::Pc => None,
            Self::Sponge | Self::Hash => None,
        }
    }

    pub(crate) const fn bit(self) -> u32 {
        1 << self as u32
    }
}
