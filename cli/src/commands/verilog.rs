use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use ecc19_isa::{CORES, Core};

use crate::{engine::core_parser, files::Files, report::Report};

/// Write a core with its bus as one Verilog file
#[derive(Args)]
#[command(after_help = "Example:\n  ecc19 verilog --core standard -o ecc19_standard.v")]
pub struct Verilog {
    /// The core; the top module is `ecc19_NAME`
    #[arg(long, value_name = "NAME", default_value = CORES[0].name)]
    #[arg(value_parser = core_parser(), ignore_case = true)]
    core: &'static Core,

    /// Where to write the Verilog
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Verilog {
    pub fn run(self, files: &Files) -> Result<Report> {
        files.output(&self.output)?.write(ecc19_hw::verilog(self.core).as_bytes())?;
        Ok(Report::default().field("core", self.core.name))
    }
}
