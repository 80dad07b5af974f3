//! The machine, as a probe sees it.

use super::Machine;
use crate::probe::{Cell, Limbs, State, limbs_of, limbs_of_word, word_of};

impl State for Machine<'_> {
    fn read(&self, cell: Cell) -> Limbs {
        match cell {
            Cell::Register(register) => limbs_of_word(&self.registers[register.index()]),
            Cell::Word(address) => limbs_of_word(self.word(address.0)),
            Cell::Flag => limbs_of(self.flag.into()),
            Cell::Pointer => limbs_of(self.pointer.into()),
            Cell::Index => limbs_of(self.index.into()),
            Cell::Turns(depth) => limbs_of(self.turns[depth].into()),
        }
    }

    fn write(&mut self, cell: Cell, value: &Limbs) {
        let number = value[0] as u32;
        match cell {
            Cell::Register(register) => self.registers[register.index()] = word_of(value),
            Cell::Word(address) => self.set_word(address.0, word_of(value)),
            Cell::Flag => self.flag = number != 0,
            Cell::Pointer => self.pointer = number,
            Cell::Index => self.index = number,
            Cell::Turns(depth) => self.turns[depth] = number,
        }
    }
}
