//! The engine that runs an image's native model.

use ecc19_emulator::{Units, Wiring};
use ecc19_isa::{Core, Engine, EngineError, Image, Modulus, Outcome, Request, Word};

use crate::{ir::Caller, llvm::Llvm, native::Native, ports::Ports};

/// An engine that compiles each image as it is loaded. Its outcomes are the interpreter's.
pub struct Jit {
    core: Core,
    llvm: &'static Llvm,
    units: Units,
    /// With the key slot.
    loaded: Option<(Native, Word)>,
}

impl Jit {
    /// An engine with the room and the cycle counts of `core`. It fails if there is no LLVM.
    pub fn new(core: &Core) -> Result<Self, EngineError> {
        Self::wired(core, Wiring::default())
    }

    /// Like [`Self::new`], with a root secret and an entropy source for a core that has ports.
    pub fn wired(core: &Core, wiring: Wiring) -> Result<Self, EngineError> {
        let llvm = Llvm::get().map_err(|error| EngineError::Backend(error.into()))?;
        Ok(Self { core: *core, llvm, units: Units::new(wiring), loaded: None })
    }

    /// The name of the LLVM library in use.
    pub fn llvm(&self) -> &str {
        self.llvm.name()
    }
}

impl Engine for Jit {
    fn core(&self) -> &Core {
        &self.core
    }

    fn load(&mut self, image: &Image) -> Result<(), EngineError> {
        self.loaded = Some((Native::new(&self.core, image, Caller::Engine)?, Word::default()));
        Ok(())
    }

    fn set_key(&mut self, key: &Word) -> Result<(), EngineError> {
        let (native, slot) = self.loaded.as_mut().ok_or(EngineError::NotLoaded)?;
        if key.to_biguint() >= *native.image.moduli().get(Modulus::N) {
            return Err(EngineError::KeyOutOfRange);
        }
        *slot = key.clone();
        Ok(())
    }

    fn run(&mut self, request: &Request<'_>) -> Result<Outcome, EngineError> {
        let (native, key) = self.loaded.as_ref().ok_or(EngineError::NotLoaded)?;
        native.outcome(request, key, Ports::new(&native.image, self.units.clone(), request.message))
    }
}
