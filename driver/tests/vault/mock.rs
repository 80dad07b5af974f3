//! A `vault` that runs no code: each run asks for the message so many times, and keeps what it gets.
//! Like many buses, it never reports a refused access.

use std::collections::BTreeMap;

use ecc19_driver::Bus;
use ecc19_isa::{
    Core,
    registers::{Command, IDENTITY, PIECE_BYTES, Register, Status, VAULT_VERSION, Window},
};

#[derive(Debug, PartialEq)]
pub struct Glitch;

/// What befalls one access.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mishap {
    Fails,
    /// The core is reset before it.
    Reset,
    /// If it writes a register, it never arrives.
    Lost,
    /// If it writes a register, it arrives twice.
    Doubled,
}

#[derive(Default)]
pub struct Mock {
    pub rom: Vec<Vec<u8>>,
    /// How often each run asks for the message.
    pub passes: usize,
    /// For how many cycles each run awaits entropy, and for how many it then works.
    pub delays: [u64; 2],
    pub mishap: Option<(u64, Mishap)>,

    pub accesses: u64,
    pub cycles: u64,
    pub last_command: Option<Command>,
    /// The image and the entry of the last run, and the message of each of its passes.
    pub run: Option<(usize, u32)>,
    pub messages: Vec<Vec<u8>>,

    registers: BTreeMap<u32, u32>,
    buffer: BTreeMap<u32, u32>,
    selected: Option<usize>,
    started_at: Option<u64>,
    is_mid_pass: bool,
    claimed: bool,
}

impl Mock {
    pub fn new(rom: Vec<Vec<u8>>) -> Self {
        Self { rom, ..Self::default() }
    }

    fn get(&self, register: Register) -> u32 {
        self.registers.get(&(register as u32)).copied().unwrap_or(0)
    }

    fn status(&self) -> u32 {
        let age = self.started_at.map(|start| self.cycles - start);
        let starved = age.is_some_and(|age| age < self.delays[0]);
        let working = age.is_some_and(|age| age < self.delays[0].saturating_add(self.delays[1]));
        let wants_more = self.is_mid_pass || self.messages.len() < self.passes;
        let hungry = age.is_some() && !working && wants_more;
        let bits = [
            (Status::Busy, working || hungry),
            (Status::Loaded, self.selected.is_some()),
            (Status::Done, age.is_some() && !working && !hungry),
            (Status::Claimed, self.claimed),
            (Status::Hungry, hungry),
            (Status::Working, working),
            (Status::Starved, starved),
        ];
        bits.into_iter().map(|(bit, is_set)| u32::from(is_set) << bit as u32).sum()
    }

    fn rom_limb(&self, image: usize, offset: usize) -> u32 {
        let bytes = self.rom.get(image).and_then(|file| file.get(offset..)?.first_chunk());
        bytes.copied().map_or(0, u32::from_le_bytes)
    }

    fn begin_access(&mut self) -> Result<Option<Mishap>, Glitch> {
        let mishap = self.mishap.filter(|&(at, _)| at == self.accesses).map(|(_, it)| it);
        self.accesses += 1;
        self.cycles += 1;
        if mishap == Some(Mishap::Reset) {
            (self.selected, self.started_at, self.claimed) = (None, None, false);
            self.registers.clear();
        }
        if mishap == Some(Mishap::Fails) { Err(Glitch) } else { Ok(mishap) }
    }

    fn obey(&mut self, command: Command) {
        self.last_command = Some(command);
        let is_busy = Status::Busy.is_set(self.status());
        match command {
            Command::Claim => self.claimed = true,
            Command::Select => {
                (self.selected, self.started_at) = (Some(self.get(Register::Image) as usize), None);
            }
            Command::Start if !is_busy && self.selected.is_some() => {
                self.run = self.selected.map(|image| (image, self.get(Register::Entry)));
                (self.started_at, self.is_mid_pass) = (Some(self.cycles), false);
                self.messages.clear();
                self.registers.remove(&(Register::Pieces as u32));
            }
            Command::Acknowledge if !is_busy => self.started_at = None,
            Command::Wipe => self.started_at = None,
            Command::Start | Command::Acknowledge => {}
            Command::BeginLoad | Command::Commit => panic!("a vault is never loaded"),
        }
    }

    fn take_piece(&mut self, count: u32) {
        if !std::mem::replace(&mut self.is_mid_pass, count == PIECE_BYTES) {
            self.messages.push(Vec::new());
        }
        let bytes = self.buffer.values().flat_map(|limb| limb.to_le_bytes()).take(count as usize);
        self.messages.last_mut().unwrap().extend(bytes);
        self.registers.insert(Register::Pieces as u32, (self.get(Register::Pieces) + 1) % 256);
    }

    fn take_write(&mut self, address: u32, value: u32) {
        let is_hungry = Status::Hungry.is_set(self.status());
        if address == Register::Command as u32 {
            self.obey(*Command::ALL.iter().find(|&&command| command as u32 == value).unwrap());
        } else if address == Register::Piece as u32 && is_hungry {
            self.take_piece(value);
        } else if address / PIECE_BYTES == Window::Message as u32 / PIECE_BYTES && is_hungry {
            self.buffer.insert(address, value);
        } else if !Status::Busy.is_set(self.status()) {
            self.registers.insert(address, value);
        }
    }
}

impl Bus for Mock {
    type Error = Glitch;

    fn read(&mut self, address: u32) -> Result<u32, Glitch> {
        self.begin_access()?;
        let core = Core::named("vault").unwrap();
        let checksum = self.selected.map_or(0, |it| self.rom_limb(it, self.rom[it].len() - 4));
        let known = [
            (Register::Identity, IDENTITY),
            (Register::Version, VAULT_VERSION),
            (Register::Core, core.id),
            (Register::Field, core.field as u32),
            (Register::MaxBits, core.max_bits),
            (Register::CodeCapacity, core.code_words),
            (Register::DataCapacity, core.data_words),
            (Register::Images, self.rom.len() as u32),
            (Register::Status, self.status()),
            (Register::Waited, self.delays[0] as u32),
            (Register::Checksum, checksum),
        ];
        let offset = address.wrapping_sub(Window::Rom as u32);
        Ok(match known.iter().find(|&&(register, _)| register as u32 == address) {
            Some(&(_, value)) => value,
            None if offset < Window::Rom.size() && !Status::Busy.is_set(self.status()) => {
                self.rom_limb(self.get(Register::Image) as usize, offset as usize)
            }
            None => self.registers.get(&address).copied().unwrap_or(0),
        })
    }

    fn write(&mut self, address: u32, value: u32) -> Result<(), Glitch> {
        let times = match self.begin_access()?.filter(|_| address < Window::Message as u32) {
            Some(Mishap::Lost) => 0,
            Some(Mishap::Doubled) => 2,
            _ => 1,
        };
        (0..times).for_each(|_| self.take_write(address, value));
        Ok(())
    }

    /// Time passes in strides, so that a long wait is quick.
    fn wait_clear(&mut self, address: u32, mask: u32, cycles: u64) -> Result<u32, Glitch> {
        let end = self.cycles.saturating_add(cycles);
        while self.status() & mask != 0 && self.cycles < end {
            self.cycles = end.min(self.cycles + 4096);
        }
        self.read(address)
    }
}
