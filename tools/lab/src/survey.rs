//! One undisturbed run, step by step. Every other run is measured against it.

use ecc19_emulator::probe::{Cell, Ending, Fate, Interpreted, Probe, State};
use ecc19_isa::{Action, CodeAddress, Port};

use crate::{
    Bench, Engine, Error, Subject,
    case::{Case, Dealer, Draw},
    effects::Effects,
    taint::{self, Taint, Taints},
};

/// The instructions of the longest run that is tested.
pub const MOST_STEPS: u32 = 1_000_000;

pub struct Step {
    pub address: CodeAddress,
    pub effects: Effects,
    /// X, as the instruction found it.
    pub index: u32,
    /// An address in the routine that the entry has called or, outside any call, in the entry.
    pub outermost_routine: CodeAddress,
    /// The loops that are open.
    pub loops: usize,
    pub taints: Taints,
}

impl Step {
    pub fn has_secret(&self) -> bool {
        self.taints.all().has(Taint::SECRET)
    }
}

pub struct Survey {
    pub steps: Vec<Step>,
    pub ending: Ending,
}

impl Survey {
    /// The run of a case of the fixed set, and that case.
    pub fn of(subject: &Subject, seed: u64) -> Result<(Self, Case), Error> {
        let bench = &Bench { engine: Engine::Interpreter, seed, progress: &|_| () };
        let case =
            Dealer::new(subject, bench)?.deal(Draw { is_fixed: true, ..Draw::default() }, &[])?;
        Ok((Self::of_case(subject, &case)?, case))
    }

    pub fn of_case(subject: &Subject, case: &Case) -> Result<Self, Error> {
        let emulator = &Interpreted::new(&subject.core, &subject.program.image)?;
        let mut surveyor = Surveyor { subject, steps: Vec::new(), calls: Vec::new(), loops: 0 };
        let ending = case.emulate(emulator, (subject.entry, MOST_STEPS), &mut surveyor)?;
        let mut steps = surveyor.steps;
        if steps.len() == MOST_STEPS as usize {
            let (entry, most) = (subject.entry.into(), MOST_STEPS.into());
            return Err(Error::TooLong { entry, most, unit: "instructions" });
        }
        taint::follow(subject, &mut steps);
        Ok(Self { steps, ending })
    }

    pub fn require_halt(&self, subject: &Subject) -> Result<(), Error> {
        let trapped = |&trap| Error::Trap { entry: subject.entry.into(), trap };
        self.ending.as_ref().map(drop).map_err(trapped)
    }

    /// Whether a register or a word ever holds a secret.
    pub fn shows_secrets(&self) -> bool {
        self.steps.iter().any(Step::has_secret)
    }

    pub fn has_secrets(&self) -> bool {
        let takes_root =
            |step: &Step| step.effects.instruction.action() == Action::Port(Port::XofRoot);
        self.shows_secrets() || self.steps.iter().any(takes_root)
    }

    /// For each word of entropy that the run gathers, whether it is declassified as it is read.
    pub fn hedges(&self) -> Vec<bool> {
        let mut hedges = Vec::new();
        for step in &self.steps {
            match (step.effects.instruction.action(), hedges.last_mut()) {
                (Action::Port(Port::Gather), _) => hedges.push(false),
                (Action::Port(Port::Entropy), Some(last)) => *last = step.taints.is_released,
                _ => {}
            }
        }
        hedges
    }
}

struct Surveyor<'a> {
    subject: &'a Subject<'a>,
    steps: Vec<Step>,
    /// The targets of the open calls.
    calls: Vec<CodeAddress>,
    loops: usize,
}

impl Probe for Surveyor<'_> {
    fn before(&mut self, address: CodeAddress, state: &mut dyn State) -> Fate {
        let effects = self.subject.effects[address.0 as usize].expect("a probe sees legal words");
        let (index, loops) = (state.read(Cell::Index)[0] as u32, self.loops);
        let outermost_routine = self.calls.first().copied().unwrap_or(address);
        self.steps.push(Step {
            address,
            effects,
            index,
            outermost_routine,
            loops,
            taints: Taints::default(),
        });
        match effects.instruction.action() {
            Action::Call => {
                self.calls.push(CodeAddress(effects.instruction.immediate().unwrap_or(0) as u32))
            }
            Action::Return => drop(self.calls.pop()),
            Action::Loop => self.loops += 1,
            Action::EndLoop if loops > 0 && state.read(Cell::Turns(loops - 1))[0] == 1 => {
                self.loops -= 1
            }
            _ => {}
        }
        Fate::Execute
    }
}
