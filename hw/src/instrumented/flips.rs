//! Flipping one flip-flop of a simulated core.

use std::mem;

use ecc19_driver::Bus;
use ecc19_isa::{
    DataAddress, Engine, EngineError, Outcome, Request, Word,
    image::View,
    registers::{Register, Status},
};

use super::{Instrumented, NONE, Part};
use crate::{SimulationError, rtl::backend, simulation::Request as Ask};

/// A disturbed core gets this many cycles more than it needs, before the driver gives up.
const SPARE_CYCLES: u64 = 1 << 12;

/// A state of the core, whose cycles are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The image is being loaded.
    Loading,
    /// It is loaded: the host writes inputs, and the core sweeps and runs.
    Loaded,
    /// The entry runs, or waits.
    Running,
}

impl Phase {
    /// The signal that is high meanwhile.
    pub(super) const fn gate(self) -> &'static str {
        match self {
            Self::Loading => ".supervisor.io_report_loading",
            Self::Loaded => ".supervisor.io_report_loaded",
            Self::Running => ".supervisor.io_running",
        }
    }
}

/// When and where a bit flips.
#[derive(Clone, Copy, Debug)]
pub struct Flip<'a> {
    /// What the core is doing.
    pub phase: Phase,
    /// The cycles of that phase which go before.
    pub cycle: u32,
    /// The end of a flip-flop's path. Without it, the seed chooses one.
    pub signal: Option<&'a str>,
    /// It chooses the bit.
    pub seed: u32,
}

/// A run in which one flip-flop has flipped.
pub struct Flipped {
    /// The flip-flop's path from the core, and its bit.
    pub signal: String,
    /// Where it lies.
    pub part: Part,
    /// The core's count of cycles at the time.
    pub cycle: i32,
    /// How the run ended, unless the driver gave up on it.
    pub outcome: Option<Outcome>,
    /// Whether the core then holds an image whose checksum it has cleared.
    pub has_raised_alarm: bool,
    /// The data words that the bus could then read, and that were not zero.
    pub readable: Vec<(DataAddress, Word)>,
}

impl Instrumented {
    /// Runs an entry undisturbed, and counts the cycles of a phase. The core is of no further use.
    pub fn measure(
        mut self,
        request: &Request<'_>,
        key: Option<&Word>,
        phase: Phase,
    ) -> Result<(Outcome, u32), EngineError> {
        let outcome =
            self.run_armed(request, key, Flip { phase, cycle: NONE, signal: None, seed: 0 })??;
        match self.ask(Ask::Disarm, &[])?[..] {
            [left] => Ok((outcome, NONE - left)),
            _ => Err(backend(SimulationError::Malformed)),
        }
    }

    /// Runs an entry, and flips a bit. No phase should take more than `most_cycles`.
    pub fn flip(
        &mut self,
        request: &Request<'_>,
        key: Option<&Word>,
        flip: Flip<'_>,
        most_cycles: u32,
    ) -> Result<Flipped, EngineError> {
        let timeout = u64::from(most_cycles) + SPARE_CYCLES;
        self.engine.driver_mut().set_timeout(timeout);
        self.engine.driver_mut().set_entropy_timeout(timeout);
        let outcome = self.run_armed(request, key, flip)?.ok();
        self.spy().look().map_err(backend)?;
        let [status, checksum] =
            [Register::Status, Register::Checksum].map(|it| self.spy().read(it as u32).ok());
        let is_loaded = status.is_some_and(|it| Status::Loaded.is_set(it));
        let [signal, bit, cycle] = self.ask(Ask::Disarm, &[])?[..] else {
            return Err(backend(SimulationError::Malformed));
        };
        let path = &self.signals[signal as usize];
        Ok(Flipped {
            signal: format!("{}[{bit}]", path.split_once(".core.").map_or(&**path, |it| it.1)),
            part: Part::of(path).unwrap_or(Part::Control),
            cycle: cycle as i32,
            outcome,
            has_raised_alarm: is_loaded && checksum == Some(0),
            readable: mem::take(&mut self.spy().seen),
        })
    }

    /// The engine that drives the core.
    pub fn engine(&mut self) -> &mut dyn Engine {
        &mut self.engine
    }

    /// The inner error is the driver's.
    fn run_armed(
        &mut self,
        request: &Request<'_>,
        key: Option<&Word>,
        Flip { phase, cycle, signal, seed }: Flip<'_>,
    ) -> Result<Result<Outcome, EngineError>, EngineError> {
        let signal = signal.map_or(Ok(NONE), |name| self.signal(name))?;
        self.ask(Ask::Arm, &[self.signal(phase.gate())?, cycle, signal, seed])?;
        if phase == Phase::Loading {
            // The engine itself would keep the image that is there.
            let bytes = self.image.to_bytes();
            if let Err(error) =
                self.engine.driver_mut().load(&View::parse(&bytes).map_err(backend)?)
            {
                return Ok(Err(error.into()));
            }
        }
        // Until now the memories have held nothing but what the ROM shows anyway.
        let layout = self.image.layout();
        self.spy().addresses = layout.constant_end..layout.data_end;
        let keyed = key.map_or(Ok(()), |key| self.engine.set_key(key));
        Ok(keyed.and_then(|()| self.engine.run(request)))
    }
}
