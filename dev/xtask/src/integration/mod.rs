//! Checks with other people's tools. They are too slow for `cargo xtask test`.

mod cocotb;
mod fusesoc;
mod litex;
mod python;
mod scalib;

use std::{env, path::PathBuf};

use anyhow::Result;
use clap::ValueEnum;

use crate::{
    one_or_all,
    shell::{self, command},
};

/// One tool's check.
#[derive(Clone, Copy, ValueEnum)]
pub enum Check {
    /// FuseSoC lints every core on every bus.
    Fusesoc,
    /// Independent masters of each bus load, sign and look for secrets.
    Cocotb,
    /// The RISC-V CPU of a LiteX system signs through the C driver, and OpenSSL verifies.
    Litex,
    /// pip installs the Python package and its wheel, and the examples run outside the checkout.
    Python,
    /// SCALib computes the same t as `ecc19 leakage`, from its traces.
    Scalib,
}

/// Runs one check, or all of them.
pub fn run(only: Option<Check>) -> Result<()> {
    one_or_all(&only).iter().try_for_each(|check| match check {
        Check::Fusesoc => fusesoc::run(),
        Check::Cocotb => cocotb::run(),
        Check::Litex => litex::run(),
        Check::Python => python::run(),
        Check::Scalib => scalib::run(),
    })
}

/// Builds the `ecc19` command, which Cargo puts beside this program.
fn build_command() -> Result<PathBuf> {
    shell::run(&mut command("cargo", &["build", "--locked", "--package", "ecc19"]))?;
    Ok(env::current_exe()?.with_file_name("ecc19"))
}
