//! One operation's runs on an engine.

use ecc19_isa::{Engine, Message, Outputs, Request, Word};
use ecc19_schemes::steps;

use crate::{
    Error, Refusal, SecretKey,
    message::{Feed, Passes},
};

/// A result, and what it cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timed<T> {
    /// The result.
    pub value: T,
    /// The cycles of all runs that led to it, without bus transfers and wiping.
    pub cycles: u64,
}

impl<T> Timed<T> {
    /// The same cycles with another value.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Timed<U> {
        Timed { value: convert(self.value), cycles: self.cycles }
    }
}

/// An engine, and the cycles that the current operation has taken on it.
pub struct Runner<'a> {
    engine: &'a mut dyn Engine,
    message: &'a dyn Message,
    cycles: u64,
}

impl Runner<'_> {
    /// Carries out an operation, and sums the cycles of its runs.
    pub fn time<T>(
        engine: &mut dyn Engine,
        operation: impl FnOnce(&mut Runner<'_>) -> Result<T, Error>,
    ) -> Result<Timed<T>, Error> {
        Runner { engine, message: b"", cycles: 0 }.carry_out(operation)
    }

    /// Like [`Self::time`], for runs that read the message which `feed` writes.
    pub fn time_with_message<T>(
        engine: &mut dyn Engine,
        feed: &mut Feed<'_>,
        operation: impl FnOnce(&mut Runner<'_>) -> Result<T, Error>,
    ) -> Result<Timed<T>, Error> {
        let passes = Passes::new(feed);
        let result = Runner { engine, message: &passes, cycles: 0 }.carry_out(operation);
        passes.finish().and(result)
    }

    fn carry_out<T>(
        mut self,
        operation: impl FnOnce(&mut Runner<'_>) -> Result<T, Error>,
    ) -> Result<Timed<T>, Error> {
        let value = operation(&mut self)?;
        Ok(Timed { value, cycles: self.cycles })
    }

    /// Like [`Self::time`], with `key` in the key slot. The slot is cleared whatever the outcome.
    pub fn time_with_key<T>(
        engine: &mut dyn Engine,
        key: &SecretKey,
        operation: impl FnOnce(&mut Runner<'_>) -> Result<T, Error>,
    ) -> Result<Timed<T>, Error> {
        engine.set_key(key.word())?;
        let result = Self::time(engine, operation);
        let cleared = engine.set_key(&Word::default());
        let timed = result?;
        cleared?;
        Ok(timed)
    }

    /// Runs an entry and returns all outputs.
    pub fn outputs(&mut self, entry: &str, inputs: &[(&str, &Word)]) -> Result<Outputs, Error> {
        let request = Request { message: self.message, ..Request::new(entry, inputs) };
        let outcome = self.engine.run(&request)?;
        self.cycles += outcome.cycles;
        outcome.result.map_err(Error::of_trap)
    }

    /// Runs an entry and returns the outputs named.
    pub fn run<const N: usize>(
        &mut self,
        entry: &str,
        inputs: &[(&str, &Word)],
        names: [&'static str; N],
    ) -> Result<[Word; N], Error> {
        named(&self.outputs(entry, inputs)?, names)
    }

    /// As [`steps::Runner::check`].
    pub fn check(&mut self, entry: &str, inputs: &[(&str, &Word)]) -> Result<(), Error> {
        accepted(&self.outputs(entry, inputs)?)
    }

    /// Runs an entry with a secret output, and then one that clears it from the core's memory.
    pub fn run_for_secret<const N: usize>(
        &mut self,
        entry: &str,
        inputs: &[(&str, &Word)],
        names: [&'static str; N],
    ) -> Result<[Word; N], Error> {
        let outputs = self.run(entry, inputs, names)?;
        self.forget().map(|()| outputs)
    }

    /// Clears the last run's outputs from the core's memory.
    pub fn forget(&mut self) -> Result<(), Error> {
        self.run("forget", &[], []).map(|[]| ())
    }
}

impl steps::Runner for Runner<'_> {
    type Error = Error;

    fn run<const N: usize>(
        &mut self,
        entry: &'static str,
        inputs: &[(&'static str, &Word)],
        outputs: [&'static str; N],
    ) -> Result<[Word; N], Error> {
        self.run(entry, inputs, outputs)
    }

    fn check(
        &mut self,
        entry: &'static str,
        inputs: &[(&'static str, &Word)],
    ) -> Result<(), Error> {
        self.check(entry, inputs)
    }

    fn refusal(error: &Error) -> Option<Refusal> {
        if let Error::Refused(refusal) = error { Some(*refusal) } else { None }
    }
}

/// Runs an entry on each set of inputs, and gives each run's outputs, or its refusal.
pub fn batch(
    engine: &mut dyn Engine,
    entry: &str,
    inputs: Vec<Vec<(&str, &Word)>>,
) -> Result<impl Iterator<Item = Timed<Result<Outputs, Error>>> + use<>, Error> {
    let requests: Vec<_> = inputs.iter().map(|inputs| Request::new(entry, inputs)).collect();
    let outcomes = engine.run_batch(&requests)?.into_iter();
    Ok(outcomes.map(|it| Timed { value: it.result.map_err(Error::of_trap), cycles: it.cycles }))
}

/// Fails unless these are the outputs of a check that has passed.
pub fn accepted(outputs: &Outputs) -> Result<(), Error> {
    let [valid] = named(outputs, ["ecc19_valid"])?;
    if valid == Word::from(1) { Ok(()) } else { Err(Error::NoVerdict) }
}

/// The outputs with these names.
pub fn named<const N: usize>(
    outputs: &Outputs,
    names: [&'static str; N],
) -> Result<[Word; N], Error> {
    let mut words = names.map(|_| Word::default());
    for (word, name) in words.iter_mut().zip(names) {
        word.clone_from(outputs.get(name).ok_or(Error::MissingOutput(name))?);
    }
    Ok(words)
}
