//! A simulated board: the UART top level behind a pseudo-terminal. `sim/board.cpp` is its program.

use std::{
    fs::File,
    io::{self, Seek, Write},
    process::Command,
};

use ecc19_emulator::RootSecret;
use ecc19_isa::{Core, Image};

use crate::{
    BuildError, Builder, Design, DesignError, Interface, Recipe, model, rom::Rom,
    simulation::root_limbs,
};

const HARNESS: &str = include_str!("../sim/board.cpp");

/// A core on a serial line, as a program.
#[derive(Clone, Debug)]
pub struct SimulatedBoard {
    design: Design,
    /// What `vault` gets as it starts, so that the cache holds one program for all, and no secret.
    vault: Option<(RootSecret, Rom)>,
}

impl SimulatedBoard {
    /// What stands for the name of the port in an announcement.
    pub const PORT: &str = "{port}";

    /// A board whose core loads `preload`, if there is one, after every reset.
    pub fn new(core: &Core, preload: Option<Image>) -> Result<Self, DesignError> {
        let design = Design::new(core, Interface::Uart);
        let design = preload.into_iter().try_fold(design, Design::preloaded)?;
        if core.is_vault() {
            return Err(DesignError::NoRoot(core.name));
        }
        Ok(Self { design, vault: None })
    }

    /// The same board, with a cluster of so many cores.
    pub fn clustered(self, cores: u32) -> Result<Self, DesignError> {
        Ok(Self { design: self.design.clustered(cores)?, ..self })
    }

    /// A board for `vault`, with these images in its ROM and the operating system's entropy.
    pub fn wired(core: &Core, rom: &[Image], root: RootSecret) -> Result<Self, DesignError> {
        let rom = Rom::new(core, rom)?;
        if root.is_blank() {
            return Err(DesignError::BlankRoot);
        }
        Ok(Self { design: Design::new(core, Interface::Uart), vault: Some((root, rom)) })
    }

    /// Builds the board, unless the cache has it, and gives the command that powers it up.
    ///
    /// The program prints `announcement` as one line, with its port in place of [`Self::PORT`]. It
    /// then serves the port until it is killed. `SIGUSR1` pulses reset. The command of a `vault`
    /// serves for one start, and has the root secret and the ROM on its standard input.
    pub fn command(
        &self,
        builder: &Builder,
        announcement: &str,
        progress: &dyn Fn(&str),
    ) -> Result<Command, BuildError> {
        let core = self.design.core();
        let (verilog, harness) = model::prepare(core, &self.design.verilog(), HARNESS);
        let recipe = Recipe {
            name: &format!("{}-board", core.name),
            verilog: &verilog,
            top: &self.design.top_module(),
            harness: &harness,
        };
        let mut command = Command::new(builder.compile(&recipe, progress)?);
        command.arg(announcement);
        if let Some((root, rom)) = &self.vault {
            command.stdin(handover(root, rom).map_err(BuildError::Handover)?);
        }
        Ok(command)
    }
}

/// A file that has no name, and that only its owner can read. A pipe would not hold a whole ROM, and
/// a process that turns into the board leaves nobody to write the rest.
fn handover(root: &RootSecret, rom: &Rom) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    for words in [root_limbs(root), rom.for_harness()] {
        file.write_all(&Vec::from_iter(words.into_iter().flat_map(u32::to_ne_bytes)))?;
    }
    file.rewind()?;
    Ok(file)
}
