use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::Args;
use ecc19_firmware::{Error, Timed, scheme::Scheme};
use ecc19_keys::{MAX_BYTES, public_pem, signature};

use crate::{
    curves,
    engine::EngineChoice,
    files::{self, Files},
    report::Report,
    scheme::Hashing,
};

/// Find the public key that made a recoverable ECDSA signature
///
/// Nearly every signature gives some key, for any file: compare it with the one that you expect.
#[derive(Args)]
#[command(after_help = "Examples:
  ecc19 recover --curve P-256 --sig report.sig report.pdf -o pub.pem
  ecc19 recover --curve secp256k1 --sig payment.sig --hash keccak256 payment.bin")]
pub struct Recover {
    /// A built-in curve by any of its usual names, or a file with a `.defcurve`
    #[arg(long, value_name = "NAME|FILE")]
    curve: String,

    /// The signature r‖s‖v, as bytes, in hex or in Base64; v counts from 0 or from 27
    #[arg(long)]
    sig: PathBuf,

    /// The message; `-` is standard input
    file: PathBuf,

    /// Where to write the public key, as SPKI in PEM [default: standard output]
    #[arg(short, long, value_name = "PUB")]
    output: Option<PathBuf>,

    #[command(flatten)]
    hashing: Hashing,

    #[command(flatten)]
    engine: EngineChoice,
}

impl Recover {
    pub fn run(self, files: &Files) -> Result<Report> {
        files::check_one_stdin([Path::new(&self.curve), &self.sig, &self.file].into_iter())?;
        let curve = curves::named_or_in_file(files, &self.curve)?;
        let signature = files.read_up_to(&self.sig, MAX_BYTES)?;
        let file = files.open(&self.file)?;
        let engines = self.engine.read(files)?;
        let output = self.output.map(|path| files.output(&path)).transpose()?;

        let row = Scheme::default_for(&curve)?.with_recovery()?;
        let firmware = engines.verifier_for(row, &curve)?;
        let scheme = firmware.signatures(self.hashing.options())?;
        let mut message = self.hashing.message(&scheme, file)?;
        let readings = signature
            .ok_or_else(|| anyhow!("its file is over the limit of {} KiB", MAX_BYTES >> 10))
            .and_then(|file| Ok(signature::read(&scheme, &file)?));
        // Hex, Base64 and bytes differ in length, so there is just one reading.
        let signature = match readings {
            Ok(mut readings) => readings.swap_remove(0),
            Err(why) => {
                return Ok(Report::failure(why.context("the signature is malformed")).refuse());
            }
        };

        let engine = &mut *engines.start(&firmware)?;
        let Timed { value: point, cycles } = match scheme.recover(engine, &mut message, &signature)
        {
            Err(error @ (Error::RecoveryId(_) | Error::Unrecoverable(_))) => {
                return Ok(Report::failure(error.into())
                    .refuse()
                    .field("core", engine.core().name));
            }
            recovered => recovered?,
        };
        let report = Report::default().outputs(point.numbers()).cycles(engine.core(), cycles);
        let pem = public_pem(&point)?;
        match output {
            Some(output) => output.write(pem.as_bytes()).map(|()| report),
            None => Ok(report.line(pem)),
        }
    }
}
