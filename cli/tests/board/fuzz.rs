//! Random frames, sound and damaged, against a board that holds a key.
//!
//! The test makes one round. With `ECC19_FUZZ_SECONDS` it goes on to further seeds for that long.

use std::{
    env,
    io::{BufRead, BufReader, Write},
    time::{Duration, Instant},
};

use ecc19_driver::{BusEngine, Driver};
use ecc19_fuzz::frame::{checksum, decode, encode};
use ecc19_isa::{
    Engine, Image, Slot, Word,
    registers::{ADDRESS_BITS, Access, IDENTITY, Register, WORD_STRIDE, Window, slot_address},
    serial::{COUNT_OFFSET, DEFAULT_BAUD, ESCAPE, ESCAPE_MASK, FLAG, MAX_BURST, WRITE_BIT},
};
use fastrand::Rng;
use serialport::TTYPort;

use crate::bench::Bench;

const FRAMES_PER_ROUND: u64 = 200;

#[test]
fn only_sound_frames_are_answered_and_never_with_the_key() {
    let seconds = env::var("ECC19_FUZZ_SECONDS").map_or(0, |text| text.parse().unwrap());
    // A timed run tries new frames each time. A failure names its round's seed.
    let fresh = || if seconds == 0 { 0 } else { fastrand::u32(..).into() };
    let first: u64 = env::var("ECC19_FUZZ_SEED").map_or_else(|_| fresh(), |it| it.parse().unwrap());
    let bench = Bench::start("");
    let start = Instant::now();
    let mut rounds = 0;
    while rounds == 0 || start.elapsed().as_secs() < seconds {
        let mut host = Host::with_new_key(&bench, first + rounds);
        (0..FRAMES_PER_ROUND).for_each(|_| host.try_a_frame());
        rounds += 1;
    }
    bench.assert_works();
    println!("board: no finding in {} random frames from seed {first}", rounds * FRAMES_PER_ROUND);
}

struct Host {
    port: BufReader<TTYPort>,
    seed: u64,
    random: Rng,
    key: Vec<u32>,
}

impl Host {
    fn with_new_key(bench: &Bench, seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let key: Vec<u32> = (0..8).map(|_| random.u32(1 << 24..u32::MAX)).collect();
        let mut engine = BusEngine::new(Driver::new(bench.bus()).unwrap());
        engine.load(&Image::from_bytes(&bench.sandbox.read("image")).unwrap()).unwrap();
        engine.set_key(&Word::from_fn(|limb| key.get(limb).copied().unwrap_or(0))).unwrap();
        drop(engine);
        let port = serialport::new(&bench.port, DEFAULT_BAUD).timeout(Duration::from_secs(30));
        Self { port: BufReader::new(port.open_native().unwrap()), seed, random, key }
    }

    fn try_a_frame(&mut self) {
        let (address, count) = (self.address(), self.random.usize(1..=MAX_BURST));
        let data: Vec<u32> = (0..count).map(|_| self.limb()).collect();
        let data = self.random.bool().then_some(&data[..]);
        let mut request = self.request(address, count, data);
        match self.random.u8(..8) {
            0..3 => drop(self.exchange(&request)),
            3 => self.repeat_a_write(),
            4 => {
                // The checksum is right, but the length is not the header's.
                let length = self.random.usize(..5 * MAX_BURST);
                let length = length + usize::from(length == request.len());
                request.resize(length, 0);
                self.assert_ignored(&framed(&request));
            }
            _ => {
                let damaged = self.damaged(&framed(&request));
                self.assert_ignored(&damaged);
            }
        }
    }

    fn address(&mut self) -> u32 {
        match self.random.u8(..8) {
            0..3 => self.random.choice(Register::ALL).map(|&register| register as u32).unwrap(),
            3 | 4 => slot_address(Slot::Key) + 4 * self.random.u32(..8),
            5 | 6 => Window::Data as u32 + WORD_STRIDE * self.random.u32(..4),
            _ => self.random.u32(..1 << ADDRESS_BITS),
        }
    }

