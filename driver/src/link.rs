//! A bus, in the terms of the register map.

use core::slice;

use ecc19_isa::{
    Core, Word,
    image::View,
    registers::{Command, IDENTITY, Register, Status, VAULT_VERSION, VERSION},
};

use crate::{Bus, Error, Operation, Progress, loading::bursts};

/// At 50 MHz this is two thirds of a second, in which a source of 2,300 bits a second can serve the
/// start-up test and two words.
const DEFAULT_ENTROPY_TIMEOUT: u64 = 1 << 25;

/// A bus on which a known core has answered.
pub(crate) struct Link<B> {
    pub bus: B,
    pub core: Core,
    /// The host's own limit on any wait, in cycles.
    pub timeout: u64,
    /// The cycles for which a run may wait for entropy at a stretch.
    pub entropy_timeout: u64,
}

impl<B: Bus> Link<B> {
    /// Finds out which core is on the bus. It only reads, since the device may be something else.
    pub fn identify(mut bus: B) -> Result<Self, Error<B::Error>> {
        let [identity, version] = read_all(&mut bus, [Register::Identity, Register::Version])?;
        if identity != IDENTITY {
            return Err(Error::NotACore(identity));
        }
        if !(VERSION..=VAULT_VERSION).contains(&version) {
            return Err(Error::Version(version));
        }
        use Register::{CodeCapacity, DataCapacity, Field, MaxBits};
        let [id, field, max_bits, code_words, data_words] =
            read_all(&mut bus, [Register::Core, Field, MaxBits, CodeCapacity, DataCapacity])?;
        let core = Core::with_id(id)
            .filter(|it| [field, max_bits] == [it.field as u32, it.max_bits])
            .filter(|it| it.is_vault() == (version == VAULT_VERSION))
            .and_then(|it| it.with_memories(code_words, data_words))
            .ok_or(Error::UnknownCore(id))?;
        Ok(Self { bus, core, timeout: u64::MAX, entropy_timeout: DEFAULT_ENTROPY_TIMEOUT })
    }

    /// On a slow bus, each call is a round trip.
    pub fn perform<'a>(
        &mut self,
        operations: impl IntoIterator<Item = Operation<'a>>,
    ) -> Result<(), Error<B::Error>> {
        self.bus.perform(&mut operations.into_iter())
    }

    /// Claims and wipes the core, and tells whether it holds the image with this checksum.
    pub fn wipe_and_recognise(&mut self, wanted: u32) -> Result<bool, Error<B::Error>> {
        let (mut checksum, mut status) = (0, 0);
        self.perform([
            command(Command::Claim),
            command(Command::Wipe),
            self.settle(0, &[], &[]),
            read(Register::Checksum, &mut checksum),
            read(Register::Status, &mut status),
        ])?;
        confirm(status, Status::Claimed)?;
        Ok(Status::Loaded.is_set(status) && checksum == wanted)
    }

    /// Claims the core, and loads an image for which it has room.
    pub fn load(
        &mut self,
        image: &View<'_>,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<(), Error<B::Error>> {
        if self.core.is_vault() {
            return self.select(image);
        }
        let core = self.core;
        let total = bursts(&core, image).map(|(_, limbs)| limbs.len()).sum();
        let mut done = 0;
        let writes = bursts(&core, image).map(|(address, limbs)| {
            done += limbs.len();
            progress(Progress { done, total });
            Operation::Write(address, limbs)
        });
        let loading = self.settle(0, &[Status::Claimed, Status::Loading], &[]);
        let begin = [command(Command::Claim), command(Command::BeginLoad), loading];
        let end = [command(Command::Commit), self.settle_loaded()];
        self.perform(begin.into_iter().chain(writes).chain(end))
    }

    /// Waits for the core to finish `work` cycles and the wipe after them, and checks its status.
    pub fn settle<'a>(&self, work: u64, set: &[Status], clear: &[Status]) -> Operation<'a> {
        Operation::wait(Status::Busy, self.patience(work), set, clear)
    }

    /// The cycles to allow for `work` cycles and the wipe after them.
    pub fn patience(&self, work: u64) -> u64 {
        work.saturating_add(self.wipe_cycles()).min(self.timeout)
    }

    /// Waits for the core to be idle, with the image that this host gave it.
    pub fn settle_loaded<'a>(&self) -> Operation<'a> {
        self.settle(0, &[Status::Claimed, Status::Loaded], &[])
    }

    /// A generous bound on a wipe: several passes over data memory, one limb at a time. A small
    /// memory takes no less than the registers do.
    fn wipe_cycles(&self) -> u64 {
        8 * u64::from(self.core.data_words.max(self.core.original().data_words))
            * self.core.limbs() as u64
    }
}

pub fn read(register: Register, value: &mut u32) -> Operation<'_> {
    Operation::Read(register as u32, slice::from_mut(value))
}

pub fn write<'a>(register: Register, value: u32) -> Operation<'a> {
    Operation::Write(register as u32, value.into())
}

pub fn command<'a>(command: Command) -> Operation<'a> {
    write(Register::Command, command as u32)
}

pub fn read_word<'a>(core: &Core, address: u32, word: &'a mut Word) -> Operation<'a> {
    Operation::Read(address, &mut word.limbs_mut()[..core.limbs()])
}

pub fn write_word<'a>(core: &Core, address: u32, word: &'a Word) -> Operation<'a> {
    Operation::Write(address, word.limbs()[..core.limbs()].into())
}

/// Checks that a bit of `status` is set. Many buses cannot report that the core refused an access,
/// so this is how the driver knows that what it read was real. A core that lost its claim has been
/// reset, even if it has since loaded an image by itself.
pub fn confirm<E>(status: u32, state: Status) -> Result<(), Error<E>> {
    (Status::Claimed.is_set(status) && state.is_set(status)).then_some(()).ok_or(Error::Disturbed)
}

pub fn read_all<B: Bus, const N: usize>(
    bus: &mut B,
    registers: [Register; N],
) -> Result<[u32; N], Error<B::Error>> {
    let mut values = [0; N];
    bus.perform(&mut registers.into_iter().zip(&mut values).map(|(it, value)| read(it, value)))?;
    Ok(values)
}
