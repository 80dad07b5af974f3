use std::path::PathBuf;

use anyhow::Result;
use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use ecc19_hw::{Design, Interface};

use crate::{design::DesignChoice, engine::RootChoice, files::Files, report::Report};

/// Write a core with its bus as one Verilog file
#[derive(Args)]
#[command(after_help = "Examples:
  ecc19 verilog --core standard -o ecc19_standard.v
  ecc19 verilog --bus apb --name boot_check --preload boot.bin --fit -o boot_check.v
  ecc19 verilog --core fast --cores 2 -o ecc19_cluster.v
  ecc19 verilog --core vault --rom first.bin --rom second.bin -o ecc19_vault.v")]
pub struct Verilog {
    #[command(flatten)]
    design: DesignChoice,

    /// The bus
    #[arg(long, default_value = Interface::Axi.name())]
    #[arg(value_parser = interface_parser(), ignore_case = true)]
    bus: Interface,

    /// The top module, whose name the others start with [default: `ecc19_CORE` on AXI4-Lite, and
    /// `ecc19_CORE_BUS` on the other buses]
    #[arg(long, value_name = "NAME")]
    name: Option<String>,

    /// Where to write the Verilog
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Verilog {
    pub fn run(self, files: &Files) -> Result<Report> {
        let design = self.design.read(files, &RootChoice::default())?.design(self.bus)?;
        let design = self.name.as_deref().into_iter().try_fold(design, Design::named)?;
        files.output(&self.output)?.write(design.verilog().as_bytes())?;
        let core = design.core();
        let report = Report::default().field("core", core.name).field("top", design.top_module());
        let report = design.cores().into_iter().fold(report, |it, cores| it.field("cores", cores));
        Ok(report.field("code_words", core.code_words).field("data_words", core.data_words))
    }
}

fn interface_parser() -> impl TypedValueParser<Value = Interface> {
    PossibleValuesParser::new(Interface::ALL.map(Interface::name))
        .try_map(|name| Interface::named(&name).ok_or("no such bus"))
}
