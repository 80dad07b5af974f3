//! Static analysis of microcode: secrets that steer a branch or reach an output, operands in the
//! wrong form, reads of what was never written, and broken contracts. The crate does no I/O.
//!
//! It runs each entry on facts in place of numbers, down both sides of every branch. Calls are
//! followed with their call stack, and counted loops turn by turn. Where paths meet, it keeps what
//! may hold on any of them.

// A new action or unit must stop the build wherever it needs a meaning.
#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod budget;
mod contract;
mod cycles;
mod effects;
mod explore;
mod finding;
mod number;
mod phases;
mod position;
mod program;
mod state;
mod visit;

use ecc19_assembler::Assembly;
use ecc19_isa::Core;

pub use self::{
    cycles::Cycles,
    finding::{Finding, Kind},
};
use self::{finding::Findings, program::Program};

/// All that the checker has to say about a program.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// Those of literals, then the others in order of address. The program passes if there is none.
    pub findings: Vec<Finding>,
    /// Each entry's name, and the cycles of its runs that reach `HALT`, if any does.
    pub entries: Vec<(String, Option<Cycles>)>,
}

/// Checks a program. The core matters only for the cycles.
pub fn check(assembly: &Assembly, core: &Core) -> Report {
    let program = Program::new(assembly, core);
    let mut findings = Findings::new(&assembly.debug);
    let limits = assembly.debug.turn_limits.iter();
    limits.filter(|it| !program.jumps_backward(it.address)).for_each(|it| findings.misplace(it));
    let mut reached = vec![false; program.code.len()];
    let mut work_left = explore::WORK_PER_PROGRAM;
    let entries = assembly.image.entries().iter().map(|entry| {
        let cycles = explore::entry(&program, entry, &mut reached, &mut findings, &mut work_left);
        (entry.name.clone(), cycles)
    });
    let entries = entries.collect();
    program.report_unreached(&reached, &mut findings);
    Report { findings: findings.into_list(), entries }
}
