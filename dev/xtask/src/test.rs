//! Every lint and test.

use std::fs;

use anyhow::Result;
use ecc19_firmware::vault::default_rom;
use ecc19_hw::{Design, Interface};
use ecc19_isa::CORES;

use crate::{
    generate, hardening, python, results,
    shell::{self, command, maven},
    suites, tools,
};

/// Verilator's warnings, but for two: one file holds many modules, and the generator leaves unused
/// fields of bundles in place.
pub const VERILOG_WARNINGS: &[&str] = &["-Wall", "-Wno-DECLFILENAME", "-Wno-UNUSEDSIGNAL"];

pub fn run() -> Result<()> {
    tools::install(&[tools::SCALA, tools::SIMULATION, tools::COMPILER_CACHE, tools::OPENSSL])?;
    tools::install(&[tools::LLC, tools::ICARUS])?;
    tools::install_llvm()?;
    tools::install_libcrypto()?;
    tools::install_rust_lints()?;
    python::lint()?;
    generate::check_tables()?;
    // Neither half keeps two processors busy by itself.
    shell::side_by_side(check_hardware, check_rust)?;
    results::check().and_then(|()| hardening::check())
}

fn check_hardware() -> Result<()> {
    generate::check_verilog()?;
    lint_verilog()?;
    shell::run(&mut maven(&["scalafix:scalafix", "test"]))
}

/// Lints each design as `ecc19 verilog` writes it, and `vault` also as it is measured.
fn lint_verilog() -> Result<()> {
    let folder = shell::root().join("target/lint");
    fs::create_dir_all(&folder)?;
    for core in CORES {
        let mut designs = Vec::from(Interface::ALL.map(|interface| Design::new(core, interface)));
        if core.is_vault() {
            // A full ROM takes Verilator seconds, and is the same on every bus.
            designs.push(
                Design::new(core, Interface::Axi).with_rom(&default_rom()?)?.for_measurement(),
            );
        }
        for design in designs {
            let file = folder.join(design.top_module()).with_extension("v");
            fs::write(&file, design.verilog())?;
            shell::run(command("verilator", VERILOG_WARNINGS).arg("--lint-only").arg(file))?;
        }
    }
    Ok(())
}

fn check_rust() -> Result<()> {
    let steps: [&[&str]; 3] = [
        &["fmt", "--all", "--check"],
        &["clippy", "--locked", "--workspace", "--all-targets", "--", "--deny", "warnings"],
        // Alone, the driver builds without the allocator that the other crates switch on.
        &[
            "clippy",
            "--locked",
            "--package",
            "ecc19-driver",
            "--no-default-features",
            "--",
            "--deny",
            "warnings",
        ],
    ];
    steps.into_iter().try_for_each(|arguments| shell::run(&mut command("cargo", arguments)))?;
    suites::run()
}
