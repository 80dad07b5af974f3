//! Why a workload could not be run.

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a workload could not be run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The firmware or its engine failed.
    #[error(transparent)]
    Firmware(#[from] ecc19_firmware::Error),
    /// A library that stands beside the firmware failed.
    #[error("a library that ecc19 is compared with failed: {0}")]
    Library(Box<dyn std::error::Error + Send + Sync>),
    /// A cluster gave another outcome than the interpreter, in this entry.
    #[error("the cluster and the interpreter disagree in entry `{0}`")]
    Cluster(String),
    /// The `openssl` command is missing, or failed.
    #[error("{0}")]
    OpenSsl(String),
}

pub fn library(error: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Error {
    Error::Library(error.into())
}
