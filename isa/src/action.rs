//! What instructions do, in the terms that the emulator and the hardware's decoder both act on.

use crate::{Modulus, Slot};

/// The meaning of an instruction, apart from its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// a + b.
    Add(Modulus),
    /// a − b.
    Subtract(Modulus),
    /// The Montgomery product a·b·R⁻¹.
    Multiply(Modulus),
    /// The Montgomery product of a and a slot.
    MultiplyBy(Modulus, Slot),
    /// c·a mod p, for a small constant c.
    Scale,
    /// a⁻¹, or 0 for 0.
    Invert(Modulus),
    /// A copy of a.
    Move,
    /// a if the flag is set, else b.
    Select,
    /// A read of data memory.
    Load(Addressing),
    /// A write of data memory.
    Store(Addressing),
    /// The flag becomes a = b.
    Equal,
    /// The flag becomes a < b.
    Less,
    /// A read of one bit of a at the pointer, which then moves.
    Bit(BitUse),
    /// The pointer takes a value.
    SetPointer,
    /// The pointer moves.
    AddPointer,
    /// X takes a value.
    SetIndex,
    /// X moves.
    AddIndex,
    /// A jump.
    Jump(Condition),
    /// A jump that pushes the return address.
    Call,
    /// A jump to the popped return address.
    Return,
    /// A push of a turn count.
    Loop,
    /// The end of a turn.
    EndLoop,
    /// The end of the run, with success.
    Halt,
    /// The end of the run, with a trap.
    Fail,
}

/// How a load or a store finds its address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Addressing {
    /// The operand is the address.
    Direct,
    /// X is added to the operand.
    Indexed,
}

/// Where a bit that was read goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BitUse {
    /// flag ← bit.
    ToFlag,
    /// flag ← flag ⊕ bit.
    XorFlag,
    /// X ← 2X + (bit ⊕ flag).
    IntoIndex,
}

/// When a jump is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    /// Every time.
    Always,
    /// If the flag is set.
    IfSet,
    /// If the flag is clear.
    IfClear,
}

/// The part of a core that carries an action out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// The modular adder, which also moves and compares words.
    Adder,
    /// The Montgomery multiplier.
    Multiplier,
    /// The inverter.
    Inverter,
    /// Data memory.
    Memory,
    /// The flag, the bit pointer and X.
    Bits,
    /// The program counter and its stacks.
    Control,
}

impl Action {
    /// The unit that carries the action out.
    pub const fn unit(self) -> Unit {
        use Action::*;
        match self {
            Add(_) | Subtract(_) | Scale | Move | Select | Equal | Less => Unit::Adder,
            Multiply(_) | MultiplyBy(..) => Unit::Multiplier,
            Invert(_) => Unit::Inverter,
            Load(_) | Store(_) => Unit::Memory,
            Bit(_) | SetPointer | AddPointer | SetIndex | AddIndex => Unit::Bits,
            Jump(_) | Call | Return | Loop | EndLoop | Halt | Fail => Unit::Control,
        }
    }

    /// Whether the action chooses the next instruction, so that the core fetches afresh.
    pub const fn redirects(self) -> bool {
        matches!(self, Self::Jump(_) | Self::Call | Self::Return | Self::EndLoop)
    }
}

/// One of the adder operations into which a core expands `MUL_CNST rd, a, c`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScaleStep {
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
}

impl ScaleStep {
    /// The steps that multiply by `factor`: double and add, from its top bit down.
    pub fn sequence(factor: u32) -> impl Iterator<Item = Self> {
        let first = match factor {
            0 => Some(Self::Clear),
            1 => Some(Self::Copy),
            _ => (!factor.is_power_of_two()).then_some(Self::Keep),
        };
        let top = factor.checked_ilog2().unwrap_or(0);
        let rest = (0..top).rev().flat_map(move |bit| {
            let double = if bit + 1 == top { Self::DoubleSource } else { Self::Double };
            core::iter::once(double).chain((factor >> bit & 1 == 1).then_some(Self::AddKept))
        });
        first.into_iter().chain(rest)
    }
}
