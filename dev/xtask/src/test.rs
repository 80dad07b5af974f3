//! Every lint and test.

use std::fs;

use anyhow::Result;
use ecc19_firmware::vault::default_rom;
use ecc19_hw::{Design, Interface};
use ecc19_isa::{CORES, Datapath, VARIANTS};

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
    tools::install(&[tools::LLC, tools::ICARUS, tools::PKCS11])?;
    tools::install_llvm()?;
    tools::install_libcrypto()?;
    tools::install_rust_lints()?;
    tools::install_bare_metal()?;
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

/// Lints each core and each bus as `ecc19 verilog` writes them, and `vault` also as it is measured, and a cluster.
fn lint_verilog() -> Result<()> {
    let folder = shell::root().join("target/lint");
    fs::create_dir_all(&folder)?;
    for core in CORES.iter().chain(VARIANTS) {
        // Top levels differ only in a vault's pins, and `compact` is the quickest of the others.
        let has_every_bus = core.is_vault() || core.datapath == Datapath::DigitSerial;
        let buses = if has_every_bus { &Interface::ALL[..] } else { &[Interface::Axi] };
        let mut designs: Vec<_> = buses.iter().map(|&bus| Design::new(core, bus)).collect();
        if core.is_vault() {
            // A full ROM takes Verilator seconds, and is the same on every bus.
            designs.push(
                Design::new(core, Interface::Axi).with_rom(&default_rom()?)?.for_measurement(),
            );
        }
        if core.datapath == Datapath::DigitSerial {
            for bus in Interface::ALL {
                designs.push(
                    Design::new(core, bus)
                        .clustered(2)?
                        .named(&format!("cluster_{}", bus.name()))?,
                );
            }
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
    let clippy = |selection: &[&str]| {
        let mut clippy = command("cargo", &["clippy", "--locked"]);
        shell::run(clippy.args(selection).args(["--", "--deny", "warnings"]))
    };
    shell::run(&mut command("cargo", &["fmt", "--all", "--check"]))?;
    clippy(&["--workspace", "--all-targets"])?;
    // Alone, the drivers build without the allocator that the other crates switch on.
    let bare = ["--package", "ecc19-bare", "--target", tools::BARE_METAL];
    clippy(&bare)?;
    shell::run(command("cargo", &["build", "--locked"]).args(bare))?;
    suites::run()?;
    python::test_package()
}
