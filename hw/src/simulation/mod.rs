//! A running model, as a bus. `sim/harness.cpp` is the other end, and describes the messages.

mod error;
mod streams;
mod vault;

use std::{
    fs::File,
    io::{BufReader, Read, Seek, Write},
    process::{Child, ChildStdin, ChildStdout, Stdio},
};

use ecc19_driver::Bus;
use ecc19_emulator::Entropy;
use ecc19_isa::{Core, Reg, RegisterWrite, Word, registers::ADDRESS_BITS};

use self::SimulationError::{Ended, Malformed};
pub(crate) use self::vault::root_limbs;
pub use self::{
    error::SimulationError,
    streams::{Beat, Streamed, Traffic},
};
use crate::{Model, children::Warden};

/// The longest wait in one request. A model notices only between requests that its host has gone.
const WAIT_SLICE: u32 = 1 << 16;

#[derive(Clone, Copy)]
pub(crate) enum Request {
    Read = 1,
    Write,
    WaitClear,
    StartTrace,
    EndTrace,
    Reset,
    Interrupt,
    StartWave,
    EndWave,
    Idle,
    Root,
    Rom,
    ChangeSource,
    Starve,
    Signals,
    Assign,
    SeedMasks,
    StartCounting,
    EndCounting,
    Arm,
    Disarm,
    Stream,
}

const DONE: u32 = 0;
const REFUSED: u32 = 1;
const SILENT: u32 = 2;
const WAVE: u32 = 3;
const ENTROPY: u32 = 4;

/// A simulated core in a child process, reached through its AXI4-Lite port. Its clock runs only
/// during an access.
pub struct Simulation {
    child: Child,
    requests: ChildStdin,
    answers: BufReader<ChildStdout>,
    core: Core,
    entropy: Entropy,
    /// The wave so far, while one is recorded.
    wave: Option<File>,
    _warden: Warden,
}

impl Simulation {
    /// Powers a core up and resets it. Its registers and memories start with random contents, which
    /// `seed` decides. `vault` gets the default [`Wiring`](ecc19_emulator::Wiring).
    pub fn start(model: &Model, seed: u64) -> Result<Self, SimulationError> {
        Self::wired(model, seed, Default::default())
    }

    fn spawn(model: &Model, seed: u64, entropy: Entropy) -> Result<Self, SimulationError> {
        // Verilator takes a positive int, and reads 0 as a request for an unrepeatable seed.
        let seed = seed % i32::MAX as u64 + 1;
        let failure = |reason| SimulationError::Start { program: model.program.clone(), reason };
        let warden = Warden::new().map_err(failure)?;
        let mut child = (warden.command(&model.program))
            .arg(seed.to_string())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(failure)?;
        let requests = child.stdin.take().expect("stdin is piped");
        let answers = BufReader::new(child.stdout.take().expect("stdout is piped"));
        Ok(Self {
            child,
            requests,
            answers,
            core: model.core,
            entropy,
            wave: None,
            _warden: warden,
        })
    }

    /// Pulses the reset line.
    pub fn reset(&mut self) -> Result<(), SimulationError> {
        self.exchange(Request::Reset, &[]).map(drop)
    }

    /// Lets this many cycles pass with no access.
    pub fn idle(&mut self, cycles: u32) -> Result<(), SimulationError> {
        (0..cycles).step_by(WAIT_SLICE as usize).try_for_each(|passed| {
            self.exchange(Request::Idle, &[WAIT_SLICE.min(cycles - passed)]).map(drop)
        })
    }

    /// Whether the interrupt line is up.
    pub fn interrupt(&mut self) -> Result<bool, SimulationError> {
        Ok(self.exchange(Request::Interrupt, &[])? == [1])
    }

    /// Starts to record register writes.
    pub(crate) fn start_trace(&mut self) -> Result<(), SimulationError> {
        self.exchange(Request::StartTrace, &[]).map(drop)
    }

    /// Stops recording, and returns the writes in the order in which they landed.
    pub(crate) fn end_trace(&mut self) -> Result<Vec<RegisterWrite>, SimulationError> {
        let decode = |record: &[u32]| {
            let (&[cycle, register], value) = record.split_first_chunk()?;
            Some(RegisterWrite {
                cycle: cycle.into(),
                register: Reg::new(register as usize)?,
                value: Word::from_fn(|limb| value.get(limb).copied().unwrap_or(0)),
            })
        };
        let records = self.exchange(Request::EndTrace, &[])?;
        records.chunks(2 + self.core.limbs()).map(decode).collect::<Option<_>>().ok_or(Malformed)
    }

