//! The registers that a block may overwrite: no path from its end reads one before it is written, and
//! the contract of its routine, if that has one, allows it.

use std::collections::BTreeMap;

use ecc19_isa::{Condition, Instruction, Location, Role, Transfer};

use super::Encoded;
use crate::{
    Claim, Place,
    expand::{Expansion, ScheduledBlock},
};

/// A set of registers, one bit for each.
pub type Registers = u32;

/// The numbers of the registers, from the lowest.
pub fn members(registers: Registers) -> impl Iterator<Item = usize> {
    let without_lowest = |&rest: &Registers| Some(rest & rest.wrapping_sub(1));
    let sets = std::iter::successors(Some(registers), without_lowest);
    sets.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

#[derive(Clone, Copy, Default)]
struct Contract {
    inputs: Registers,
    outputs: Registers,
    clobbers: Registers,
}

#[derive(Clone, Copy, Default)]
struct Access {
    reads: Registers,
    writes: Registers,
}

pub struct Flow<'a> {
    expansion: &'a Expansion,
    code: &'a [Option<Instruction>],
    accesses: Vec<Access>,
    /// By the routine's address.
    contracts: BTreeMap<u32, Contract>,
    zeros: Registers,
    /// Those that any instruction or contract names. Code without a contract may need any of them.
    named: Registers,
}

impl<'a> Flow<'a> {
    pub fn new(
        expansion: &'a Expansion,
        encoded: &[Encoded],
        code: &'a [Option<Instruction>],
    ) -> Self {
        let access = |(it, encoded): (&Option<_>, _)| it.map(|it| Access::of(it, encoded));
        let accesses: Vec<_> =
            code.iter().zip(encoded).map(access).map(Option::unwrap_or_default).collect();
        let named = accesses.iter().fold(0, |all, it| all | it.reads | it.writes);
        let mut flow =
            Self { expansion, code, accesses, contracts: BTreeMap::new(), zeros: 0, named };
        for annotation in &expansion.annotations {
            let bit = match annotation.place {
                Place::Register(register) => 1 << register.index(),
                Place::Flag | Place::Index | Place::Pointer => 0,
            };
            let contract = flow.contracts.entry(annotation.address.0);
            match annotation.claim {
                Claim::In => contract.or_default().inputs |= bit,
                Claim::Out => contract.or_default().outputs |= bit,
                Claim::Clobbered => contract.or_default().clobbers |= bit,
                Claim::Zero => flow.zeros |= bit,
                Claim::Declassified | Claim::Form(..) => {}
            }
        }
        flow.named = flow.contracts.values().fold(named, |all, it| all | it.inputs | it.outputs);
        flow
    }

    pub fn spare(&self, block: &ScheduledBlock) -> Registers {
        let routine = self.expansion.code.get(block.code.start).and_then(|word| word.routine);
        let start = routine.map(|it| self.expansion.routines[it].code.start.0);
        let (allowed, kept) = match start.and_then(|it| self.contracts.get(&it)) {
            Some(it) => (it.clobbers | it.outputs, it.outputs | !it.clobbers),
            None => (Registers::MAX, self.named),
        };
        let own = self.accesses[block.code.clone()].iter();
        let own = own.fold(0, |all, it| all | it.reads | it.writes);
        allowed & !own & !self.zeros & !self.live(block.code.end, kept)
    }

    /// The registers whose values a path from `start` may read. A return reads `kept`.
    fn live(&self, start: usize, kept: Registers) -> Registers {
        let (mut live, mut seen) = (0, vec![0; self.code.len()]);
        let mut pending = vec![(start, Registers::MAX)];
        while let Some((address, unwritten)) = pending.pop() {
            let Some(&Some(instruction)) = self.code.get(address) else { continue };
            let (unwritten, access) = (unwritten & !seen[address], self.accesses[address]);
            if unwritten == 0 {
                continue;
            }
            seen[address] |= unwritten;
            live |= unwritten & access.reads;
            let target = instruction.immediate().unwrap_or(0).unsigned_abs();
            let [next, away] =
                [address + 1, target as usize].map(|to| (to, unwritten & !access.writes));
            match instruction.action().transfer() {
                Transfer::Next | Transfer::Loop => pending.push(next),
                Transfer::Jump(Condition::Always) => pending.push(away),
                Transfer::Jump(_) | Transfer::EndLoop => pending.extend([next, away]),
                Transfer::Call => {
                    let contract = self.contracts.get(&target);
                    live |= unwritten & contract.map_or(self.named, |it| it.inputs);
                    pending.push(next);
                }
                Transfer::Return => live |= unwritten & kept,
                Transfer::Halt | Transfer::Fail => {}
            }
        }
        live
    }
}

impl Access {
    /// Temporaries are left out: none has a value outside its block.
    fn of(instruction: Instruction, encoded: &Encoded) -> Self {
        let mut access = Self::default();
        for ((operand, number), temporary) in instruction.operands().zip(encoded.temporaries) {
            match operand.role() {
                _ if temporary.is_some() => {}
                Role::Source => access.reads |= 1 << number,
                Role::Destination => {
                    access.writes |= 1 << number;
                    access.reads |= u32::from(instruction.spec().reads(Location::Rd)) << number;
                }
                Role::Immediate => {}
            }
        }
        access
    }
}
