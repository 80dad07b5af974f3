//! The instructions that a core carries out as several operations.

use core::iter::{once, repeat_n};

/// One operation of `MUL_CNST rd, a, c`, or of `INVP rd, a` in a binary field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// rd ← 0.
    Clear,
    /// rd ← a.
    Copy,
    /// A hidden register keeps a, which rd may be about to overwrite.
    Keep,
    /// rd ← a + a.
    DoubleSource,
    /// rd ← rd + rd.
    Double,
    /// rd ← rd + the kept a.
    AddKept,
    /// Another hidden register keeps rd.
    KeepPower,
    /// rd is squared this many times, at most three.
    Square(u32),
    /// rd ← rd · the kept a.
    MultiplyByKept,
    /// rd ← rd · the kept rd.
    MultiplyByPower,
}

impl Step {
    /// The product squares once, and the squarer after it twice more.
    const MOST_SQUARINGS: u32 = 3;

    /// Whether the step writes rd.
    pub const fn writes_register(self) -> bool {
        !matches!(self, Self::Keep | Self::KeepPower)
    }

    /// The steps that multiply by `factor`: double and add, from its top bit down.
    pub fn scaling(factor: u32) -> impl Iterator<Item = Self> {
        let first = match factor {
            0 => Some(Self::Clear),
            1 => Some(Self::Copy),
            _ => (!factor.is_power_of_two()).then_some(Self::Keep),
        };
        let top = factor.checked_ilog2().unwrap_or(0);
        let rest = (0..top).rev().flat_map(move |bit| {
            let double = if bit + 1 == top { Self::DoubleSource } else { Self::Double };
            once(double).chain((factor >> bit & 1 == 1).then_some(Self::AddKept))
        });
        first.into_iter().chain(rest)
    }

    /// The steps that invert in GF(2^`degree`), after Itoh and Tsujii.
    ///
    /// With β(k) = a^(2^k − 1), the inverse is β(m − 1)². The bits of m − 1 lead there from the top
    /// down, by β(2k) = β(k)^(2^k)·β(k) and β(k + 1) = β(k)²·a.
    ///
    /// # Panics
    ///
    /// If `degree` is below 2, which no [`Precision`](crate::Precision) is.
    pub fn inversion(degree: u32) -> impl Iterator<Item = Self> {
        let goal = degree - 1;
        let chain = (0..goal.ilog2()).rev().flat_map(move |bit| {
            let k = goal >> (bit + 1);
            let (full, rest) = (k / Self::MOST_SQUARINGS, k % Self::MOST_SQUARINGS);
            let increment =
                (goal >> bit & 1 == 1).then_some([Self::Square(1), Self::MultiplyByKept]);
            once(Self::KeepPower)
                .chain(repeat_n(Self::Square(Self::MOST_SQUARINGS), full as usize))
                .chain((rest > 0).then_some(Self::Square(rest)))
                .chain([Self::MultiplyByPower])
                .chain(increment.into_iter().flatten())
        });
        [Self::Keep, Self::Copy].into_iter().chain(chain).chain([Self::Square(1)])
    }
}
