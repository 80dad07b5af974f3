//! Installing Yosys, nextpnr and the cell library in the user's cache folder.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use ecc19_hw::synthesis::{NEXTPNR_VERSION, Tools, YOSYS_VERSION};
use which::which;

use crate::{
    python,
    shell::{self, command},
    tools,
};

/// Oklahoma State University's standard cells for a 180 nm process.
pub const LIBRARY: &str = "osu018";
/// Their smallest two-input NAND.
pub const NAND: &str = "NAND2X1";

fn home() -> Result<PathBuf> {
    Tools::home().context("the system names no cache folder for the tools")
}

/// The Liberty file of [`LIBRARY`].
pub fn liberty() -> Result<String> {
    let folder = home()?.join(LIBRARY);
    let file = folder.join(format!("usr/share/qflow/tech/{LIBRARY}/{LIBRARY}_stdcells.lib"));
    if !file.is_file() {
        tools::unpack_package(&format!("qflow-tech-{LIBRARY}"), &folder)?;
    }
    fs::read_to_string(&file).with_context(|| format!("cannot read {}", file.display()))
}

/// Yosys, nextpnr for each family, and their packers, in the versions behind the published figures.
pub fn tools() -> Result<Tools> {
    yosys()?;
    let venv = home()?.join("venv");
    let names = ["ecp5", "ice40", "nexus"].map(|family| format!("yowasp-nextpnr-{family}"));
    let version = format!("nextpnr-{NEXTPNR_VERSION}");
    if !names.iter().all(|name| reports(&venv.join("bin").join(name), &version)) {
        python::create(&venv)?;
        // The package's version is nextpnr's, followed by a build number.
        let packages = names.map(|name| format!("{name}=={NEXTPNR_VERSION}.*"));
        let install = ["install", "--quiet", "--disable-pip-version-check"];
        shell::run(python::program(&venv.join("bin"), "pip", &install)?.args(packages))?;
    }
    Ok(Tools::pinned())
}

/// The folder that holds `yosys` and `yosys-abc`.
pub fn yosys() -> Result<PathBuf> {
    let conda = home()?.join("conda");
    if !reports(&conda.join("bin/yosys"), &format!("Yosys {YOSYS_VERSION}")) {
        ensure!(
            which("micromamba").is_ok(),
            "Yosys {YOSYS_VERSION} comes from conda-forge; install micromamba, which fetches it"
        );
        let yosys = format!("yosys={YOSYS_VERSION}");
        let create = ["create", "--yes", "--override-channels", "--channel", "conda-forge", &yosys];
        shell::run(command("micromamba", &create).arg("--prefix").arg(&conda))?;
    }
    Ok(conda.join("bin"))
}

/// Whether `program` runs, and names this version as its own.
fn reports(program: &Path, version: &str) -> bool {
    Command::new(program).arg("--version").output().is_ok_and(|output| {
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).contains(version)
    })
}
