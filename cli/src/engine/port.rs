//! A board on a serial port, as an engine.

use std::{
    mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError, atomic::Ordering},
};

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use ecc19_driver::{
    BusEngine, Driver, Progress,
    serial::{MIN_BAUD, SerialBus},
};
use ecc19_isa::{Core, Engine, EngineError, Image, Outcome, Request, Word, serial::DEFAULT_BAUD};

use super::CoreChoice;
use crate::{interrupt, report};

#[derive(Args, Clone, Default)]
pub struct PortChoice {
    /// The serial port of a board, or of `ecc19 board`
    #[arg(long)]
    port: Option<String>,

    /// The port's line rate
    #[arg(long, value_name = "RATE", requires = "port", default_value_t = DEFAULT_BAUD)]
    #[arg(value_parser = value_parser!(u32).range(i64::from(MIN_BAUD)..))]
    baud: u32,
}

impl PortChoice {
    /// Whether the user named a port.
    pub fn is_named(&self) -> bool {
        self.port.is_some()
    }

    /// The core on the port, if one was given. It must be the `wanted` one, if that was named.
    pub fn connect(&self, wanted: &CoreChoice) -> Result<Option<Driver<SerialBus>>> {
        let Some(port) = &self.port else { return Ok(None) };
        let tell = || report::tell(&format!("waiting for another program to leave {port}"));
        let driver = Driver::new(SerialBus::open_in_turn(port, self.baud, tell)?)
            .with_context(|| format!("cannot reach a core on {port} at {} baud", self.baud))?;
        let found = driver.core().name;
        let wanted = wanted.core.map_or(found, |core| core.original().name);
        ensure!(found == wanted, "the board on {port} has core `{found}`, not `{wanted}`");
        Ok(Some(driver))
    }
}

/// Shows a load on standard error, if that is a terminal, from its first burst until this is dropped.
pub fn progress_bar() -> impl FnMut(Progress) {
    let bar = report::progress_bar("loading the board [{bar:40}] {percent}%");
    move |Progress { done, total }| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    }
}

type Board = BusEngine<SerialBus>;

/// A board outlives the command, so this engine wipes it at the end, even if that end is a signal:
/// the next host must be able neither to use the key nor to read a shared secret.
pub struct BoardEngine {
    core: Core,
    board: Arc<Mutex<Board>>,
    _wipe_on_signal: interrupt::Guard,
}

impl BoardEngine {
    pub fn new(mut driver: Driver<SerialBus>) -> Self {
        let (core, cancel) = (*driver.core(), driver.bus_mut().cancel.clone());
        let board = Arc::new(Mutex::new(BusEngine::new(driver)));
        let guard = interrupt::on_interrupt({
            let board = board.clone();
            move || {
                // This makes the main thread give up the board, even in the middle of a run.
                cancel.store(true, Ordering::SeqCst);
                let mut board = lock(&board);
                board.driver_mut().bus_mut().cancel = Arc::default();
                warn_unless_wiped(board.driver_mut().wipe());
                // The board stays locked, so that nothing gives it the key again.
                mem::forget(board);
            }
        });
        Self { core, board, _wipe_on_signal: guard }
    }

    /// Lends the board to `act`. After a signal it does not return.
    fn with<T>(&self, act: impl FnOnce(&mut Board) -> T) -> T {
        let result = act(&mut lock(&self.board));
        interrupt::obey();
        result
    }
}

impl Engine for BoardEngine {
    fn core(&self) -> &Core {
        &self.core
    }

    fn load(&mut self, image: &Image) -> Result<(), EngineError> {
        self.with(|board| board.load_with_progress(image, &mut progress_bar()))
    }

    fn attach(&mut self, image: &Image) -> Result<(), EngineError> {
        self.with(|board| board.attach_with_progress(image, &mut progress_bar()))
    }

    fn set_key(&mut self, key: &Word) -> Result<(), EngineError> {
        self.with(|board| board.set_key(key))
    }

    fn run(&mut self, request: &Request<'_>) -> Result<Outcome, EngineError> {
        self.with(|board| board.run(request))
    }

    fn run_batch(&mut self, requests: &[Request<'_>]) -> Result<Vec<Outcome>, EngineError> {
        self.with(|board| board.run_batch(requests))
    }
}

impl Drop for BoardEngine {
    fn drop(&mut self) {
        warn_unless_wiped(self.with(|board| board.driver_mut().wipe()));
    }
}

/// A board must be wiped after a panic too.
fn lock(board: &Mutex<Board>) -> MutexGuard<'_, Board> {
    board.lock().unwrap_or_else(PoisonError::into_inner)
}

fn warn_unless_wiped<E>(wipe: Result<(), E>) {
    if wipe.is_err() {
        report::tell("warning: the board could not be wiped; reset it if it was given a key");
    }
}
