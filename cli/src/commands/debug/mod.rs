mod console;

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use anyhow::Result;
use clap::Args;
use ecc19_debugger::{Debugger, MAX_SCRIPT_BYTES, ScriptReader, Scripted};
use ecc19_emulator::Interpreter;

use self::console::Console;
use crate::{
    engine::DeviceChoice,
    files::{Files, describe},
    invocation::Invocation,
    report::Report,
};

/// Step through a program with gdb's commands; it shows any value asked for, secrets too
#[derive(Args)]
#[command(after_help = "Example:\n  ecc19 debug multiply.e19 --in a=6 --in b=7 --ex start")]
pub struct Debug {
    #[command(flatten)]
    invocation: Invocation,

    #[command(flatten)]
    device: DeviceChoice,

    /// Run the commands in a file
    #[arg(short = 'x', long = "command", value_name = "FILE")]
    scripts: Vec<PathBuf>,

    /// Run a command, after those of every `-x`; also spelled `-ex`
    #[arg(long = "ex", value_name = "COMMAND")]
    commands: Vec<String>,

    /// Leave after the commands of `-x` and `--ex`
    #[arg(long)]
    batch: bool,
}

impl Debug {
    pub fn run(self, files: &Files) -> Result<Report> {
        let device = self.device.read(files)?;
        let (job, _) = self.invocation.read(files, &device)?;
        let script = self.script(files)?;
        let core = device.core.fit(&job.program.image)?;
        let interpreter = job.load(Interpreter::new(core))?;
        let debugger = Debugger::new(&job, &interpreter)?;
        let mut console = Console { debugger, transcript: files.prints_json().then(Vec::new) };

        let is_terminal = io::stdin().is_terminal();
        let ending = if self.batch || is_terminal && files.prints_json() {
            console.play(&script)
        } else if is_terminal {
            console.converse(&script)
        } else {
            console.play(&script).and_then(|()| console.read_pipe())
        };
        let report = match ending {
            Err(error) => Report::failure(error),
            Ok(()) if console.debugger.has_failed() => Report::default().refuse(),
            Ok(()) => Report::default(),
        };
        Ok(report.field("core", core.name).field("transcript", console.transcript))
    }

    fn script(&self, files: &Files) -> Result<Vec<Scripted>> {
        let mut script = Vec::new();
        for path in &self.scripts {
            let bytes = files.read(path, "a script", MAX_SCRIPT_BYTES)?;
            script.extend(ScriptReader::new(describe(path)).finish(&bytes));
        }
        for (number, line) in (1..).zip(&self.commands) {
            script.push(Scripted::new(format!("`--ex` number {number}"), line.clone()));
        }
        Ok(script)
    }
}
