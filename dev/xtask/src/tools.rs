//! Installing the programs that the tasks need.

use std::{fs, path::Path};

use anyhow::{Result, bail};
use ecc19_isa::CORES;
use ecc19_jit::Jit;
use which::which;

use crate::shell::{command, run};

/// A program from the system's packages.
#[derive(Clone, Copy)]
pub struct Tool {
    program: &'static str,
    debian_package: &'static str,
}

const fn tool(program: &'static str, debian_package: &'static str) -> Tool {
    Tool { program, debian_package }
}

/// What SpinalHDL needs.
pub const SCALA: &[Tool] = &[tool("javac", "default-jdk-headless"), tool("mvn", "maven")];
/// What simulating a core needs.
pub const SIMULATION: &[Tool] =
    &[tool("verilator", "verilator"), tool("make", "make"), tool("g++", "g++")];
/// A simulator that, unlike Verilator, knows unknown values.
pub const ICARUS: &[Tool] = &[tool("iverilog", "iverilog")];
/// Spares the many simulations of the tests from each compiling Verilator's own library.
pub const COMPILER_CACHE: &[Tool] = &[tool("ccache", "ccache")];
/// The oracles for key and signature files.
pub const OPENSSL: &[Tool] = &[tool("openssl", "openssl"), tool("ssh-keygen", "openssh-client")];
/// Compiles the IR of `ecc19 asm --format llvm`.
pub const LLC: &[Tool] = &[tool("llc", "llvm")];
/// The compiler for the CPU of the LiteX example.
pub const RISC_V: &[Tool] = &[tool("riscv64-unknown-elf-gcc", "gcc-riscv64-unknown-elf")];

/// A client of PKCS#11. [`install_libcrypto`] adds OpenSSL's.
pub const PKCS11: &[Tool] = &[tool("pkcs11-tool", "opensc")];
/// A Rust target that has no operating system.
pub const BARE_METAL: &str = "riscv32imc-unknown-none-elf";

/// Installs whichever of the tools are missing.
pub fn install(groups: &[&[Tool]]) -> Result<()> {
    let missing = groups.iter().copied().flatten().filter(|tool| which(tool.program).is_err());
    install_packages(&missing.map(|tool| tool.debian_package).collect::<Vec<_>>())
}

/// Installs Debian packages.
pub fn install_packages(packages: &[&str]) -> Result<()> {
    if packages.is_empty() {
        return Ok(());
    }
    if which("apt-get").is_err() {
        bail!("install your system's equivalents of these Debian packages: {}", packages.join(" "));
    }
    apt(&["update"])?;
    apt(&[&["install", "--yes", "--no-install-recommends"], packages].concat())
}

/// Installs LLVM unless the JIT finds its library.
pub fn install_llvm() -> Result<()> {
    if Jit::new(&CORES[0]).is_ok() { Ok(()) } else { install_packages(&["llvm"]) }
}

/// Installs what the `openssl` crate needs to build against the system's libcrypto, and that library's
/// engine for PKCS#11.
pub fn install_libcrypto() -> Result<()> {
    let engine = command("openssl", &["engine", "pkcs11"]).output();
    if !engine.is_ok_and(|output| output.status.success()) {
        install_packages(&["libengine-pkcs11-openssl"])?;
    }
    install(&[&[tool("pkg-config", "pkg-config")]])?;
    let found = command("pkg-config", &["--exists", "openssl"]).status()?.success();
    if found { Ok(()) } else { install_packages(&["libssl-dev"]) }
}

/// Installs rustfmt and clippy if they are missing.
pub fn install_rust_lints() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        let answer = command("cargo", &[subcommand, "--version"]).output();
        if !answer.is_ok_and(|output| output.status.success()) {
            run(&mut command("rustup", &["component", "add", component]))?;
        }
    }
    Ok(())
}

/// Installs Rust's core library for [`BARE_METAL`] if it is missing.
pub fn install_bare_metal() -> Result<()> {
    let folder = command("rustc", &["--print=target-libdir", "--target", BARE_METAL]).output()?;
    if Path::new(String::from_utf8(folder.stdout)?.trim_end()).exists() {
        return Ok(());
    }
    run(&mut command("rustup", &["target", "add", BARE_METAL]))
}

/// Unpacks a Debian package into `folder`, without the packages that it depends on.
pub fn unpack_package(package: &str, folder: &Path) -> Result<()> {
    if which("apt-get").is_err() {
        bail!("unpack the Debian package {package} into {}", folder.display());
    }
    let downloads = tempfile::tempdir()?;
    let download = || run(command("apt-get", &["download", package]).current_dir(&downloads));
    download().or_else(|_| apt(&["update"]).and_then(|()| download()))?;
    fs::create_dir_all(folder)?;
    for archive in fs::read_dir(&downloads)? {
        run(command("dpkg-deb", &["--extract"]).arg(archive?.path()).arg(folder))?;
    }
    Ok(())
}

fn apt(arguments: &[&str]) -> Result<()> {
    let is_root = command("id", &["-u"]).output()?.stdout.trim_ascii() == b"0";
    let runner = if is_root { "env" } else { "sudo" };
    run(command(runner, &["DEBIAN_FRONTEND=noninteractive", "apt-get"]).args(arguments))
}
