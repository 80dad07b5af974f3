//! Verilog of the ecc19 cores, and an engine that simulates it.
//!
//! The Verilog is generated from the SpinalHDL sources in `spinal/`. A [`Builder`] has Verilator
//! compile it into a [`Model`], a program that is kept in a cache. A [`Simulation`] is a running
//! model seen as a bus, and [`Rtl`] is the real driver on that bus. [`first_difference`] compares
//! what it did with what another engine did. A [`SimulatedBoard`] is a core behind a
//! pseudo-terminal, and [`synthesis`] takes a [`Design`] to an FPGA.
//!
//! On Unix, no tool or simulation outlives the process that started it, however that ends.

mod board;
mod children;
mod cluster;
mod design;
mod error;
mod instrumented;
mod lockstep;
mod model;
mod name;
mod preload;
mod rom;
mod rtl;
mod simulation;
mod sizes;
mod streaming;
pub mod synthesis;
mod verilog;

pub use board::SimulatedBoard;
pub use children::stop_children;
pub use design::{Design, Interface};
pub use error::DesignError;
pub use instrumented::{Flip, Flipped, Instrumented, Part, Phase, Toggles};
pub use lockstep::{Difference, Trace, first_difference};
pub use model::{BuildError, Builder, Model, Recipe};
pub use name::NameFault;
pub use rom::RomFault;
pub use rtl::Rtl;
pub use simulation::{Beat, Simulation, SimulationError, Streamed, Traffic};
