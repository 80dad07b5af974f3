//! A source's own tests: assembled with it, and run on any engine.

mod draw;
mod harness;
mod script;
mod trial;

use std::fmt;

use ecc19_isa::{CodeAddress, Engine, EngineError};
use num_bigint::BigInt;

use self::{harness::Slots, script::Script};
use crate::{
    Assembly, Curve, Error, Includes, Origin, Source, definition, evaluate::Environment, expand,
    link::link,
};

/// A program with its tests. Each test of a routine adds an entry, which loads the given values,
/// makes the calls and stores the results. So the engine needs no way to look inside a run.
pub struct Suite {
    /// What the engine must have loaded.
    pub assembly: Assembly,
    scripts: Vec<Script>,
    slots: Slots,
    environment: Environment,
}

/// One `.test`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Test {
    /// Its title.
    pub name: String,
    /// Its first line.
    pub origin: Origin,
    /// Whether its trials differ.
    pub is_random: bool,
}

/// Why a trial failed. It displays as a report of several lines.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The step of the test.
    pub origin: Origin,
    /// What is wrong, in one line.
    pub message: String,
    /// The instruction at which the run stopped, if it stopped early.
    pub stopped_at: Option<CodeAddress>,
    /// What was drawn, given, found and expected, in that order.
    pub values: Vec<(String, BigInt)>,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.origin.report(&self.message))?;
        let width = self.values.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
        self.values.iter().try_for_each(|(name, it)| write!(f, "\n  {name:>width$} = {it:#x}"))
    }
}

impl Suite {
    /// Like [`assemble`](crate::assemble), with each test whose title is `wanted`. A `curve` is chosen
    /// before the first line, for a file that is meant to be included.
    pub fn assemble(
        source: &Source,
        includes: &dyn Includes,
        defines: &[(String, BigInt)],
        curve: Option<&Curve>,
        wanted: &dyn Fn(&str) -> bool,
    ) -> Result<Self, Error> {
        let choice = curve.map(|curve| {
            let is_builtin = Curve::builtin(curve.name()) == Some(curve);
            let definition = if is_builtin { String::new() } else { definition(curve) };
            Source::new("<curve>", format!("{definition}.curve {}", curve.name()))
        });
        let with = |slots: Slots| {
            let mut expansion = expand::expand(choice.as_ref(), source, includes, defines, wanted)?;
            let tests = std::mem::take(&mut expansion.tests);
            slots.declare(&mut expansion);
            let (assembly, mut environment) = link(expansion)?;
            let script = |test| Script::new(test, &assembly.image, &mut environment);
            let scripts = tests.into_iter().map(script).collect::<Result<_, _>>()?;
            Ok(Self { assembly, scripts, slots, environment })
        };
        // Only linking tells a place from a number, and the slots for the places then move the data.
        let mut suite = with(Slots::default())?;
        let slots = Slots::of(&suite.scripts);
        if slots != suite.slots {
            suite = with(slots)?;
            harness::append(&mut suite.assembly, &suite.scripts)?;
        }
        Ok(suite)
    }

    /// The tests, in the order of the source.
    pub fn tests(&self) -> Vec<Test> {
        self.scripts.iter().map(|script| script.test.clone()).collect()
    }

    /// Runs one trial of the test with this index, on an engine that has the image. The values
    /// depend on nothing but `seed` and the test.
    ///
    /// # Panics
    ///
    /// If there is no such test.
    pub fn run(
        &mut self,
        index: usize,
        seed: u64,
        engine: &mut dyn Engine,
    ) -> Result<Result<(), Failure>, EngineError> {
        trial::run(self, index, seed, engine)
    }
}
