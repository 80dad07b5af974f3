//! An engine that many keys can share.

use std::sync::{Mutex, PoisonError};

use ecc19_isa::{Engine, Image};

use crate::{Error, vault::Vault};

/// Firmware, and an engine that holds its image. The traits of [`signature`] take `&self`, so
/// signers and verifiers borrow one of these and take turns on the engine, from any thread.
pub struct Loaded<F, E> {
    firmware: F,
    engine: Mutex<E>,
}

impl<F: AsRef<Image>, E: Engine> Loaded<F, E> {
    /// Loads the firmware into the engine.
    pub fn new(firmware: F, mut engine: E) -> Result<Self, Error> {
        engine.load(firmware.as_ref())?;
        Ok(Self { firmware, engine: Mutex::new(engine) })
    }

    /// The firmware.
    pub const fn firmware(&self) -> &F {
        &self.firmware
    }

    /// Waits for the engine, and lends it to `operation`, which must leave the image in place and
    /// must not use `self` again.
    pub fn with<T>(&self, operation: impl FnOnce(&F, &mut dyn Engine) -> T) -> T {
        // No run depends on the one before it, so a panic in another thread has spoiled nothing.
        let mut engine = self.engine.lock().unwrap_or_else(PoisonError::into_inner);
        operation(&self.firmware, &mut *engine)
    }

    /// Gives the engine back.
    pub fn into_engine(self) -> E {
        self.engine.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<E: Engine> Loaded<Vault, E> {
    /// Like [`Self::new`], by [`Vault::attach`]: a device may use its own image for the curve.
    pub fn attach(vault: Vault, mut engine: E) -> Result<Self, Error> {
        vault.attach(&mut engine)?;
        Ok(Self { firmware: vault, engine: Mutex::new(engine) })
    }
}
