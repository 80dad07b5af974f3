//! Set-up, code generation and tests for the ecc19 workspace.

mod eda;
mod fuzz;
mod generate;
mod hardening;
mod integration;
mod proofs;
mod python;
mod release;
mod results;
mod shell;
mod suites;
mod test;
mod tools;
mod vectors;

use std::{ffi::OsString, path::PathBuf, process::ExitCode};

use clap::{Parser, ValueEnum};

/// Tasks for those who work on ecc19. Each installs the tools that it lacks.
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Run every lint and test.
    Test,
    /// Rewrite the generated files: Scala tables, reference pages and Verilog.
    Generate {
        /// Leave the Verilog out, which needs Java.
        #[arg(long)]
        tables_only: bool,
    },
    /// Check the cores with other tools, which takes some minutes.
    Integration {
        /// The one check to run. The default is all of them.
        name: Option<integration::Check>,
    },
    /// Install the last commit in both ways, and run the manual's long commands. This takes an hour.
    Release {
        /// The one check to run. The default is all of them.
        name: Option<release::Check>,
    },
    /// Prove properties of the Verilog with Yosys, which takes some minutes.
    Proofs {
        /// The one proof to run. The default is all of them.
        name: Option<proofs::Name>,
        /// Only the claims about this core.
        #[arg(long)]
        core: Option<String>,
    },
    /// Fuzz the assembler, the image reader and both ends of the serial protocol.
    Fuzz(fuzz::Options),
    /// Test `vault` for leakage and for faults, and write the page of figures. This takes hours.
    Hardening(hardening::Options),
    /// Measure the designs, write the results page, and check the limits. Routing takes hours.
    Results(results::Options),
    /// Compare the firmware on the JIT with RustCrypto and OpenSSL, on seeded random cases.
    #[command(disable_help_flag = true)]
    Soak {
        /// The options that `cargo xtask soak --help` lists.
        #[arg(allow_hyphen_values = true)]
        options: Vec<OsString>,
    },
    /// Run the public test vectors in a folder on the interpreter and the JIT, and some on the RTL.
    Vectors {
        /// The folder that holds the vector files.
        folder: PathBuf,
    },
}

fn main() -> ExitCode {
    let Err(error) = run(Task::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

/// The one part of a task that was named, or else all of them.
fn one_or_all<Part: ValueEnum>(named: &Option<Part>) -> &[Part] {
    if named.is_some() { named.as_slice() } else { Part::value_variants() }
}

fn run(task: Task) -> anyhow::Result<()> {
    match task {
        Task::Test => test::run(),
        Task::Generate { tables_only } => generate::run(tables_only),
        Task::Integration { name } => integration::run(name),
        Task::Release { name } => release::run(name),
        Task::Proofs { name, core } => proofs::run(name, core.as_deref()),
        Task::Fuzz(options) => fuzz::run(&options),
        Task::Hardening(options) => hardening::run(&options),
        Task::Results(options) => results::run(&options),
        Task::Soak { options } => {
            tools::install_llvm()?;
            tools::install_libcrypto()?;
            // The soak is a program of its own, so that this one builds without OpenSSL.
            shell::run(
                shell::command("cargo", &["run", "--package", "ecc19-soak", "--"]).args(options),
            )
        }
        Task::Vectors { folder } => {
            tools::install(&[tools::SIMULATION])?;
            tools::install_llvm()?;
            vectors::run(&folder)
        }
    }
}
