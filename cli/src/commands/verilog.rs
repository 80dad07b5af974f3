use std::path::PathBuf;

use anyhow::Result;
use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use ecc19_hw::{Design, Interface};

use crate::{engine::CoreChoice, files::Files, program::read_image, report::Report};

/// Write a core with its bus as one Verilog file
#[derive(Args)]
#[command(after_help = "Example:\n  ecc19 verilog --core standard -o ecc19_standard.v")]
pub struct Verilog {
    #[command(flatten)]
    core: CoreChoice,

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
        let image = self.preload.map(|path| read_image(files, &path)).transpose()?;
        let core = self.core.for_design(image.as_ref())?;
        let design = image.into_iter().try_fold(Design::new(core, self.bus), Design::preloaded)?;
        files.output(&self.output)?.write(design.verilog().as_bytes())?;
        Ok(Report::default().field("core", core.name).field("top", design.top_module()))
    }
}

fn interface_parser() -> impl TypedValueParser<Value = Interface> {
    PossibleValuesParser::new(Interface::ALL.map(Interface::name))
        .try_map(|name| Interface::named(&name).ok_or("no such bus"))
}
