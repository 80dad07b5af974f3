//! The `ecc19` command.
//!
//! Each subcommand is a module of [`commands`]. It reaches the file system through [`files`] and
//! returns a [`report::Report`], which alone is printed and decides the exit status.

mod arguments;
mod commands;
mod curves;
mod design;
mod engine;
mod files;
mod interrupt;
mod invocation;
mod keys;
mod lab;
mod password;
mod program;
mod report;
mod scheme;
mod sealed;
mod values;
mod workloads;

use std::process::ExitCode;

use crate::{commands::Arguments, files::Files, report::Report};

fn main() -> ExitCode {
    match arguments::from_environment() {
        Ok(Arguments { command, json }) => {
            let _tools = interrupt::on_interrupt(ecc19_hw::stop_children);
            let outcome = command.run(&Files::new(json));
            interrupt::obey();
            outcome.unwrap_or_else(Report::failure).print(json)
        }
        Err(status) => status,
    }
}
