//! Where the cycles of a run go. The ledger has no rules of its own: it watches a [`Schedule`].

use ecc19_isa::{Action, CodeAddress, Core, Image, Instruction, REGISTER_COUNT, Unit};

use super::{Issue, IssueTable, Resource, Schedule, Timeline};

/// Why nothing issues in a cycle. Of several waits at once, the longest takes the blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Stall {
    /// A register awaits a result from the multiplier.
    Product,
    /// A register awaits a result from the inverter.
    Inverse,
    /// A register awaits any other result.
    Register,
    /// The flag, X or a stored word is not ready.
    State,
    /// The multiplier has no room.
    Multiplier,
    /// The inverter has no room.
    Inverter,
    /// The secret unit has no room.
    Secret,
    /// The hash unit has no room.
    Hash,
    /// Another result has the write port.
    WritePort,
    /// The instruction after a jump is being fetched.
    Jump,
    /// An instruction is under way on a core that does not overlap them.
    Serial,
    /// The pipeline empties before a wait for the host or for entropy.
    Wait,
    /// The run has stopped, and its last results are landing.
    Drain,
}

impl Stall {
    /// Its name in a profile.
    pub const fn name(self) -> &'static str {
        self.words().0
    }

    /// Its cause, as a clause.
    pub const fn description(self) -> &'static str {
        self.words().1
    }

    /// What a wait is called for a result of `unit`, and for room in it.
    const fn at(unit: Unit) -> (Self, Self) {
        match unit {
            Unit::Multiplier => (Self::Product, Self::Multiplier),
            Unit::Inverter => (Self::Inverse, Self::Inverter),
            Unit::Secret => (Self::Register, Self::Secret),
            Unit::Hash => (Self::Register, Self::Hash),
            Unit::Adder | Unit::Memory | Unit::Bits | Unit::Control | Unit::Entropy => {
                (Self::Register, Self::State)
            }
        }
    }

    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Product => ("product", "a register awaits the multiplier's result"),
            Self::Inverse => ("inverse", "a register awaits the inverter's result"),
            Self::Register => ("register", "a register awaits another result"),
            Self::State => ("state", "the flag, X or a stored word is not ready"),
            Self::Multiplier => ("multiplier", "the multiplier has no room"),
            Self::Inverter => ("inverter", "the inverter has no room"),
            Self::Secret => ("secret", "the secret unit has no room"),
            Self::Hash => ("hash", "the hash unit has no room"),
            Self::WritePort => ("write_port", "another result has the write port"),
            Self::Jump => ("jump", "the instruction after a jump is being fetched"),
            Self::Serial => ("serial", "this core finishes each instruction before the next"),
            Self::Wait => {
                ("wait", "the pipeline empties before a wait for the host or for entropy")
            }
            Self::Drain => ("drain", "the last results are landing"),
        }
    }
}

/// The cycles that one instruction accounts for: its waits, its issues, and the pause after each.
/// The charges of a run cover each of its cycles once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Charge {
    /// The cycle of its first issue.
    pub cycle: u64,
    /// The cycles in which it issues: one for each step.
    pub issues: u64,
    /// Its other cycles. A cause may appear more than once.
    pub stalls: Vec<(Stall, u64)>,
    /// The cycles for which it keeps units busy, which may overlap those of other instructions.
    pub work: Vec<(Unit, u64)>,
}

impl Charge {
    /// Issues and stalls together.
    pub fn cycles(&self) -> u64 {
        self.issues + self.stalls.iter().map(|(_, cycles)| cycles).sum::<u64>()
    }

    /// Charges the cycles from the turn of `issue` up to and including its own.
    fn wait(&mut self, issue: &Issue, schedule: &mut Schedule, waits: &[Stall]) {
        let turn = schedule.ready(Resource::Order.number().into());
        let (mut ready, mut cause) = (turn, Stall::State);
        for awaited in issue.awaits {
            let cycle = schedule.ready(awaited);
            if cycle > ready {
                ready = cycle;
                cause = match resource(awaited) {
                    Resource::Register(register) => waits[register.index()],
                    Resource::Room(unit, _) => Stall::at(unit).1,
                    Resource::Flag | Resource::Index | Resource::Memory => Stall::State,
                    Resource::Order | Resource::Unused => cause,
                };
            }
        }
        let cycle = schedule.earliest(issue);
        self.stall(cause, ready - turn);
        self.stall(Stall::WritePort, cycle - ready);
        if self.issues == 0 {
            self.cycle = cycle;
        }
        self.issues += 1;
    }

    fn stall(&mut self, cause: Stall, cycles: u64) {
        self.stalls.extend((cycles > 0).then_some((cause, cycles)));
    }
}

/// Charges the instructions of one run, in their order.
#[derive(Clone, Debug)]
pub struct Ledger {
    schedule: Schedule,
    table: IssueTable,
    /// What a wait for each register is called, which depends on who last wrote it.
    waits: [Stall; REGISTER_COUNT],
}

impl Ledger {
    /// The state before a run's first instruction.
    pub fn new(image: &Image, core: &Core) -> Self {
        let table = IssueTable::new(image, core);
        Self { schedule: Schedule::default(), table, waits: [Stall::Register; REGISTER_COUNT] }
    }

    /// Charges the instruction at `address`, which does not end the run.
    pub fn issue(&mut self, address: CodeAddress, instruction: Instruction) -> Charge {
        let unit = instruction.spec().unit;
        let is_port = matches!(instruction.action(), Action::Port(_));
        let is_held = is_port || self.table.timing().long_unit(unit).is_some();
        let mut charge = Charge::default();
        for issue in self.table.at(address) {
            charge.wait(issue, &mut self.schedule, &self.waits);
            self.schedule.step(issue);
            let pause = if unit == Unit::Control {
                Stall::Jump
            } else if is_port {
                Stall::Wait
            } else {
                Stall::Serial
            };
            charge.stall(pause, issue.pause - 1);

            let [_, (_, interval)] = issue.occupies;
            charge.work.push((unit, if is_held { interval } else { issue.pause }));
            charge.work.extend((issue.delivery > 0).then_some((Unit::Adder, 1)));
        }
        if let Some(register) = instruction.destination() {
            self.waits[register.index()] = Stall::at(unit).0;
        }
        charge
    }

    /// Charges the word at which the run ends.
    pub fn finish(mut self, last: CodeAddress) -> Charge {
        let mut charge = Charge { work: vec![(Unit::Control, 1)], ..Charge::default() };
        charge.wait(&self.table.at(last)[0], &mut self.schedule, &self.waits);
        let end = self.schedule.finish(&self.table, last);
        charge.stall(Stall::Drain, end - charge.cycle - 1);
        charge
    }
}

fn resource(number: u64) -> Resource {
    Resource::numbered(number as u32).expect("an issue names only resources")
}
