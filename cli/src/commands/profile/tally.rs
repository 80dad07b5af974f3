//! The sums of a run's charges.

use std::{cmp::Reverse, collections::BTreeMap};

use ecc19_emulator::timing::Stall;
use ecc19_isa::{CodeAddress, Unit};

use crate::program::{Event, Program, Routines};

const UNITS: [(Unit, &str); 6] = [
    (Unit::Multiplier, "multiplier"),
    (Unit::Inverter, "inverter"),
    (Unit::Adder, "adder"),
    (Unit::Memory, "memory"),
    (Unit::Bits, "bits"),
    (Unit::Control, "control"),
];

/// Cycles by the routines that were open, outermost first.
pub type Stacks<'a> = BTreeMap<Vec<&'a str>, u64>;

pub struct Tally<'a> {
    names: &'a Routines,
    pub stacks: Stacks<'a>,
    pub issues: u64,
    stalls: BTreeMap<Stall, u64>,
    busy: [u64; UNITS.len()],
    words: BTreeMap<CodeAddress, Cost>,
}

#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub executed: u64,
    pub cycles: u64,
    pub stalled: u64,
}

pub struct Routine<'a> {
    pub name: &'a str,
    /// The cycles of its own instructions.
    pub own: u64,
    /// Those and the cycles of what it calls.
    pub total: u64,
}

pub struct Line {
    pub place: String,
    pub text: String,
    pub cost: Cost,
}

impl Cost {
    pub fn add(&mut self, other: Self) {
        self.executed += other.executed;
        self.cycles += other.cycles;
        self.stalled += other.stalled;
    }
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
        self.words.entry(address).or_default().add(cost);
        self.issues += charge.issues;
        for (cause, cycles) in charge.stalls {
            *self.stalls.entry(cause).or_default() += cycles;
        }
        for ((unit, _), busy) in UNITS.iter().zip(&mut self.busy) {
            *busy += charge.work.iter().filter(|it| it.0 == *unit).map(|it| it.1).sum::<u64>();
        }
    }

    /// The costliest first.
    pub fn routines(&self) -> Vec<Routine<'a>> {
        let mut routines = BTreeMap::new();
        for (stack, cycles) in &self.stacks {
            for (depth, &name) in stack.iter().enumerate() {
                let routine = routines.entry(name).or_insert(Routine { name, own: 0, total: 0 });
                // A routine that is open twice still spends each cycle once.
                routine.total += if stack[..depth].contains(&name) { 0 } else { *cycles };
                routine.own += if depth + 1 == stack.len() { *cycles } else { 0 };
            }
        }
        let mut routines: Vec<_> = routines.into_values().collect();
        routines.sort_by_key(|routine| Reverse((routine.total, routine.own)));
        routines
    }

    /// The costliest first. A line in a macro sums all its expansions.
    pub fn lines(&self, program: &Program) -> Vec<Line> {
        let mut lines = BTreeMap::new();
        for (&address, &cost) in &self.words {
            let line = lines.entry(program.place(address));
            line.or_insert((address, Cost::default())).1.add(cost);
        }
        let mut lines: Vec<_> = lines.into_iter().collect();
        lines.sort_by_key(|(_, (address, cost))| (Reverse(cost.cycles), *address));
        let line = |(place, (address, cost))| Line { place, text: program.text(address), cost };
        lines.into_iter().map(line).collect()
    }

    /// Each cause that occurred, the costliest first.
    pub fn stalls(&self) -> Vec<(Stall, u64)> {
        let mut stalls: Vec<_> = self.stalls.iter().map(|(&it, &n)| (it, n)).collect();
        stalls.sort_by_key(|&(_, cycles)| Reverse(cycles));
        stalls
    }

    /// The cycles for which each unit was busy.
    pub fn units(&self) -> impl Iterator<Item = (&'static str, u64)> {
        UNITS.iter().map(|(_, name)| *name).zip(self.busy)
    }
}
