//! The latencies of each core.

use crate::{Core, Datapath, FieldKind, Precision, Unit};

/// The division steps with which a prime core inverts, for each 64 bits of R.
const DIVISION_STEPS: u32 = 148;

/// The halvings with which the inverter of a DSP datapath ends.
const HALVINGS: u32 = 11;

/// A number of cycles that grows with the length of R.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycles {
    /// The part that every curve pays.
    pub fixed: u32,
    /// The part paid for each 64 bits of R.
    pub per_grain: u32,
}

impl Cycles {
    const fn new(fixed: u32, per_grain: u32) -> Self {
        Self { fixed, per_grain }
    }

    /// The number of cycles for a curve of this precision.
    pub const fn at(self, precision: Precision) -> u32 {
        self.fixed + self.per_grain * precision.grains()
    }
}

/// A kind of unit that has latencies of its own, counted from an instruction's issue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LongUnit {
    /// Which unit it is.
    pub kind: Unit,
    /// How many of it the core has, from 1 to [`Self::MAX_COUNT`]. They take instructions in turn.
    pub count: usize,
    /// When the same unit may take its next instruction.
    pub interval: Cycles,
    /// When the unit hands its unreduced result to the adder, which takes that issue cycle.
    /// It is 0 for a unit that stands in the pipeline beside the adder.
    pub delivery: Cycles,
}

impl LongUnit {
    /// The most units of one kind.
    pub const MAX_COUNT: usize = 2;

    /// One unit that works `per_grain` cycles on each 64 bits, with these fixed parts.
    const fn one(kind: Unit, per_grain: u32, interval: u32, delivery: u32) -> Self {
        Self {
            kind,
            count: 1,
            interval: Cycles::new(interval, per_grain),
            delivery: Cycles::new(delivery, per_grain),
        }
    }
}

/// A core's latencies, counted from an instruction's issue. The emulator's cycle model states the
/// rules that use them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    /// Whether an instruction may issue while an earlier one is under way.
    pub overlaps: bool,
    /// When a register written by the adder or by a load can be used.
    pub register: u32,
    /// When a new flag, a new X or a stored word can be used.
    pub state: u32,
    /// When the instruction after a jump, taken or not, can issue.
    pub redirect: u32,
    /// By kind.
    long_units: [Option<LongUnit>; Unit::ALL.len()],
}

impl Timing {
    /// When the instruction after one that [waits](crate::Port::waits) can issue. Nothing is under
    /// way by then, so it does not matter for how long the core has stood still.
    pub const DRAIN: u32 = 8;

    /// The widest digit that a multiplier of LUTs adds up in one cycle, by a tree. A wider one
    /// passes chains of adders, in two more stages.
    pub const TREE_DIGIT_BITS: u32 = 8;

    /// The latencies of a pipeline of whole words, which goes on issuing while its long units work.
    const PIPELINE: Self = Self {
        overlaps: true,
        register: 4,
        state: 3,
        // A jump passes code memory, a register and the decoder.
        redirect: 3,
        long_units: [None; Unit::ALL.len()],
    };

    /// The same latencies with one more long unit, which replaces any of its kind.
    ///
    /// # Panics
    ///
    /// If the unit's count is out of range.
    #[must_use]
    pub const fn with(mut self, unit: LongUnit) -> Self {
        assert!(1 <= unit.count && unit.count <= LongUnit::MAX_COUNT);
        self.long_units[unit.kind as usize] = Some(unit);
        self
    }

    /// The long units. Every other unit takes an instruction in each cycle.
    pub fn long_units(&self) -> impl Iterator<Item = LongUnit> + use<> {
        self.long_units.into_iter().flatten()
    }

    /// The row of [`Self::long_units`] for this kind, if it is long.
    pub const fn long_unit(&self, kind: Unit) -> Option<LongUnit> {
        self.long_units[kind as usize]
    }
}

impl Core {
    /// The core's latencies. Generating the hardware checks them against its pipeline.
    pub const fn timing(&self) -> Timing {
        use Unit::{Inverter, Multiplier};
        let digits = Precision::GRAIN_BITS / self.digit_bits;
        match (self.field, self.datapath) {
            // A product is as quick as a sum, and so is each step of an inversion.
            (FieldKind::Binary, _) => Timing::PIPELINE
                .with(LongUnit::one(Multiplier, 0, 1, 0))
                .with(LongUnit::one(Inverter, 0, 1, 0)),
            // A unit gets its operands two cycles after issue. A product takes one step for each
            // digit, and two more while the quotient catches up. A division step takes two cycles.
            (_, Datapath::Fabric) => {
                let stages = if self.digit_bits > Timing::TREE_DIGIT_BITS { 2 } else { 0 };
                Timing::PIPELINE
                    .with(LongUnit::one(Multiplier, digits, 2, 4 + stages))
                    .with(LongUnit::one(Inverter, 2 * DIVISION_STEPS, 2, 2))
            }
            // Results are forwarded, and no register stands before the decoder. Each digit passes
            // three stages of two cycles, and the next product follows at once.
            (_, Datapath::Dsp) => Timing { register: 2, redirect: 2, ..Timing::PIPELINE }
                .with(LongUnit::one(Multiplier, digits, 0, 6))
                .with(LongUnit::one(Inverter, DIVISION_STEPS, 2 + HALVINGS, 2 + HALVINGS)),
            (_, Datapath::DigitSerial) => self.digit_serial_timing(digits),
        }
    }

    /// All work is done in turns, in each of which a word and two guard digits pass by. A row of a
    /// product and a division step take one turn. Every instruction ends with two: add, and write.
    const fn digit_serial_timing(&self, rows: u32) -> Timing {
        let turn = self.word_bits() / self.digit_bits + 2;
        let register = 2 * turn;
        Timing { overlaps: false, register, state: register, ..Timing::PIPELINE }
            .with(LongUnit::one(Unit::Multiplier, rows * turn, register, 0))
            .with(LongUnit::one(Unit::Inverter, DIVISION_STEPS * turn, register, 0))
    }
}
