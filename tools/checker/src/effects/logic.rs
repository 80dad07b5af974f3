//! What word logic tells about its result.

use ecc19_isa::{Instruction, Location, Logic};
use num_bigint::BigUint;

use crate::{
    number::{Number, Powers},
    program::all_ones,
    visit::Visit,
};

impl Visit<'_, '_> {
    /// The result is an integer under a bound, and no residue. It is plain if its operands are.
    /// Otherwise any form is accepted: a mask that is put on x·R and taken off again leaves x·R.
    pub(super) fn logic(&self, instruction: Instruction, logic: Logic) -> Number {
        let registers = [Location::Rd, Location::A]
            .map(|it| instruction.register(it).expect("word logic has both"));
        let [rd, a] = registers.map(|it| self.state.number(it));
        let (word, is_same) = (self.program.any_word(), registers[0] == registers[1]);
        let (x, y) = (&*rd.greatest, &*a.greatest);
        // A bound beyond the word stands for a result that may have wrapped around.
        let bound = match logic {
            Logic::Xor | Logic::Difference if is_same => BigUint::ZERO,
            Logic::Xor => (x + y).min((*all_ones(x.max(y).bits() as u32)).clone()),
            Logic::And => x.min(y).clone(),
            Logic::Sum => x + y,
            Logic::ShiftLeft(bits) => y << bits,
            Logic::ShiftRight(bits) => y >> bits,
            Logic::Difference | Logic::Reverse => (*word.greatest).clone(),
        };
        if bound == BigUint::ZERO {
            return Number::zero();
        }
        let of_rd = if instruction.spec().reads(Location::Rd) { rd.powers } else { Powers::ANY };
        let is_plain = word.powers.or(of_rd).or(a.powers) == word.powers;
        let powers = if is_plain { word.powers } else { Powers::UNKNOWN };
        Number { greatest: word.greatest.min(bound.into()), powers, ..word }
    }
}
