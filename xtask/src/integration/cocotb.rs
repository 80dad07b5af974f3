//! The bus tests in `hw/cocotb`.

use anyhow::Result;

use crate::{
    python,
    shell::{self, command},
    tools,
};

pub fn run() -> Result<()> {
    tools::install(&[tools::SIMULATION, tools::OPENSSL])?;
    let bin = python::environment("hw/cocotb/requirements.txt")?;
    // Cargo builds the command, and the tests find it in the environment.
    shell::run(&mut command("cargo", &["build", "--locked", "--bin", "ecc19"]))?;
    shell::run(&mut python::program(&bin, "python", &["hw/cocotb/run.py"])?)
}
