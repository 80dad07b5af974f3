//! The table of cores: their sizes, and the programs that they have room for.

use core::fmt;

use crate::{FieldKind, image::Needs};

/// A named configuration of the hardware generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Core {
    /// The name that `--core` takes.
    pub name: &'static str,
    /// The number by which the hardware identifies itself.
    pub id: u32,
    /// What the core is for.
    pub summary: &'static str,
    /// The kind of field that it computes in.
    pub field: FieldKind,
    /// In a binary field, the terms of its one polynomial below x^`max_bits`; else 0.
    pub polynomial: u128,
    /// The length of the longest modulus, or the degree of the binary field.
    pub max_bits: u32,
    /// The size of code memory, in instructions.
    pub code_words: u32,
    /// The size of data memory, in words.
    pub data_words: u32,
    /// How it computes.
    pub datapath: Datapath,
    /// The bits of one factor that the multiplier consumes at a time.
    pub digit_bits: u32,
}

/// The designs of a core's arithmetic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Datapath {
    /// Whole words, and products from LUTs and carry chains.
    Fabric,
    /// Whole words, and products from a pipeline of DSP blocks.
    Dsp,
    /// One digit of a word in each cycle, and one instruction at a time.
    DigitSerial,
}

/// Every core. A program runs by default on the first that has room for it.
pub const CORES: &[Core] = &[
    STANDARD,
    Core {
        name: "wide",
        id: 2,
        summary: "any prime curve to 521 bits, no DSP blocks",
        max_bits: 521,
        ..STANDARD
    },
    Core {
        name: "fast",
        id: 3,
        summary: "the least time at 256 bits, with DSP blocks",
        datapath: Datapath::Dsp,
        digit_bits: 32,
        ..STANDARD
    },
    Core {
        name: "compact",
        id: 4,
        summary: "the least area at 256 bits, with 2 DSP blocks",
        datapath: Datapath::DigitSerial,
        digit_bits: 16,
        ..STANDARD
    },
    Core::binary("gf163", 5, "curves over GF(2^163)", 163, 1 << 7 | 1 << 6 | 1 << 3 | 1),
    Core::binary("gf233", 6, "curves over GF(2^233)", 233, 1 << 74 | 1),
    Core::binary("gf283", 7, "curves over GF(2^283)", 283, 1 << 12 | 1 << 7 | 1 << 5 | 1),
];

const STANDARD: Core = Core {
    name: "standard",
    id: 1,
    summary: "any prime curve to 256 bits, no DSP blocks",
    field: FieldKind::Prime,
    polynomial: 0,
    max_bits: 256,
    code_words: 4096,
    data_words: 512,
    datapath: Datapath::Fabric,
    digit_bits: 8,
};

impl Core {
    const fn binary(
        name: &'static str,
        id: u32,
        summary: &'static str,
        degree: u32,
        polynomial: u128,
    ) -> Self {
        Self {
            name,
            id,
            summary,
            field: FieldKind::Binary,
            polynomial,
            max_bits: degree,
            digit_bits: degree,
            ..STANDARD
        }
    }

    /// `standard` with each size of digit at which it is measured, to choose among them.
    pub fn sweep() -> [Self; 5] {
        [1, 2, 4, 8, 16].map(|digit_bits| Self { digit_bits, ..STANDARD })
    }

    /// The core with this name, in any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        CORES.iter().find(|core| core.name.eq_ignore_ascii_case(name))
    }

    /// The core whose hardware reports this number.
    pub fn with_id(id: u32) -> Option<&'static Self> {
        CORES.iter().find(|core| core.id == id)
    }

    /// The first core that has room for a program. If none has, the error is about the widest for
    /// its field.
    pub fn first_fit(needs: Needs) -> Result<&'static Self, Misfit> {
        let widest = CORES
            .iter()
            .rev()
            .max_by_key(|core| (core.has_field(needs), core.max_bits))
            .unwrap_or(&CORES[0]);
        CORES.iter().find(|core| core.has_room(needs)).ok_or(Misfit { core: *widest, needs })
    }

    /// Refuses a program for which the core has no room.
    pub fn admit(&self, needs: Needs) -> Result<(), Misfit> {
        if self.has_room(needs) { Ok(()) } else { Err(Misfit { core: *self, needs }) }
    }

    /// The width of the registers and of data memory.
    pub const fn word_bits(&self) -> u32 {
        self.max_bits.next_multiple_of(8)
    }

    /// The 32-bit limbs in each of the core's words. A narrower image must still write them all.
    pub const fn limbs(&self) -> usize {
        self.word_bits().div_ceil(u32::BITS) as usize
    }

    fn has_room(&self, needs: Needs) -> bool {
        self.has_field(needs) && self.shortfall(needs).is_none()
    }

    fn has_field(&self, needs: Needs) -> bool {
        (self.field, self.polynomial) == (needs.field, needs.polynomial)
            && (self.field == FieldKind::Prime || self.max_bits == needs.precision.bits())
    }

    /// The first resource that is too small: its name, the amount needed and the amount present.
    fn shortfall(&self, needs: Needs) -> Option<(&'static str, u32, u32)> {
        [
            ("bits of modulus", needs.precision.bits(), self.max_bits),
            ("instructions", needs.code_words, self.code_words),
            ("data words", needs.data_words, self.data_words),
        ]
        .into_iter()
        .find(|(_, needed, present)| needed > present)
    }
}

/// The core's name, and for a variant from [`Core::sweep`] also its size of digit.
impl fmt::Display for Core {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)?;
        if CORES.contains(self) { Ok(()) } else { write!(f, "-{}", self.digit_bits) }
    }
}

/// A core has no room for a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misfit {
    /// The core that refused.
    pub core: Core,
    /// What the program needs.
    pub needs: Needs,
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { core, needs } = self;
        write!(f, "the program needs ")?;
        match core.shortfall(*needs) {
            Some((resource, needed, present)) if core.has_field(*needs) => {
                write!(f, "{needed} {resource}, but core `{}` has room for {present}", core.name)?;
            }
            _ => {
                write!(f, "a {} field", needs.field)?;
                if needs.field == FieldKind::Binary {
                    write!(f, " modulo x^{}", needs.precision.bits())?;
                    for term in
                        (1..u128::BITS).rev().filter(|term| needs.polynomial >> term & 1 == 1)
                    {
                        if term == 1 { write!(f, " + x") } else { write!(f, " + x^{term}") }?;
                    }
                    write!(f, " + 1")?;
                }
                // If no core has the field, this one is not worth naming.
                if CORES.iter().any(|other| other.has_field(*needs)) {
                    write!(f, ", which core `{}` lacks", core.name)?;
                }
            }
        }
        match Core::first_fit(*needs) {
            Ok(other) => write!(f, "; core `{}` fits", other.name),
            Err(_) => write!(f, "; no core fits"),
        }
    }
}

impl core::error::Error for Misfit {}
