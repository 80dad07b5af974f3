//! The Python package as users install it, with its examples in a folder outside the checkout.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use ecc19_hw::{Design, Interface};
use ecc19_isa::CORES;

use crate::{
    python::{self, BINDINGS, PYTEST},
    shell::{self, root},
    tools,
};

pub fn run() -> Result<()> {
    tools::install(&[tools::SIMULATION])?;
    let outside = tempfile::tempdir()?;
    let [examples, wheels] = ["examples", "wheels"].map(|name| outside.path().join(name));
    fs::create_dir(&examples)?;
    for file in shell::files_under(&root().join(BINDINGS).join("examples"))? {
        fs::copy(&file, examples.join(file.file_name().unwrap_or_default()))?;
    }
    let example = |bin: &Path, arguments: &[&str]| {
        shell::run(python::program(bin, "python", arguments)?.current_dir(&examples))
    };

    let bin = &install(&outside.path().join("from-source"), &root().join(BINDINGS), PYTEST)?;
    example(bin, &["-m", "pytest", "--quiet", "test_divide.py"])?;

    let mut pip = python::program(bin, "pip", &["wheel", "--quiet", "--wheel-dir"])?;
    shell::run(pip.arg(&wheels).arg(root().join(BINDINGS)))?;
    let wheel = shell::files_under(&wheels)?.pop().context("pip made no wheel")?;
    let bin = &install(&outside.path().join("from-wheel"), &wheel, "hw/cocotb/requirements.txt")?;
    example(bin, &["signatures.py"])?;
    let design = Design::new(&CORES[0], Interface::Axi);
    fs::write(examples.join("ecc19.v"), design.verilog())?;
    example(bin, &["cocotb_sign.py", "ecc19.v", &design.top_module()])
}

/// The `bin` folder of a new environment with `package`, and with the pins of `requirements`.
fn install(folder: &Path, package: &Path, requirements: &str) -> Result<PathBuf> {
    python::create(folder)?;
    let bin = folder.join("bin");
    let mut pip = python::program(&bin, "pip", &["install", "--quiet", "-r", requirements])?;
    shell::run(pip.arg(package)).map(|()| bin)
}
