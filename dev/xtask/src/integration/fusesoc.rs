//! The lint target of `ecc19.core`, for every core on every bus.

use std::fs;

use anyhow::Result;
use ecc19_firmware::vault::default_rom;
use ecc19_hw::{Design, Interface};
use ecc19_isa::CORES;

use crate::{
    generate::fusesoc::{VAULT_FILE, flag},
    python,
    shell::{self, root},
    tools,
};

const LINT: &[&str] = &["run", "--target=lint", "--clean", "--build-root=target/fusesoc"];

pub fn run() -> Result<()> {
    tools::install(&[tools::SIMULATION])?;
    let bin = python::environment("dev/xtask/fusesoc.txt")?;
    for core in CORES {
        for interface in Interface::ALL {
            // The checkout may hold a user's own design of `vault`.
            let library = tempfile::tempdir()?;
            let library = if core.is_vault() { library.path() } else { root() };
            if core.is_vault() {
                let design = Design::new(core, interface).with_rom(&default_rom()?)?;
                fs::write(library.join(VAULT_FILE), design.verilog())?;
                fs::copy(root().join("ecc19.core"), library.join("ecc19.core"))?;
            }
            let mut fusesoc = python::program(&bin, "fusesoc", &["--cores-root"])?;
            let flags = [core.name, interface.name()].map(|name| format!("--flag={}", flag(name)));
            shell::run(fusesoc.arg(library).args(LINT).args(flags).arg("ecc19"))?;
        }
    }
    Ok(())
}
