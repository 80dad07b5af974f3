//! The lint target of `ecc19.core`, for every core on every bus.

use anyhow::Result;
use ecc19_hw::Interface;
use ecc19_isa::CORES;

use crate::{python, shell, tools};

pub fn run() -> Result<()> {
    tools::install(&[tools::SIMULATION])?;
    let bin = python::environment("xtask/fusesoc.txt")?;
    let lint = |flags: &[String]| {
        let run =
            ["--cores-root=.", "run", "--target=lint", "--clean", "--build-root=target/fusesoc"];
        shell::run(python::program(&bin, "fusesoc", &run)?.args(flags).arg("ecc19"))
    };
    lint(&[])?;
    for core in CORES {
        for interface in Interface::ALL {
            lint(&[core.name, interface.name()].map(|name| format!("--flag=ecc19_{name}")))?;
        }
    }
    Ok(())
}
