//! The cycles of a run, by routine, line, cause and unit.

use std::ops::AddAssign;

use ecc19_emulator::timing::Stall;
use ecc19_isa::{Core, EngineError, Trap};
use ecc19_program::{Job, Routines};

use crate::tally::Tally;

/// Where the cycles of one run went. It holds no value that the run computed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Profile {
    /// The cycles of the whole run.
    pub cycles: u64,
    /// What ended the run, unless `HALT` did.
    pub trap: Option<Trap>,
    /// Each routine that ran, the costliest first.
    pub routines: Vec<Routine>,
    /// Each line that ran, the costliest first. A line in a macro sums all its expansions.
    pub lines: Vec<Line>,
    /// The cycles in which an instruction, or a step of one, issued.
    pub issues: u64,
    /// All other cycles, by each cause that occurred, the costliest first.
    pub stalls: Vec<(Stall, u64)>,
    /// The name of each unit that the core has, and the cycles for which it was busy.
    pub units: Vec<(&'static str, u64)>,
    /// The cycles of each chain of open routines, outermost first, in order of their names.
    pub stacks: Vec<(Vec<String>, u64)>,
}

/// The cycles of a routine.
#[derive(Clone, Debug)]
pub struct Routine {
    /// As [`Routines`] names it.
    pub name: String,
    /// The cycles of its own instructions.
    pub own: u64,
    /// Those and the cycles of what it calls.
    pub total: u64,
}

/// The cycles of a line of source or, without a source, of an instruction.
#[derive(Clone, Debug)]
pub struct Line {
    /// `FILE:LINE` or `@ADDRESS`.
    pub place: String,
    /// What stands there.
    pub text: String,
    /// What it cost.
    pub cost: Cost,
}

/// What some instructions cost.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    /// How many times one of them was executed.
    pub executed: u64,
    /// The cycles that they were charged.
    pub cycles: u64,
    /// Those of the cycles in which nothing issued.
    pub stalled: u64,
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        self.executed += other.executed;
        self.cycles += other.cycles;
        self.stalled += other.stalled;
    }
}

impl Profile {
    /// Interprets `job` with the timing of `core`. A run that traps is profiled up to the trap.
    pub fn of(job: &Job, core: &Core) -> Result<Self, EngineError> {
        let names = Routines::new(&job.program);
        let mut tally = Tally::new(&names);
        let outcome = job.watch(core, |event| tally.add(event))?;
        Ok(tally.finish(&job.program, core, outcome))
    }
}
