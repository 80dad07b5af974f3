//! The state of a run, and what each instruction does to it.

use std::{borrow::Cow, iter};

use ecc19_isa::{
    Action, Addend, Addressing, BitUse, CALL_DEPTH, CodeAddress, Condition, Core, EngineError,
    Image, Instruction, LOOP_DEPTH, Message, Modulus, POINTER_BITS, REGISTER_COUNT, Reg, Slot,
    Transfer, Trap, TrapCause, image::Layout,
};
use num_bigint::BigUint;

use crate::{PortFault, Units, arithmetic::Residues, logic, timing::IssueTable};

/// What a core keeps from one run to the next: an image, decoded.
pub(crate) struct Loaded {
    pub image: Image,
    /// `None` stands for an illegal word.
    pub code: Vec<Option<Instruction>>,
    pub issues: IssueTable,
    slots: [BigUint; Slot::OF_IMAGE.len()],
    residues: [Residues; 2],
}

impl Loaded {
    pub fn new(image: &Image, core: &Core) -> Self {
        let moduli = image.moduli();
        Self {
            image: image.clone(),
            code: (0..image.needs().code_words)
                .map(|at| image.instruction(CodeAddress(at)))
                .collect(),
            issues: IssueTable::new(image, core),
            slots: Slot::OF_IMAGE.map(|slot| moduli.slot(slot)),
            residues: [Modulus::P, Modulus::N].map(|modulus| Residues::new(moduli, modulus)),
        }
    }

    pub fn modulo(&self, modulus: Modulus) -> &Residues {
        &self.residues[modulus as usize]
    }
}

/// Why a run goes no further.
pub(crate) enum Stop {
    Halt,
    Trap(Trap),
    /// An operand is not below its modulus, which hardware does not check.
    Unreduced(Reg, Modulus),
    /// The message or the entropy could not be read.
    Failure(EngineError),
}

/// Everything that a run can change. It starts as zeros.
pub(crate) struct Machine<'a> {
    loaded: &'a Loaded,
    key: &'a BigUint,
    layout: Layout,
    pub pc: CodeAddress,
    pub registers: [BigUint; REGISTER_COUNT],
    data: Vec<Cow<'a, BigUint>>,
    pub flag: bool,
    pub pointer: u32,
    pub index: u32,
    pub return_addresses: Vec<CodeAddress>,
    /// The turns that each open loop has yet to finish, innermost last.
    pub turns: Vec<u32>,
    pub units: Units,
}

impl<'a> Machine<'a> {
    pub fn new(loaded: &'a Loaded, key: &'a BigUint, units: Units, entry: CodeAddress) -> Self {
        let layout = loaded.image.layout();
        let constants = loaded.image.program().constants.iter().map(Cow::Borrowed);
        let data = constants.chain(iter::repeat(Cow::Owned(BigUint::ZERO)));
        Self {
            loaded,
            key,
            layout,
            pc: entry,
            registers: Default::default(),
            data: data.take(layout.data_end as usize).collect(),
            flag: false,
            pointer: 0,
            index: 0,
            return_addresses: Vec::new(),
            turns: Vec::new(),
            units,
        }
    }

