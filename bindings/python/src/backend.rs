//! What runs the images: an emulator, or a core at the far end of a bus.

use ecc19_driver::{Bus, BusEngine, Driver};
use ecc19_emulator::{Guarded, Interpreter, Wiring};
use ecc19_hw::Rtl;
use ecc19_isa::{Core, Engine, EngineError, Image};
use ecc19_jit::Jit;
use ecc19_program::Outside;

/// Who wrote an image.
#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    /// The built-in firmware reduces all its operands.
    Firmware,
    /// A user's program may not, which hardware does not notice.
    User,
}

pub trait Backend: Send {
    /// The core, unless each image gets the first that has room.
    fn core(&self) -> Option<Core>;

    /// The engine for `image`. It is the same one for as long as the arguments are.
    fn engine(&mut self, image: &Image, author: Author) -> Result<&mut dyn Engine, EngineError>;

    /// Clears whatever would outlive this object.
    fn wipe(&mut self) -> Result<(), EngineError> {
        Ok(())
    }
}

type Emulation = Box<dyn Engine + Send>;
type Start = fn(&Core, Wiring) -> Result<Emulation, EngineError>;

/// The emulators, by the names that `--engine` has for them.
pub const EMULATORS: [(&str, Start); 3] = [
    ("interp", |core, wiring| Ok(Box::new(Interpreter::wired(core, wiring)))),
    ("jit", |core, wiring| Ok(Box::new(Jit::wired(core, wiring)?))),
    ("rtl", |core, wiring| Ok(Box::new(Rtl::wired(core, wiring, &|news| eprintln!("{news}"))?))),
];

pub struct Emulator {
    start: Start,
    core: Option<Core>,
    outside: Outside,
    running: Option<Emulation>,
}

impl Emulator {
    /// With a core it starts at once, so that a missing tool is reported here.
    pub fn new(start: Start, core: Option<Core>, outside: Outside) -> Result<Self, EngineError> {
        let running = core.map(|core| start(&core, outside.wiring())).transpose()?;
        Ok(Self { start, core, outside, running })
    }
}

impl Backend for Emulator {
    fn core(&self) -> Option<Core> {
        self.core
    }

    fn engine(&mut self, image: &Image, _: Author) -> Result<&mut dyn Engine, EngineError> {
        let core = self.core.map_or_else(|| Core::first_fit(image.needs()).copied(), Ok)?;
        let engine = match self.running.take() {
            Some(engine) if engine.core().id == core.id => engine,
            _ => (self.start)(&core, self.outside.wiring())?,
        };
        Ok(self.running.insert(engine))
    }
}

pub struct Hardware<B>(Guarded<BusEngine<B>>);

impl<B: Bus<Error: std::error::Error + Send + Sync + 'static>> Hardware<B> {
    /// Recognises the core, and writes nothing.
    pub fn new(bus: B) -> Result<Self, EngineError> {
        Ok(Self(Guarded::new(BusEngine::new(Driver::new(bus)?))))
    }
}

impl<B: Bus<Error: std::error::Error + Send + Sync + 'static> + Send> Backend for Hardware<B> {
    fn core(&self) -> Option<Core> {
        Some(*self.0.core())
    }

    fn engine(&mut self, _: &Image, author: Author) -> Result<&mut dyn Engine, EngineError> {
        Ok(match author {
            Author::Firmware => self.0.engine_mut(),
            Author::User => &mut self.0,
        })
    }

    fn wipe(&mut self) -> Result<(), EngineError> {
        Ok(self.0.engine_mut().driver_mut().wipe()?)
    }
}
