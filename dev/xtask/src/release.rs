//! What is checked before a release, and takes too long for every commit.

use std::{env, fs, path::Path, process::Command};

use anyhow::Result;
use clap::ValueEnum;

use crate::{
    eda, one_or_all,
    shell::{self, command, root},
    tools,
};

/// The crates that are published, the command's last.
const CRATES: [&str; 18] = [
    "ecc19-isa",
    "ecc19-driver",
    "ecc19-schemes",
    "ecc19-curves",
    "ecc19-assembler",
    "ecc19-emulator",
    "ecc19-checker",
    "ecc19-jit",
    "ecc19-hw",
    "ecc19-firmware",
    "ecc19-keys",
    "ecc19-bench",
    "ecc19-program",
    "ecc19-debugger",
    "ecc19-profiler",
    "ecc19-lab",
    "ecc19-lsp",
    "ecc19",
];
const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Where both installations build, so that they compile what they depend on once.
const BUILDS: &str = "target/install";

/// A check of the last commit.
#[derive(Clone, Copy, ValueEnum)]
pub enum Check {
    /// `cargo install --locked --git` gives a command that runs its demo on the RTL.
    Git,
    /// So do the crates that `cargo package` makes.
    Crates,
    /// The manual's long commands run, in a clone.
    Manual,
}

/// Runs one check, or all.
pub fn run(only: Option<Check>) -> Result<()> {
    tools::install(&[tools::SIMULATION])?;
    one_or_all(&only).iter().try_for_each(|check| match check {
        Check::Git => try_installation(install_from_git),
        Check::Crates => try_installation(install_from_crates),
        Check::Manual => follow_manual(),
    })
}

/// Installs the command, and runs its demo in an empty folder, with an empty cache.
fn try_installation(install: fn(&Path) -> Result<()>) -> Result<()> {
    let [prefix, home, folder] = [(); 3].map(|()| tempfile::tempdir());
    let (prefix, home, folder) = (prefix?, home?, folder?);
    install(prefix.path())?;
    let mut demo = Command::new(prefix.path().join("bin/ecc19"));
    demo.args(["demo", "--engine", "rtl"]).current_dir(&folder).env_clear();
    shell::run(demo.env("HOME", home.path()).envs(env::var_os("PATH").map(|it| ("PATH", it))))
}

fn cargo_install(prefix: &Path) -> Command {
    let mut install = command("cargo", &["install", "--locked", "--target-dir", BUILDS]);
    install.arg("--root").arg(prefix);
    install
}

fn install_from_git(prefix: &Path) -> Result<()> {
    let url = format!("file://{}", root().display());
    shell::run(cargo_install(prefix).args(["--git", &url, "ecc19"]))
}

/// The unpacked crates stand in for a registry, and are gone before the command runs.
fn install_from_crates(prefix: &Path) -> Result<()> {
    let packages = CRATES.map(|name| format!("--package={name}"));
    shell::run(command("cargo", &["package", "--locked", "--no-verify"]).args(packages))?;

    let unpacked = tempfile::tempdir()?;
    let folder = |name: &str| format!("{name}-{VERSION}");
    for name in CRATES {
        let archive = root().join(format!("target/package/{}.crate", folder(name)));
        shell::run(command("tar", &["-xzf"]).arg(archive).current_dir(&unpacked))?;
    }
    let [libraries @ .., main] = CRATES;
    let patches = libraries.map(|name| format!("{name}.path = \"{}\"\n", folder(name)));
    fs::create_dir(unpacked.path().join(".cargo"))?;
    let config = format!("[patch.crates-io]\n{}", patches.concat());
    fs::write(unpacked.path().join(".cargo/config.toml"), config)?;

    // This points the lock file at the stand-ins, and keeps every other version.
    let main = unpacked.path().join(folder(main));
    shell::run(command("cargo", &["update", "--workspace"]).current_dir(&main))?;
    shell::run(cargo_install(prefix).arg("--path").arg(main))
}

fn follow_manual() -> Result<()> {
    tools::install(&[tools::OPENSSL, tools::LLC, tools::RISC_V])?;
    tools::install_llvm()?;
    eda::tools()?;
    let test = ["test", "--locked", "--package", "ecc19", "--test", "manual", "--"];
    shell::run(command("cargo", &test).args(["--ignored", "--test-threads=1"]))
}
