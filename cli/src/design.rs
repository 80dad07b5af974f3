//! The options that say what a design has built in: its core, and an image or a ROM.

use std::{ops::RangeInclusive, path::PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, builder::RangedI64ValueParser, value_parser};
use ecc19_emulator::RootSecret;
use ecc19_firmware::vault::default_rom;
use ecc19_hw::{Design, Interface};
use ecc19_isa::{Core, Image, cluster::MAX_CORES, image::Needs};

use crate::{
    engine::{CoreChoice, RootChoice},
    files::{Files, describe},
    program::read_image,
};

#[derive(Args)]
pub struct DesignChoice {
    #[command(flatten)]
    core: CoreChoice,

    /// So many cores behind the one bus, with a queue of jobs
    #[arg(long, value_name = "N", value_parser = size_parser(1..=MAX_CORES))]
    cores: Option<u32>,

    /// An image that the core loads by itself after every reset
    #[arg(long, value_name = "IMAGE")]
    preload: Option<PathBuf>,

    /// An image for the ROM of `vault` [default: the firmware for secp256k1, P-256, Ed25519 and X25519]
    #[arg(long, value_name = "IMAGE", num_args = 1..)]
    rom: Vec<PathBuf>,

    /// The size of code memory, in instructions [default: 4096]
    #[arg(long, value_name = "N", value_parser = size_parser(Core::CODE_SIZES))]
    code_words: Option<u32>,

    /// The size of data memory, in words [default: 512]
    #[arg(long, value_name = "N", value_parser = size_parser(Core::DATA_SIZES))]
    data_words: Option<u32>,

    /// Make each memory whose size is not given just large enough for the images that are built in
    #[arg(long)]
    fit: bool,
}

pub fn size_parser(sizes: RangeInclusive<u32>) -> RangedI64ValueParser<u32> {
    value_parser!(u32).range(i64::from(*sizes.start())..=i64::from(*sizes.end()))
}

/// A core, with all that is fixed when its Verilog is written.
pub struct Contents {
    pub core: Core,
    /// The size of a cluster.
    pub cores: Option<u32>,
    /// Never for a vault.
    pub preload: Option<Image>,
    /// For a vault alone, like the root secret.
    pub rom: Vec<Image>,
    root: Option<RootSecret>,
}

impl DesignChoice {
    pub fn read(&self, files: &Files, root: &RootChoice) -> Result<Contents> {
        let (core, root) = root.read(files, &self.core)?;
        let core = if self.rom.is_empty() { core } else { core.vault_for("--rom")? };
        let preload = self.preload.as_ref().map(|path| read_image(files, path)).transpose()?;
        let core = core.for_design(preload.as_ref())?;
        ensure!(
            preload.is_none() || !core.is_vault(),
            "core `{core}` runs only the images in its ROM: give `--rom IMAGE` in the place of \
             `--preload`"
        );
        let rom = match self.rom.is_empty() && core.is_vault() {
            true => default_rom()?,
            false => self.rom.iter().map(|path| read_image(files, path)).collect::<Result<_>>()?,
        };
        let core = self.sized(core, preload.iter().chain(&rom).map(Image::needs).collect())?;
        for (path, image) in self.rom.iter().zip(&rom) {
            let fit = core.admit(image.needs());
            fit.with_context(|| format!("cannot put {} in the ROM", describe(path)))?;
        }
        preload.iter().try_for_each(|image| core.admit(image.needs()))?;
        Ok(Contents { core, cores: self.cores, preload, rom, root })
    }

    fn sized(&self, core: &Core, images: Vec<Needs>) -> Result<Core> {
        ensure!(!self.fit || !images.is_empty(), "`--fit` needs an image: give `--preload IMAGE`");
        let fitting = |sizes: RangeInclusive<u32>, size: fn(&Needs) -> u32| {
            self.fit.then(|| images.iter().map(size).fold(*sizes.start(), u32::max))
        };
        let code = self.code_words.or(fitting(Core::CODE_SIZES, |it| it.code_words));
        let data = self.data_words.or(fitting(Core::DATA_SIZES, |it| it.data_words));
        let core =
            core.with_memories(code.unwrap_or(core.code_words), data.unwrap_or(core.data_words));
        Ok(core.expect("the options and the images keep to the limits"))
    }
}

impl Contents {
    /// The core on a bus. A vault has ports for its root secret and its entropy.
    pub fn design(self, bus: Interface) -> Result<Design> {
        let design = Design::new(&self.core, bus);
        let design = self.cores.into_iter().try_fold(design, Design::clustered)?;
        Ok(match self.core.is_vault() {
            true => design.with_rom(&self.rom)?,
            false => self.preload.into_iter().try_fold(design, Design::preloaded)?,
        })
    }

    /// The root secret of a board, which it has if and only if its core is a vault.
    pub fn root(&self) -> Result<Option<&RootSecret>> {
        ensure!(
            self.root.is_some() || !self.core.is_vault(),
            "a board with core `{}` needs `--root-secret FILE`, and there is no default: \
             `openssl rand -hex 32` prints a new one",
            self.core
        );
        Ok(self.root.as_ref())
    }
}
