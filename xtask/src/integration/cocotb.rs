//! The bus tests in `hw/cocotb`.

use std::env;

use anyhow::Result;
use ecc19_isa::CORES;

use crate::{
    python,
    shell::{self, command},
    tools,
};

pub fn run() -> Result<()> {
    tools::install(&[tools::SIMULATION, tools::OPENSSL])?;
    let bin = python::environment("hw/cocotb/requirements.txt")?;
    shell::run(&mut command("cargo", &["build", "--locked", "--package", "ecc19"]))?;
    // Cargo has put the command beside this program. All cores share their bus logic.
    let ecc19 = env::current_exe()?.with_file_name("ecc19");
    let mut tests = python::program(&bin, "python", &["hw/cocotb/run.py"])?;
    shell::run(tests.arg(ecc19).arg(CORES[0].name))
}
