//! The bus of a processor that has the core in its address space.

// Reaching a device's registers is beyond what the compiler can check.
#![allow(unsafe_code)]

use core::ptr::NonNull;

use ecc19_isa::registers::ADDRESS_BITS;

use crate::Bus;

/// Volatile 32-bit accesses to a memory-mapped core.
#[derive(Debug)]
pub struct Mmio {
    base: NonNull<u32>,
}

// SAFETY: `new` makes this value the port's only user, and the port is tied to no thread.
unsafe impl Send for Mmio {}

/// An address is unaligned, or lies beyond the register port.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("address {0:#x} is unaligned or beyond the register port")]
pub struct BadAddress(pub u32);

impl Mmio {
    /// The bytes of address space that the port takes.
    pub const SIZE: usize = 1 << ADDRESS_BITS;

    /// A bus to the port that starts at `base`.
    ///
    /// # Safety
    ///
    /// `base` must be aligned, and the [`SIZE`](Self::SIZE) bytes from it must be valid for
    /// volatile reads and writes, by this value alone, for as long as it lives. Map them as device
    /// memory, so that accesses reach the core uncached and in order.
    pub const unsafe fn new(base: NonNull<u32>) -> Self {
        Self { base }
    }

    fn limb(&self, address: u32) -> Result<*mut u32, BadAddress> {
        let valid = address.is_multiple_of(4) && address >> ADDRESS_BITS == 0;
        let limb = self.base.as_ptr().wrapping_byte_add(address as usize);
        valid.then_some(limb).ok_or(BadAddress(address))
    }
}

impl Bus for Mmio {
    type Error = BadAddress;

    fn read(&mut self, address: u32) -> Result<u32, BadAddress> {
        // SAFETY: the limb is aligned, and inside the range that `new` was promised.
        Ok(unsafe { self.limb(address)?.read_volatile() })
    }

    fn write(&mut self, address: u32, value: u32) -> Result<(), BadAddress> {
        // SAFETY: as in `read`.
        unsafe { self.limb(address)?.write_volatile(value) };
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use super::*;

    #[test]
    fn reaches_the_whole_port_and_nothing_else() {
        let mut memory = std::vec![0u32; Mmio::SIZE / 4];
        // SAFETY: the vector is as large as the port, and is left alone while the bus is in use.
        let mut bus = unsafe { Mmio::new(NonNull::from(memory.as_mut_slice()).cast()) };
        let end = Mmio::SIZE as u32;

        assert_eq!(bus.write_burst(end - 8, &[5, 6, 7]), Err(BadAddress(end)));
        assert_eq!(bus.write(2, 1), Err(BadAddress(2)));
        assert_eq!(bus.read(u32::MAX - 3), Err(BadAddress(u32::MAX - 3)));
        let mut last = [9; 3];
        assert_eq!(bus.read_burst(end - 12, &mut last), Ok(()));
        assert_eq!(last, [0, 5, 6]);
        assert!(memory.ends_with(&last));
    }
}
