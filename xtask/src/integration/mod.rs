//! Checks of the cores with other people's tools. They are too slow for `cargo xtask test`.

mod cocotb;
mod fusesoc;
mod litex;

use anyhow::Result;
use clap::ValueEnum;

/// One tool's check.
#[derive(Clone, Copy, ValueEnum)]
pub enum Check {
    /// FuseSoC lints every core on every bus.
    Fusesoc,
    /// Independent AXI4-Lite and Wishbone masters load, sign and look for secrets.
    Cocotb,
    /// The RISC-V CPU of a LiteX system signs through the C driver, and OpenSSL verifies.
    Litex,
}

/// Runs one check, or all of them.
pub fn run(only: Option<Check>) -> Result<()> {
    let checks = if only.is_some() { only.as_slice() } else { Check::value_variants() };
    checks.iter().try_for_each(|check| match check {
        Check::Fusesoc => fusesoc::run(),
        Check::Cocotb => cocotb::run(),
        Check::Litex => litex::run(),
    })
}
