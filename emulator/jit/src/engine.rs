//! The engine that runs an image's native model.

use ecc19_emulator::{PortFault, Units, Wiring};
use ecc19_isa::{
    CodeAddress, Core, Engine, EngineError, Image, Modulus, Outcome, Reg, Request, Trap, TrapCause,
    Word,
};

use crate::{
    ir::{self, Caller, MODULO_N, UNREDUCED},
    llvm::{Compiled, Llvm},
    model::Ending,
    ports::Ports,
};

const FUNCTION: &str = "image_run";

/// The function of a model's header (entry, budget, key, inputs, outputs and outcome), and the ports.
type Run =
    unsafe extern "C" fn(u32, u32, *const u64, *const u64, *mut u64, *mut Ending, &mut Ports);

/// An engine that compiles each image as it is loaded. Its outcomes are the interpreter's.
pub struct Jit {
    core: Core,
    llvm: &'static Llvm,
    units: Units,
    loaded: Option<Loaded>,
}

struct Loaded {
    image: Image,
    code: Compiled,
    key: Word,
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
        self.core.admit(image.needs())?;
        let code =
            self.llvm.compile(&ir::module(image, &self.core, FUNCTION, Caller::Engine), FUNCTION);
        let code = code.map_err(|error| EngineError::Backend(error.into()))?;
        self.loaded = Some(Loaded { image: image.clone(), code, key: Word::default() });
        Ok(())
    }

    fn set_key(&mut self, key: &Word) -> Result<(), EngineError> {
        let loaded = self.loaded.as_mut().ok_or(EngineError::NotLoaded)?;
        if key.to_biguint() >= *loaded.image.moduli().get(Modulus::N) {
            return Err(EngineError::KeyOutOfRange);
        }
        loaded.key = key.clone();
        Ok(())
    }

    fn run(&mut self, request: &Request<'_>) -> Result<Outcome, EngineError> {
        let loaded = self.loaded.as_ref().ok_or(EngineError::NotLoaded)?;
        let mut ports = Ports::new(&loaded.image, self.units.clone(), request.message);
        let (ending, outputs) = loaded.run(request, &mut ports)?;
        let Ending { cycles, cause, address, code } = ending;
        let address = CodeAddress(address);
        if let Some(register) = Reg::new((code % MODULO_N) as usize).filter(|_| cause == UNREDUCED)
        {
            let modulus = if code < MODULO_N { Modulus::P } else { Modulus::N };
            return Err(EngineError::Unreduced { address, register, modulus });
        }
        let names = loaded.image.outputs().iter().map(|port| port.name.clone());
        let cause = match ports.finish() {
            Ok(()) => TrapCause::from_code(cause),
            Err(PortFault::Trap(cause)) => Some(cause),
            Err(PortFault::Engine(error)) => return Err(error),
        };
        let result = match cause {
            Some(cause) => Err(Trap { cause, address, code }),
            None => Ok(names.zip(outputs).collect()),
        };
        Ok(Outcome { cycles, result })
    }
}

impl Loaded {
    #[allow(unsafe_code)]
    fn run(
        &self,
        request: &Request<'_>,
        ports: &mut Ports,
    ) -> Result<(Ending, Vec<Word>), EngineError> {
        let Self { image, code, key } = self;
        let entry = request.entry_address(image)?;
        let limbs = image.precision().grains() as usize;
        let [mut key_limbs, mut inputs, mut outputs] =
            [1, image.inputs().len(), image.outputs().len()].map(|words| vec![0; words * limbs]);
        write_limbs(key, &mut key_limbs);
        for (address, value) in request.placed_inputs(image)? {
            let place = (address.0 - image.layout().constant_end) as usize;
            write_limbs(value, &mut inputs[place * limbs..][..limbs]);
        }
        let mut ending = Ending::default();
        // SAFETY: `code` holds the model of `image`, whose function has this type, and touches one
        // word of the key and one for each input and each output. Only an image with 256-bit words
        // has ports, so the register that it lends them is a whole `Block`.
        unsafe {
            let run = std::mem::transmute::<*const (), Run>(code.address());
            let (key, inputs, outputs) =
                (key_limbs.as_ptr(), inputs.as_ptr(), outputs.as_mut_ptr());
            run(entry.0, request.budget, key, inputs, outputs, &raw mut ending, ports);
        }
        Ok((ending, outputs.chunks(limbs).map(read_limbs).collect()))
    }
}

fn write_limbs(word: &Word, limbs: &mut [u64]) {
    for (limb, halves) in limbs.iter_mut().zip(word.limbs().chunks(2)) {
        *limb = halves.iter().rev().fold(0, |high, &half| high << 32 | u64::from(half));
    }
}

fn read_limbs(limbs: &[u64]) -> Word {
    Word::from_fn(|half| limbs.get(half / 2).map_or(0, |limb| (limb >> (half % 2 * 32)) as u32))
}
