//! What a simulated `vault` is wired to. `sim/vault.h` is the other end.

use ecc19_emulator::{Entropy, RootSecret, Wiring};
use ecc19_isa::{Image, UNIT_BYTES};

use super::{Request, Simulation, SimulationError};
use crate::{Model, rom::Rom};

impl Simulation {
    /// Like [`Self::start`], with a root secret and an entropy source for a core that has ports.
    ///
    /// The core takes the source's bits only as it needs them, and so sees the stream that the
    /// interpreter would. If they end, it starves.
    pub fn wired(model: &Model, seed: u64, wiring: Wiring) -> Result<Self, SimulationError> {
        let mut simulation = Self::spawn(model, seed, wiring.entropy)?;
        if model.core.is_vault() {
            simulation.exchange(Request::Root, &root_limbs(&wiring.root))?;
        }
        Ok(simulation)
    }

    /// Replaces the contents of the ROM, which is empty at first, and takes no cycle for it. Nothing
    /// changes in the model of a design that had a ROM of its own.
    pub fn fill_rom(&mut self, images: &[Image]) -> Result<(), SimulationError> {
        self.exchange(Request::Rom, &Rom::new(&self.core, images)?.for_harness()).map(drop)
    }

    /// Pulses the reset line, after which the core's bits come from the start of `entropy`.
    pub fn reset_with(&mut self, entropy: Entropy) -> Result<(), SimulationError> {
        self.change_source(entropy)?;
        self.reset()
    }

    pub(crate) fn change_source(&mut self, entropy: Entropy) -> Result<(), SimulationError> {
        self.entropy = entropy;
        self.exchange(Request::ChangeSource, &[]).map(drop)
    }

    /// Chooses whether the entropy source withholds its bits. None is lost meanwhile.
    pub fn starve(&mut self, withheld: bool) -> Result<(), SimulationError> {
        self.exchange(Request::Starve, &[withheld.into()]).map(drop)
    }

    /// Answers the model's call for entropy. The core takes whole words, so none is drawn in vain.
    pub(super) fn send_entropy(&mut self) -> Result<(), SimulationError> {
        let bytes: Vec<_> = self.entropy.by_ref().take(UNIT_BYTES).map(u32::from).collect();
        self.send(bytes.len() as u32, &bytes)
    }
}

/// The value at the root secret's port, least significant limb first.
pub(crate) fn root_limbs(root: &RootSecret) -> Vec<u32> {
    root.expose().as_chunks().0.iter().rev().copied().map(u32::from_be_bytes).collect()
}
