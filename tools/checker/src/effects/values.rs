//! What each action tells about the values that it writes.

use std::ops::RangeInclusive;

use ecc19_isa::{Action, BitUse, Instruction, Modulus, Reg, Slot};

use crate::{
    number::{Number, Powers},
    state::ANY_INDEX,
    visit::Visit,
};

/// What is known about an instruction's results. Each part counts only if the row writes it.
pub struct Value {
    /// Of a register or a data word.
    pub word: Option<Number>,
    /// The flag says whether the first of these registers is less than the second.
    pub comparison: Option<(Reg, Reg)>,
    /// The values that X may have.
    pub index: RangeInclusive<u32>,
}

impl Value {
    const UNKNOWN: Self = Self { word: None, comparison: None, index: ANY_INDEX };

    fn word(number: Number) -> Self {
        Self { word: Some(number), ..Self::UNKNOWN }
    }

    /// X wraps around. Its values stay one range if both ends wrap equally often.
    fn index(least: i32, most: i32) -> Self {
        let period = ANY_INDEX.end().cast_signed() + 1;
        let wrapped =
            least.rem_euclid(period).cast_unsigned()..=most.rem_euclid(period).cast_unsigned();
        let stays_whole = least.div_euclid(period) == most.div_euclid(period);
        Self { index: if stays_whole { wrapped } else { ANY_INDEX }, ..Self::UNKNOWN }
    }
}

impl Visit<'_, '_> {
    /// `loaded` is the data word that the instruction reads, if it reads one.
    pub(super) fn evaluate(&mut self, instruction: Instruction, loaded: Option<Number>) -> Value {
        let sources: Vec<_> = instruction.sources().collect();
        let (program, immediate) = (self.program, instruction.immediate().unwrap_or(0));
        let operand = |place: usize| sources.get(place).map(|&it| self.state.number(it).clone());
        let [a, b] = [0, 1].map(|place| operand(place).unwrap_or_else(Number::zero));
        let [least, most] =
            [*self.state.index.start(), *self.state.index.end()].map(u32::cast_signed);
        match instruction.action() {
            Action::Subtract(_) if sources[0] == sources[1] => Value::word(Number::zero()),
            Action::Add(m) | Action::Subtract(m) => {
                Value::word(program.residue(m, self.common_form(&sources)))
            }
            Action::Multiply(m) => Value::word(self.product(sources[0], m, b.powers)),
            Action::MultiplyBy(m, slot) => {
                Value::word(self.product(sources[0], m, self.powers_of(slot)))
            }
            Action::Scale | Action::Fused(..) => Value::word(program.residue(Modulus::P, a.powers)),
            Action::Invert(m) => Value::word(program.residue(m, a.powers.inverse())),
            Action::Move | Action::Store(_) => Value::word(a),
            Action::Select => Value::word(self.state.if_set(sources[0]).or(&b)),
            Action::Load(_) => Value { word: loaded, ..Value::UNKNOWN },
            Action::Equal => {
                self.common_form(&sources);
                Value::UNKNOWN
            }
            Action::Less => Value { comparison: Some((sources[0], sources[1])), ..Value::UNKNOWN },
            Action::Bit(BitUse::IntoIndex) => Value::index(2 * least, 2 * most + 1),
            Action::SetIndex => Value::index(immediate, immediate),
            Action::AddIndex => Value::index(least + immediate, most + immediate),
            Action::Bit(BitUse::ToFlag | BitUse::XorFlag) => Value::UNKNOWN,
            Action::Logic(logic) => Value::word(self.logic(instruction, logic)),
            Action::Port(_) => Value::UNKNOWN,
            Action::SetPointer | Action::AddPointer => Value::UNKNOWN,
            Action::Jump(_) | Action::Call | Action::Return => Value::UNKNOWN,
            Action::Loop | Action::EndLoop | Action::Halt | Action::Fail => Value::UNKNOWN,
        }
    }

    fn powers_of(&self, slot: Slot) -> Powers {
        match slot {
            Slot::Key | Slot::ModulusP | Slot::ModulusN => self.program.power(0),
            Slot::RSquaredP | Slot::RSquaredN => self.program.power(2),
            Slot::RInverseP | Slot::RInverseN => self.program.power(-1),
            Slot::NegatedInverseP | Slot::NegatedInverseN => Powers::UNKNOWN,
        }
    }
}
