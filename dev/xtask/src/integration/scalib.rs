//! The laboratory's t-test against SCALib's.

use anyhow::{Result, ensure};

use crate::{python, shell};

const LEAKAGE: &str =
    "leakage --curve P-256 --core standard --entry sign --traces 400 --lines 0 --save";

pub fn run() -> Result<()> {
    let bin = python::environment("dev/scalib/requirements.txt")?;
    let (ecc19, folder) = (super::build_command()?, tempfile::tempdir()?);
    let status =
        std::process::Command::new(ecc19).args(LEAKAGE.split(' ')).arg(folder.path()).status()?;
    ensure!(status.code() == Some(1), "`standard` must leak, but the test ended with {status}");
    shell::run(python::program(&bin, "python", &["dev/scalib/compare.py"])?.arg(folder.path()))
}
