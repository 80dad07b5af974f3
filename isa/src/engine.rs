//! The one interface to whatever runs an image: an emulator, a simulated core or a board.

use alloc::{boxed::Box, collections::BTreeMap, string::String, vec::Vec};

use crate::{
    CodeAddress, Core, DEFAULT_BUDGET, DataAddress, Image, Message, Misfit, Modulus, Reg, Trap,
    Word, image::Port,
};

/// Something that runs images as a particular core would.
pub trait Engine {
    /// The core whose room and cycle counts apply.
    fn core(&self) -> &Core;

    /// Loads an image, which clears the key slot.
    fn load(&mut self, image: &Image) -> Result<(), EngineError>;

    /// Like [`Self::load`], but a core whose ROM lacks the image may take its own for the same
    /// curve. Runs go by names, so a newer host drives an older device.
    fn attach(&mut self, image: &Image) -> Result<(), EngineError> {
        self.load(image)
    }

    /// Writes the key slot. The key must be below n; 0 clears the slot.
    fn set_key(&mut self, key: &Word) -> Result<(), EngineError>;

    /// Runs an entry of the loaded image. A trap is an outcome, not an error.
    fn run(&mut self, request: &Request<'_>) -> Result<Outcome, EngineError>;

    /// Runs each request, and gives the outcomes in the same order. A cluster runs several at once.
    fn run_batch(&mut self, requests: &[Request<'_>]) -> Result<Vec<Outcome>, EngineError> {
        requests.iter().map(|request| self.run(request)).collect()
    }
}

impl<E: Engine + ?Sized> Engine for Box<E> {
    fn core(&self) -> &Core {
        E::core(self)
    }

    fn load(&mut self, image: &Image) -> Result<(), EngineError> {
        E::load(self, image)
    }

    fn attach(&mut self, image: &Image) -> Result<(), EngineError> {
        E::attach(self, image)
    }

    fn set_key(&mut self, key: &Word) -> Result<(), EngineError> {
        E::set_key(self, key)
    }

    fn run(&mut self, request: &Request<'_>) -> Result<Outcome, EngineError> {
        E::run(self, request)
    }

    fn run_batch(&mut self, requests: &[Request<'_>]) -> Result<Vec<Outcome>, EngineError> {
        E::run_batch(self, requests)
    }
}

/// What to run, and on what.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// The name of an entry.
    pub entry: &'a str,
    /// Inputs by name. An engine refuses a request that lacks one of [`Image::needed_inputs`].
    pub inputs: &'a [(&'a str, &'a Word)],
    /// The most instructions that the run may execute.
    pub budget: u32,
    /// What each `MESSAGE` reads.
    pub message: &'a dyn Message,
}

impl<'a> Request<'a> {
    /// A request with the default budget and an empty message.
    pub const fn new(entry: &'a str, inputs: &'a [(&'a str, &'a Word)]) -> Self {
        Self { entry, inputs, budget: DEFAULT_BUDGET, message: b"" }
    }

    /// Where the run starts in `image`.
    pub fn entry_address(&self, image: &Image) -> Result<CodeAddress, EngineError> {
        let entry = image.entries().iter().find(|entry| entry.name == self.entry);
        entry.map(|entry| entry.address).ok_or_else(|| EngineError::NoEntry(self.entry.into()))
    }

    /// Where each input goes in `image`, once each is known to fit a word and none is missing.
    pub fn placed_inputs(
        &self,
        image: &Image,
    ) -> Result<Vec<(DataAddress, &'a Word)>, EngineError> {
        let bits = image.precision().word_bits();
        let place = |&(name, value): &(&str, &'a Word)| {
            let Some(Port { address, .. }) = image.inputs().iter().find(|port| port.name == name)
            else {
                return Err(EngineError::NoInput(name.into()));
            };
            if !value.fits(bits) {
                return Err(EngineError::InputTooWide { name: name.into(), bits });
            }
            Ok((*address, value))
        };
        let placed: Vec<_> = self.inputs.iter().map(place).collect::<Result<_, _>>()?;
        let is_missing = |port: &&Port| placed.iter().all(|&(address, _)| address != port.address);
        match image.needed_inputs(self.entry).find(is_missing) {
            Some(Port { name, .. }) => {
                Err(EngineError::MissingInput { entry: self.entry.into(), name: name.clone() })
            }
            None => Ok(placed),
        }
    }
}

/// Every output of an image, by name. Those that the run did not store are zero.
pub type Outputs = BTreeMap<String, Word>;

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The cycles from the first instruction's issue until the last result is written.
    pub cycles: u64,
    /// The outputs, or the trap that cleared them.
    pub result: Result<Outputs, Trap>,
}

/// One instruction's write of a register. Two engines agree in lock-step if they make the same.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RegisterWrite {
    /// The first cycle in which the value can be used. No two writes share one.
    pub cycle: u64,
    /// The register written.
    pub register: Reg,
    /// Its new value.
    pub value: Word,
}

/// Why an engine could not do what it was asked. No error holds a value, which might be secret.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum EngineError {
    /// The core has no room for the image.
    #[error(transparent)]
    Misfit(#[from] Misfit),
    /// No image is loaded.
    #[error("no image is loaded")]
    NotLoaded,
    /// The image has no such entry.
    #[error("the program has no entry `{0}`")]
    NoEntry(String),
    /// The image has no such input.
    #[error("the program has no input `{0}`")]
    NoInput(String),
    /// The request lacks an input that its entry reads.
    #[error("entry `{entry}` reads the input `{name}`, which was not given")]
    MissingInput {
        /// The entry's name.
        entry: String,
        /// The input's name.
        name: String,
    },
    /// An input is wider than the program's words.
    #[error("input `{name}` does not fit the program's {bits}-bit words")]
    InputTooWide {
        /// The input's name.
        name: String,
        /// The width of a word.
        bits: u32,
    },
    /// The key is n or more.
    #[error("the key is not below the curve's order n")]
    KeyOutOfRange,
    /// An operand broke its instruction's contract. A core by itself does not notice this.
    #[error("operand {register} of the instruction at address {} is not below {modulus}", address.0)]
    Unreduced {
        /// The instruction.
        address: CodeAddress,
        /// The operand.
        register: Reg,
        /// The modulus that it must be below.
        modulus: Modulus,
    },
    /// A run needs entropy, and none comes.
    #[error("the entropy source gives no bits")]
    NoEntropy,
    /// The engine itself failed: a tool is missing, or a bus or a port gave no answer.
    #[error(transparent)]
    Backend(Box<dyn core::error::Error + Send + Sync>),
}
