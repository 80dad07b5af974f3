//! The reference engine.

use std::iter;

use ecc19_isa::{Core, Engine, EngineError, Image, Modulus, Outcome, RegisterWrite, Request, Word};
use num_bigint::BigUint;

use crate::{Run, Units, Wiring, machine::Loaded};

/// The reference engine: every other is compared with it.
pub struct Interpreter {
    core: Core,
    units: Units,
    loaded: Option<Loaded>,
    key: BigUint,
}

impl Interpreter {
    /// An interpreter with the room and the cycle counts of `core`.
    pub fn new(core: &Core) -> Self {
        Self::wired(core, Wiring::default())
    }

    /// Like [`Self::new`], with a root secret and an entropy source for a core that has ports.
    pub fn wired(core: &Core, wiring: Wiring) -> Self {
        Self { core: *core, units: Units::new(wiring), loaded: None, key: BigUint::ZERO }
    }

    /// Runs like [`Engine::run`], and also gives every register write, in order of cycle.
    pub fn trace(
        &mut self,
        request: &Request<'_>,
    ) -> Result<(Outcome, Vec<RegisterWrite>), EngineError> {
        let mut run = self.start(request)?;
        let mut writes: Vec<_> = iter::from_fn(|| run.step()).filter_map(|it| it.write).collect();
        writes.sort_by_key(|write| write.cycle);
        Ok((run.finish()?, writes))
    }

    /// Begins a run, and pauses before its first instruction. The run keeps a copy of the message.
    pub fn start(&self, request: &Request<'_>) -> Result<Run<'_>, EngineError> {
        self.begin(self.units.clone(), request)?.keeping(request.message)
    }

    /// Like [`Self::start`], on a device with this wiring that has just been reset.
    pub fn start_wired(
        &self,
        request: &Request<'_>,
        wiring: Wiring,
    ) -> Result<Run<'_>, EngineError> {
        self.begin(Units::new(wiring), request)?.keeping(request.message)
    }

    fn begin(&self, units: Units, request: &Request<'_>) -> Result<Run<'_>, EngineError> {
        Run::new(self.loaded.as_ref().ok_or(EngineError::NotLoaded)?, &self.key, units, request)
    }
}

impl Engine for Interpreter {
    fn core(&self) -> &Core {
        &self.core
    }

    fn load(&mut self, image: &Image) -> Result<(), EngineError> {
        self.core.admit(image.needs())?;
        self.loaded = Some(Loaded::new(image, &self.core));
        self.key = BigUint::ZERO;
        Ok(())
    }

    fn set_key(&mut self, key: &Word) -> Result<(), EngineError> {
        let loaded = self.loaded.as_ref().ok_or(EngineError::NotLoaded)?;
        let key = key.to_biguint();
        if !loaded.modulo(Modulus::N).contains(&key) {
            return Err(EngineError::KeyOutOfRange);
        }
        self.key = key;
        Ok(())
    }

    fn run(&mut self, request: &Request<'_>) -> Result<Outcome, EngineError> {
        self.begin(self.units.clone(), request)?.finish_with(request.message)
    }
}
