//! The registers that a block may overwrite: no path from its end reads one before it is written, and
//! no contract under which it runs forbids it.

use std::{collections::BTreeMap, ops::Range};

use ecc19_isa::{Condition, Instruction, Location, Role, Transfer};

use super::Encoded;
use crate::{Claim, Place, expand::Expansion};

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

/// What the open calls ask of an instruction, over all the ways in which a run can reach it.
#[derive(Clone, Copy, Default, PartialEq)]
struct Duties {
    /// It must not write these.
    forbidden: Registers,
    /// A caller may read these after the next return.
    kept: Registers,
    /// Those of `kept` that an `.out` promises. They stay due when a jump leads into a routine.
    promised: Registers,
}

pub struct Flow<'a> {
    code: &'a [Option<Instruction>],
    accesses: Vec<Access>,
    /// By the routine's address.
    contracts: BTreeMap<usize, Contract>,
    zeros: Registers,
    /// Those that any instruction or contract names. Code without a contract may need any of them.
    named: Registers,
    duties: Vec<Duties>,
    /// For each address, the registers that a path from there may read before it writes them.
    live: Vec<Registers>,
}

impl<'a> Flow<'a> {
    pub fn new(
        expansion: &Expansion,
        encoded: &[Encoded],
        code: &'a [Option<Instruction>],
    ) -> Self {
        let access = |(it, encoded): (&Option<_>, _)| it.map(|it| Access::of(it, encoded));
        let accesses: Vec<_> =
            code.iter().zip(encoded).map(access).map(Option::unwrap_or_default).collect();
        let (mut contracts, mut zeros) = (BTreeMap::<_, Contract>::new(), 0);
        for annotation in &expansion.annotations {
            let bit = match annotation.place {
                Place::Register(register) => 1 << register.index(),
                Place::Flag | Place::Index | Place::Pointer => 0,
            };
            let contract = contracts.entry(annotation.address.0 as usize);
            match annotation.claim {
                Claim::In => contract.or_default().inputs |= bit,
                Claim::Out => contract.or_default().outputs |= bit,
                Claim::Clobbered => contract.or_default().clobbers |= bit,
                Claim::Zero => zeros |= bit,
                Claim::Declassified | Claim::Form(..) => {}
            }
        }
        let named = accesses.iter().fold(0, |all, it| all | it.reads | it.writes);
        let named = contracts.values().fold(named, |all, it| all | it.inputs | it.outputs);
        let (duties, live) = (vec![Duties::default(); code.len()], vec![0; code.len()]);
        let mut flow = Self { code, accesses, contracts, zeros, named, duties, live };
        flow.find_duties();
        flow.find_live();
        flow
    }

    /// The spare registers of a block, which is not empty.
    pub fn spare(&self, block: Range<usize>) -> Registers {
        let live = self.live.get(block.end).copied().unwrap_or(0);
        let taken = live | self.zeros | self.duties[block.start].forbidden;
        !self.accesses[block].iter().fold(taken, |all, it| all | it.reads | it.writes)
    }

    /// The addresses that can follow within the same call, and the one that it calls.
    fn successors(&self, address: usize) -> (impl Iterator<Item = usize> + use<>, Option<usize>) {
        let instruction = self.code[address];
        let exists = |&it: &usize| it < self.code.len();
        let target = instruction.and_then(Instruction::immediate).map(|it| it as usize);
        let (next, target) = (Some(address + 1).filter(exists), target.filter(exists));
        let (next, away, callee) = match instruction.map(|it| it.action().transfer()) {
            Some(Transfer::Next | Transfer::Loop) => (next, None, None),
            Some(Transfer::Jump(Condition::Always)) => (None, target, None),
            Some(Transfer::Jump(_) | Transfer::EndLoop) => (next, target, None),
            Some(Transfer::Call) => (next, None, target),
            Some(Transfer::Return | Transfer::Halt | Transfer::Fail) | None => (None, None, None),
        };
        (next.into_iter().chain(away), callee)
    }

    /// A contract takes the place of its callers' duties: the checker holds them to it.
    fn find_duties(&mut self) {
        for (&address, &Contract { outputs, clobbers, .. }) in
            self.contracts.range(..self.code.len())
        {
            let (forbidden, kept) = (!(clobbers | outputs), outputs | !clobbers);
            self.duties[address] = Duties { forbidden, kept, promised: outputs };
        }
        let mut pending: Vec<_> = (0..self.code.len()).rev().collect();
        while let Some(address) = pending.pop() {
            let ((others, callee), ours) = (self.successors(address), self.duties[address]);
            let called = callee.map(|it| (it, Duties { kept: self.named, promised: 0, ..ours }));
            for (to, news) in others.map(|it| (it, ours)).chain(called) {
                let mut theirs = self.duties[to];
                theirs.promised |= news.promised;
                if !self.contracts.contains_key(&to) {
                    theirs.forbidden |= news.forbidden;
                    theirs.kept |= news.kept;
                }
                if std::mem::replace(&mut self.duties[to], theirs) != theirs {
                    pending.push(to);
                }
            }
        }
    }

    fn find_live(&mut self) {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for address in (0..self.code.len()).rev() {
                let ((others, callee), access) = (self.successors(address), self.accesses[address]);
                let mut after = others.fold(0, |all, it| all | self.live[it]);
                if let Some(callee) = callee {
                    after |= self.contracts.get(&callee).map_or(self.named, |it| it.inputs);
                }
                if self.code[address].is_some_and(|it| it.action().transfer() == Transfer::Return) {
                    let Duties { kept, promised, .. } = self.duties[address];
                    // A test may call what no instruction calls.
                    after = if kept == 0 { self.named } else { kept | promised };
                }
                let live = access.reads | after & !access.writes;
                has_changed |= std::mem::replace(&mut self.live[address], live) != live;
            }
        }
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
