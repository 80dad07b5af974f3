//! Running the loaded image.

use ecc19_isa::{
    CodeAddress, DataAddress, Word,
    registers::{Register, Status, data_address},
};

use crate::{
    Bus, Completion, Driver, Error, Feeder,
    driver::Loaded,
    link::{confirm, read, read_word},
    run::Run,
};

impl<B: Bus> Driver<B> {
    /// Runs from `entry` for at most `budget` instructions.
    ///
    /// It refuses a run that lacks an input which the entry reads, but for
    /// [`OPTIONAL_INPUT`](ecc19_isa::image::OPTIONAL_INPUT). It has room to note those for an
    /// image's first 64 entries, or for fewer if there are more than 32 inputs. A run from any
    /// other address needs every input, and a core with a ROM refuses it.
    pub fn run(
        &mut self,
        entry: CodeAddress,
        inputs: &[(DataAddress, &Word)],
        budget: u32,
    ) -> Result<Completion, Error<B::Error>> {
        self.run_with_message(entry, inputs, budget, &mut |_| Err(Error::MissingMessage))
    }

    /// [`run`](Self::run), for an entry that reads a message.
    pub fn run_with_message(
        &mut self,
        entry: CodeAddress,
        inputs: &[(DataAddress, &Word)],
        budget: u32,
        feed: &mut Feeder<'_, B>,
    ) -> Result<Completion, Error<B::Error>> {
        let entry = self.admit(entry, inputs)?;
        self.run_admitted(entry, inputs, budget, feed, &mut [])
    }

    /// Runs an entry that has been checked against the image, as have its inputs, and fills
    /// `outputs` from their addresses.
    pub(crate) fn run_admitted(
        &mut self,
        entry: u32,
        inputs: &[(DataAddress, &Word)],
        budget: u32,
        feed: &mut Feeder<'_, B>,
        outputs: &mut [(DataAddress, Word)],
    ) -> Result<Completion, Error<B::Error>> {
        let run = Run { entry, budget, precision: self.idle()?.needs.precision };
        self.access(|link| link.finish(link.starting(run, inputs), run, feed, outputs))
    }

    /// The first half of [`run`](Self::run), for a host that has other work until the interrupt.
    pub fn start(
        &mut self,
        entry: CodeAddress,
        inputs: &[(DataAddress, &Word)],
        budget: u32,
    ) -> Result<(), Error<B::Error>> {
        let entry = self.admit(entry, inputs)?;
        let run = Run { entry, budget, precision: self.idle()?.needs.precision };
        self.access(|link| link.perform(link.starting(run, inputs)))?;
        self.loaded()?.running = Some(run);
        Ok(())
    }

    /// Checks an entry and its inputs against the image, and gives the value for `Entry`.
    fn admit(
        &mut self,
        entry: CodeAddress,
        inputs: &[(DataAddress, &Word)],
    ) -> Result<u32, Error<B::Error>> {
        let has_rom = self.core().is_vault();
        let loaded = self.idle()?;
        loaded.is_refused = true;
        let value = match has_rom && entry.0 < loaded.needs.code_words {
            true => loaded.needed.entry_number(entry).ok_or(Error::NotAnEntry(entry))? as u32,
            false => entry.0,
        };
        loaded.admit(entry, inputs)?;
        loaded.is_refused = false;
        Ok(value)
    }

    /// The second half of [`run`](Self::run): waits for the run's end, and acknowledges it.
    pub fn finish(&mut self) -> Result<Completion, Error<B::Error>> {
        self.finish_with_message(&mut |_| Err(Error::MissingMessage))
    }

    /// [`finish`](Self::finish), for an entry that reads a message. Such a run raises no interrupt
    /// until this has been called.
    pub fn finish_with_message(
        &mut self,
        feed: &mut Feeder<'_, B>,
    ) -> Result<Completion, Error<B::Error>> {
        let run = self.loaded()?.running.take().ok_or(Error::NotRunning)?;
        self.access(|link| link.finish([], run, feed, &mut []))
    }

    /// Reads an output of the last run.
    pub fn output(&mut self, address: DataAddress) -> Result<Word, Error<B::Error>> {
        let loaded = self.idle()?;
        loaded.admit_output(address)?;
        if loaded.is_refused {
            return Err(Error::NoResult);
        }
        self.access(|link| {
            let (mut value, mut status) = (Word::default(), 0);
            let output = read_word(&link.core, data_address(address), &mut value);
            link.perform([output, read(Register::Status, &mut status)])?;
            confirm(status, Status::Loaded).map(|()| value)
        })
    }
}

impl Loaded {
    /// Checks an entry and its inputs against the image.
    pub fn admit<E>(
        &self,
        entry: CodeAddress,
        inputs: &[(DataAddress, &Word)],
    ) -> Result<(), Error<E>> {
        if entry.0 >= self.needs.code_words {
            return Err(Error::NoEntry(entry));
        }
        for &(address, value) in inputs {
            if !(self.layout.constant_end..self.layout.input_end).contains(&address.0) {
                return Err(Error::NoInput(address));
            }
            if !value.fits(self.needs.precision.word_bits()) {
                return Err(Error::InputTooWide(address));
            }
        }
        let missing = self.needed.at(entry).find(|&it| inputs.iter().all(|given| given.0 != it));
        missing.map_or(Ok(()), |address| Err(Error::MissingInput(address)))
    }

    pub fn admit_output<E>(&self, address: DataAddress) -> Result<(), Error<E>> {
        let is_output = (self.layout.scratch_end..self.layout.data_end).contains(&address.0);
        is_output.then_some(()).ok_or(Error::NoOutput(address))
    }
}
