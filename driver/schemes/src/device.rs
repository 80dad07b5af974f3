//! A core with its image, whose entries run by name.

use ecc19_driver::{Bus, Driver, Pass};
use ecc19_isa::{
    CodeAddress, DEFAULT_BUDGET, DataAddress, Word,
    image::{Outline, SymbolKind, View},
};

use crate::{Error, Refusal, steps::Runner};

/// A sealed key, and a point beside it.
const MOST_INPUTS: usize = 12;

/// A core that holds the built-in firmware for one curve.
///
/// A `key` is the private key's bytes on an accelerator, and a sealed key on `vault`. Each call that
/// takes one wipes the core before it returns.
pub struct Device<'a, B> {
    pub(crate) driver: Driver<B>,
    pub(crate) outline: Outline<'a>,
}

impl<'a, B: Bus> Device<'a, B> {
    /// Loads `image` into the core on `bus`, unless that holds it already. A `vault` selects it.
    pub fn attach(bus: B, image: &View<'a>) -> Result<Self, Error<B::Error>> {
        let mut driver = Driver::new(bus)?;
        driver.attach(image)?;
        Ok(Self { driver, outline: image.outline() })
    }

    /// Takes a preloaded core as it is, by [`Driver::adopt`].
    pub fn adopt(bus: B, buffer: &'a mut [u8]) -> Result<Self, Error<B::Error>> {
        let mut driver = Driver::new(bus)?;
        Ok(Self { outline: driver.adopt(buffer)?, driver })
    }

    /// The driver, for its time-outs and for entries of your own. It must keep its image.
    pub const fn driver_mut(&mut self) -> &mut Driver<B> {
        &mut self.driver
    }

    pub(crate) fn is_vault(&self) -> bool {
        self.driver.core().is_vault()
    }

    pub(crate) fn address(
        &self,
        kinds: &[SymbolKind],
        name: &'static str,
    ) -> Result<u32, Error<B::Error>> {
        let found = self.outline.symbols().find(|it| it.name == name && kinds.contains(&it.kind));
        found.map(|symbol| symbol.address).ok_or(Error::Lacks(name))
    }

    /// Carries out an operation that has a secret, and then wipes the core whatever the outcome.
    pub(crate) fn wiping<T>(
        &mut self,
        operation: impl FnOnce(&mut Self) -> Result<T, Error<B::Error>>,
    ) -> Result<T, Error<B::Error>> {
        let result = operation(self);
        let wiped = self.driver.wipe();
        result.and_then(|value| Ok(wiped.map(|()| value)?))
    }

    /// Runs an entry, which may read `message`, and gives the outputs named.
    pub(crate) fn run_on<'w, const N: usize>(
        &mut self,
        message: &[u8],
        entry: &'static str,
        inputs: impl IntoIterator<Item = (&'static str, &'w Word)>,
        outputs: [&'static str; N],
    ) -> Result<[Word; N], Error<B::Error>> {
        let (entry, unused) =
            (CodeAddress(self.address(&[SymbolKind::Entry], entry)?), Word::default());
        let (mut placed, mut count) = ([(DataAddress(0), &unused); MOST_INPUTS], 0);
        for (name, word) in inputs {
            let address = self.address(&[SymbolKind::Input, SymbolKind::SecretInput], name)?;
            (placed[count], count) = ((DataAddress(address), word), count + 1);
        }
        let feed = &mut |pass: &mut Pass<'_, B>| pass.write(message);
        let end = self.driver.run_with_message(entry, &placed[..count], DEFAULT_BUDGET, feed)?;
        end.result
            .map_err(|trap| Refusal::from_trap(trap).map_or(Error::Trap(trap), Error::from))?;

        let mut words = outputs.map(|_| Word::default());
        for (word, name) in words.iter_mut().zip(outputs) {
            *word = self.driver.output(DataAddress(self.address(&[SymbolKind::Output], name)?))?;
        }
        Ok(words)
    }

    /// Runs an entry that checks its inputs and `message`.
    pub(crate) fn check_on<'w>(
        &mut self,
        message: &[u8],
        entry: &'static str,
        inputs: impl IntoIterator<Item = (&'static str, &'w Word)>,
    ) -> Result<(), Error<B::Error>> {
        let [valid] = self.run_on(message, entry, inputs, ["ecc19_valid"])?;
        if valid == Word::from(1) { Ok(()) } else { Err(Error::NoVerdict) }
    }
}

/// A device as the shared steps see it. This keeps their trait out of its interface.
pub(crate) struct Runs<'d, 'a, B>(pub &'d mut Device<'a, B>);

impl<B: Bus> Runner for Runs<'_, '_, B> {
    type Error = Error<B::Error>;

    fn run<const N: usize>(
        &mut self,
        entry: &'static str,
        inputs: &[(&'static str, &Word)],
        outputs: [&'static str; N],
    ) -> Result<[Word; N], Self::Error> {
        self.0.run_on(&[], entry, inputs.iter().copied(), outputs)
    }

    fn check(
        &mut self,
        entry: &'static str,
        inputs: &[(&'static str, &Word)],
    ) -> Result<(), Self::Error> {
        self.0.check_on(&[], entry, inputs.iter().copied())
    }

    fn refusal(error: &Self::Error) -> Option<Refusal> {
        if let Error::Refused(refusal) = error { Some(*refusal) } else { None }
    }
}
