//! A simulated board: the UART top level behind a pseudo-terminal. `sim/board.cpp` is its program.

use std::process::Command;

use ecc19_isa::{Core, Image, Misfit};

use crate::{BuildError, Builder, Design, Interface, Recipe};

const HARNESS: &str = include_str!("../sim/board.cpp");

/// A core on a serial line, as a program.
#[derive(Clone, Debug)]
pub struct SimulatedBoard(Design);

impl SimulatedBoard {
    /// What stands for the name of the port in an announcement.
    pub const PORT: &str = "{port}";

    /// A board whose core loads `preload`, if there is one, after every reset.
    pub fn new(core: &Core, preload: Option<Image>) -> Result<Self, Misfit> {
        let design = Design::new(core, Interface::Uart);
        preload.into_iter().try_fold(design, Design::preloaded).map(Self)
    }

    /// Builds the board, unless the cache has it, and gives the command that powers it up.
    ///
    /// The program prints `announcement` as one line, with its port in place of [`Self::PORT`]. It
    /// then serves the port until it is killed. `SIGUSR1` pulses reset.
    pub fn command(
        &self,
        builder: &Builder,
        announcement: &str,
        progress: &dyn Fn(&str),
    ) -> Result<Command, BuildError> {
        let recipe = Recipe {
            name: &format!("{}-board", self.0.core().name),
            verilog: &self.0.verilog(),
            top: &self.0.top_module(),
            harness: HARNESS,
        };
        let mut command = Command::new(builder.compile(&recipe, progress)?);
        command.arg(announcement);
        Ok(command)
    }
}
