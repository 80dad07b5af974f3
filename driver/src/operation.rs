//! The parts of a job that a bus may carry in one round trip.

use core::ops::Deref;

use ecc19_isa::registers::{Register, Status};

use crate::{Bus, Error};

/// One of the operations that [`Bus::perform`] takes. It has no `Debug`, since it may hold a key.
pub enum Operation<'a> {
    /// Writes consecutive limbs from an address.
    Write(u32, Limbs<'a>),
    /// Reads consecutive limbs from an address.
    Read(u32, &'a mut [u32]),
    /// Waits for a register, and checks it.
    Wait {
        /// The register.
        address: u32,
        /// The bits that must clear, or else the error is [`Error::Timeout`].
        busy: u32,
        /// How many of the core's cycles they have for that.
        cycles: u64,
        /// The bits that must then be set, or else the error is [`Error::Disturbed`].
        required: u32,
        /// The bits that must then be clear, with the same error.
        forbidden: u32,
    },
}

impl Operation<'_> {
    /// Waits for a bit of the status to clear, and checks others.
    pub(crate) fn wait(busy: Status, cycles: u64, set: &[Status], clear: &[Status]) -> Self {
        let mask = |bits: &[Status]| bits.iter().map(|&bit| 1 << bit as u32).sum();
        let (busy, required, forbidden) = (mask(&[busy]), mask(set), mask(clear));
        Self::Wait { address: Register::Status as u32, busy, cycles, required, forbidden }
    }

    /// Carries out operations one at a time, up to the first that fails.
    pub(crate) fn carry_out_all<B: Bus + ?Sized>(
        mut operations: impl Iterator<Item = Self>,
        bus: &mut B,
    ) -> Result<(), Error<B::Error>> {
        operations.try_for_each(|operation| operation.carry_out(bus))
    }

    fn carry_out<B: Bus + ?Sized>(self, bus: &mut B) -> Result<(), Error<B::Error>> {
        match self {
            Self::Write(address, limbs) => match *limbs {
                [limb] => bus.write(address, limb).map_err(Error::Bus),
                _ => bus.write_burst(address, &limbs).map_err(Error::Bus),
            },
            Self::Read(address, [limb]) => {
                bus.read(address).map(|value| *limb = value).map_err(Error::Bus)
            }
            Self::Read(address, limbs) => bus.read_burst(address, limbs).map_err(Error::Bus),
            Self::Wait { address, busy, cycles, required, forbidden } => {
                match bus.wait_clear(address, busy, cycles).map_err(Error::Bus)? {
                    value if value & busy != 0 => Err(Error::Timeout(cycles)),
                    value if value & (required | forbidden) != required => Err(Error::Disturbed),
                    _ => Ok(()),
                }
            }
        }
    }
}

/// The limbs of a write, as a slice. Secrets are borrowed, so that no copy of them stays behind.
pub struct Limbs<'a>(Storage<'a>);

enum Storage<'a> {
    Borrowed(&'a [u32]),
    Owned([u32; Limbs::MAX_OWNED], usize),
}

impl Limbs<'_> {
    /// The most limbs that need no other home.
    pub(crate) const MAX_OWNED: usize = 32;

    /// Takes up to [`Self::MAX_OWNED`] limbs.
    pub(crate) fn gather(source: impl IntoIterator<Item = u32>) -> Self {
        let mut limbs = [0; Self::MAX_OWNED];
        let count = limbs.iter_mut().zip(source).map(|(limb, value)| *limb = value).count();
        Self(Storage::Owned(limbs, count))
    }
}

impl<'a> From<&'a [u32]> for Limbs<'a> {
    fn from(limbs: &'a [u32]) -> Self {
        Self(Storage::Borrowed(limbs))
    }
}

impl From<u32> for Limbs<'_> {
    fn from(limb: u32) -> Self {
        Self::gather([limb])
    }
}

impl Deref for Limbs<'_> {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        match &self.0 {
            Storage::Borrowed(limbs) => limbs,
            Storage::Owned(limbs, count) => &limbs[..*count],
        }
    }
}
