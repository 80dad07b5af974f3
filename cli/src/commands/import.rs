use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use ecc19_firmware::scheme::KeyForm;
use ecc19_keys::{private_pem, public_pem};
use zeroize::Zeroizing;

use super::pubkey;
use crate::{engine::EngineChoice, files::Files, keys::KeyOptions, report::Report, sealed};

/// Make a key file of any private key, bare hex too, and print its public key
#[derive(Args)]
#[command(after_help = "Examples:
  ecc19 import key.hex --curve secp256k1 -o key.pem
  ecc19 import --sealed key.pem --port /dev/ttyUSB0 -o sealed.pem")]
pub struct Import {
    /// The private key; bare hex or Base64 needs `--curve`, and all its digits
    file: PathBuf,

    /// Where to write the key, as PKCS#8 or a sealed key in PEM; the file must not exist
    #[arg(short, long, value_name = "KEY")]
    output: PathBuf,

    /// Have a vault seal the key; the sealed one works on that device alone
    #[arg(long)]
    sealed: bool,

    #[command(flatten)]
    keys: KeyOptions,

    #[command(flatten)]
    engine: EngineChoice,
}

impl Import {
    pub fn run(self, files: &Files) -> Result<Report> {
        let keys = self.keys.reader(files, &[&self.file])?;
        let key = keys.read(&self.file, |reader, file| reader.import(file))?;
        let engines = self.engine.read(files)?;
        ensure!(
            engines.root.as_ref().is_none_or(|root| root.expose() != key.secret()),
            "the key to import is the root secret itself, which must never serve as a key"
        );
        let output = files.secret_output(&self.output)?;
        if self.sealed {
            let mut mask = Zeroizing::new([0; _]);
            getrandom::fill(&mut *mask).context("cannot get random bytes")?;
            let (key, report) = sealed::make(&engines, key.curve(), output, |vault, engine| {
                vault.import(engine, &key, &mask)
            })?;
            return Ok(report.line(public_pem(key.public_key())?));
        }

        let (point, report) = pubkey::compute(&engines, &key)?;
        let (private, public) = (private_pem(&key, &point)?, public_pem(&point)?);
        // A key that cannot hold its public key gets it as a second block, which OpenSSL passes over.
        let beside = if KeyForm::of(key.curve())? == KeyForm::Sec1 { "" } else { &public };
        let is_printed = output.is_stdout() && !beside.is_empty();
        output.write_with(|out| write!(out, "{}{beside}", *private))?;
        Ok(if is_printed { report } else { report.line(public) })
    }
}
