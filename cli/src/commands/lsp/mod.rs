//! The language server. It has one thread that reads and one that does everything else.

mod analysis;
mod diagnostics;
mod explain;
mod include;
mod names;
mod server;
mod text;
mod transport;
mod uri;
mod workspace;

use anyhow::{Result, ensure};
use clap::Args;

use self::server::Server;
use crate::{files::Files, report::Report};

/// Serve an editor over the Language Server Protocol
#[derive(Args)]
#[command(after_help = "Example, as an editor starts it:\n  ecc19 lsp --stdio")]
pub struct Lsp {
    /// Talk on standard input and output, as it does anyway
    #[arg(long)]
    stdio: bool,
}

impl Lsp {
    pub fn run(self, files: &Files) -> Result<Report> {
        ensure!(!files.prints_json(), "`lsp` needs standard output, so it takes no `--json`");
        let was_shut_down = Server::default().serve(&transport::listen())?;
        // The protocol asks for status 1 in the second case.
        Ok(match was_shut_down {
            true => Report::default(),
            false => Report::default().note("the editor left without a `shutdown`").refuse(),
        })
    }
}
