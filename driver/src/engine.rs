//! The engine trait, over a driver.

use alloc::{boxed::Box, vec::Vec};

use ecc19_isa::{
    Core, DataAddress, Engine, EngineError, Image, Message, Outcome, Request, Word, image::View,
};

use crate::{Bus, Completion, Driver, Error, NotInRom, Pass, Progress};

/// Runs images on the core at the far end of a bus.
pub struct BusEngine<B> {
    driver: Driver<B>,
    /// The last image loaded, for its names. The driver knows whether the core still holds it.
    image: Option<Image>,
    /// The last image that the ROM lacked, and the ROM's own in its place, which is slow to read.
    stand_in: Option<(Image, Image)>,
}

impl<B> BusEngine<B> {
    /// An engine that has no image yet.
    pub const fn new(driver: Driver<B>) -> Self {
        Self { driver, image: None, stand_in: None }
    }

    /// The driver. An image must be loaded through the engine, not through this.
    pub const fn driver_mut(&mut self) -> &mut Driver<B> {
        &mut self.driver
    }

    /// The last image that was loaded.
    pub const fn image(&self) -> Option<&Image> {
        self.image.as_ref()
    }
}

impl<B: Bus<Error: core::error::Error + Send + Sync + 'static>> BusEngine<B> {
    /// [`Engine::load`], which tells `progress` of each burst, unless the core holds the image.
    pub fn load_with_progress(
        &mut self,
        image: &Image,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<(), EngineError> {
        self.try_load(image, progress)?.map_err(backend)
    }

    /// [`Engine::attach`], which tells `progress` of each burst if it has to load.
    pub fn attach_with_progress(
        &mut self,
        image: &Image,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<(), EngineError> {
        if let Some((_, own)) = self.stand_in.clone().filter(|(wanted, _)| wanted == image)
            && self.try_load(&own, progress)?.is_ok()
        {
            return Ok(());
        }
        let Err(absence) = self.try_load(image, progress)? else { return Ok(()) };
        let own = self.driver.stand_in(image, &absence.held)?.ok_or_else(|| backend(absence))?;
        self.load_with_progress(&own, progress)?;
        self.stand_in = Some((image.clone(), own));
        Ok(())
    }

    /// Loads the image, or says what the core's ROM holds instead.
    fn try_load(
        &mut self,
        image: &Image,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Result<(), NotInRom>, EngineError> {
        let bytes = image.to_bytes();
        let view = View::parse(&bytes).map_err(backend)?;
        match self.driver.attach_with_progress(&view, progress) {
            Ok(()) => self.image = Some(image.clone()),
            Err(Error::NotInRom { .. }) => {
                let (curve, held) = (image.program().curve.clone(), self.driver.list_rom()?);
                return Ok(Err(NotInRom { curve, checksum: view.checksum(), held }));
            }
            Err(error) => return Err(error.into()),
        }
        Ok(Ok(()))
    }
}

impl<B: Bus<Error: core::error::Error + Send + Sync + 'static>> Engine for BusEngine<B> {
    fn core(&self) -> &Core {
        self.driver.core()
    }

    fn load(&mut self, image: &Image) -> Result<(), EngineError> {
        self.load_with_progress(image, &mut |_| ())
    }

    fn attach(&mut self, image: &Image) -> Result<(), EngineError> {
        self.attach_with_progress(image, &mut |_| ())
    }

    fn set_key(&mut self, key: &Word) -> Result<(), EngineError> {
        Ok(self.driver.set_key(key)?)
    }

    fn run(&mut self, request: &Request<'_>) -> Result<Outcome, EngineError> {
        let image = self.image.as_ref().ok_or(EngineError::NotLoaded)?;
        let (address, inputs) = (request.entry_address(image)?, request.placed_inputs(image)?);
        let earlier = image.entries().iter().take_while(|entry| entry.name != request.entry);
        let entry = if self.core().is_vault() { earlier.count() as u32 } else { address.0 };
        let (mut words, mut reason) = (blank_outputs(image), None);
        let feed = &mut |pass: &mut Pass<'_, B>| feed(request.message, pass, &mut reason);
        let completion = self.driver.run_admitted(entry, &inputs, request.budget, feed, &mut words);
        let completion = completion.map_err(|error| reason.unwrap_or_else(|| error.into()))?;
        Ok(completion.outcome(image, words.iter().map(|(_, word)| word)))
    }

    fn run_batch(&mut self, requests: &[Request<'_>]) -> Result<Vec<Outcome>, EngineError> {
        if requests.is_empty() || self.driver.cores()? == 0 {
            return requests.iter().map(|request| self.run(request)).collect();
        }
        let image = self.image.as_ref().ok_or(EngineError::NotLoaded)?;
        // All are checked before any starts, since to abandon the queue would clear the key.
        let jobs = requests
            .iter()
            .map(|it| Ok((it.entry_address(image)?, it.placed_inputs(image)?, it.budget)));
        let jobs = jobs.collect::<Result<Vec<_>, EngineError>>()?;
        let (mut queue, mut waiting) = (self.driver.queue()?, (0..).zip(&jobs));
        let (mut words, mut outcomes) = (blank_outputs(image), Vec::new());
        while outcomes.len() < jobs.len() {
            while queue.has_room()
                && let Some((tag, (entry, inputs, budget))) = waiting.next()
            {
                queue.submit_admitted(tag, *entry, inputs, *budget)?;
            }
            let (_, completion) = queue.collect(&mut words)?;
            outcomes.push(completion.outcome(image, words.iter().map(|(_, word)| word)));
        }
        queue.close()?;
        Ok(outcomes)
    }
}

fn blank_outputs(image: &Image) -> Vec<(DataAddress, Word)> {
    image.outputs().iter().map(|port| (port.address, Word::default())).collect()
}

impl Completion {
    /// The run as an engine reports it, from a word for each of the image's outputs in order.
    pub fn outcome<'a>(self, image: &Image, words: impl Iterator<Item = &'a Word>) -> Outcome {
        // A word that was moved out of a vector would not be erased there.
        let outputs =
            image.outputs().iter().zip(words).map(|(port, it)| (port.name.clone(), it.clone()));
        Outcome { cycles: self.cycles.into(), result: self.result.map(|()| outputs.collect()) }
    }
}

impl<E: core::error::Error + Send + Sync + 'static> From<Error<E>> for EngineError {
    fn from(error: Error<E>) -> Self {
        match error {
            Error::Misfit(misfit) => Self::Misfit(misfit),
            Error::NotLoaded => Self::NotLoaded,
            Error::KeyOutOfRange => Self::KeyOutOfRange,
            Error::Starved(_) => Self::NoEntropy,
            other => backend(other),
        }
    }
}

/// Gives the core one pass of `message`. If that cannot be read, `reason` says why.
fn feed<B: Bus>(
    message: &dyn Message,
    pass: &mut Pass<'_, B>,
    reason: &mut Option<EngineError>,
) -> Result<(), Error<B::Error>> {
    let mut fault = None;
    let fed = message.feed(&mut |bytes| {
        pass.write(bytes).map_err(|error| {
            // The first fault is the cause, whatever the message makes of this error.
            fault.get_or_insert(error);
            EngineError::Backend("the core takes no more of the message".into())
        })
    });
    fault.map_or(Ok(()), Err)?;
    *reason = fed.err();
    if reason.is_some() { Err(Error::Unreadable) } else { Ok(()) }
}

fn backend(error: impl core::error::Error + Send + Sync + 'static) -> EngineError {
    EngineError::Backend(Box::new(error))
}
