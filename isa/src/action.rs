//! What instructions do, in the terms that the emulator and the hardware's decoder both act on.

use crate::{Modulus, Port, Slot};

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
    /// a·b plus an addend, then squared this many times.
    Fused(Addend, u32),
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
    /// An operation on words as strings of bits, or as integers.
    Logic(Logic),
    /// A move to or from a port.
    Port(Port),
}

/// An operation on words of [`UNIT_BITS`](crate::UNIT_BITS) bits. What passes either end is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Logic {
    /// rd ⊕ a.
    Xor,
    /// rd ∧ a.
    And,
    /// rd + a.
    Sum,
    /// rd − a.
    Difference,
    /// a, shifted up by this many bits.
    ShiftLeft(u32),
    /// a, shifted down by this many bits.
    ShiftRight(u32),
    /// a, with its bytes in reverse order.
    Reverse,
}

/// What a fused operation adds to its product.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Addend {
    /// Nothing.
    Zero,
    /// The old value of rd.
    Destination,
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

/// What an action does to the program counter and its stacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    /// The next instruction follows, and nothing else happens.
    Next,
    /// As [`Action::Jump`].
    Jump(Condition),
    /// As [`Action::Call`].
    Call,
    /// As [`Action::Return`].
    Return,
    /// As [`Action::Loop`].
    Loop,
    /// As [`Action::EndLoop`].
    EndLoop,
    /// As [`Action::Halt`].
    Halt,
    /// As [`Action::Fail`].
    Fail,
}

impl Action {
    /// The modulus of an arithmetic action, below which its operands and its result are.
    pub const fn modulus(self) -> Option<Modulus> {
        use Action::*;
        match self {
            Add(m) | Subtract(m) | Multiply(m) | MultiplyBy(m, _) | Invert(m) => Some(m),
            Scale | Fused(..) => Some(Modulus::P),
            Move | Select | Load(_) | Store(_) | Equal | Less | Logic(_) | Port(_) => None,
            Bit(_) | SetPointer | AddPointer | SetIndex | AddIndex => None,
            Jump(_) | Call | Return | Loop | EndLoop | Halt | Fail => None,
        }
    }

    /// All of the action that matters to code which follows the paths of a program.
    pub const fn transfer(self) -> Transfer {
        use Action::*;
        match self {
            Jump(condition) => Transfer::Jump(condition),
            Call => Transfer::Call,
            Return => Transfer::Return,
            Loop => Transfer::Loop,
            EndLoop => Transfer::EndLoop,
            Halt => Transfer::Halt,
            Fail => Transfer::Fail,
            Add(_) | Subtract(_) | Multiply(_) | MultiplyBy(..) | Fused(..) => Transfer::Next,
            Scale | Invert(_) | Move | Select | Load(_) | Store(_) | Equal | Less => Transfer::Next,
            Bit(_) | SetPointer | AddPointer | SetIndex | AddIndex => Transfer::Next,
            Logic(_) | Port(_) => Transfer::Next,
        }
    }
}
