use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use ecc19_isa::image::Needs;

use crate::{
    engine::CoreChoice,
    files::Files,
    program::{self, Defines},
    report::Report,
};

/// Assemble a source file into an image
#[derive(Args)]
#[command(after_help = "Example:\n  ecc19 asm multiply.e19 -o multiply.bin -D ROUNDS=4")]
pub struct Asm {
    /// The source
    file: PathBuf,

    /// Where to write the image
    #[arg(short, long, value_name = "IMAGE")]
    output: PathBuf,

    #[command(flatten)]
    defines: Defines,

    #[command(flatten)]
    core: CoreChoice,
}

impl Asm {
    pub fn run(self, files: &Files) -> Result<Report> {
        let image = program::read_source(files, &self.file, &self.defines)?.image;
        // An image is the same for every core, so it is written even if none has room for it.
        let report = match self.core.fit(&image) {
            Ok(core) => Report::default().field("core", core.name),
            Err(misfit) if self.core.is_named() => return Err(misfit),
            Err(misfit) => Report::default().note(format_args!("warning: {misfit}")),
        };
        files.output(&self.output)?.write(&image.to_bytes())?;
        let Needs { code_words, data_words, .. } = image.needs();
        Ok(report.note(format_args!("{code_words} instructions, {data_words} data words")))
    }
}
