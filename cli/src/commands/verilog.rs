use std::path::PathBuf;

use anyhow::Result;
use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use ecc19_hw::Interface;

use crate::{design::DesignChoice, engine::RootChoice, files::Files, report::Report};

/// Write a core with its bus as one Verilog file
#[derive(Args)]
#[command(after_help = "Examples:
  ecc19 verilog --core standard -o ecc19_standard.v
  ecc19 verilog --core vault --rom first.bin --rom second.bin -o ecc19_vault.v")]
pub struct Verilog {
    #[command(flatten)]
    design: DesignChoice,

    /// The bus; the top module is `ecc19_CORE` on AXI4-Lite, and `ecc19_CORE_BUS` on the others
    #[arg(long, default_value = Interface::Axi.name())]
    #[arg(value_parser = interface_parser(), ignore_case = true)]
    bus: Interface,

    /// Where to write the Verilog
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Verilog {
    pub fn run(self, files: &Files) -> Result<Report> {
        let design = self.design.read(files, &RootChoice::default())?.design(self.bus)?;
        files.output(&self.output)?.write(design.verilog().as_bytes())?;
        Ok(Report::default().field("core", design.core().name).field("top", design.top_module()))
    }
}

fn interface_parser() -> impl TypedValueParser<Value = Interface> {
    PossibleValuesParser::new(Interface::ALL.map(Interface::name))
        .try_map(|name| Interface::named(&name).ok_or("no such bus"))
}
