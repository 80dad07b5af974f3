//! The engine that runs images on a core's Verilog.

use std::{error::Error, fs::File, slice};

use ecc19_driver::{BusEngine, Driver};
use ecc19_emulator::{Guarded, Wiring};
use ecc19_isa::{Core, Engine, EngineError, Image, Outcome, Request, Word};

use crate::{BuildError, Builder, Design, Interface, Model, Simulation, Trace};

/// A simulated core, driven through its register port by the driver that a real one has. It is
/// [`Guarded`] against unreduced operands. `vault` loads any image, as the only one in its ROM.
pub struct Rtl {
    pub(crate) engine: Guarded<BusEngine<Simulation>>,
    /// The hardware of a variant does not say which it is.
    core: Core,
}

impl Rtl {
    /// Starts a simulation of `core`. The first use builds it, and tells `progress` so.
    pub fn new(core: &Core, progress: &dyn Fn(&str)) -> Result<Self, EngineError> {
        Self::wired(core, Wiring::default(), progress)
    }

    /// As [`Self::new`], with a root secret and an entropy source for a core that has ports.
    pub fn wired(
        core: &Core,
        wiring: Wiring,
        progress: &dyn Fn(&str),
    ) -> Result<Self, EngineError> {
        Self::from_model_wired(&model(core, Builder::build, progress)?, 0, wiring)
    }

    /// As [`Self::new`], for a cluster of so many cores. It runs a batch on all of them at once, and
    /// cannot [`Self::trace`].
    pub fn cluster(core: &Core, cores: u32, progress: &dyn Fn(&str)) -> Result<Self, EngineError> {
        let verilog =
            Design::new(core, Interface::Axi).clustered(cores).map_err(backend)?.verilog();
        let model = Builder::from_env().and_then(|it| it.build_cluster(core, &verilog, progress));
        Self::from_model(&model.map_err(backend)?, 0)
    }

    /// As [`Self::new`], but with a slower model of its own, which can [`Self::record`].
    pub fn for_waves(core: &Core, progress: &dyn Fn(&str)) -> Result<Self, EngineError> {
        Self::wired_for_waves(core, Wiring::default(), progress)
    }

    /// As [`Self::for_waves`], with wiring. The waves show the root secret.
    pub fn wired_for_waves(
        core: &Core,
        wiring: Wiring,
        progress: &dyn Fn(&str),
    ) -> Result<Self, EngineError> {
        Self::from_model_wired(&model(core, Builder::build_for_waves, progress)?, 0, wiring)
    }

    /// Starts any model, with the random power-up state that `seed` decides.
    pub fn from_model(model: &Model, seed: u64) -> Result<Self, EngineError> {
        Self::from_model_wired(model, seed, Wiring::default())
    }

    /// As [`Self::from_model`], with wiring.
    pub fn from_model_wired(model: &Model, seed: u64, wiring: Wiring) -> Result<Self, EngineError> {
        let simulation = Simulation::wired(model, seed, wiring).map_err(backend)?;
        let mut driver = Driver::new(simulation)?;
        // This source gives a bit in every cycle, or never again.
        driver.set_entropy_timeout(1 << 16);
        Ok(Self { engine: Guarded::new(BusEngine::new(driver)), core: model.core })
    }

    /// Limits every run to about this many cycles, for a core that may be broken.
    pub fn set_timeout(&mut self, cycles: u64) {
        self.engine.engine_mut().driver_mut().set_timeout(cycles);
    }

    /// Runs an entry, and also gives its register writes in order of cycle.
    pub fn trace(&mut self, request: &Request<'_>) -> Result<Trace, EngineError> {
        self.simulation().start_trace().map_err(backend)?;
        let outcome = self.run(request);
        let writes = self.simulation().end_trace();
        Ok((outcome?, writes.map_err(backend)?))
    }

    /// Records every signal during `act`, as a value change dump in a file that has no name. The
    /// dump is empty unless the engine is from [`Self::for_waves`].
    pub fn record<T>(
        &mut self,
        act: impl FnOnce(&mut Self) -> T,
    ) -> Result<(T, File), EngineError> {
        self.simulation().start_wave().map_err(backend)?;
        let result = act(self);
        Ok((result, self.simulation().end_wave().map_err(backend)?))
    }

    fn simulation(&mut self) -> &mut Simulation {
        self.engine.engine_mut().driver_mut().bus_mut()
    }
}

impl Engine for Rtl {
    fn core(&self) -> &Core {
        &self.core
    }

    fn load(&mut self, image: &Image) -> Result<(), EngineError> {
        if self.core().is_vault() {
            self.core().admit(image.needs())?;
            self.simulation().fill_rom(slice::from_ref(image)).map_err(backend)?;
        }
        self.engine.load(image)
    }

    fn set_key(&mut self, key: &Word) -> Result<(), EngineError> {
        self.engine.set_key(key)
    }

    fn run(&mut self, request: &Request<'_>) -> Result<Outcome, EngineError> {
        self.engine.run(request)
    }

    fn run_batch(&mut self, requests: &[Request<'_>]) -> Result<Vec<Outcome>, EngineError> {
        self.engine.run_batch(requests)
    }
}

type Build = fn(&Builder, &Core, &str, &dyn Fn(&str)) -> Result<Model, BuildError>;

fn model(core: &Core, build: Build, progress: &dyn Fn(&str)) -> Result<Model, EngineError> {
    let verilog = Design::new(core, Interface::Axi).verilog();
    build(&Builder::from_env().map_err(backend)?, core, &verilog, progress).map_err(backend)
}

pub(crate) fn backend(error: impl Error + Send + Sync + 'static) -> EngineError {
    EngineError::Backend(Box::new(error))
}
