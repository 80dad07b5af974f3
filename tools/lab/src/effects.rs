//! What an instruction reads and writes, as cells of the state.

use ecc19_emulator::probe::Cell;
use ecc19_isa::{
    Action, Addressing, DataAddress, FieldKind, Instruction, Location, Modulus, Reg, Step,
};

#[derive(Clone, Copy)]
pub struct Effects {
    pub instruction: Instruction,
    /// The registers on the two read ports. The form rd ← rd op a has rd on the first.
    pub operands: [Option<Reg>; 2],
    /// The base of its access to data memory.
    pub access: Option<(Addressing, u32)>,
    /// The registers that a prime field needs reduced.
    pub reduced: [Option<(Reg, Modulus)>; 2],
    /// Where its result goes, apart from the pointer.
    result: Option<Location>,
}

impl Effects {
    pub fn of(instruction: Instruction) -> Self {
        use Location::{Data, Flag, Index, Rd};

        let spec = instruction.spec();
        let is_update = spec.reads(Rd) && matches!(spec.action, Action::Logic(_));
        let updated = instruction.destination().filter(|_| is_update);
        let mut sources = updated.into_iter().chain(instruction.sources());
        let base = instruction.immediate().unwrap_or(0).unsigned_abs();
        let access = match spec.action {
            Action::Load(mode) | Action::Store(mode) => Some((mode, base)),
            _ => None,
        };
        let result = [Rd, Data, Flag, Index].into_iter().find(|&it| spec.writes(it));
        let mut reduced = instruction.reduced_operands(FieldKind::Prime);
        Self {
            instruction,
            operands: [sources.next(), sources.next()],
            access,
            reduced: [reduced.next(), reduced.next()],
            result,
        }
    }

    pub const fn is_indexed(&self) -> bool {
        matches!(self.access, Some((Addressing::Indexed, _)))
    }

    /// Whether it copies its operand to a hidden slot, where that stays.
    pub fn keeps_operand(&self) -> bool {
        let factor = self.instruction.immediate().unwrap_or(0).unsigned_abs();
        self.instruction.action() == Action::Scale
            && Step::scaling(factor).any(|it| it == Step::Keep)
    }

    /// The word that it loads or stores, when X is `index`.
    pub fn address(&self, index: u32) -> Option<DataAddress> {
        self.access.map(|(_, base)| DataAddress(base + if self.is_indexed() { index } else { 0 }))
    }

    /// The cell that a location of its flows stands for, if it is one.
    pub fn cell(&self, location: Location, index: u32) -> Option<Cell> {
        match location {
            Location::Flag => Some(Cell::Flag),
            Location::Pointer => Some(Cell::Pointer),
            Location::Index => Some(Cell::Index),
            Location::Data => self.address(index).map(Cell::Word),
            _ => self.instruction.register(location).map(Cell::Register),
        }
    }

    pub fn result(&self, index: u32) -> Option<Cell> {
        self.cell(self.result?, index)
    }

    pub fn reads(&self, index: u32) -> impl Iterator<Item = Cell> {
        let read = Location::ALL.into_iter().filter(|&it| self.instruction.spec().reads(it));
        read.filter_map(move |it| self.cell(it, index))
    }

    pub fn writes(&self, index: u32) -> impl Iterator<Item = Cell> {
        self.instruction.spec().flows.iter().filter_map(move |flow| self.cell(flow.to, index))
    }
}
