//! The vault, which is borrowed for one operation at a time.

use std::sync::Mutex;

use cryptoki_sys::CKR_DEVICE_ERROR;
use ecc19_curves::Curve;
use ecc19_driver::{BusEngine, Driver, serial::SerialBus};
use ecc19_emulator::{Entropy, Interpreter, RootSecret, Wiring};
use ecc19_firmware::vault::Vault;
use ecc19_isa::{Core, Engine};

use crate::{
    error::{Error, Result, tell},
    lock,
    settings::{PORT, ROOT_SECRET},
};

pub enum Place {
    Board { port: String, baud: u32 },
    Emulator(RootSecret),
}

pub struct Device {
    place: Option<Place>,
    /// Threads queue here without a time limit. Processes queue at the port's own lock.
    turn: Mutex<()>,
    assembled: Mutex<Vec<Vault>>,
}

impl Device {
    pub fn new(place: Option<Place>) -> Self {
        Self { place, turn: Mutex::default(), assembled: Mutex::default() }
    }

    pub const fn is_board(&self) -> bool {
        matches!(self.place, Some(Place::Board { .. }))
    }

    /// Gives `act` the firmware for a curve, and an engine that is ready to run it.
    pub fn run<T>(
        &self,
        curve: &Curve,
        act: impl FnOnce(&Vault, &mut dyn Engine) -> Result<T>,
    ) -> Result<T> {
        let place = self.place.as_ref().ok_or_else(|| {
            failed(format!("no vault: set {PORT} for a board, or {ROOT_SECRET} for the emulator"))
        })?;
        let vault = self.vault(curve)?;
        let attached = |engine: &mut dyn Engine| {
            vault.attach(engine)?;
            act(&vault, engine)
        };
        match place {
            Place::Board { port, baud } => {
                let _turn = lock(&self.turn);
                attached(&mut Board::open(port, *baud)?.0)
            }
            Place::Emulator(root) => {
                let core = Core::named("vault").expect("the table of cores has a vault");
                let wiring = Wiring { root: root.clone(), entropy: Entropy::system() };
                attached(&mut Interpreter::wired(core, wiring))
            }
        }
    }

    fn vault(&self, curve: &Curve) -> Result<Vault> {
        let mut assembled = lock(&self.assembled);
        if let Some(vault) = assembled.iter().find(|vault| vault.curve().is_same(curve)) {
            return Ok(vault.clone());
        }
        let vault = Vault::new(curve)?;
        assembled.push(vault.clone());
        Ok(vault)
    }
}

/// An open port. The board is wiped when this is dropped, so that its next host reads no shared secret.
struct Board(BusEngine<SerialBus>);

impl Board {
    fn open(port: &str, baud: u32) -> Result<Self> {
        let bus = SerialBus::open_in_turn(port, baud, || ()).map_err(failed)?;
        let driver = Driver::new(bus).map_err(|error| {
            failed(format!("cannot reach a core on {port} at {baud} baud: {error}"))
        })?;
        let core = driver.core();
        if !core.is_vault() {
            return Err(failed(format!(
                "the board on {port} has core `{}`, not `vault`",
                core.name
            )));
        }
        Ok(Self(BusEngine::new(driver)))
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        if self.0.driver_mut().wipe().is_err() {
            tell("the board could not be wiped; reset it if it has derived a secret");
        }
    }
}

fn failed(cause: impl std::fmt::Display) -> Error {
    Error::new(CKR_DEVICE_ERROR, cause)
}
