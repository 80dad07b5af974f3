//! A bus, in the terms of the register map.

use ecc19_isa::{
    CodeAddress, Core, Trap, TrapCause, Word,
    registers::{Command, IDENTITY, Register, Status, VERSION, code_address},
};

use crate::{Bus, Error};

/// The most instructions in one burst, which is gathered on the stack.
const CODE_BURST: usize = 32;

/// A bus on which a known core has answered.
pub(crate) struct Link<B> {
    pub bus: B,
    pub core: &'static Core,
    /// The host's own limit on any wait, in cycles.
    pub timeout: u64,
}

impl<B: Bus> Link<B> {
    /// Finds out which core is on the bus. It only reads, since the device may be something else.
    pub fn identify(mut bus: B) -> Result<Self, Error<B::Error>> {
        let mut read = |register: Register| bus.read(register as u32).map_err(Error::Bus);
        let identity = read(Register::Identity)?;
        if identity != IDENTITY {
            return Err(Error::NotACore(identity));
        }
        let version = read(Register::Version)?;
        if version != VERSION {
            return Err(Error::Version(version));
        }
        let id = read(Register::Core)?;
        let core = Core::with_id(id).ok_or(Error::UnknownCore(id))?;
        for (register, expected) in [
            (Register::Field, core.field as u32),
            (Register::MaxBits, core.max_bits),
            (Register::CodeCapacity, core.code_words),
            (Register::DataCapacity, core.data_words),
        ] {
            if read(register)? != expected {
                return Err(Error::UnknownCore(id));
            }
        }
        Ok(Self { bus, core, timeout: u64::MAX })
    }

    pub fn read(&mut self, register: Register) -> Result<u32, Error<B::Error>> {
        self.bus.read(register as u32).map_err(Error::Bus)
    }

    pub fn write(&mut self, register: Register, value: u32) -> Result<(), Error<B::Error>> {
        self.bus.write(register as u32, value).map_err(Error::Bus)
    }

    pub fn command(&mut self, command: Command) -> Result<(), Error<B::Error>> {
        self.write(Register::Command, command as u32)
    }

    pub fn read_word(&mut self, address: u32) -> Result<Word, Error<B::Error>> {
        let (mut word, limbs) = (Word::default(), self.limbs());
        self.bus.read_burst(address, &mut word.limbs_mut()[..limbs]).map_err(Error::Bus)?;
        Ok(word)
    }

    pub fn write_word(&mut self, address: u32, word: &Word) -> Result<(), Error<B::Error>> {
        let limbs = self.limbs();
        self.bus.write_burst(address, &word.limbs()[..limbs]).map_err(Error::Bus)
    }

    /// Fills code memory from address 0.
    pub fn write_code(&mut self, code: impl Iterator<Item = u32>) -> Result<(), Error<B::Error>> {
        let mut code = (0..).map(CodeAddress).zip(code).peekable();
        while let Some(&(start, _)) = code.peek() {
            let mut burst = [0; CODE_BURST];
            let mut length = 0;
            for (_, instruction) in code.by_ref().take(CODE_BURST) {
                burst[length] = instruction;
                length += 1;
            }
            self.bus.write_burst(code_address(start), &burst[..length]).map_err(Error::Bus)?;
        }
        Ok(())
    }

    /// The trap that ended the last run.
    pub fn read_trap(&mut self) -> Result<Option<Trap>, Error<B::Error>> {
        let cause = match self.read(Register::TrapCause)? {
            0 => return Ok(None),
            code => TrapCause::from_code(code).ok_or(Error::Garbled(Register::TrapCause))?,
        };
        let address = CodeAddress(self.read(Register::TrapAddress)?);
        Ok(Some(Trap { cause, address, code: self.read(Register::TrapCode)? }))
    }

    /// Checks that a status bit is set. Many buses cannot report that the core refused an access,
    /// so this is how the driver knows that what it wrote or read was real.
    pub fn confirm(&mut self, state: Status) -> Result<(), Error<B::Error>> {
        if state.is_set(self.read(Register::Status)?) { Ok(()) } else { Err(Error::Disturbed) }
    }

    /// Waits for the core to finish `work` cycles and the wipe after them, and to be in `state`.
    pub fn settle(&mut self, work: u64, state: Option<Status>) -> Result<(), Error<B::Error>> {
        let cycles = (work + self.wipe_cycles()).min(self.timeout);
        let busy = 1 << Status::Busy as u32;
        let status =
            self.bus.wait_clear(Register::Status as u32, busy, cycles).map_err(Error::Bus)?;
        if Status::Busy.is_set(status) {
            return Err(Error::Timeout(cycles));
        }
        if state.is_none_or(|state| state.is_set(status)) { Ok(()) } else { Err(Error::Disturbed) }
    }

    /// A generous bound on a wipe: several passes over data memory, one limb at a time.
    fn wipe_cycles(&self) -> u64 {
        8 * u64::from(self.core.data_words) * self.limbs() as u64
    }

    /// The limbs in each of the core's words. A narrower image must still write them all.
    fn limbs(&self) -> usize {
        self.core.word_bits().div_ceil(u32::BITS) as usize
    }
}
