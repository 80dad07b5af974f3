//! The driver's state, and loading images.

use ecc19_isa::{
    Core, Modulus, Slot, Word,
    image::{Layout, Needs, Outline, View},
    registers::{Command, Register, slot_address},
};

use crate::{
    Bus, Error, Progress,
    inputs::NeededInputs,
    link::{Link, command, write, write_word},
    run::Run,
};

/// Drives one core.
///
/// An error is a refusal or a fault. A refusal (a key out of range, an image too large) is decided
/// before the bus is touched, and changes nothing. After a fault (a failed access, a time-out, a
/// reset) the core's state is unknown, so the driver tries to wipe it and forgets the image, rather
/// than risk a run with half a key. [`load`](Self::load) works from any state.
pub struct Driver<B> {
    pub(crate) link: Link<B>,
    loaded: Option<Loaded>,
}

/// What the driver remembers of the image in the core.
pub(crate) struct Loaded {
    pub needs: Needs,
    pub layout: Layout,
    /// n, which the bus cannot read back.
    order: Word,
    pub needed: NeededInputs,
    pub running: Option<Run>,
    /// Whether the latest run was refused, so that the core still shows the outputs of the one before.
    pub is_refused: bool,
    /// Whether the queue of a cluster is open.
    pub is_queueing: bool,
}

impl<B: Bus> Driver<B> {
    /// Checks that the bus leads to a core that this release knows. It writes nothing.
    pub fn new(bus: B) -> Result<Self, Error<B::Error>> {
        Ok(Self { link: Link::identify(bus)?, loaded: None })
    }

    /// The core's profile, with the sizes of memory that it reports.
    pub const fn core(&self) -> &Core {
        &self.link.core
    }

    /// The bus.
    pub const fn bus_mut(&mut self) -> &mut B {
        &mut self.link.bus
    }

    /// Limits every wait to this many of the core's cycles. Without it, the driver waits for as
    /// long as a working core could take to exhaust the run's budget.
    pub const fn set_timeout(&mut self, cycles: u64) {
        self.link.timeout = cycles;
    }

    /// Lets a run wait this many of the core's cycles for entropy at a stretch, before the error is
    /// [`Error::Starved`]. The default is 2²⁵.
    pub const fn set_entropy_timeout(&mut self, cycles: u64) {
        self.link.entropy_timeout = cycles;
    }

    /// Chooses whether the end of a run raises the interrupt line, which stays up until
    /// [`finish`](Self::finish).
    pub fn enable_interrupt(&mut self, enable: bool) -> Result<(), Error<B::Error>> {
        self.access(|link| link.perform([write(Register::InterruptEnable, enable.into())]))
    }

    /// Loads an image, whatever the core was doing. This clears the key.
    ///
    /// A core with a ROM selects the image there, which is recognised by its length and checksum.
    pub fn load(&mut self, image: &View<'_>) -> Result<(), Error<B::Error>> {
        self.load_with_progress(image, &mut |_| ())
    }

    /// [`load`](Self::load), which tells `progress` of each burst.
    pub fn load_with_progress(
        &mut self,
        image: &View<'_>,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<(), Error<B::Error>> {
        self.take_over(&image.outline(), |link| link.load(image, progress))
    }

    /// Like [`load`](Self::load), but if the core already holds the image, from its ROM or from an
    /// earlier host, it is only wiped. The image is recognised by its checksum.
    pub fn attach(&mut self, image: &View<'_>) -> Result<(), Error<B::Error>> {
        self.attach_with_progress(image, &mut |_| ())
    }

    /// [`attach`](Self::attach), which tells `progress` of each burst if it has to load.
    pub fn attach_with_progress(
        &mut self,
        image: &View<'_>,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<(), Error<B::Error>> {
        self.take_over(&image.outline(), |link| {
            if link.wipe_and_recognise(image.checksum())? {
                Ok(())
            } else {
                link.load(image, progress)
            }
        })
    }

    pub(crate) fn take_over(
        &mut self,
        image: &Outline<'_>,
        provide: impl FnOnce(&mut Link<B>) -> Result<(), Error<B::Error>>,
    ) -> Result<(), Error<B::Error>> {
        let (needs, layout) = (image.needs(), image.layout());
        self.core().admit(needs)?;
        self.access(provide)?;
        let (order, needed) = (image.modulus(Modulus::N), NeededInputs::of(image));
        let (running, is_refused, is_queueing) = (None, false, false);
        self.loaded =
            Some(Loaded { needs, layout, order, needed, running, is_refused, is_queueing });
        Ok(())
    }

    /// Writes the key slot. The key must be below n; 0 clears the slot.
    pub fn set_key(&mut self, key: &Word) -> Result<(), Error<B::Error>> {
        if *key >= self.idle()?.order {
            return Err(Error::KeyOutOfRange);
        }
        self.access(|link| {
            link.perform([
                link.settle_loaded(),
                write_word(&link.core, slot_address(Slot::Key), key),
            ])
        })
    }

    /// Stops any run, and clears the key, the inputs and the outputs. A loaded image stays.
    pub fn wipe(&mut self) -> Result<(), Error<B::Error>> {
        if let Some(loaded) = &mut self.loaded {
            (loaded.running, loaded.is_queueing) = (None, false);
        }
        self.access(|link| link.perform([command(Command::Wipe), link.settle(0, &[], &[])]))
    }

    pub(crate) fn loaded(&mut self) -> Result<&mut Loaded, Error<B::Error>> {
        self.loaded.as_mut().ok_or(Error::NotLoaded)
    }

    pub(crate) fn idle(&mut self) -> Result<&mut Loaded, Error<B::Error>> {
        let loaded = self.loaded()?;
        if loaded.running.is_none() && !loaded.is_queueing {
            Ok(loaded)
        } else {
            Err(Error::Running)
        }
    }

    /// Every use of the bus goes through here, so that no fault leaves the driver sure of a state.
    pub(crate) fn access<T>(
        &mut self,
        steps: impl FnOnce(&mut Link<B>) -> Result<T, Error<B::Error>>,
    ) -> Result<T, Error<B::Error>> {
        steps(&mut self.link).inspect_err(|error| {
            match (error, &mut self.loaded) {
                // The core is sound, and only waits for a message that will not come.
                (Error::MissingMessage | Error::Unreadable, Some(it)) => it.is_refused = true,
                _ => self.loaded = None,
            }
            // If this fails too, the first fault is the one worth reporting.
            let _ = self.link.perform([command(Command::Wipe)]);
        })
    }
}
