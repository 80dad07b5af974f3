//! The accesses that start a run, and those that end it.

use ecc19_isa::{
    CodeAddress, Core, DataAddress, FieldKind, Operand, Precision, Step, Trap, TrapCause, Word,
    registers::{Command, Register, Status, data_address},
};

use crate::{
    Bus, Error, Feeder, Operation,
    link::{Link, command, confirm, read, read_word, write, write_word},
};

/// A run that is about to start, or in progress.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    /// The value of [`Register::Entry`]: an address, or on a core with a ROM a number.
    pub entry: u32,
    pub budget: u32,
    pub precision: Precision,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use = "a run that trapped has no outputs"]
#[non_exhaustive]
pub struct Completion {
    /// The cycles that it took, modulo 2³².
    pub cycles: u32,
    /// The further cycles in which it waited for the message or for entropy, up to 2³² − 1.
    pub waited: u32,
    /// Success, or the trap that cleared the outputs.
    pub result: Result<(), Trap>,
}

impl<B: Bus> Link<B> {
    /// What starts a run. `Done` must be clear: if it were left from an earlier run and `Start`
    /// were lost, that run's end would pass for this one's.
    pub fn starting<'a>(
        &self,
        run: Run,
        inputs: &'a [(DataAddress, &'a Word)],
    ) -> impl Iterator<Item = Operation<'a>> + use<'a, B> {
        let ready = self.settle(0, &[Status::Claimed, Status::Loaded], &[Status::Done]);
        [ready].into_iter().chain(run.writes(self.core, inputs))
    }

    /// Carries out `starting`, sees the run to its end, and fills `outputs`.
    pub fn finish<'a>(
        &mut self,
        starting: impl IntoIterator<Item = Operation<'a>>,
        run: Run,
        feed: &mut Feeder<'_, B>,
        outputs: &mut [(DataAddress, Word)],
    ) -> Result<Completion, Error<B::Error>> {
        if !self.core.is_vault() {
            return self.conclude(starting, run, outputs);
        }
        self.perform(starting)?;
        self.serve(run, feed)?;
        self.conclude([], run, outputs)
    }

    /// Carries out `starting`, waits for the run's end, acknowledges it, and fills `outputs`. All
    /// reads come last, so a bus that loses their answer can repeat them.
    fn conclude<'a>(
        &mut self,
        starting: impl IntoIterator<Item = Operation<'a>>,
        run: Run,
        outputs: &mut [(DataAddress, Word)],
    ) -> Result<Completion, Error<B::Error>> {
        let (core, mut report, mut waited, mut status) = (self.core, Report::default(), 0, 0);
        let end = self.settle(run.longest(&core), &[Status::Claimed, Status::Done], &[]);
        let ending = [end, command(Command::Acknowledge)].into_iter().chain(report.reads());
        let waiting = core.is_vault().then(|| read(Register::Waited, &mut waited));
        let outputs =
            outputs.iter_mut().map(|(at, word)| read_word(&core, data_address(*at), word));
        #[expect(clippy::map_identity, reason = "it shortens the lifetime to that of the rest")]
        let starting = starting.into_iter().map(|operation| operation);
        let status_read = [read(Register::Status, &mut status)];
        self.perform(starting.chain(ending).chain(waiting).chain(outputs).chain(status_read))?;

        confirm(status, Status::Loaded)?;
        Ok(Completion { waited, ..report.completion(run)? })
    }
}

/// The registers that tell how a run ended.
#[derive(Default)]
pub(crate) struct Report {
    entry: u32,
    cycles: u32,
    cause: u32,
    address: u32,
    code: u32,
}

impl Report {
    pub fn reads(&mut self) -> [Operation<'_>; 5] {
        [
            read(Register::Entry, &mut self.entry),
            read(Register::Cycles, &mut self.cycles),
            read(Register::TrapCause, &mut self.cause),
            read(Register::TrapAddress, &mut self.address),
            read(Register::TrapCode, &mut self.code),
        ]
    }

    pub fn completion<E>(&self, run: Run) -> Result<Completion, Error<E>> {
        // Had the write of `Entry` been lost, the success would be another entry's.
        if self.entry != run.entry {
            return Err(Error::Disturbed);
        }
        Completion::of(self.cycles, [self.cause, self.address, self.code])
            .ok_or(Error::Garbled(Register::TrapCause))
    }
}

impl Completion {
    /// A run that did not wait, unless no core gives such a cause.
    pub(crate) fn of(cycles: u32, [cause, address, code]: [u32; 3]) -> Option<Self> {
        let result = match cause {
            0 => Ok(()),
            _ => Err(Trap {
                cause: TrapCause::from_code(cause)?,
                address: CodeAddress(address),
                code,
            }),
        };
        Some(Self { cycles, waited: 0, result })
    }
}

impl Run {
    /// The writes that give a core its inputs, and start it.
    pub fn writes<'a>(
        self,
        core: Core,
        inputs: &'a [(DataAddress, &'a Word)],
    ) -> impl Iterator<Item = Operation<'a>> {
        let inputs =
            inputs.iter().map(move |&(at, word)| write_word(&core, data_address(at), word));
        inputs.chain([
            write(Register::Entry, self.entry),
            write(Register::Budget, self.budget),
            command(Command::Start),
        ])
    }

    /// A bound on the cycles of a run, as if each instruction had to wait for every unit in turn.
    pub fn longest(self, core: &Core) -> u64 {
        let Self { precision, budget, .. } = self;
        let most_steps = match core.field {
            FieldKind::Prime => Step::scaling(Operand::Factor.field().mask()).count(),
            FieldKind::Binary => Step::inversion(precision.bits()).count(),
        };
        let timing = core.timing();
        let instruction = timing.long_units().map(|unit| unit.delivery.at(precision)).sum::<u32>()
            + most_steps as u32 * timing.register
            + timing.redirect;
        (u64::from(budget) + 1) * u64::from(instruction)
    }
}
