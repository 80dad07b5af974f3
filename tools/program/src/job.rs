//! One run of a program.

use ecc19_emulator::{Interpreter, Run};
use ecc19_firmware::SecretKey;
use ecc19_isa::{Core, Engine, EngineError, Request, Word};

use crate::{Outside, Program};

/// All that names a run, whichever engine carries it out.
pub struct Job {
    /// What runs.
    pub program: Program,
    /// Where it starts.
    pub entry: String,
    /// The most instructions that it may execute.
    pub budget: u32,
    /// Its inputs by name, as [`Interface::words`](crate::Interface::words) gives them.
    pub inputs: Vec<(String, Word)>,
    /// What the key slot holds.
    pub key: Option<SecretKey>,
    /// What lies behind the ports.
    pub outside: Outside,
}

impl Job {
    /// Fills the key slot of an engine that has the image, if there is a key.
    pub fn set_key(&self, engine: &mut dyn Engine) -> Result<(), EngineError> {
        self.key.as_ref().map_or(Ok(()), |key| engine.set_key(key.word()))
    }

    /// Whether the run has a key, a root secret or a secret input, so that what it shows may be
    /// secret.
    pub fn has_secrets(&self) -> bool {
        let is_given = |name: &str| self.inputs.iter().any(|(given, _)| given == name);
        self.key.is_some()
            || self.outside.root.is_some()
            || self.program.image.inputs().iter().any(|it| it.secret && is_given(&it.name))
    }

    /// Gives the image and the key to a new engine.
    pub fn load<E: Engine>(&self, mut engine: E) -> Result<E, EngineError> {
        engine.load(&self.program.image)?;
        self.set_key(&mut engine)?;
        Ok(engine)
    }

    /// An interpreter that has the wiring, the image and the key.
    pub fn interpreter(&self, core: &Core) -> Result<Interpreter, EngineError> {
        self.load(Interpreter::wired(core, self.outside.wiring()))
    }

    /// Begins the run as the first after a reset, on an interpreter that has the image and the key.
    pub fn start<'a>(&self, interpreter: &'a Interpreter) -> Result<Run<'a>, EngineError> {
        self.with_request(|request| interpreter.start_wired(request, self.outside.wiring()))
    }

    /// Lends `act` the request that starts this run.
    pub fn with_request<T>(&self, act: impl FnOnce(&Request) -> T) -> T {
        let inputs: Vec<_> = self.inputs.iter().map(|(name, word)| (name.as_str(), word)).collect();
        let message = &self.outside.message;
        act(&Request { entry: &self.entry, inputs: &inputs, budget: self.budget, message })
    }
}

/// Keeps an error that is the program's fault as an ending, and passes any other on.
pub fn own_fault<T>(ending: Result<T, EngineError>) -> Result<Result<T, EngineError>, EngineError> {
    match ending {
        Ok(_) | Err(EngineError::Unreduced { .. }) => Ok(ending),
        Err(error) => Err(error),
    }
}
