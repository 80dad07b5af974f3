//! A backend that remembers its image and its firmware, and that threads take turns at.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    thread::{self, ThreadId},
};

use ecc19_curves::Curve;
use ecc19_firmware::{
    Error,
    scheme::{Firmware, Scheme},
};
use ecc19_isa::{Engine, EngineError, Image};
use pyo3::prelude::*;

use crate::{
    backend::{Author, Backend},
    errors::{exception, failure},
};

pub struct Device {
    pub backend: Box<dyn Backend>,
    /// The image that the engine is known to hold, with an empty key slot.
    held: Option<(Image, Author)>,
    assembled: Vec<Firmware>,
}

impl Device {
    /// The firmware of a scheme, for sealed keys or for plain ones. Each is assembled once.
    pub fn firmware(
        &mut self,
        scheme: &'static Scheme,
        curve: &Curve,
        is_sealed: bool,
    ) -> Result<Firmware, Error> {
        let is_wanted = |it: &&Firmware| {
            (it.scheme().name, it.vault().is_some()) == (scheme.name, is_sealed)
                && it.curve().is_same(curve)
        };
        if let Some(firmware) = self.assembled.iter().find(is_wanted) {
            return Ok(firmware.clone());
        }
        let assemble = if is_sealed { Scheme::assemble_for_vault } else { Scheme::assemble };
        assemble(scheme, curve).inspect(|firmware| self.assembled.push(firmware.clone()))
    }

    /// Lends `act` an engine that is ready for `firmware`.
    pub fn with_firmware<T>(
        &mut self,
        firmware: &Firmware,
        act: impl FnOnce(&mut dyn Engine) -> Result<T, Error>,
    ) -> PyResult<T> {
        self.with(firmware.image(), Author::Firmware, |engine| firmware.attach(engine), act)
    }

    /// Lends `act` an engine that has a user's image.
    pub fn with_program<T>(
        &mut self,
        image: &Image,
        act: impl FnOnce(&mut dyn Engine) -> Result<T, EngineError>,
    ) -> PyResult<T> {
        self.with(image, Author::User, |engine| Ok(engine.load(image)?), |engine| Ok(act(engine)?))
    }

    fn with<T>(
        &mut self,
        image: &Image,
        author: Author,
        load: impl FnOnce(&mut dyn Engine) -> Result<(), Error>,
        act: impl FnOnce(&mut dyn Engine) -> Result<T, Error>,
    ) -> PyResult<T> {
        // After any error the engine's state is unknown. The next use then loads, which clears it.
        let held = self.held.take().filter(|held| held.1 == author && held.0 == *image);
        let engine = self.backend.engine(image, author).map_err(exception)?;
        if held.is_none() {
            load(engine).map_err(exception)?;
        }
        let result = act(engine).map_err(exception)?;
        self.held = held.or_else(|| Some((image.clone(), author)));
        Ok(result)
    }
}

/// A device until it is closed. No thread waits for it with the GIL, which a bus may need.
pub struct Shared {
    device: Mutex<Option<Device>>,
    user: Mutex<Option<ThreadId>>,
}

impl Shared {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        let device = Device { backend, held: None, assembled: Vec::new() };
        Self { device: Mutex::new(Some(device)), user: Mutex::default() }
    }

    pub fn with<T: Send>(
        &self,
        py: Python<'_>,
        act: impl FnOnce(&mut Device) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        self.in_turn(py, |device| {
            act(device.as_mut().ok_or_else(|| failure("the engine is closed"))?)
        })
    }

    /// Wipes the device and lets go of it, even if the wipe fails.
    pub fn close(&self, py: Python<'_>) -> PyResult<()> {
        self.in_turn(py, |device| device.take().map_or(Ok(()), wipe))
    }

    fn in_turn<T: Send>(
        &self,
        py: Python<'_>,
        act: impl FnOnce(&mut Option<Device>) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        let this_thread = Some(thread::current().id());
        if *lock(&self.user) == this_thread {
            return Err(failure("the engine is in the middle of a call: its bus cannot use it"));
        }
        py.detach(|| {
            let mut device = lock(&self.device);
            *lock(&self.user) = this_thread;
            let _turn = Turn(&self.user);
            act(&mut device)
        })
    }
}

/// The next host of a board must be able neither to use a key nor to read a shared secret.
impl Drop for Shared {
    fn drop(&mut self) {
        let Some(device) = lock(&self.device).take() else { return };
        Python::attach(|py| {
            // An exception may be on its way up, and the bus's Python cannot run while it is set.
            let pending = PyErr::take(py);
            if let Err(error) = wipe(device) {
                error.write_unraisable(py, None);
            }
            if let Some(pending) = pending {
                pending.restore(py);
            }
        });
    }
}

struct Turn<'a>(&'a Mutex<Option<ThreadId>>);

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        *lock(self.0) = None;
    }
}

fn wipe(mut device: Device) -> PyResult<()> {
    device.backend.wipe().map_err(exception)
}

/// A board must be wiped after a panic too.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
