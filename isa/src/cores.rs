//! The table of cores: their features and sizes, and the programs that fit them.

use core::{fmt, ops::RangeInclusive};

use crate::{
    Feature, Feature::*, Features, FieldKind, MAX_CODE_WORDS, MAX_DATA_WORDS, Misfit, Op,
    image::Needs,
};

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
    /// The groups of instructions that it carries out.
    pub features: Features,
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
        digit_bits: 8,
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
    Core {
        name: "vault",
        id: 8,
        summary: "keys that never leave the chip, to 256 bits, no DSP blocks",
        features: STANDARD.features.with(Logic).with(Ports),
        digit_bits: 8,
        ..STANDARD
    },
];

/// `standard` with multipliers that take fewer bits in a cycle. Their hardware calls itself
/// `standard`, from which it differs only in its area and its cycles.
pub const VARIANTS: &[Core] = &[
    Core::variant("standard-1", 1),
    Core::variant("standard-2", 2),
    Core::variant("standard-4", 4),
    Core::variant("standard-8", 8),
];

const STANDARD: Core = Core {
    name: "standard",
    id: 1,
    summary: "any prime curve to 256 bits, no DSP blocks",
    field: FieldKind::Prime,
    polynomial: 0,
    features: Features::NONE.with(Base).with(Order).with(Multiples),
    max_bits: 256,
    code_words: 4096,
    data_words: 512,
    datapath: Datapath::Fabric,
    digit_bits: 16,
};

impl Core {
    /// The name that `standard` has among its variants.
    pub const STANDARD_BY_DIGITS: &str = "standard-16";
    /// The sizes that code memory may have: a memory needs an address line.
    pub const CODE_SIZES: RangeInclusive<u32> = 2..=MAX_CODE_WORDS;
    /// The sizes that data memory may have.
    pub const DATA_SIZES: RangeInclusive<u32> = 2..=MAX_DATA_WORDS;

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
            features: Features::NONE.with(Base).with(Fused),
            max_bits: degree,
            digit_bits: degree,
            ..STANDARD
        }
    }

    const fn variant(name: &'static str, digit_bits: u32) -> Self {
        let summary = "`standard`, with a multiplier of this many bits a cycle in the place of 16";
        Self { name, summary, digit_bits, ..STANDARD }
    }

    /// `standard` and its variants, by the size of their digits.
    pub fn sweep() -> [&'static Self; 5] {
        [&VARIANTS[0], &VARIANTS[1], &VARIANTS[2], &VARIANTS[3], &STANDARD]
    }

    /// The core or the variant with this name, in any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name =
            if name.eq_ignore_ascii_case(Self::STANDARD_BY_DIGITS) { STANDARD.name } else { name };
        CORES.iter().chain(VARIANTS).find(|core| core.name.eq_ignore_ascii_case(name))
    }

    /// The row of [`CORES`] that this is, or is a variant of, or differs from in its sizes of memory.
    ///
    /// # Panics
    ///
    /// If no row has its `id`.
    pub fn original(&self) -> &'static Self {
        Self::with_id(self.id).expect("the core's id is in the table")
    }

    /// The same core with other sizes of memory, if they are among [`Self::CODE_SIZES`] and
    /// [`Self::DATA_SIZES`].
    pub fn with_memories(&self, code_words: u32, data_words: u32) -> Option<Self> {
        let is_possible =
            Self::CODE_SIZES.contains(&code_words) && Self::DATA_SIZES.contains(&data_words);
        is_possible.then_some(Self { code_words, data_words, ..*self })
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
            .max_by_key(|core| (core.has_field(needs), core.has_arithmetic(needs), core.max_bits))
            .unwrap_or(&CORES[0]);
        CORES.iter().find(|core| core.has_room(needs)).ok_or(Misfit { core: *widest, needs })
    }

    /// Refuses a program for which the core lacks the field, a feature or the room.
    pub fn admit(&self, needs: Needs) -> Result<(), Misfit> {
        if self.has_room(needs) { Ok(()) } else { Err(Misfit { core: *self, needs }) }
    }

    /// Whether the core has a root secret, and so runs only the images in its ROM.
    pub const fn is_vault(&self) -> bool {
        self.features.contains(Ports)
    }

    /// The instructions that the core carries out.
    pub fn ops(&self) -> impl Iterator<Item = Op> + use<> {
        let features = self.features;
        Op::of_field(self.field).filter(move |op| features.contains(op.spec().feature))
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
        self.has_arithmetic(needs) && self.shortfall(needs).is_none()
    }

    pub(crate) fn has_arithmetic(&self, needs: Needs) -> bool {
        self.has_field(needs) && self.missing_features(needs).next().is_none()
    }

    pub(crate) fn missing_features(&self, needs: Needs) -> impl Iterator<Item = Feature> {
        needs.features.iter().filter(|&feature| !self.features.contains(feature))
    }

    pub(crate) fn has_field(&self, needs: Needs) -> bool {
        (self.field, self.polynomial) == (needs.field, needs.polynomial)
            && (self.field == FieldKind::Prime || self.max_bits == needs.precision.bits())
    }

    /// The first resource that is too small: its name, the amount needed and the amount present.
    pub(crate) fn shortfall(&self, needs: Needs) -> Option<(&'static str, u32, u32)> {
        [
            ("bits of modulus", needs.precision.bits(), self.max_bits),
            ("instructions", needs.code_words, self.code_words),
            ("data words", needs.data_words, self.data_words),
        ]
        .into_iter()
        .find(|(_, needed, present)| needed > present)
    }
}

impl fmt::Display for Core {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
