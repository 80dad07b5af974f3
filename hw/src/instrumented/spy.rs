//! A bus that reads all it can before the driver wipes the core, as a hostile host would.

use std::ops::Range;

use ecc19_driver::Bus;
use ecc19_isa::{
    DataAddress, Word,
    registers::{Command, Register, data_address},
};

use crate::{Simulation, SimulationError};

pub struct Spy {
    pub simulation: Simulation,
    pub limbs: usize,
    /// The data words to try.
    pub addresses: Range<u32>,
    /// Those that could be read, and were not zero.
    pub seen: Vec<(DataAddress, Word)>,
}

impl Spy {
    pub fn look(&mut self) -> Result<(), SimulationError> {
        for address in self.addresses.clone().map(DataAddress) {
            let mut word = Word::default();
            let limbs = &mut word.limbs_mut()[..self.limbs];
            match self.simulation.read_burst(data_address(address), limbs) {
                Ok(()) if word != Word::default() => self.seen.push((address, word)),
                Ok(()) | Err(SimulationError::Refused(_) | SimulationError::Silent(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}

impl Bus for Spy {
    type Error = SimulationError;

    fn read(&mut self, address: u32) -> Result<u32, SimulationError> {
        self.simulation.read(address)
    }

    fn write(&mut self, address: u32, value: u32) -> Result<(), SimulationError> {
        if (address, value) == (Register::Command as u32, Command::Wipe as u32) {
            self.look()?;
        }
        self.simulation.write(address, value)
    }

    fn read_burst(&mut self, address: u32, values: &mut [u32]) -> Result<(), SimulationError> {
        self.simulation.read_burst(address, values)
    }

    fn write_burst(&mut self, address: u32, values: &[u32]) -> Result<(), SimulationError> {
        match values {
            &[value] => self.write(address, value),
            _ => self.simulation.write_burst(address, values),
        }
    }

    fn wait_clear(&mut self, address: u32, mask: u32, cycles: u64) -> Result<u32, SimulationError> {
        self.simulation.wait_clear(address, mask, cycles)
    }
}
