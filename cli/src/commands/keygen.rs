use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use ecc19_firmware::SecretKey;

use super::pubkey;
use crate::{curves, engine::EngineChoice, files::Files, formats::key::PrivateKey, report::Report};

/// Make a private key
#[derive(Args)]
#[command(after_help = "Example:\n  ecc19 keygen --curve secp256k1 -o key.pem")]
pub struct Keygen {
    /// The curve, by any of its usual names
    #[arg(long, value_name = "NAME")]
    curve: String,

    /// Where to write the key, as PKCS#8 in PEM; the file must not exist
    #[arg(short, long, value_name = "KEY")]
    output: PathBuf,

    #[command(flatten)]
    engine: EngineChoice,
}

impl Keygen {
    pub fn run(self, files: &Files) -> Result<Report> {
        let curve = curves::named(&self.curve)?;
        let output = files.secret_output(&self.output)?;
        let secret = SecretKey::generate(curve, getrandom::fill)
            .context("the operating system gave no random bytes")?;
        let key = PrivateKey { curve, secret };

        let (public, report) = pubkey::compute(&self.engine, &key)?;
        output.write(key.to_pem(&public)?.as_bytes())?;
        Ok(report)
    }
}
