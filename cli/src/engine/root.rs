//! The option `--root-secret`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use ecc19_emulator::{RootSecret, RootSecretError};
use ecc19_keys::{MAX_BYTES, root_secret};

use super::CoreChoice;
use crate::files::{Files, describe};

#[derive(Args, Clone, Default)]
pub struct RootChoice {
    /// A file with the 64 hex digits of a vault's root secret; it implies `--core vault`
    #[arg(long, value_name = "FILE")]
    root_secret: Option<PathBuf>,
}

impl RootChoice {
    pub fn is_named(&self) -> bool {
        self.root_secret.is_some()
    }

    /// The root secret, if one was given, and what then becomes of the choice of a core.
    pub fn read(
        &self,
        files: &Files,
        core: &CoreChoice,
    ) -> Result<(CoreChoice, Option<RootSecret>)> {
        let Some(path) = &self.root_secret else { return Ok((core.clone(), None)) };
        let core = core.vault_for("--root-secret")?;
        let file = files.read(path, "a root secret", MAX_BYTES)?;
        let root = parse(&file)
            .with_context(|| format!("cannot use the root secret in {}", describe(path)))?;
        Ok((core, Some(root)))
    }
}

fn parse(file: &[u8]) -> Result<RootSecret> {
    let root = RootSecret::new(*root_secret(file)?);
    ensure!(
        !root.is_blank(),
        "{}; `openssl rand -hex 32` prints a new one",
        RootSecretError::Blank
    );
    Ok(root)
}
