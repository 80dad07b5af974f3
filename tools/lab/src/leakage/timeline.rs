//! When each step of a run happens.

use ecc19_emulator::timing::{IssueTable, Ledger, Schedule};

use crate::{Subject, survey::Survey};

#[derive(Clone, Copy)]
pub struct Times {
    /// The cycle from which it stands at the issue stage, at the earliest.
    pub turn: u32,
    pub issue: u32,
    /// The first cycle in which its result can be used.
    pub ready: u32,
}

pub fn of(subject: &Subject, survey: &Survey) -> Vec<Times> {
    let (image, core) = (&subject.program.image, &subject.core);
    let (mut ledger, table) = (Ledger::new(image, core), IssueTable::new(image, core));
    let (mut schedule, mut turn) = (Schedule::default(), 0);
    let times = survey.steps.iter().map(|step| {
        let charge = ledger.issue(step.address, step.effects.instruction);
        let (issue, ready) = (charge.cycle as u32, schedule.issue(table.at(step.address)) as u32);
        let times = Times { turn, issue, ready: ready.max(issue + core.timing().register) };
        turn = issue + charge.issues as u32;
        times
    });
    times.collect()
}
