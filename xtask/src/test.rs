//! Every lint and test, the quick ones first.

use anyhow::Result;
use ecc19_isa::CORES;

use crate::{
    generate,
    shell::{self, command, maven},
    tools,
};

pub fn run() -> Result<()> {
    tools::install(&[tools::SCALA, tools::SIMULATION, tools::OPENSSL])?;
    tools::install_rust_lints()?;
    check_hardware()?;
    check_rust()
}

fn check_hardware() -> Result<()> {
    generate::check_tables()?;
    generate::check_verilog()?;
    for core in CORES {
        // One file holds all modules, and the generator leaves unused fields of bundles in place.
        let lint = ["--lint-only", "-Wall", "-Wno-DECLFILENAME", "-Wno-UNUSEDSIGNAL"];
        shell::run(command("verilator", &lint).arg(generate::verilog_path(core)))?;
    }
    shell::run(&mut maven(&["scalafix:scalafix", "test"]))
}

fn check_rust() -> Result<()> {
    let steps: [&[&str]; 4] = [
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
        &["test", "--locked", "--workspace"],
    ];
    steps.into_iter().try_for_each(|arguments| shell::run(&mut command("cargo", arguments)))
}
