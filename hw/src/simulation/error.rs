//! Why a simulated core did not serve a request.

use std::{io, path::PathBuf};

use crate::DesignError;

/// Why a simulated core did not serve a request.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SimulationError {
    /// The model did not start.
    #[error("cannot start the simulation {} ({reason}); delete it to have it rebuilt", program.display())]
    Start {
        /// The model's file.
        program: PathBuf,
        /// What went wrong.
        reason: io::Error,
    },
    /// The model has ended.
    #[error("the simulation ended before it answered")]
    Ended,
    /// The model gave an answer that makes no sense.
    #[error("the simulation's answer is malformed")]
    Malformed,
    /// The core gave an error response, or the address lies beyond its port.
    #[error("the core refused an access to address {0:#07x}")]
    Refused(u32),
    /// The core's port gave no response.
    #[error("the core did not answer an access to address {0:#07x}")]
    Silent(u32),
    /// The wave could not be kept.
    #[error("cannot keep the wave in a temporary file ({0}); check TMPDIR")]
    Wave(io::Error),
    /// The core has no ROM, or the images cannot go into it.
    #[error(transparent)]
    Design(#[from] DesignError),
}
