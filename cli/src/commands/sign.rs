use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{ArgAction, Args, ValueEnum};
use ecc19_firmware::{Error, Timed, scheme::Options};
use ecc19_keys::signature::to_der;

use crate::{
    engine::EngineChoice,
    files::Files,
    keys::{KeyOptions, blame},
    report::Report,
    scheme::SchemeChoice,
};

/// Sign a file: deterministically, unless the key is sealed
#[derive(Args)]
#[command(after_help = "Examples:
  ecc19 sign --key key.pem report.pdf -o report.sig
  ecc19 sign --key locked.pem --password-file password.txt report.pdf -o report.sig
  ecc19 sign --key key.pem --scheme bip340 --prehashed digest.bin -o digest.sig
  ecc19 sign --key key.pem --format recoverable --hash keccak256 payment.bin -o payment.sig
  ecc19 sign --key ed448.pem --scheme ed448ph --context 666f6f report.pdf -o report.sig
  ecc19 sign --key sealed.pem --port /dev/ttyUSB0 report.pdf -o report.sig")]
pub struct Sign {
    /// The private key, in any form but bare digits; or a sealed key
    #[arg(long, allow_hyphen_values = true)]
    key: PathBuf,

    /// The message; `-` is standard input
    file: PathBuf,

    /// Where to write the signature
    #[arg(short, long, value_name = "SIG")]
    output: PathBuf,

    /// The form of the signature [default: der for ECDSA, and else raw]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,

    #[command(flatten)]
    scheme: SchemeChoice,

    /// Verify the signature before writing it, as a guard against faults; a bare --verify-after means true
    #[arg(long, value_name = "BOOL", action = ArgAction::Set, default_value_t = true)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    verify_after: bool,

    #[command(flatten)]
    keys: KeyOptions,

    #[command(flatten)]
    engine: EngineChoice,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// As OpenSSL writes an ECDSA signature
    Der,
    /// r and then s, each at its full length
    Raw,
    /// For ECDSA: r, s and a byte v from 0 to 3, from which `ecc19 recover` finds the key
    Recoverable,
}

impl Sign {
    pub fn run(self, files: &Files) -> Result<Report> {
        let key = self.keys.reader(files, &[&self.key, &self.file])?.own(&self.key)?;
        let engines = self.engine.read(files)?;
        let file = files.open(&self.file)?;
        let output = files.output(&self.output)?;

        let mut row = self.scheme.on(key.curve())?;
        if self.format == Some(Format::Recoverable) {
            row = row.with_recovery()?;
        }
        let firmware = engines.firmware_for(row, &key)?;
        let options = Options { verify_after: self.verify_after, ..self.scheme.hashing.options() };
        let scheme = self.scheme.signatures(&firmware, options)?;
        let is_der = self.format.map_or(scheme.is_der(), |format| format == Format::Der);
        ensure!(scheme.is_der() || !is_der, "{} has no signatures in DER", firmware.scheme().title);
        let mut message = self.scheme.hashing.message(&scheme, file)?;

        let engine = &mut *engines.start(&firmware)?;
        let Timed { value: signature, cycles } = match scheme.sign(engine, &key, &mut message) {
            Err(error @ Error::Withheld(_)) => {
                return Ok(Report::failure(error.into())
                    .refuse()
                    .field("core", engine.core().name));
            }
            signed => signed.map_err(|error| blame(&self.key, error))?,
        };
        let report = Report::default().outputs(scheme.numbers(&signature));
        output.write(&if is_der { to_der(&signature)? } else { signature })?;
        Ok(report.cycles(engine.core(), cycles))
    }
}
