//! Single instructions with random operands that keep the instruction set's contract.
//!
//! Arithmetic operands must be reduced on every path through a program. So each register and each
//! constant has one [`Kind`] throughout, and is only ever given values of that kind. All start as
//! zero, which is of every kind.

use ecc19_isa::{
    Action, Addressing, Core, Feature, FieldKind, Instruction, Location, Modulus, Op, Operand,
    REGISTER_COUNT, Spec,
    image::{Format, Layout, Moduli},
};
use fastrand::Rng;

/// The modulus that a value is always below, or `None` for any word.
pub type Kind = Option<Modulus>;

const KINDS: [Kind; 3] = [Some(Modulus::P), Some(Modulus::N), None];

/// The kind of a data word. Only constants have one, since an indexed store may hit any other.
pub fn kind_at(address: u32, layout: Layout) -> Kind {
    KINDS[address as usize % KINDS.len()].filter(|_| address < layout.constant_end)
}

/// Code under construction.
pub struct Writer {
    pub rng: Rng,
    pub code: Vec<u32>,
    pub layout: Layout,
    pub field: FieldKind,
    pub word_bits: u32,
    pub format: Format,
    /// The instructions that both the core and the format have.
    ops: Vec<Op>,
    /// Each register with its kind, the latest used first.
    registers: Vec<(i32, Kind)>,
}

impl Writer {
    pub fn new(mut rng: Rng, layout: Layout, core: &Core, moduli: &Moduli) -> Self {
        let mut numbers: Vec<i32> = (0..REGISTER_COUNT as i32).collect();
        rng.shuffle(&mut numbers);
        let registers = numbers.into_iter().zip(KINDS.into_iter().cycle()).collect();
        let (word_bits, format) = (moduli.precision().word_bits(), moduli.format());
        let ops = core.ops().filter(|&op| Format::of(op) <= format).collect();
        Self { rng, code: Vec::new(), layout, field: core.field, word_bits, format, ops, registers }
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.ops.iter().any(|op| op.spec().feature == feature)
    }

    /// The address of the next instruction.
    pub fn here(&self) -> i32 {
        self.code.len() as i32
    }

    pub fn emit(&mut self, op: Op, operands: &[i32]) {
        self.code.push(Instruction::new(op, operands).unwrap().word());
    }

    /// Writes a jump to the end of what `body` writes.
    pub fn jump_over(&mut self, jump: Op, body: impl FnOnce(&mut Self)) {
        let position = self.code.len();
        self.code.push(0);
        body(self);
        self.code[position] = Instruction::new(jump, &[self.here()]).unwrap().word();
    }

    /// Writes a counted loop around what `body` writes.
    pub fn repeat(&mut self, turns: i32, body: impl FnOnce(&mut Self)) {
        self.emit(Op::Loop, &[turns]);
        let start = self.here();
        body(self);
        self.emit(Op::EndLoop, &[start]);
    }

    /// Writes a call of what `body` writes.
    pub fn call_inline(&mut self, body: impl FnOnce(&mut Self)) {
        self.emit(Op::Call, &[self.here() + 2]);
        self.jump_over(Op::Jmp, |writer| {
            body(writer);
            writer.emit(Op::Ret, &[]);
        });
    }

    /// Gives most registers a value. The rest show whether the last run was wiped.
    pub fn fill_registers(&mut self) {
        for (register, kind) in self.registers.clone() {
            if self.rng.u32(..8) != 0 {
                let address = self.readable(kind);
                self.emit(Op::Load, &[register, address]);
            }
        }
    }

    /// Stores the sum of the registers that take any word, for an engine that shows only outputs.
    pub fn store_sum(&mut self) {
        let (sum, last) = (self.destination(None), self.layout.data_end as i32 - 1);
        for (register, kind) in self.registers.clone() {
            if kind.is_none() && register != sum {
                self.emit(Op::Sum, &[sum, register]);
            }
        }
        self.emit(Op::Store, &[sum, last]);
    }

    /// Writes any one instruction whose row is `wanted`.
    pub fn any_of(&mut self, wanted: impl Fn(&Spec) -> bool) {
        let ops: Vec<Op> = self.ops.iter().copied().filter(|op| wanted(op.spec())).collect();
        let op = self.rng.choice(ops).unwrap();
        self.instruction(op);
    }

