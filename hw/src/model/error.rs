//! Why no model could be built.

use std::{ffi::OsString, io, path::PathBuf, process::ExitStatus};

/// Why no model could be built.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// A tool could not be started.
    #[error("simulating the core needs {tool}, but `{}` cannot be run ({reason}); {remedy}", program.display())]
    MissingTool {
        /// What is missing.
        tool: &'static str,
        /// The program that was tried.
        program: OsString,
        /// Why it did not start.
        reason: io::Error,
        /// How to get it.
        remedy: &'static str,
    },
    /// A tool reported an error.
    #[error("{tool} failed while building the core's simulation ({status}):\n{diagnostics}")]
    ToolFailed {
        /// Which tool.
        tool: &'static str,
        /// How it ended.
        status: ExitStatus,
        /// What it printed.
        diagnostics: String,
    },
    /// The system names no folder for caches.
    #[error("there is no cache folder for the core's simulation; set ECC19_CACHE to one")]
    NoCache,
    /// The cache could not be written.
    #[error("cannot keep the core's simulation in {} ({reason}); set ECC19_CACHE to another folder", folder.display())]
    Cache {
        /// The folder.
        folder: PathBuf,
        /// What went wrong.
        reason: io::Error,
    },
    /// The folder for temporary files cannot be used.
    #[error("cannot build the core's simulation in a temporary folder ({0}); check TMPDIR")]
    Workspace(io::Error),
    /// The root secret and the ROM could not be handed to a board.
    #[error("cannot hand the board its root secret in a temporary file ({0}); check TMPDIR")]
    Handover(io::Error),
}
