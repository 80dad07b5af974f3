//! Verilog of the ecc19 cores, and an engine that simulates it.
//!
//! The Verilog is generated from the SpinalHDL sources in `spinal/`. A [`Builder`] has Verilator
//! compile it into a [`Model`], a program that is kept in a cache. A [`Simulation`] is a running
//! model seen as a bus, and [`Rtl`] is the real driver on that bus. [`first_difference`] compares
//! what it did with what another engine did.

mod lockstep;
mod model;
mod rtl;
mod simulation;

use ecc19_isa::{CORES, Core};

pub use lockstep::{Difference, Trace, first_difference};
pub use model::{BuildError, Builder, Model};
pub use rtl::Rtl;
pub use simulation::{Simulation, SimulationError};

/// The Verilog of each core, in the order of [`CORES`].
static VERILOG: [&str; CORES.len()] =
    [include_str!("../verilog/ecc19_standard.v"), include_str!("../verilog/ecc19_wide.v")];

/// A core with its AXI4-Lite port, as one file whose top module is [`top_module`].
///
/// # Panics
///
/// If the core is not one of [`CORES`].
pub fn verilog(core: &Core) -> &'static str {
    VERILOG[CORES.iter().position(|known| known == core).expect("the core is one of CORES")]
}

/// The name of a core's top module.
pub fn top_module(core: &Core) -> String {
    format!("ecc19_{}", core.name)
}
