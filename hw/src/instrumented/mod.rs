//! A simulated core whose flip-flops can be watched and flipped. `sim/instruments.h` is the other end.

mod flips;
mod parts;
mod signals;
mod spy;

use std::slice;

use ecc19_driver::{BusEngine, Driver};
use ecc19_emulator::Wiring;
use ecc19_isa::{Core, Engine, EngineError, Image, Outcome, Request};

use self::spy::Spy;
pub use self::{
    flips::{Flip, Flipped, Phase},
    parts::Part,
};
use crate::{
    Builder, Design, Interface, Model, Simulation, SimulationError,
    rtl::backend,
    simulation::{Request as Ask, root_limbs},
};

const IGNORED: u32 = 0xffff;
const GENERATOR: u32 = 0x10000;
const NONE: u32 = u32::MAX;
const MASK_MODULE: &str = "_Trivium";
const MASK_GENERATOR: &str = ".secret.generator.";

/// A core that has one image, and whose runs are measured or disturbed.
pub struct Instrumented {
    engine: BusEngine<Spy>,
    image: Image,
    /// The path of each signal.
    signals: Vec<String>,
    /// The words in a row of [`Toggles`].
    width: usize,
}

/// The toggles of a run. It has a row for each cycle, also for those in which the core waits.
pub struct Toggles {
    words: Vec<u32>,
    width: usize,
}

impl Toggles {
    /// For each row: the core's count of cycles, and the toggles of each of [`Part::ALL`]. Parts at
    /// the end that the core lacks are left out.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = (i32, &[u32])> {
        self.words.chunks_exact(self.width).map(|row| (row[0] as i32, &row[1..]))
    }
}

impl Instrumented {
    /// The model of `core` that this needs: one that only counts, or a slower one that also `flips`.
    /// The first use builds it, and tells `progress` so.
    pub fn model(core: &Core, flips: bool, progress: &dyn Fn(&str)) -> Result<Model, EngineError> {
        let is_writable = |module: &str| flips || module.ends_with(MASK_MODULE);
        let verilog = signals::published(&Design::new(core, Interface::Axi).verilog(), is_writable);
        let builder = Builder::from_env().map_err(backend)?;
        let name = format!("{core}-{}", if flips { "flips" } else { "toggles" });
        builder.build_named(&name, core, &verilog, progress).map_err(backend)
    }

    /// Starts such a model. Of the entropy, only the start-up test takes any.
    pub fn new(model: &Model, image: &Image, wiring: Wiring) -> Result<Self, EngineError> {
        let mut simulation = Simulation::wired(model, 0, wiring).map_err(backend)?;
        if model.core.is_vault() {
            simulation.fill_rom(slice::from_ref(image)).map_err(backend)?;
        }
        let signals = paths(&simulation.exchange(Ask::Signals, &[]).map_err(backend)?);
        let spy = Spy { simulation, limbs: model.core.limbs(), addresses: 0..0, seen: Vec::new() };
        let engine = BusEngine::new(Driver::new(spy)?);
        let last = signals.iter().filter_map(|path| Part::of(path)).max();
        let width = last.map_or(1, |part| part as usize + 2);
        let mut instrumented = Self { engine, image: image.clone(), signals, width };
        instrumented.assign_parts()?;
        instrumented.engine.load(image)?;
        instrumented.spy().simulation.idle(ecc19_isa::entropy::STARTUP_BITS).map_err(backend)?;
        Ok(instrumented)
    }

    fn assign_parts(&mut self) -> Result<(), EngineError> {
        let groups = self.signals.iter().map(|path| {
            let group = Part::of(path).map_or(IGNORED, |part| part as u32);
            if path.contains(MASK_GENERATOR) { group | GENERATOR } else { group }
        });
        let words: Vec<_> =
            [self.signal(Phase::Running.gate())?].into_iter().chain(groups).collect();
        self.ask(Ask::Assign, &words).map(drop)
    }

    /// The number of the signal whose path ends so.
    fn signal(&self, name: &str) -> Result<u32, EngineError> {
        let found = self.signals.iter().position(|path| path.ends_with(name));
        found.map(|it| it as u32).ok_or_else(|| backend(SimulationError::Malformed))
    }

    /// Has the secret unit's own masks follow from `seed`, whatever ran before. With none they are zero.
    pub fn seed_masks(&mut self, seed: Option<u32>) -> Result<(), EngineError> {
        self.ask(Ask::SeedMasks, &[seed.map_or(NONE, |seed| seed % NONE)]).map(drop)
    }

    /// Changes the root secret and the entropy, with no reset.
    pub fn rewire(&mut self, Wiring { root, entropy }: Wiring) -> Result<(), EngineError> {
        self.spy().simulation.change_source(entropy).map_err(backend)?;
        if self.engine.core().is_vault() {
            self.ask(Ask::Root, &root_limbs(&root))?;
        }
        Ok(())
    }

    /// Runs an entry, and counts toggles.
    pub fn count(&mut self, request: &Request<'_>) -> Result<(Outcome, Toggles), EngineError> {
        self.ask(Ask::StartCounting, &[])?;
        let outcome = self.engine.run(request);
        let words = self.ask(Ask::EndCounting, &[])?;
        Ok((outcome?, Toggles { words, width: self.width }))
    }

    fn spy(&mut self) -> &mut Spy {
        self.engine.driver_mut().bus_mut()
    }

    fn ask(&mut self, request: Ask, words: &[u32]) -> Result<Vec<u32>, EngineError> {
        self.spy().simulation.exchange(request, words).map_err(backend)
    }
}

/// Each text is its length, and then that many characters.
fn paths(mut words: &[u32]) -> Vec<String> {
    let mut paths = Vec::new();
    while let Some((path, rest)) =
        words.split_first().and_then(|(&length, rest)| rest.split_at_checked(length as usize))
    {
        paths.push(path.iter().filter_map(|&it| char::from_u32(it)).collect());
        words = rest;
    }
    paths
}
