//! A core at the far end of a serial line.

mod error;
mod frame;
mod line;

use std::{
    boxed::Box,
    hash::{BuildHasher, RandomState},
    io::{self, ErrorKind, Read, Write},
    thread,
    time::{Duration, Instant},
    vec::Vec,
};

use ecc19_isa::serial::{FLAG, MAX_BURST, MIN_CYCLES_PER_BIT};
use zeroize::Zeroizing;

use self::frame::{Burst, MAX_FRAME_BYTES, Reply, encode_request, parse_reply};
pub use self::{error::SerialError, line::Line};
use crate::Bus;

/// With its start bit and its stop bit.
const BITS_PER_BYTE: u32 = 10;
/// The least that the core's clock advances while it receives a read, which has three limbs.
const CYCLES_PER_POLL: u64 = (12 * BITS_PER_BYTE * MIN_CYCLES_PER_BIT) as u64;
const LONGEST_PAUSE: Duration = Duration::from_millis(20);

/// How long a [`SerialBus`] waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patience {
    /// For the first reply to a request, beyond the time that bytes take. It doubles with each try.
    pub reply: Duration,
    /// How often a request is sent.
    pub tries: u32,
    /// For the end of a run, whatever its budget.
    pub wait: Duration,
}

impl Default for Patience {
    fn default() -> Self {
        Self { reply: Duration::from_millis(200), tries: 5, wait: Duration::from_secs(600) }
    }
}

/// A [`Bus`] over a serial port, which it holds locked. It repeats a request until the reply
/// arrives intact; the bridge sees to it that a write takes effect only once.
pub struct SerialBus {
    port: Box<dyn Line>,
    /// The limits on every wait.
    pub patience: Patience,
    /// The time that the longest request and the longest reply spend on the line.
    travel: Duration,
    /// The last request's tag. It starts at random, so replies to an earlier host match no request.
    tag: u32,
    /// Whether the last request went unanswered. The next then gets one try, so that cleaning up
    /// after a dead line does not take as long again.
    unanswered: bool,
    /// What has arrived since the last flag.
    partial: Zeroizing<Vec<u8>>,
}

impl SerialBus {
    /// Opens and locks a port. It sends nothing.
    pub fn open(name: &str, baud: u32) -> Result<Self, SerialError> {
        let port = line::open_locked(name, baud).map_err(|reason| match reason.kind() {
            serialport::ErrorKind::NoDevice => SerialError::InUse(name.into()),
            _ => SerialError::Open { port: name.into(), reason },
        })?;
        Ok(Self::over(port, baud))
    }

    /// A bus over any line that carries `baud` bits in a second. It sends nothing.
    pub fn over(line: impl Line + 'static, baud: u32) -> Self {
        Self {
            port: Box::new(line),
            patience: Patience::default(),
            travel: Duration::from_secs(2 * MAX_FRAME_BYTES as u64) * BITS_PER_BYTE / baud.max(1),
            tag: RandomState::new().hash_one(()) as u32,
            unanswered: false,
            partial: Zeroizing::new(Vec::with_capacity(MAX_FRAME_BYTES)),
        }
    }

    /// Carries out a burst of at most [`MAX_BURST`] limbs, and gives those that were read.
    fn exchange(&mut self, address: u32, burst: Burst) -> Result<Zeroizing<Vec<u32>>, SerialError> {
        self.tag = self.tag.wrapping_add(1);
        let request = encode_request(self.tag, address, burst);
        let reply = self.insist(&request.ok_or(SerialError::Refused(address))?, burst)?;
        if reply.succeeded < burst.count() {
            return Err(SerialError::Refused(address + 4 * reply.succeeded as u32));
        }
        Ok(reply.limbs)
    }

    /// Sends a request until it is answered, or until patience runs out.
    fn insist(&mut self, request: &[u8], burst: Burst) -> Result<Reply, SerialError> {
        let tries = if self.unanswered { 1 } else { self.patience.tries };
        let (mut limit, mut heard) = (self.patience.reply, false);
        self.unanswered = true;
        for _ in 0..tries {
            match self.try_once(request, burst, limit.saturating_add(self.travel), &mut heard) {
                Ok(reply) => {
                    self.unanswered = false;
                    return Ok(reply);
                }
                Err(error) if error.kind() == ErrorKind::TimedOut => {}
                Err(error) => return Err(SerialError::Lost(error)),
            }
            limit = limit.saturating_mul(2);
        }
        Err(if heard { SerialError::Garbled(tries) } else { SerialError::Silent(tries) })
    }

    /// Sends a request, and passes over everything but its reply. Any byte sets `heard`.
    fn try_once(
        &mut self,
        request: &[u8],
        burst: Burst,
        limit: Duration,
        heard: &mut bool,
    ) -> io::Result<Reply> {
        let start = Instant::now();
        self.port.set_timeout(limit)?;
        self.port.write_all(request)?;

        let mut bytes = Zeroizing::new([0; MAX_FRAME_BYTES]);
        loop {
            let left = limit.checked_sub(start.elapsed()).ok_or(ErrorKind::TimedOut)?;
            self.port.set_timeout(left)?;
            let count = match self.port.read(&mut *bytes) {
                Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                count => count?,
            };
            *heard = true;
            let tag = self.tag;
            let mut replies = bytes[..count].iter().filter_map(|&byte| self.gather(byte));
            if let Some(reply) = replies.find(|reply| reply.tag == tag && reply.suits(burst)) {
                return Ok(reply);
            }
        }
    }

    /// Takes one byte from the line, and gives the reply that it completes.
    fn gather(&mut self, byte: u8) -> Option<Reply> {
        if byte != FLAG {
            // What fills the buffer is already too long to suit any burst.
            if self.partial.len() < MAX_FRAME_BYTES {
                self.partial.push(byte);
            }
            return None;
        }
        let reply = parse_reply(&self.partial);
        self.partial.clear();
        reply
    }
}

impl Bus for SerialBus {
    type Error = SerialError;

    fn read(&mut self, address: u32) -> Result<u32, SerialError> {
        Ok(self.exchange(address, Burst::Read(1))?[0])
    }

    fn write(&mut self, address: u32, value: u32) -> Result<(), SerialError> {
        self.write_burst(address, &[value])
    }

    fn read_burst(&mut self, address: u32, values: &mut [u32]) -> Result<(), SerialError> {
        for (values, address) in values.chunks_mut(MAX_BURST).zip(burst_addresses(address)) {
            values.copy_from_slice(&self.exchange(address, Burst::Read(values.len()))?);
        }
        Ok(())
    }

    fn write_burst(&mut self, address: u32, values: &[u32]) -> Result<(), SerialError> {
        for (values, address) in values.chunks(MAX_BURST).zip(burst_addresses(address)) {
            self.exchange(address, Burst::Write(values))?;
        }
        Ok(())
    }

    fn wait_clear(&mut self, address: u32, mask: u32, cycles: u64) -> Result<u32, SerialError> {
        let start = Instant::now();
        for _ in 0..cycles.div_ceil(CYCLES_PER_POLL) {
            let value = self.read(address)?;
            if value & mask == 0 {
                return Ok(value);
            }
            if start.elapsed() > self.patience.wait {
                return Err(SerialError::StillBusy(self.patience.wait));
            }
            // Pauses make a wait an eighth longer at most.
            thread::sleep(LONGEST_PAUSE.min(start.elapsed() / 8));
        }
        self.read(address)
    }
}

/// Where each request of a long burst starts.
fn burst_addresses(first: u32) -> impl Iterator<Item = u32> {
    (first..=u32::MAX).step_by(4 * MAX_BURST)
}
