//! One fault in a run on an emulator, and what the core would make of it.

use ecc19_emulator::probe::{Cell, Fate, Limbs, Probe, State, limbs_of_word, word_of};
use ecc19_isa::{CodeAddress, FieldKind, Modulus, TrapCause};

use super::sites::{Fault, Site};
use crate::{Subject, effects::Effects};

pub struct Injector<'a> {
    subject: &'a Subject<'a>,
    site: Site,
    step: usize,
    /// The cell whose parity is wrong.
    odd: Option<Cell>,
    moduli: [Limbs; 2],
}

impl<'a> Injector<'a> {
    pub fn new(subject: &'a Subject<'a>, site: Site) -> Self {
        let moduli = [Modulus::P, Modulus::N]
            .map(|it| limbs_of_word(subject.program.image.moduli().get(it)));
        Self { subject, site, step: 0, odd: None, moduli }
    }

    fn flip(&mut self, cell: Cell, bit: u32, state: &mut dyn State) {
        // A core counts the turns that follow the present one.
        let offset = u64::from(matches!(cell, Cell::Turns(_)));
        let mut value = state.read(cell);
        value[0] -= offset;
        value[bit as usize / 64] ^= 1 << (bit % 64);
        value[0] += offset;
        state.write(cell, &value);
    }

    /// An emulator refuses an operand that is not reduced, where a core computes some wrong number.
    /// Here such an operand is taken mod its modulus.
    fn reduce_operands(&self, effects: &Effects, state: &mut dyn State) {
        let moduli = self.subject.program.image.moduli();
        if moduli.field() == FieldKind::Binary {
            return;
        }
        for (register, modulus) in effects.reduced.into_iter().flatten() {
            let value = state.read(Cell::Register(register));
            if value.iter().rev().ge(self.moduli[modulus as usize].iter().rev()) {
                state.write(
                    Cell::Register(register),
                    &limbs_of_word(&(word_of(&value) % moduli.get(modulus))),
                );
            }
        }
    }
}

impl Probe for Injector<'_> {
    fn before(&mut self, address: CodeAddress, state: &mut dyn State) -> Fate {
        self.step += 1;
        if self.step <= self.site.step {
            return Fate::Execute;
        } else if self.step == self.site.step + 1 {
            match self.site.fault {
                Fault::Skip => return Fate::Skip,
                Fault::Result(cell, bit) => self.flip(cell, bit, state),
                Fault::Flip(cell, bit) => {
                    self.flip(cell, bit, state);
                    let has_parity = matches!(cell, Cell::Register(_) | Cell::Word(_));
                    self.odd = (has_parity && self.subject.core.is_vault()).then_some(cell);
                }
            }
        }
        let effects =
            self.subject.effects[address.0 as usize].as_ref().expect("a probe sees legal words");
        if let Some(odd) = self.odd {
            let index = state.read(Cell::Index)[0] as u32;
            if effects.reads(index).any(|cell| cell == odd) {
                return Fate::Trap(TrapCause::Fault);
            }
            self.odd = self.odd.filter(|_| effects.result(index) != Some(odd));
        }
        self.reduce_operands(effects, state);
        Fate::Execute
    }
}
