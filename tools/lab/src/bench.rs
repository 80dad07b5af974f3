//! Where a test runs: its engine, its seed, and its threads.

use std::{
    panic,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    thread,
};

use ecc19_emulator::probe::{Interpreted, Probed};
use ecc19_hw::{Instrumented, Model};
use ecc19_isa::{Core, Image};
use ecc19_jit::ProbedCode;
use fastrand::Rng;

use crate::Error;

/// What runs the microcode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// The reference interpreter.
    Interpreter,
    /// Native code, which gives the interpreter's findings sooner.
    Jit,
    /// The core's Verilog.
    Rtl,
}

/// News of a test.
#[derive(Clone, Copy, Debug)]
pub enum Progress<'a> {
    /// A step in building a simulation.
    Building(&'a str),
    /// A part of the test begins, which has this many runs.
    Begun(&'a str, u64),
    /// One more run is done.
    Ran,
}

/// The engine of a test, and the seed of all its choices.
#[derive(Clone, Copy)]
pub struct Bench<'a> {
    /// What runs the microcode.
    pub engine: Engine,
    /// The same seed gives the same secrets, masks and faults, however many threads there are.
    pub seed: u64,
    /// It is called from every thread.
    pub progress: &'a (dyn Fn(Progress<'_>) + Sync),
}

/// Which of a seed's streams is meant.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Secrets,
    Masks,
    Faults,
}

impl Bench<'_> {
    /// The generator for one run. Each number passes a generator, so that near ones share no output.
    pub(crate) fn random(&self, stream: Stream, run: u64) -> Rng {
        let absorb = |mut random: Rng, number: u64| Rng::with_seed(random.u64(..) ^ number).fork();
        [stream as u64, run].into_iter().fold(Rng::with_seed(self.seed), absorb)
    }

    /// An emulator with the image. Beside the RTL, that is the interpreter.
    pub(crate) fn emulator(&self, core: &Core, image: &Image) -> Result<Box<dyn Probed>, Error> {
        Ok(match self.engine {
            Engine::Jit => Box::new(ProbedCode::new(core, image)?),
            Engine::Interpreter | Engine::Rtl => Box::new(Interpreted::new(core, image)?),
        })
    }

    pub(crate) fn model(&self, core: &Core, flips: bool) -> Result<Option<Model>, Error> {
        let progress = |step: &str| (self.progress)(Progress::Building(step));
        let model =
            (self.engine == Engine::Rtl).then(|| Instrumented::model(core, flips, &progress));
        Ok(model.transpose()?)
    }

    /// Has each processor `start` a worker, and shares the numbers below `count` among those.
    pub(crate) fn spread<Worker>(
        &self,
        (title, count): (&str, u64),
        start: impl Fn() -> Result<Worker, Error> + Sync,
        work: impl Fn(&mut Worker, u64) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        (self.progress)(Progress::Begun(title, count));
        let next = AtomicU64::new(0);
        let serve = || {
            let mut worker = start()?;
            while let Some(run) = Some(next.fetch_add(1, Relaxed)).filter(|&run| run < count) {
                work(&mut worker, run).inspect_err(|_| next.store(count, Relaxed))?;
                (self.progress)(Progress::Ran);
            }
            Ok(())
        };
        let processors = thread::available_parallelism().map_or(1, usize::from);
        thread::scope(|scope| {
            let threads: Vec<_> =
                (0..count.min(processors as u64)).map(|_| scope.spawn(serve)).collect();
            threads
                .into_iter()
                .try_for_each(|it| it.join().unwrap_or_else(|it| panic::resume_unwind(it)))
        })
    }
}
