//! The versions of the image format. They share one layout, and differ in what an image may hold.

use crate::{Feature, FieldKind, Instruction, Op};

/// A version of the format. The discriminant is its number in a header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    /// Words are as long as the moduli. Word logic and the ports do not exist: their encodings are
    /// illegal.
    One = 1,
    /// Words have [`UNIT_BITS`](crate::UNIT_BITS) bits whatever the moduli, and every instruction of a prime
    /// field exists.
    Two,
}

impl Format {
    /// Every format, the oldest first.
    pub const ALL: [Self; 2] = [Self::One, Self::Two];
    /// The newest format.
    pub const LATEST: Self = Self::Two;

    /// The first format that has an instruction.
    pub const fn of(op: Op) -> Self {
        match op.spec().feature {
            Feature::Base | Feature::Order | Feature::Multiples | Feature::Fused => Self::One,
            Feature::Logic | Feature::Ports => Self::Two,
        }
    }

    /// The instruction that `word` encodes in an image of this format, or `None` if it is illegal.
    pub fn decode(self, word: u32, field: FieldKind) -> Option<Instruction> {
        Instruction::decode(word, field).filter(|it| Self::of(it.op()) <= self)
    }
}
