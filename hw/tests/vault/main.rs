//! The bus side of `vault`, as a host without a driver sees it.

mod phases;
mod pins;
mod rom;

use ecc19_assembler::{Source, assemble};
use ecc19_driver::Bus;
use ecc19_emulator::{Entropy, RootSecret, Wiring};
use ecc19_firmware::Library;
use ecc19_hw::{Builder, Design, Interface, Simulation, SimulationError};
use ecc19_isa::{
    Core, Engine, Image, Request, Word,
    registers::{Command, Register, Status, data_address},
};

fn vault() -> &'static Core {
    Core::named("vault").unwrap()
}

fn image(text: &str) -> Image {
    assemble(&Source::new("test.e19", text), &Library, &[]).unwrap().image
}

fn wiring(seed: u64) -> Wiring {
    let root = RootSecret::new(std::array::from_fn(|place| place as u8));
    Wiring { root, entropy: Entropy::seeded(seed) }
}

/// A simulated `vault`. Its methods expect every access to be granted.
struct Host(Simulation);

impl Host {
    /// The core is idle, and has these images in its ROM.
    fn new(rom: &[Image]) -> Self {
        let verilog = Design::new(vault(), Interface::Axi).verilog();
        let model = Builder::from_env().unwrap().build(vault(), &verilog, &|_| ()).unwrap();
        let mut host = Self(Simulation::wired(&model, 1, wiring(1)).unwrap());
        host.0.fill_rom(rom).unwrap();
        host.settle();
        host
    }

    fn read(&mut self, register: Register) -> u32 {
        self.0.read(register as u32).unwrap()
    }

    fn shows(&mut self, bit: Status) -> bool {
        bit.is_set(self.read(Register::Status))
    }

    #[track_caller]
    fn write(&mut self, register: Register, value: u32) {
        self.0.write(register as u32, value).unwrap();
    }

    #[track_caller]
    fn command(&mut self, command: Command) {
        self.write(Register::Command, command as u32);
    }

    fn is_refused(&mut self, address: u32, value: u32) -> bool {
        matches!(self.0.write(address, value), Err(SimulationError::Refused(_)))
    }

    fn refuses(&mut self, command: Command) -> bool {
        self.is_refused(Register::Command as u32, command as u32)
    }

    /// Waits until the core is idle or hungry.
    #[track_caller]
    fn settle(&mut self) {
        let working = 1 << Status::Working as u32;
        assert_eq!(
            self.0.wait_clear(Register::Status as u32, working, 100_000).unwrap() & working,
            0
        );
    }

    fn select(&mut self, number: u32) {
        self.write(Register::Image, number);
        self.command(Command::Select);
        self.settle();
    }

    #[track_caller]
    fn start(&mut self, entry: u32) {
        self.write(Register::Entry, entry);
        self.command(Command::Start);
    }

    /// The outputs of a run of `image` that is under way, and that must not trap.
    #[track_caller]
    fn outputs(&mut self, image: &Image) -> Vec<Word> {
        self.settle();
        assert!(self.shows(Status::Done));
        assert_eq!(self.read(Register::TrapCause), 0);
        let read = |address| {
            let mut word = Word::default();
            let limbs = &mut word.limbs_mut()[..vault().limbs()];
            self.0.read_burst(data_address(address), limbs).unwrap();
            word
        };
        image.outputs().iter().map(|port| port.address).map(read).collect()
    }
}

/// The outputs of an entry that has no inputs, in the image's order.
fn expected(engine: &mut dyn Engine, image: &Image, entry: usize, message: &[u8]) -> Vec<Word> {
    engine.load(image).unwrap();
    let request = Request { message: &message, ..Request::new(&image.entries()[entry].name, &[]) };
    let outputs = engine.run(&request).unwrap().result.unwrap();
    image.outputs().iter().map(|port| outputs[&port.name].clone()).collect()
}
