//! The choice of a core, and of the engine that stands for it.

mod core_choice;
mod engines;
mod port;
mod root;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};

pub use self::{
    core_choice::CoreChoice,
    engines::{Compilation, Engines, is_not_in_rom},
    port::{PortChoice, progress_bar},
    root::RootChoice,
};
use crate::files::Files;

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Kind {
    /// The reference interpreter, which counts the core's cycles exactly
    #[default]
    Interp,
    /// Native code from LLVM, with the interpreter's results and cycle counts
    Jit,
    /// The core's Verilog, simulated by Verilator
    Rtl,
}

/// What a command takes that has no engine but the interpreter.
#[derive(Args)]
pub struct DeviceChoice {
    #[command(flatten)]
    core: CoreChoice,

    #[command(flatten)]
    root: RootChoice,
}

impl DeviceChoice {
    /// Reads the file of these options. Like any input, it comes before the outputs.
    pub fn read(&self, files: &Files) -> Result<Engines> {
        let (core, root) = self.root.read(files, &self.core)?;
        Ok(Engines { core, root, ..Engines::default() })
    }
}

#[derive(Args)]
pub struct EngineChoice {
    /// What runs the microcode
    #[arg(long, value_enum, default_value_t, ignore_case = true, conflicts_with = "port")]
    engine: Kind,

    #[command(flatten)]
    device: DeviceChoice,

    #[command(flatten)]
    port: PortChoice,
}

impl EngineChoice {
    /// As [`DeviceChoice::read`].
    pub fn read(&self, files: &Files) -> Result<Engines> {
        ensure!(
            !(self.device.root.is_named() && self.port.is_named()),
            "a board has its own root secret, which no host can set: give `--port` for the board, \
             or `--root-secret` for an emulated vault, and not both"
        );
        Ok(Engines { kind: self.engine, port: self.port.clone(), ..self.device.read(files)? })
    }
}