    /// Writes an instruction that is no part of control flow. Only an indexed access may trap.
    pub fn instruction(&mut self, op: Op) {
        let kind = self.rng.choice(KINDS).unwrap();
        let p = Some(Modulus::P);
        // In a prime field, a Montgomery product reduces any word.
        let factor = p.filter(|_| self.field == FieldKind::Binary);
        let operands = match op.spec().action {
            Action::Add(m) | Action::Subtract(m) => {
                vec![self.destination(Some(m)), self.source(Some(m)), self.source(Some(m))]
            }
            Action::Multiply(m) => {
                vec![self.destination(Some(m)), self.source(factor), self.source(Some(m))]
            }
            Action::MultiplyBy(m, _) => vec![self.destination(Some(m)), self.source(factor)],
            Action::Invert(m) => vec![self.destination(Some(m)), self.source(Some(m))],
            Action::Fused(..) => vec![self.source(p), self.source(p), self.source(p)],
            Action::Scale => {
                let a = self.source(p);
                let rd = if self.rng.u32(..3) == 0 { a } else { self.destination(p) };
                vec![rd, a, self.immediate(Operand::Factor)]
            }
            Action::Move => vec![self.destination(kind), self.source(kind)],
            Action::Select => vec![self.destination(kind), self.source(kind), self.source(kind)],
            Action::Equal | Action::Less => vec![self.source(kind), self.source(kind)],
            Action::Load(Addressing::Direct) => {
                vec![self.destination(kind), self.readable(kind)]
            }
            Action::Load(Addressing::Indexed) => vec![self.destination(None), self.rng.i32(0..2)],
            Action::Store(_) => vec![self.source(None), self.writable().min(self.reach(op))],
            Action::Bit(_) => vec![self.source(None), self.immediate(Operand::Step)],
            Action::SetPointer if self.rng.u32(..4) != 0 => {
                vec![self.rng.u32(..self.word_bits + 2) as i32]
            }
            Action::SetPointer | Action::AddPointer | Action::SetIndex | Action::AddIndex => {
                self.immediates(op)
            }
            Action::Logic(_) => vec![self.destination(None), self.source(None)],
            Action::Port(_) if op.spec().writes(Location::Rd) => vec![self.destination(None)],
            Action::Port(_) => op.spec().operands.iter().map(|_| self.source(None)).collect(),
            Action::Jump(_) | Action::Call | Action::Return => self.immediates(op),
            Action::Loop | Action::EndLoop | Action::Halt | Action::Fail => self.immediates(op),
        };
        self.emit(op, &operands);
    }

    /// A register that holds a value of this kind.
    pub fn source(&mut self, kind: Kind) -> i32 {
        self.register(|held| kind.is_none() || held == kind)
    }

    /// A register that may take a value of this kind.
    pub fn destination(&mut self, kind: Kind) -> i32 {
        let unreduced_too = self.rng.u32(..8) == 0;
        self.register(|held| held == kind || (held.is_none() && unreduced_too))
    }

    /// A value for `operand`: one of its extremes, one near zero, or any.
    pub fn immediate(&mut self, operand: Operand) -> i32 {
        let (least, most) = operand.range().into_inner();
        match self.rng.u32(..8) {
            0 => least,
            1 => most,
            2 | 3 => self.rng.i32(-3..=3).clamp(least, most),
            _ => self.rng.i32(least..=most),
        }
    }

    /// The address of a data word of this kind.
    pub fn readable(&mut self, kind: Kind) -> i32 {
        if kind.is_none() && self.rng.u32(..3) != 0 {
            return self.writable();
        }
        let constants = (0..self.layout.constant_end).filter(|&a| kind_at(a, self.layout) == kind);
        self.rng.choice(constants.collect::<Vec<_>>()).unwrap() as i32
    }

    /// The address of an input, a scratch word or an output. Most are at the edge of a region, so
    /// that loads meet stores.
    pub fn writable(&mut self) -> i32 {
        let Layout { constant_end, input_end, scratch_end, data_end } = self.layout;
        let edges = [constant_end, input_end, scratch_end - 1, scratch_end, data_end - 1];
        let anywhere = self.rng.u32(constant_end..data_end);
        let address = edges.get(self.rng.usize(..edges.len() + 2)).unwrap_or(&anywhere);
        *address.clamp(&constant_end, &(data_end - 1)) as i32
    }

    /// The highest address that the operand of a load or a store can name.
    pub fn reach(&self, op: Op) -> i32 {
        *op.spec().operands[1].range().end()
    }

    fn immediates(&mut self, op: Op) -> Vec<i32> {
        op.spec().operands.iter().map(|&operand| self.immediate(operand)).collect()
    }

    /// Half of the picks go to the latest registers, which makes hazards common.
    fn register(&mut self, suits: impl Fn(Kind) -> bool) -> i32 {
        let suitable = (0..REGISTER_COUNT).filter(|&position| suits(self.registers[position].1));
        let among = if self.rng.bool() { 2 } else { REGISTER_COUNT };
        let position = self.rng.choice(suitable.take(among).collect::<Vec<_>>()).unwrap();
        self.registers[..=position].rotate_right(1);
        self.registers[0].0
    }
}
