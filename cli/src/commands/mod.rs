//! The subcommands. Each module has its arguments, whose comments are its help, and a `run`.

mod asm;
mod bench;
mod board;
mod check;
mod completions;
mod debug;
mod demo;
mod disasm;
mod ecdh;
mod faults;
mod import;
mod keygen;
mod leakage;
mod load;
mod lsp;
mod profile;
mod pubkey;
mod recover;
mod rom;
mod run;
mod sign;
mod synth;
mod test;
mod verify;
mod verilog;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::{files::Files, report::Report};

const EPILOGUE: &str = "\
Example:
  ecc19 demo

Exit status:
  0  success
  1  the answer is no: an invalid signature, a point off the curve, a trap
  2  the command could not do its job";

/// A programmable elliptic-curve processor for FPGAs: assemble microcode, and run it on an emulator
/// or on the simulated core.
#[derive(Parser)]
#[command(name = "ecc19", version, after_help = EPILOGUE)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,

    /// Print the result, or the error, as one JSON object
    #[arg(long, global = true, display_order = 100)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    Demo(demo::Demo),
    Asm(asm::Asm),
    Disasm(disasm::Disasm),
    Run(run::Run),
    Check(check::Check),
    Test(test::Test),
    Profile(profile::Profile),
    Debug(debug::Debug),
    Leakage(leakage::Leakage),
    Faults(faults::Faults),
    Keygen(keygen::Keygen),
    Import(import::Import),
    Pubkey(pubkey::Pubkey),
    Sign(sign::Sign),
    Verify(verify::Verify),
    Recover(recover::Recover),
    Ecdh(ecdh::Ecdh),
    Bench(bench::Bench),
    Verilog(verilog::Verilog),
    Board(board::Board),
    Load(load::Load),
    Rom(rom::Rom),
    Synth(synth::Synth),
    Lsp(lsp::Lsp),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self, files: &Files) -> Result<Report> {
        match self {
            Self::Demo(command) => command.run(files),
            Self::Asm(command) => command.run(files),
            Self::Disasm(command) => command.run(files),
            Self::Run(command) => command.run(files),
            Self::Check(command) => command.run(files),
            Self::Test(command) => command.run(files),
            Self::Profile(command) => command.run(files),
            Self::Debug(command) => command.run(files),
            Self::Leakage(command) => command.run(files),
            Self::Faults(command) => command.run(files),
            Self::Keygen(command) => command.run(files),
            Self::Import(command) => command.run(files),
            Self::Pubkey(command) => command.run(files),
            Self::Sign(command) => command.run(files),
            Self::Verify(command) => command.run(files),
            Self::Recover(command) => command.run(files),
            Self::Ecdh(command) => command.run(files),
            Self::Bench(command) => command.run(files),
            Self::Verilog(command) => command.run(files),
            Self::Board(command) => command.run(files),
            Self::Load(command) => command.run(files),
            Self::Rom(command) => command.run(files),
            Self::Synth(command) => command.run(files),
            Self::Lsp(command) => command.run(files),
            Self::Completions(command) => command.run(),
        }
    }
}
