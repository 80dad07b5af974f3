//! Hardware that notices an unreduced operand.

use ecc19_isa::{Core, Engine, EngineError, Image, Outcome, Request, Word};

use crate::Interpreter;

/// An engine whose every run the interpreter tries first.
///
/// A core takes any word as an operand, and computes a wrong number from one that is not below its
/// modulus. Behind this guard it gives [`EngineError::Unreduced`] instead, as the interpreter does.
/// Every outcome is still the engine's own. The interpreter sees the key and all inputs.
pub struct Guarded<E> {
    engine: E,
    interpreter: Interpreter,
}

impl<E: Engine> Guarded<E> {
    /// Guards an engine that has no image yet.
    pub fn new(engine: E) -> Self {
        Self { interpreter: Interpreter::new(engine.core()), engine }
    }

    /// The engine. An image and a key must go through the guard, not through this.
    pub const fn engine_mut(&mut self) -> &mut E {
        &mut self.engine
    }

    /// Fails if the run would meet an unreduced operand, and else gives its cycles, or 0 if it is
    /// refused. The engine does nothing.
    pub fn try_out(&mut self, request: &Request<'_>) -> Result<u64, EngineError> {
        // The message is the engine's alone: some can be read only as often as a run asks.
        match self.interpreter.run(&Request { message: b"", ..*request }) {
            Err(fault @ EngineError::Unreduced { .. }) => Err(fault),
            other => Ok(other.map_or(0, |outcome| outcome.cycles)),
        }
    }
}

impl<E: Engine> Engine for Guarded<E> {
    fn core(&self) -> &Core {
        self.engine.core()
    }

    fn load(&mut self, image: &Image) -> Result<(), EngineError> {
        self.engine.load(image).and_then(|()| self.interpreter.load(image))
    }

    fn attach(&mut self, image: &Image) -> Result<(), EngineError> {
        self.engine.attach(image).and_then(|()| self.interpreter.load(image))
    }

    fn set_key(&mut self, key: &Word) -> Result<(), EngineError> {
        self.engine.set_key(key).and_then(|()| self.interpreter.set_key(key))
    }

    fn run(&mut self, request: &Request<'_>) -> Result<Outcome, EngineError> {
        self.try_out(request).and_then(|_| self.engine.run(request))
    }

    fn run_batch(&mut self, requests: &[Request<'_>]) -> Result<Vec<Outcome>, EngineError> {
        requests.iter().try_for_each(|request| self.try_out(request).map(drop))?;
        self.engine.run_batch(requests)
    }
}
