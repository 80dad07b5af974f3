//! A core at the far end of a serial line.

mod batch;
mod error;
mod exchange;
mod frame;
#[cfg(target_os = "linux")]
mod latency;
mod line;

use std::{
    boxed::Box,
    hash::{BuildHasher, RandomState},
    sync::{Arc, atomic::AtomicBool},
    thread,
    time::{Duration, Instant},
    vec::Vec,
};

use ecc19_isa::serial::{MAX_BURST, MIN_CYCLES_PER_BIT, PROBE_ADDRESS};
use zeroize::Zeroizing;

use self::{
    batch::Batch,
    frame::{MAX_REPLY_BYTES, Request, Step},
};
pub use self::{error::SerialError, line::Line};
use crate::{Bus, Error, Operation};

/// The slowest rate in common use. Hosts keep to it, since time-outs grow with a byte's time.
pub const MIN_BAUD: u32 = 1200;
/// With its start bit and its stop bit.
const BITS_PER_BYTE: u32 = 10;
/// The least that the core's clock advances while it receives a read, which has three limbs.
const CYCLES_PER_POLL: u64 = (12 * BITS_PER_BYTE * MIN_CYCLES_PER_BIT) as u64;
const LONGEST_PAUSE: Duration = Duration::from_millis(20);
/// How long a host waits for another to leave the port, and how often it looks.
const QUEUE_LIMIT: Duration = Duration::from_secs(30);
const QUEUE_PAUSE: Duration = Duration::from_millis(50);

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
    /// While this is set, nothing is sent and no reply is awaited: accesses fail with
    /// [`SerialError::Cancelled`]. Another thread sets it to get the bus back in the middle of a run.
    pub cancel: Arc<AtomicBool>,
    baud: u32,
    /// Whether the bridge takes waits and several steps in a request, once it has been asked.
    takes_batches: Option<bool>,
    /// The last request's tag. It starts at random, so replies to an earlier host match no request.
    tag: u32,
    /// Whether the last request went unanswered. The next then gets one try, so that cleaning up
    /// after a dead line does not take as long again.
    unanswered: bool,
    /// What has arrived since the last flag.
    partial: Zeroizing<Vec<u8>>,
}

impl SerialBus {
    /// Opens and locks a port, and on Linux asks it for low latency. It sends nothing.
    pub fn open(name: &str, baud: u32) -> Result<Self, SerialError> {
        let port = line::open_locked(name, baud).map_err(|reason| line::explain(name, reason))?;
        Ok(Self::over(port, baud))
    }

    /// As [`Self::open`], but a port that is in use is awaited for half a minute. `on_wait` is
    /// called if that wait begins.
    pub fn open_in_turn(
        name: &str,
        baud: u32,
        on_wait: impl FnOnce(),
    ) -> Result<Self, SerialError> {
        let (start, mut on_wait) = (Instant::now(), Some(on_wait));
        loop {
            match Self::open(name, baud) {
                Err(SerialError::InUse(_)) if start.elapsed() < QUEUE_LIMIT => {
                    on_wait.take().into_iter().for_each(|tell| tell());
                    thread::sleep(QUEUE_PAUSE);
                }
                result => return result,
            }
        }
    }

    /// A bus over any line that carries `baud` bits in a second. It sends nothing.
    pub fn over(line: impl Line + 'static, baud: u32) -> Self {
        Self {
            port: Box::new(line),
            patience: Patience::default(),
            cancel: Arc::default(),
            baud,
            takes_batches: None,
            tag: RandomState::new().hash_one(()) as u32,
            unanswered: false,
            partial: Zeroizing::new(Vec::with_capacity(MAX_REPLY_BYTES)),
        }
    }

    /// Carries out a read or a write as a request of its own, and gives the limbs that were read.
    fn burst(&mut self, address: u32, step: Step) -> Result<Zeroizing<Vec<u32>>, SerialError> {
        let mut request = Request::default();
        request.push(address, step).ok_or(SerialError::Refused(address))?;
        let reply = self.exchange(&request)?;
        if reply.succeeded < step.accesses() {
            return Err(SerialError::Refused(address + 4 * reply.succeeded as u32));
        }
        Ok(reply.limbs)
    }

    fn takes_batches(&mut self) -> Result<bool, SerialError> {
        let answer = match self.takes_batches {
            Some(answer) => answer,
            None => match self.read(PROBE_ADDRESS) {
                Err(SerialError::Refused(_)) => false,
                probe => probe.map(|_| true)?,
            },
        };
        Ok(*self.takes_batches.insert(answer))
    }
}

impl Bus for SerialBus {
    type Error = SerialError;

    fn read(&mut self, address: u32) -> Result<u32, SerialError> {
        Ok(self.burst(address, Step::Read(1))?[0])
    }

    fn write(&mut self, address: u32, value: u32) -> Result<(), SerialError> {
        self.write_burst(address, &[value])
    }

    fn read_burst(&mut self, address: u32, values: &mut [u32]) -> Result<(), SerialError> {
        for (values, address) in values.chunks_mut(MAX_BURST).zip(burst_addresses(address)) {
            values.copy_from_slice(&self.burst(address, Step::Read(values.len()))?);
        }
        Ok(())
    }

    fn write_burst(&mut self, address: u32, values: &[u32]) -> Result<(), SerialError> {
        for (values, address) in values.chunks(MAX_BURST).zip(burst_addresses(address)) {
            self.burst(address, Step::Write(values))?;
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

    fn perform(
        &mut self,
        operations: &mut dyn Iterator<Item = Operation<'_>>,
    ) -> Result<(), Error<SerialError>> {
        if !self.takes_batches().map_err(Error::Bus)? {
            return Operation::carry_out_all(operations, self);
        }
        let mut batch = Batch::new(self);
        for operation in operations {
            batch.add(operation)?;
        }
        batch.send()
    }
}

/// Where each step of a long burst starts.
fn burst_addresses(first: u32) -> impl Iterator<Item = u32> {
    (first..=u32::MAX).step_by(4 * MAX_BURST)
}
