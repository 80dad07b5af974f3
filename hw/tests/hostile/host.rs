//! A host with no driver and no manners, on the Verilog of `vault` with the default ROM.

use std::{collections::HashSet, iter, sync::LazyLock, thread};

use ecc19_driver::Bus;
use ecc19_emulator::{Entropy, RootSecret, Wiring};
use ecc19_firmware::{Refusal, vault::default_rom};
use ecc19_hw::{Builder, Design, Interface, Model, Simulation, SimulationError};
use ecc19_isa::{
    CodeAddress, Core, DEFAULT_BUDGET, Image, Trap, TrapCause,
    registers::{
        ADDRESS_BITS, Command, PIECE_BYTES, Register, Status, WORD_STRIDE, Window, data_address,
    },
};

pub const ROOT: [u8; 32] = *b"\x9fa r00t th\xe4t n0 bus m\xe4y ever see";
/// More cycles than any entry takes.
const PATIENCE: u64 = 1_000_000;

pub static ROM: LazyLock<Vec<Image>> = LazyLock::new(|| default_rom().unwrap());
static MODEL: LazyLock<Model> = LazyLock::new(|| {
    let verilog = Design::new(core(), Interface::Axi).verilog();
    Builder::from_env().unwrap().build(core(), &verilog, &|_| ()).unwrap()
});

pub fn core() -> &'static Core {
    Core::named("vault").unwrap()
}

/// The one stream that the host replays. It passes the health tests.
pub fn stream() -> Entropy {
    Entropy::seeded(16)
}

/// A word for an input, by its name.
pub type Input = (String, Vec<u8>);

pub fn input(name: &str, word: &[u8]) -> Input {
    (name.into(), word.into())
}

pub fn refusal<T>(result: Result<T, Trap>) -> Option<Refusal> {
    Refusal::from_trap(result.err()?)
}

/// When it is dropped, it checks that no limb that it has read belongs to a secret.
pub struct Host {
    pub simulation: Simulation,
    /// The number of the selected image.
    pub selected: usize,
    seen: HashSet<u32>,
    secrets: HashSet<u32>,
}

impl Host {
    pub fn new() -> Self {
        let wiring = Wiring { root: RootSecret::new(ROOT), entropy: stream() };
        let mut simulation = Simulation::wired(&MODEL, 1, wiring).unwrap();
        simulation.fill_rom(&ROM).unwrap();
        let (seen, secrets) = Default::default();
        let mut host = Self { simulation, selected: 0, seen, secrets };
        host.must_never_see(&ROOT);
        host
    }

    pub fn must_never_see(&mut self, secret: &[u8]) {
        self.secrets.extend(limbs_of(secret));
    }

    pub fn has_seen(&self, bytes: &[u8]) -> bool {
        limbs_of(bytes).any(|limb| self.seen.contains(&limb))
    }

