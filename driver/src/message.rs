//! Serving a run that waits: for the host's message, or for entropy.
//!
//! A piece must reach the core exactly once. A serial bridge sees to that for repeated requests, but
//! a bus that cannot report a refusal may lose a write of `Piece` in silence. So the driver compares
//! the core's count of pieces with its own, whenever it has sent some.

use ecc19_isa::registers::{self, Register, Status, Window};

use crate::{
    Bus, Error, Limbs, Operation,
    link::{Link, confirm, read, write},
    run::Run,
};

const PIECE_BYTES: usize = registers::PIECE_BYTES as usize;
/// As many as one request on a serial line holds, with the wait and the check before each.
const PIECES_AT_ONCE: usize = 3;
/// How long a run may work before the driver first looks whether it lacks entropy.
const FIRST_LOOK_CYCLES: u64 = 1 << 20;

/// Gives a [`Pass`] the whole message, from its start. It is called once for each pass that the
/// firmware asks for, and returns [`Error::Unreadable`] if it cannot read the message.
pub type Feeder<'a, B> = dyn FnMut(&mut Pass<'_, B>) -> Result<(), Error<<B as Bus>::Error>> + 'a;

/// One pass of the message to the core. It holds back a few pieces at most.
pub struct Pass<'a, B> {
    link: &'a mut Link<B>,
    buffer: [u8; PIECES_AT_ONCE * PIECE_BYTES],
    filled: usize,
    /// What `Pieces` must read, or `None` once a piece may have been lost.
    pieces: Option<u8>,
}

impl<B: Bus> Pass<'_, B> {
    /// Appends bytes to the message. After an error the run cannot succeed.
    pub fn write(&mut self, mut bytes: &[u8]) -> Result<(), Error<B::Error>> {
        while !bytes.is_empty() {
            let room = &mut self.buffer[self.filled..];
            let (now, later) = bytes.split_at(room.len().min(bytes.len()));
            room[..now.len()].copy_from_slice(now);
            (self.filled, bytes) = (self.filled + now.len(), later);
            if self.filled == self.buffer.len() {
                self.send(PIECES_AT_ONCE)?;
            }
        }
        Ok(())
    }

    /// Sends the rest. The last piece is short, even empty, and that ends the pass.
    fn end(mut self) -> Result<u8, Error<B::Error>> {
        self.send(self.filled / PIECE_BYTES + 1)
    }

    /// Sends the buffer as `count` pieces, and gives the core's count.
    fn send(&mut self, count: usize) -> Result<u8, Error<B::Error>> {
        let bytes = &self.buffer[..core::mem::take(&mut self.filled)];
        let expected = self.pieces.take().ok_or(Error::Disturbed)?.wrapping_add(count as u8);
        let cycles = self.link.patience(0);
        let pieces = bytes.chunks(PIECE_BYTES).chain([&[][..]]).take(count).flat_map(|piece| {
            let limbs = piece
                .chunks(4)
                .map(|bytes| bytes.iter().rev().fold(0, |limb, &byte| limb << 8 | u32::from(byte)));
            let hungry =
                Operation::wait(Status::Working, cycles, &[Status::Claimed, Status::Hungry], &[]);
            let contents = Operation::Write(Window::Message as u32, Limbs::gather(limbs));
            let contents = (!piece.is_empty()).then_some(contents);
            [hungry].into_iter().chain(contents).chain([write(Register::Piece, piece.len() as u32)])
        });
        let (mut taken, mut status) = (0, 0);
        let checks = [read(Register::Pieces, &mut taken), read(Register::Status, &mut status)];
        self.link.perform(pieces.chain(checks))?;
        confirm(status, Status::Loaded)?;
        self.pieces = Some(expected).filter(|&it| u32::from(it) == taken);
        self.pieces.ok_or(Error::Disturbed)
    }
}

impl<B: Bus> Link<B> {
    /// Gives a run the message as often as it asks, until it has ended.
    pub fn serve(&mut self, run: Run, feed: &mut Feeder<'_, B>) -> Result<(), Error<B::Error>> {
        let mut pieces = 0;
        while Status::Hungry.is_set(self.await_pause(run)?) {
            let buffer = [0; _];
            let mut pass = Pass { link: self, buffer, filled: 0, pieces: Some(pieces) };
            feed(&mut pass)?;
            pieces = pass.end()?;
        }
        Ok(())
    }

    /// Waits until the run has ended or wants the message, and gives the status.
    ///
    /// Any instruction might wait for entropy, so the bound on a run is long. A dead source must
    /// show much sooner: the wait goes in stretches that double, with a look at `Starved` after each.
    fn await_pause(&mut self, run: Run) -> Result<u32, Error<B::Error>> {
        let entropy = self.entropy_timeout.min(self.timeout);
        let gathering = (u64::from(run.budget) + 1).saturating_mul(self.patience(entropy));
        let limit = self.patience(run.longest(&self.core).saturating_add(gathering));
        let mut spent = 0;
        loop {
            let (stretch, mut status) = (FIRST_LOOK_CYCLES.max(spent).min(limit - spent), 0);
            let pause = Operation::wait(Status::Working, stretch, &[Status::Claimed], &[]);
            match self.perform([pause, read(Register::Status, &mut status)]) {
                Err(Error::Timeout(_)) => spent += stretch,
                result => return result.map(|()| status),
            }
            match self.perform([Operation::wait(Status::Starved, entropy, &[], &[])]) {
                Err(Error::Timeout(cycles)) => return Err(Error::Starved(cycles)),
                Ok(()) if spent == limit => return Err(Error::Timeout(limit)),
                result => result?,
            }
        }
    }
}
