//! The hash and the bus that `calls.c` asks for during a call, and how they go wrong.

use std::io::Write;

use ecc19_isa::registers::{self, Register, Window};

use super::Host;
use crate::{answer, serve};

/// What goes wrong in the next call. Hashes count from 0.
#[derive(Clone, Copy, PartialEq)]
pub enum Mishap {
    HashFails(usize),
    HashErrs(usize),
    MessageChangesAfterHash(usize),
    /// The first access to this address has its lowest bit flipped.
    Flip(u32),
    /// The first access to this address fails.
    BusFails(u32),
}

impl Host {
    pub(super) fn send(&mut self, line: &str) {
        self.child.stdin.as_ref().unwrap().write_all(line.as_bytes()).unwrap();
    }

    pub(super) fn serve_until(&mut self, last: &str) -> String {
        loop {
            let line = self.requests.next().expect("calls.c has ended").unwrap();
            let reply = match line.split_once(' ') {
                _ if line.starts_with(last) => return line,
                Some(("hash", digits)) => self.compute_hash(hex::decode(digits).unwrap()),
                _ => self.access(&line),
            };
            self.send(&reply);
        }
    }

    fn strikes(&mut self, mishap: Mishap) -> bool {
        self.mishap.take_if(|it| *it == mishap).is_some()
    }

    fn compute_hash(&mut self, input: Vec<u8>) -> String {
        let (number, mut digest) = (self.hashed.len(), self.hash.unwrap().digest(&input));
        digest[0] ^= u8::from(self.strikes(Mishap::HashErrs(number)));
        if self.strikes(Mishap::HashFails(number)) {
            digest.clear();
        }
        let changes = u8::from(self.strikes(Mishap::MessageChangesAfterHash(number)));
        let reply = format!("{changes} {}\n", spell(&digest));
        self.hashed.push([input, digest]);
        reply
    }

    fn access(&mut self, line: &str) -> String {
        let words: Vec<_> = line.split(' ').collect();
        let [address, value] = [1, 2].map(|index| words[index].parse::<u32>().unwrap());
        if self.strikes(Mishap::BusFails(address)) {
            return "0 0\n".into();
        }
        if words[0] == "write" {
            let is = |it| address == Register::Command as u32 && value == it as u32;
            self.runs += usize::from(is(registers::Command::Start));
            self.ends_with_wipe = is(registers::Command::Wipe);
        }
        let flip = u32::from(self.strikes(Mishap::Flip(address)));
        let request = format!("{} {address} {}", words[0], value ^ flip);
        let shown = self.read_outline(address);
        answer(
            shown.map_or_else(|| serve(self.core, &mut self.bus, &request), Ok).map(|it| it ^ flip),
        )
    }

    fn read_outline(&self, address: u32) -> Option<u32> {
        let (limbs, _) = self.outline.as_ref()?.as_chunks();
        if address == Register::Images as u32 {
            return Some(1);
        }
        let offset =
            address.checked_sub(Window::Rom as u32).filter(|&it| it < Window::Rom.size())?;
        Some(limbs.get(offset as usize / 4).map_or(0, |&limb| u32::from_le_bytes(limb)))
    }
}

/// Bytes as `calls.c` reads them.
pub fn spell(bytes: &[u8]) -> String {
    format!("{} x{}", bytes.len(), hex::encode(bytes))
}
