use std::path::PathBuf;

use anyhow::Result;
use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use ecc19_hw::{Design, Interface};
use ecc19_isa::{CORES, Core};

use crate::{engine::core_parser, files::Files, program::read_image, report::Report};

/// Write a core with its bus as one Verilog file
#[derive(Args)]
#[command(after_help = "Example:\n  ecc19 verilog --core standard -o ecc19_standard.v")]
pub struct Verilog {
    /// The core
    #[arg(long, value_name = "NAME", default_value = CORES[0].name)]
    #[arg(value_parser = core_parser(), ignore_case = true)]
    core: &'static Core,

    /// The bus; the top module is `ecc19_CORE` on AXI4-Lite, and `ecc19_CORE_BUS` on the others
    #[arg(long, default_value = Interface::Axi.name())]
    #[arg(value_parser = interface_parser(), ignore_case = true)]
    bus: Interface,

    /// An image that the core loads by itself after every reset
    #[arg(long, value_name = "IMAGE")]
    preload: Option<PathBuf>,

    /// Where to write the Verilog
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Verilog {
    pub fn run(self, files: &Files) -> Result<Report> {
        let mut design = Design::new(self.core, self.bus);
        if let Some(path) = &self.preload {
            design = design.preloaded(read_image(files, path)?)?;
        }
        files.output(&self.output)?.write(design.verilog().as_bytes())?;
        Ok(Report::default().field("core", self.core.name).field("top", design.top_module()))
    }
}

fn interface_parser() -> impl TypedValueParser<Value = Interface> {
    PossibleValuesParser::new(Interface::ALL.map(Interface::name)).try_map(|name| {
        let named = |interface: &Interface| interface.name().eq_ignore_ascii_case(&name);
        Interface::ALL.into_iter().find(named).ok_or("no such bus")
    })
}