    /// Starts to record every signal. The model must have been built for that.
    pub(crate) fn start_wave(&mut self) -> Result<(), SimulationError> {
        self.wave = Some(tempfile::tempfile().map_err(SimulationError::Wave)?);
        self.exchange(Request::StartWave, &[]).map(drop)
    }

    /// Stops recording, and returns the wave in a file that has no name.
    pub(crate) fn end_wave(&mut self) -> Result<File, SimulationError> {
        self.exchange(Request::EndWave, &[])?;
        let mut wave = self.wave.take().ok_or(Malformed)?;
        wave.rewind().map_err(SimulationError::Wave)?;
        Ok(wave)
    }

    pub(crate) fn exchange(
        &mut self,
        request: Request,
        words: &[u32],
    ) -> Result<Vec<u32>, SimulationError> {
        self.send(request as u32, words)?;
        let (reply, count) = loop {
            match (self.receive()?, self.receive()?) {
                (WAVE, bytes) => self.receive_wave(bytes)?,
                (ENTROPY, _) => self.send_entropy()?,
                head => break head,
            }
        };
        let answer = (0..count).map(|_| self.receive()).collect::<Result<Vec<u32>, _>>()?;
        match (reply, answer.as_slice()) {
            (DONE, _) => Ok(answer),
            (REFUSED, &[address]) => Err(SimulationError::Refused(address)),
            (SILENT, &[address]) => Err(SimulationError::Silent(address)),
            _ => Err(Malformed),
        }
    }

    fn send(&mut self, head: u32, words: &[u32]) -> Result<(), SimulationError> {
        let message = [head].into_iter().chain(words.iter().copied());
        let message: Vec<u8> = message.flat_map(u32::to_ne_bytes).collect();
        self.requests.write_all(&message).or(Err(Ended))
    }

    fn receive_wave(&mut self, bytes: u32) -> Result<(), SimulationError> {
        let mut piece = vec![0; bytes as usize];
        self.answers.read_exact(&mut piece).or(Err(Ended))?;
        self.wave.as_mut().ok_or(Malformed)?.write_all(&piece).map_err(SimulationError::Wave)
    }

    fn receive(&mut self) -> Result<u32, SimulationError> {
        let mut bytes = [0; 4];
        self.answers.read_exact(&mut bytes).or(Err(Ended))?;
        Ok(u32::from_ne_bytes(bytes))
    }
}

impl Bus for Simulation {
    type Error = SimulationError;

    fn read(&mut self, address: u32) -> Result<u32, SimulationError> {
        let mut value = [0];
        self.read_burst(address, &mut value)?;
        Ok(value[0])
    }

    fn write(&mut self, address: u32, value: u32) -> Result<(), SimulationError> {
        self.write_burst(address, &[value])
    }

    fn read_burst(&mut self, address: u32, values: &mut [u32]) -> Result<(), SimulationError> {
        let answer = self.exchange(Request::Read, &burst(address, values.len())?)?;
        (answer.len() == values.len()).then(|| values.copy_from_slice(&answer)).ok_or(Malformed)
    }

    fn write_burst(&mut self, address: u32, values: &[u32]) -> Result<(), SimulationError> {
        self.exchange(Request::Write, &[&burst(address, values.len())?, values].concat()).map(drop)
    }

    fn wait_clear(&mut self, address: u32, mask: u32, cycles: u64) -> Result<u32, SimulationError> {
        let [address, _] = burst(address, 1)?;
        let mut remaining = cycles;
        loop {
            let slice = remaining.min(WAIT_SLICE.into());
            remaining -= slice;
            match self.exchange(Request::WaitClear, &[address, mask, slice as u32])?[..] {
                [value] if value & mask == 0 || remaining == 0 => return Ok(value),
                [_] => {}
                _ => return Err(Malformed),
            }
        }
    }
}

impl Drop for Simulation {
    fn drop(&mut self) {
        // Either call fails only if the model has already ended.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The head of a burst's request, if the port's address lines can carry all of it.
fn burst(address: u32, limbs: usize) -> Result<[u32; 2], SimulationError> {
    let last = u64::from(address) + 4 * limbs.saturating_sub(1) as u64;
    let fits = last >> ADDRESS_BITS == 0;
    fits.then_some([address, limbs as u32]).ok_or(SimulationError::Refused(address))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_model_that_ends_or_is_absent_is_an_error() {
        let start = |program: &str| {
            Simulation::start(&Model { core: ecc19_isa::CORES[0], program: program.into() }, 0)
        };
        assert!(matches!(start("true").unwrap().read(0), Err(Ended)));
        assert!(matches!(start("./absent"), Err(SimulationError::Start { .. })));
    }
}