    /// Commands and bytes that need escaping are common.
    fn limb(&mut self) -> u32 {
        let special = u32::from_le_bytes([FLAG, ESCAPE, FLAG ^ ESCAPE_MASK, FLAG]);
        [self.random.u32(..8), special, self.random.u32(..)][self.random.usize(..3)]
    }

    /// The limbs of a request, without its checksum.
    fn request(&mut self, address: u32, count: usize, data: Option<&[u32]>) -> Vec<u32> {
        let write = u32::from(data.is_some()) << WRITE_BIT;
        let header = write | (count as u32 - 1) << COUNT_OFFSET | address;
        [&[self.random.u32(..), header], data.unwrap_or_default()].concat()
    }

    /// `frame`, changed so that no part of it has a right checksum.
    fn damaged(&mut self, frame: &[u8]) -> Vec<u8> {
        loop {
            let mut frame = frame.to_vec();
            for _ in 0..self.random.u8(1..4) {
                // Faults next to the closing flag are the most likely to pass.
                let at = [self.random.usize(..=frame.len()), frame.len() - 1]
                    [self.random.usize(..4) / 3];
                let end = frame.len().min(at + self.random.usize(..3));
                let byte = [FLAG, ESCAPE, self.random.u8(..)][self.random.usize(..3)];
                frame.splice(at..end, vec![byte; [0, 1, 1, 300][self.random.usize(..4)]]);
            }
            if !frame.split(|&byte| byte == FLAG).any(is_intact) {
                return frame;
            }
        }
    }

    /// The next reply must be that to the next request.
    fn assert_ignored(&mut self, bytes: &[u8]) {
        self.port.get_mut().write_all(bytes).unwrap();
        assert_eq!(self.read(Register::Identity), IDENTITY, "seed {}", self.seed);
    }

    fn repeat_a_write(&mut self) {
        let value = self.random.u32(..2);
        let mut write = self.request(Register::InterruptEnable as u32, 1, Some(&[value]));
        self.exchange(&write);
        write[2] ^= 1;
        self.exchange(&write);
        assert_eq!(self.read(Register::InterruptEnable), value, "seed {}", self.seed);
    }

    fn read(&mut self, register: Register) -> u32 {
        let request = self.request(register as u32, 1, None);
        self.exchange(&request)[0]
    }

    /// Sends a sound request, checks its reply, and gives the limbs read.
    fn exchange(&mut self, request: &[u32]) -> Vec<u32> {
        let place = format!("seed {}, request {request:x?}", self.seed);
        self.port.get_mut().write_all(&framed(request)).unwrap();
        let mut frame = Vec::new();
        for _ in 0..2 {
            self.port.read_until(FLAG, &mut frame).expect(&place);
        }
        let (reply, check) = decode(&frame).next().expect(&place);
        let [tag, ref data @ .., succeeded] = reply[..] else { panic!("{place}") };
        assert_eq!((tag, !check), (request[0], checksum(&reply)), "{place}");
        assert!(!reply.iter().any(|limb| self.key.contains(limb)), "{place} shows the key");

        let (header, writes) = (request[1], request.len() > 2);
        let count = (header >> COUNT_OFFSET) % MAX_BURST as u32 + 1;
        assert!(succeeded <= count, "{place}");
        assert_eq!(data.len() as u32, if writes { 0 } else { succeeded }, "{place}");
        let address = header % (1 << ADDRESS_BITS);
        if !writes && address + 4 * count <= Window::Data as u32 {
            let readable = (0..count).take_while(|index| is_readable(address + 4 * index));
            assert_eq!(succeeded as usize, readable.count(), "{place}");
        }
        data.into()
    }
}

/// Whether the bytes between two flags have a right checksum. The bridge drops a last, idle escape.
fn is_intact(part: &[u8]) -> bool {
    let trimmed = part.strip_suffix(&[ESCAPE]).unwrap_or(part);
    let stream = [part, &[FLAG], trimmed, &[FLAG]].concat();
    decode(&stream).any(|(limbs, check)| check == checksum(&limbs))
}

fn is_readable(address: u32) -> bool {
    Register::ALL.iter().any(|&it| it as u32 == address && it.access() != Access::Write)
}

fn framed(request: &[u32]) -> Vec<u8> {
    encode(request, checksum(request))
}
