//! An entropy source behind the health tests that [`ecc19_isa::entropy`] specifies.

use ecc19_isa::{
    EngineError, UNIT_BYTES,
    entropy::{PROPORTION_CUTOFF, REPETITION_CUTOFF, STARTUP_BITS, WINDOW_BITS},
};

use super::{Block, Entropy};

pub struct Tested {
    source: Entropy,
    /// How many bits have been taken since reset.
    taken: u64,
    repeated: Tally,
    in_window: Tally,
    has_failed: bool,
}

/// A bit, and how often it has come.
#[derive(Default)]
struct Tally {
    bit: bool,
    count: u32,
}

impl Tally {
    fn add(&mut self, bit: bool, restarts: bool) -> u32 {
        if restarts {
            *self = Self { bit, count: 0 };
        }
        self.count = self.count.saturating_add((bit == self.bit).into());
        self.count
    }
}

impl Tested {
    pub fn new(source: Entropy) -> Self {
        let (repeated, in_window) = Default::default();
        Self { source, taken: 0, repeated, in_window, has_failed: false }
    }

    /// Whether every test since reset has passed, the start-up test among them.
    pub fn is_healthy(&mut self) -> Result<bool, EngineError> {
        self.start_up().map(|()| !self.has_failed)
    }

    pub fn gather(&mut self) -> Result<Block, EngineError> {
        self.start_up()?;
        let mut word = [0; UNIT_BYTES];
        for byte in &mut word {
            *byte = self.byte()?;
        }
        Ok(word)
    }

    fn start_up(&mut self) -> Result<(), EngineError> {
        while self.taken < STARTUP_BITS.into() {
            self.byte()?;
        }
        Ok(())
    }

    fn byte(&mut self) -> Result<u8, EngineError> {
        let byte = self.source.next().ok_or(EngineError::NoEntropy)?;
        for bit in (0..u8::BITS).rev().map(|position| byte >> position & 1 == 1) {
            let opens_window = self.taken.is_multiple_of(WINDOW_BITS.into());
            self.has_failed |=
                self.repeated.add(bit, bit != self.repeated.bit) >= REPETITION_CUTOFF;
            self.has_failed |= self.in_window.add(bit, opens_window) >= PROPORTION_CUTOFF;
            self.taken += 1;
        }
        Ok(byte)
    }
}