    fn slot(&self, slot: Slot) -> &'a BigUint {
        if slot == Slot::Key { self.key } else { &self.loaded.slots[slot as usize] }
    }

    /// The data word at an address within the image.
    pub fn word(&self, address: u32) -> &BigUint {
        &self.data[address as usize]
    }

    /// Overwrites a data word within the image.
    pub fn set_word(&mut self, address: u32, value: BigUint) {
        self.data[address as usize] = Cow::Owned(value);
    }

    /// A trap at the present instruction.
    pub fn trap(&self, cause: TrapCause) -> Trap {
        Trap { cause, address: self.pc, code: 0 }
    }

    /// Carries out the instruction at the program counter. If it stops the run, it changes nothing.
    pub fn execute(&mut self, instruction: Instruction, message: &dyn Message) -> Result<(), Stop> {
        self.check_operands(instruction)?;
        let immediate = instruction.immediate().unwrap_or(0);
        let result = self.compute(instruction, immediate, message)?;
        if let Some((register, value)) = instruction.destination().zip(result) {
            self.registers[register.index()] = value;
        }
        self.pc = self.successor(instruction.action().transfer(), immediate.unsigned_abs())?;
        Ok(())
    }

    fn check_operands(&self, instruction: Instruction) -> Result<(), Stop> {
        for (register, modulus) in instruction.reduced_operands(self.loaded.image.moduli().field())
        {
            if !self.loaded.modulo(modulus).contains(&self.registers[register.index()]) {
                return Err(Stop::Unreduced(register, modulus));
            }
        }
        Ok(())
    }

    /// The instruction's effect on data: its result, or a change to memory, flag, pointer, X or
    /// a unit.
    fn compute(
        &mut self,
        instruction: Instruction,
        immediate: i32,
        message: &dyn Message,
    ) -> Result<Option<BigUint>, Stop> {
        let mut sources = instruction.sources().map(Reg::index);
        let [a, b] = [(); 2].map(|()| &self.registers[sources.next().unwrap_or(0)]);
        let rd = &self.registers[instruction.destination().map_or(0, Reg::index)];
        let modulo = |modulus| self.loaded.modulo(modulus);
        let moved = |position: u32| position.wrapping_add_signed(immediate) % (1 << POINTER_BITS);
        let mut result = None;
        match instruction.action() {
            Action::Add(m) => result = Some(modulo(m).add(a, b)),
            Action::Subtract(m) => result = Some(modulo(m).subtract(a, b)),
            Action::Multiply(m) => result = Some(modulo(m).montgomery_product(a, b)),
            Action::MultiplyBy(m, slot) => {
                result = Some(modulo(m).montgomery_product(a, self.slot(slot)));
            }
            Action::Fused(addend, squarings) => {
                let field = modulo(Modulus::P);
                let mut value = field.montgomery_product(a, b);
                if addend == Addend::Destination {
                    value = field.add(&value, rd);
                }
                result = Some((0..squarings).fold(value, |x, _| field.montgomery_product(&x, &x)));
            }
            Action::Scale => result = Some(modulo(Modulus::P).scale(a, immediate.unsigned_abs())),
            Action::Invert(m) => result = Some(modulo(m).invert(a)),
            Action::Move => result = Some(a.clone()),
            Action::Select => result = Some(if self.flag { a } else { b }.clone()),
            Action::Load(mode) => result = Some(self.word(self.address(mode, immediate)?).clone()),
            Action::Store(mode) => {
                let address = self.address(mode, immediate)?;
                self.require(address >= self.layout.constant_end, TrapCause::StoreToConstant)?;
                self.set_word(address, a.clone());
            }
            Action::Equal => self.flag = a == b,
            Action::Less => self.flag = a < b,
            Action::Bit(bit_use) => {
                let bit = a.bit(self.pointer.into());
                self.pointer = moved(self.pointer);
                match bit_use {
                    BitUse::ToFlag => self.flag = bit,
                    BitUse::XorFlag => self.flag ^= bit,
                    BitUse::IntoIndex => {
                        self.index =
                            (self.index << 1 | u32::from(bit ^ self.flag)) % (1 << POINTER_BITS);
                    }
                }
            }
            Action::SetPointer => self.pointer = moved(0),
            Action::AddPointer => self.pointer = moved(self.pointer),
            Action::SetIndex => self.index = moved(0),
            Action::AddIndex => self.index = moved(self.index),
            Action::Logic(operation) => result = Some(logic::apply(operation, rd, a)),
            Action::Port(port) => match self.units.carry_out(port, &logic::to_block(a), message) {
                Ok(word) => result = word.map(|bytes| BigUint::from_bytes_be(&bytes)),
                Err(PortFault::Trap(cause)) => return Err(Stop::Trap(self.trap(cause))),
                Err(PortFault::Engine(error)) => return Err(Stop::Failure(error)),
            },
            Action::Jump(_) | Action::Call | Action::Return => {}
            Action::Loop | Action::EndLoop | Action::Halt | Action::Fail => {}
        }
        Ok(result)
    }

    /// The instruction's effect on control: the next address, and a change to the stacks.
    fn successor(&mut self, transfer: Transfer, immediate: u32) -> Result<CodeAddress, Stop> {
        let (next, target) = (CodeAddress(self.pc.0 + 1), CodeAddress(immediate));
        Ok(match transfer {
            Transfer::Jump(Condition::Always) => target,
            Transfer::Jump(Condition::IfSet) if self.flag => target,
            Transfer::Jump(Condition::IfClear) if !self.flag => target,
            Transfer::Call => {
                self.require(self.return_addresses.len() < CALL_DEPTH, TrapCause::CallOverflow)?;
                self.return_addresses.push(next);
                target
            }
            Transfer::Return => self
                .return_addresses
                .pop()
                .ok_or(Stop::Trap(self.trap(TrapCause::CallUnderflow)))?,
            Transfer::Loop => {
                self.require(self.turns.len() < LOOP_DEPTH, TrapCause::LoopOverflow)?;
                self.turns.push(immediate);
                next
            }
            Transfer::EndLoop => match self.turns.pop() {
                None => return Err(Stop::Trap(self.trap(TrapCause::LoopUnderflow))),
                Some(1) => next,
                Some(turns) => {
                    self.turns.push(turns - 1);
                    target
                }
            },
            Transfer::Halt => return Err(Stop::Halt),
            Transfer::Fail => {
                return Err(Stop::Trap(Trap { code: immediate, ..self.trap(TrapCause::Fail) }));
            }
            Transfer::Next | Transfer::Jump(Condition::IfSet | Condition::IfClear) => next,
        })
    }

    fn address(&self, mode: Addressing, base: i32) -> Result<u32, Stop> {
        let address =
            base.unsigned_abs() + if mode == Addressing::Indexed { self.index } else { 0 };
        self.require(address < self.layout.data_end, TrapCause::DataAddress)?;
        Ok(address)
    }

    fn require(&self, condition: bool, cause: TrapCause) -> Result<(), Stop> {
        if condition { Ok(()) } else { Err(Stop::Trap(self.trap(cause))) }
    }
}

mod state;
#[cfg(test)]
mod tests;