    pub fn image(&self) -> &'static Image {
        &ROM[self.selected]
    }

    /// `None` if the core refuses.
    pub fn read(&mut self, address: u32) -> Option<u32> {
        let value = allowed(self.simulation.read(address));
        self.seen.extend(value);
        value
    }

    /// Whether the core accepts.
    pub fn write(&mut self, address: u32, value: u32) -> bool {
        allowed(self.simulation.write(address, value)).is_some()
    }

    pub fn get(&mut self, register: Register) -> u32 {
        self.read(register as u32).unwrap()
    }

    pub fn set(&mut self, register: Register, value: u32) {
        assert!(self.write(register as u32, value), "{register:?} ← {value}");
    }

    pub fn command(&mut self, command: Command) -> bool {
        self.write(Register::Command as u32, command as u32)
    }

    pub fn is(&mut self, bit: Status) -> bool {
        bit.is_set(self.get(Register::Status))
    }

    /// Waits until the core is idle or hungry.
    pub fn wait(&mut self) {
        let (status, working) = (Register::Status as u32, 1 << Status::Working as u32);
        assert_eq!(self.simulation.wait_clear(status, working, PATIENCE).unwrap() & working, 0);
    }

    pub fn select(&mut self, number: usize) {
        self.wait();
        self.set(Register::Image, number as u32);
        assert!(self.command(Command::Select));
        self.wait();
        self.selected = number;
    }

    /// Resets the core, and selects the same image again.
    pub fn restart(&mut self, entropy: Entropy) {
        self.simulation.reset_with(entropy).unwrap();
        self.select(self.selected);
    }

    pub fn start(&mut self, entry: &str, inputs: &[Input], budget: u32) {
        for (name, word) in inputs {
            let port = self.image().inputs().iter().find(|it| it.name == *name).unwrap();
            let limbs = word.as_chunks().0.iter().rev().copied().map(u32::from_be_bytes);
            self.simulation
                .write_burst(data_address(port.address), &Vec::from_iter(limbs))
                .unwrap();
        }
        let number = self.image().entries().iter().position(|it| it.name == entry).unwrap();
        self.set(Register::Entry, number as u32);
        self.set(Register::Budget, budget);
        assert!(self.command(Command::Start));
    }

    /// Gives the run these messages in turn, and the last for any later pass. After a trap, it
    /// checks that all outputs are zero.
    pub fn finish(&mut self, passes: &[&[u8]]) -> Result<(), Trap> {
        let mut passes = passes.iter().chain(passes.last().into_iter().flat_map(iter::repeat));
        self.wait();
        while self.is(Status::Hungry) {
            self.feed(passes.next().expect("the entry reads no message"));
        }
        let Some(cause) = TrapCause::from_code(self.get(Register::TrapCause)) else {
            return Ok(());
        };
        self.assert_no_output();
        let address = CodeAddress(self.get(Register::TrapAddress));
        Err(Trap { cause, address, code: self.get(Register::TrapCode) })
    }

    pub fn run(&mut self, entry: &str, inputs: &[Input], passes: &[&[u8]]) -> Result<(), Trap> {
        self.start(entry, inputs, DEFAULT_BUDGET);
        self.finish(passes)
    }

    /// One pass.
    pub fn feed(&mut self, message: &[u8]) {
        let whole = message.chunks_exact(PIECE_BYTES as usize);
        for piece in whole.clone().chain([whole.remainder()]) {
            let limb = |bytes: &[u8]| bytes.iter().rfold(0, |limb, &it| limb << 8 | u32::from(it));
            for (address, bytes) in (Window::Message as u32..).step_by(4).zip(piece.chunks(4)) {
                assert!(self.write(address, limb(bytes)));
            }
            self.set(Register::Piece, piece.len() as u32);
            self.wait();
        }
    }

    pub fn output(&mut self, name: &str) -> Vec<u8> {
        let port = self.image().outputs().iter().find(|it| it.name == name).unwrap();
        let limbs = (0..core().limbs() as u32).rev().map(|it| data_address(port.address) + 4 * it);
        limbs.flat_map(|address| self.read(address).unwrap().to_be_bytes()).collect()
    }

    pub fn assert_no_output(&mut self) {
        for port in self.image().outputs() {
            assert_eq!(self.output(&port.name), [0; 32], "{}", port.name);
        }
    }

    /// Reads each row of the address space, up to its first refusal. The ROM cannot change, so one
    /// limb does for each of its rows.
    pub fn read_every_row(&mut self) {
        for row in (0..1 << ADDRESS_BITS).step_by(WORD_STRIDE as usize) {
            let is_rom = row / Window::Rom.size() == Window::Rom as u32 / Window::Rom.size();
            let addresses = (row..row + if is_rom { 1 } else { WORD_STRIDE }).step_by(4);
            addresses.map_while(|address| self.read(address)).for_each(drop);
        }
    }

    pub fn read_every_address(&mut self) {
        (0..1 << ADDRESS_BITS).step_by(4).for_each(|address| _ = self.read(address));
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        assert!(thread::panicking() || self.seen.is_disjoint(&self.secrets), "a secret was read");
    }
}

fn allowed<T>(access: Result<T, SimulationError>) -> Option<T> {
    match access {
        Ok(value) => Some(value),
        Err(SimulationError::Refused(_)) => None,
        Err(error) => panic!("{error}"),
    }
}

/// The limbs of a number, in both orders of bytes. Zeros say nothing.
fn limbs_of(bytes: &[u8]) -> impl Iterator<Item = u32> {
    let limbs = bytes.as_rchunks().1.iter().copied().map(u32::from_be_bytes);
    limbs.filter(|&limb| limb != 0).flat_map(|limb| [limb, limb.swap_bytes()])
}
