//! The register-level driver for ecc19 cores.
//!
//! A [`Driver`] reaches a core through any [`Bus`]: [`Mmio`] on a processor beside the core, or a
//! link to a board or a simulation. It needs no operating system and no allocator.
//!
//! ```no_run
//! use core::ptr::{NonNull, with_exposed_provenance_mut};
//! use ecc19_driver::{Driver, Mmio};
//! use ecc19_isa::{CodeAddress, DEFAULT_BUDGET, DataAddress, Word, image::View};
//!
//! # fn main() -> Result<(), Box<dyn core::error::Error>> {
//! # let firmware: &[u8] = &[];
//! let base = NonNull::new(with_exposed_provenance_mut(0x4000_0000)).unwrap();
//! // SAFETY: this system maps the core there, and nothing else uses it.
//! let mut driver = Driver::new(unsafe { Mmio::new(base) })?;
//! driver.load(&View::parse(firmware)?)?;
//!
//! // `View::symbols` gives the addresses of entries, inputs and outputs.
//! let inputs = [(DataAddress(0), &Word::from(6)), (DataAddress(1), &Word::from(7))];
//! driver.run(CodeAddress(0), &inputs, DEFAULT_BUDGET)?.result?;
//! let product = driver.output(DataAddress(2))?;
//! # Ok(())
//! # }
//! ```
//!
//! With the `alloc` feature, `BusEngine` makes an `Engine` of any bus. With `serial`,
//! `serial::SerialBus` is the bus of a board on a serial port.

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "serial")]
extern crate std;

mod adopting;
mod bus;
#[cfg(feature = "alloc")]
mod catalogue;
mod driver;
#[cfg(feature = "alloc")]
mod engine;
mod error;
mod inputs;
mod link;
mod loading;
mod message;
mod mmio;
mod operation;
mod packets;
mod queue;
mod rom;
mod run;
mod running;
#[cfg(feature = "serial")]
pub mod serial;

pub use bus::Bus;
#[cfg(feature = "alloc")]
pub use catalogue::{NotInRom, RomImage};
pub use driver::Driver;
#[cfg(feature = "alloc")]
pub use engine::BusEngine;
pub use error::Error;
pub use loading::{Progress, image_bursts};
pub use message::{Feeder, Pass};
pub use mmio::{BadAddress, Mmio};
pub use operation::{Limbs, Operation};
pub use packets::{JobPacket, PacketError, ResultPacket};
pub use queue::Queue;
pub use run::Completion;
