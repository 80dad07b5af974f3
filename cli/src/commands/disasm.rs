use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::{files::Files, program, report::Report};

/// Print an image as source that assembles to the same code
#[derive(Args)]
#[command(after_help = "Example:\n  ecc19 disasm multiply.bin")]
pub struct Disasm {
    /// The image
    image: PathBuf,
}

impl Disasm {
    pub fn run(self, files: &Files) -> Result<Report> {
        let source = ecc19_assembler::disassemble(&program::read_image(files, &self.image)?);
        Ok(Report::default().line(&source).field("source", source))
    }
}
