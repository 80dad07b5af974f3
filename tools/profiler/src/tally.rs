//! The sums of a run's charges.

use std::{cmp::Reverse, collections::BTreeMap};

use ecc19_emulator::timing::Stall;
use ecc19_isa::{CodeAddress, Core, Outcome, Unit};
use ecc19_program::{Event, Program, Routines};

use crate::{Cost, Line, Profile, Routine};

pub struct Tally<'a> {
    names: &'a Routines,
    /// Cycles by the routines that were open, outermost first.
    stacks: BTreeMap<Vec<&'a str>, u64>,
    issues: u64,
    stalls: BTreeMap<Stall, u64>,
    busy: [u64; Unit::ALL.len()],
    words: BTreeMap<CodeAddress, Cost>,
}

impl<'a> Tally<'a> {
    pub fn new(names: &'a Routines) -> Self {
        let (stacks, stalls, busy, words) = Default::default();
        Self { names, stacks, issues: 0, stalls, busy, words }
    }

    pub fn add(&mut self, Event { address, is_executed, charge, calls, .. }: Event) {
        let (names, cycles) = (self.names, charge.cycles());
        let stack = calls.iter().chain([&address]).map(|&at| names.name(at)).collect();
        *self.stacks.entry(stack).or_default() += cycles;
        let cost = Cost { executed: is_executed.into(), cycles, stalled: cycles - charge.issues };
        *self.words.entry(address).or_default() += cost;
        self.issues += charge.issues;
        for (cause, cycles) in charge.stalls {
            *self.stalls.entry(cause).or_default() += cycles;
        }
        for (unit, busy) in Unit::ALL.iter().zip(&mut self.busy) {
            *busy += charge.work.iter().filter(|it| it.0 == *unit).map(|it| it.1).sum::<u64>();
        }
    }

    pub fn finish(self, program: &Program, core: &Core, outcome: Outcome) -> Profile {
        let units = Unit::ALL.iter().zip(self.busy);
        let units = units.filter(|&(&unit, _)| core.ops().any(|op| op.spec().unit == unit));
        let owned = |stack: Vec<&str>| stack.into_iter().map(String::from).collect();
        Profile {
            cycles: outcome.cycles,
            trap: outcome.result.err(),
            routines: self.routines(),
            lines: self.lines(program),
            issues: self.issues,
            stalls: self.stalls(),
            units: units.map(|(unit, busy)| (unit.name(), busy)).collect(),
            stacks: self.stacks.into_iter().map(|(stack, cycles)| (owned(stack), cycles)).collect(),
        }
    }

    fn routines(&self) -> Vec<Routine> {
        let mut routines = BTreeMap::new();
        for (stack, cycles) in &self.stacks {
            for (depth, &name) in stack.iter().enumerate() {
                let new = || Routine { name: name.into(), own: 0, total: 0 };
                let routine = routines.entry(name).or_insert_with(new);
                // A routine that is open twice still spends each cycle once.
                routine.total += if stack[..depth].contains(&name) { 0 } else { *cycles };
                routine.own += if depth + 1 == stack.len() { *cycles } else { 0 };
            }
        }
        let mut routines: Vec<_> = routines.into_values().collect();
        routines.sort_by_key(|routine| Reverse((routine.total, routine.own)));
        routines
    }

    fn lines(&self, program: &Program) -> Vec<Line> {
        let mut lines = BTreeMap::new();
        for (&address, &cost) in &self.words {
            let line = lines.entry(program.place(address));
            line.or_insert((address, Cost::default())).1 += cost;
        }
        let mut lines: Vec<_> = lines.into_iter().collect();
        lines.sort_by_key(|(_, (address, cost))| (Reverse(cost.cycles), *address));
        let line = |(place, (address, cost))| Line { place, text: program.text(address), cost };
        lines.into_iter().map(line).collect()
    }

    fn stalls(&self) -> Vec<(Stall, u64)> {
        let mut stalls: Vec<_> = self.stalls.iter().map(|(&it, &n)| (it, n)).collect();
        stalls.sort_by_key(|&(_, cycles)| Reverse(cycles));
        stalls
    }
}
