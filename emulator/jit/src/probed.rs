//! Native code that asks a probe before each instruction.

use ecc19_emulator::{
    Units, Wiring,
    probe::{Ending, Probe, Probed},
};
use ecc19_isa::{Core, EngineError, Image, Request, Word};

use crate::{ir::Caller, native::Native, ports::Ports};

/// An image as native code, which shows a probe what the interpreter would.
pub struct ProbedCode(Native);

impl ProbedCode {
    /// Fails if there is no LLVM, or if `core` has no room for the image.
    pub fn new(core: &Core, image: &Image) -> Result<Self, EngineError> {
        Native::new(core, image, Caller::Probe).map(Self)
    }
}

impl Probed for ProbedCode {
    fn run(
        &self,
        request: &Request<'_>,
        key: &Word,
        wiring: Wiring,
        probe: &mut dyn Probe,
    ) -> Result<Ending, EngineError> {
        let mut ports = Ports::new(&self.0.image, Units::new(wiring), request.message);
        ports.probe = Some(probe);
        Ok(self.0.outcome(request, key, ports)?.result)
    }
}
