use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use ecc19_firmware::scheme::PrivateKey;
use ecc19_keys::private_pem;
use zeroize::Zeroizing;

use super::pubkey;
use crate::{curves, engine::EngineChoice, files::Files, report::Report, sealed};

/// Make a private key
#[derive(Args)]
#[command(after_help = "Examples:
  ecc19 keygen --curve P-256 -o key.pem
  ecc19 keygen --curve secp224k1.e19 -o key.pem
  ecc19 keygen --sealed --curve Ed25519 --port /dev/ttyUSB0 -o sealed.pem")]
pub struct Keygen {
    /// A built-in curve by any of its usual names, or a file with a `.defcurve`
    #[arg(long, value_name = "NAME|FILE")]
    curve: String,

    /// Where to write the key, as PKCS#8 or a sealed key in PEM; the file must not exist
    #[arg(short, long, value_name = "KEY")]
    output: PathBuf,

    /// Have a vault make the key, which then works on that device alone
    #[arg(long)]
    sealed: bool,

    #[command(flatten)]
    engine: EngineChoice,
}

impl Keygen {
    pub fn run(self, files: &Files) -> Result<Report> {
        let curve = curves::named_or_in_file(files, &self.curve)?;
        let engines = self.engine.read(files)?;
        let output = files.secret_output(&self.output)?;
        if self.sealed {
            let mut randomness = Zeroizing::<[u8; _]>::default();
            getrandom::fill(&mut *randomness).context("cannot get random bytes")?;
            let made = sealed::make(&engines, &curve, output, |vault, engine| {
                vault.generate(engine, &randomness)
            });
            return Ok(made?.1);
        }
        let key = PrivateKey::generate(&curve, getrandom::fill)?;

        let (point, report) = pubkey::compute(&engines, &key)?;
        output.write(private_pem(&key, &point)?.as_bytes())?;
        Ok(report)
    }
}
