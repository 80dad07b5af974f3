//! An image's compiled model, and one call of it.

use ecc19_emulator::PortFault;
use ecc19_isa::{
    CodeAddress, Core, EngineError, Image, Modulus, Outcome, Reg, Request, Trap, TrapCause, Word,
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

pub struct Native {
    pub image: Image,
    code: Compiled,
}

impl Native {
    pub fn new(core: &Core, image: &Image, caller: Caller) -> Result<Self, EngineError> {
        core.admit(image.needs())?;
        let module = ir::module(image, core, FUNCTION, caller);
        let code = Llvm::get().and_then(|llvm| llvm.compile(&module, FUNCTION));
        Ok(Self {
            image: image.clone(),
            code: code.map_err(|error| EngineError::Backend(error.into()))?,
        })
    }

    pub fn outcome(
        &self,
        request: &Request<'_>,
        key: &Word,
        mut ports: Ports,
    ) -> Result<Outcome, EngineError> {
        let (ending, outputs) = self.run(request, key, &mut ports)?;
        let Ending { cycles, cause, address, code } = ending;
        let address = CodeAddress(address);
        if let Some(register) = Reg::new((code % MODULO_N) as usize).filter(|_| cause == UNREDUCED)
        {
            let modulus = if code < MODULO_N { Modulus::P } else { Modulus::N };
            return Err(EngineError::Unreduced { address, register, modulus });
        }
        let names = self.image.outputs().iter().map(|port| port.name.clone());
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

    #[allow(unsafe_code)]
    fn run(
        &self,
        request: &Request<'_>,
        key: &Word,
        ports: &mut Ports,
    ) -> Result<(Ending, Vec<Word>), EngineError> {
        let Self { image, code } = self;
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
