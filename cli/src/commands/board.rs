use std::process::Command;

use anyhow::{Context, Result};
use clap::Args;
use ecc19_hw::{Builder, SimulatedBoard};
use serde_json::json;

use crate::{
    design::DesignChoice,
    engine::RootChoice,
    files::Files,
    interrupt,
    report::{self, Report},
};

/// Simulate a board behind a pseudo-terminal, until stopped
///
/// The first line of output is the port, for `--port`. SIGUSR1 pulses the board's reset.
#[derive(Args)]
#[command(after_help = "Examples:
  ecc19 board --core standard
  ecc19 board --core vault --root-secret root.hex")]
pub struct Board {
    #[command(flatten)]
    design: DesignChoice,

    #[command(flatten)]
    root: RootChoice,
}

impl Board {
    pub fn run(self, files: &Files) -> Result<Report> {
        let contents = self.design.read(files, &self.root)?;
        let core = &contents.core;
        let board = match contents.root()? {
            Some(root) => SimulatedBoard::wired(core, &contents.rom, root.clone())?,
            None => SimulatedBoard::new(core, contents.preload)?,
        };
        let board = contents.cores.into_iter().try_fold(board, SimulatedBoard::clustered)?;
        let port = SimulatedBoard::PORT;
        let announcement = match files.prints_json() {
            true => json!({ "port": port, "core": core.name }).to_string(),
            false => port.into(),
        };
        let mut command = board.command(&Builder::from_env()?, &announcement, &report::tell)?;
        interrupt::obey();
        become_program(&mut command).with_context(|| {
            let program = command.get_program().display();
            format!("cannot start the simulation {program}; delete it to have it rebuilt")
        })
    }
}

/// The simulation takes this process over, so it gets every signal, and none can orphan it.
#[cfg(unix)]
fn become_program(command: &mut Command) -> Result<Report> {
    Err(std::os::unix::process::CommandExt::exec(command).into())
}

#[cfg(not(unix))]
fn become_program(_: &mut Command) -> Result<Report> {
    anyhow::bail!("this system has no pseudo-terminals")
}
