use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use ecc19_firmware::{
    Timed,
    scheme::{EncodedPoint, KeyRef, Scheme},
};
use ecc19_keys::public_pem;

use crate::{
    engine::{EngineChoice, Engines},
    files::Files,
    keys::{KeyOptions, blame},
    report::Report,
    sealed,
};

/// Compute the public key of a private key
#[derive(Args)]
#[command(after_help = "Example:\n  ecc19 pubkey --key key.pem -o pub.pem")]
pub struct Pubkey {
    /// The private key, in any form but bare digits; or a sealed key
    #[arg(long, allow_hyphen_values = true)]
    key: PathBuf,

    /// Where to write the public key, as SPKI in PEM [default: standard output]
    #[arg(short, long, value_name = "PUB")]
    output: Option<PathBuf>,

    #[command(flatten)]
    keys: KeyOptions,

    #[command(flatten)]
    engine: EngineChoice,
}

impl Pubkey {
    pub fn run(self, files: &Files) -> Result<Report> {
        let key = self.keys.reader(files, &[&self.key])?.own(&self.key)?;
        let engines = self.engine.read(files)?;
        let output = self.output.map(|path| files.output(&path)).transpose()?;

        let (point, report) = compute(&engines, &key).map_err(|error| blame(&self.key, error))?;
        let pem = public_pem(&point)?;
        match output {
            Some(output) => output.write(pem.as_bytes()).map(|()| report),
            None => Ok(report.line(pem)),
        }
    }
}

/// The public key, and a report of its numbers and their cost.
pub fn compute<'a>(
    engines: &Engines,
    key: impl Into<KeyRef<'a>>,
) -> Result<(EncodedPoint, Report)> {
    let key = key.into();
    let firmware = engines.firmware_for(Scheme::default_for(key.curve())?, key)?;
    let mut engine = engines.start(&firmware)?;
    let Timed { value, cycles } = firmware.public_key(&mut engine, key)?;
    let report = match key {
        KeyRef::Plain(_) => Report::default().outputs(value.numbers()),
        KeyRef::Sealed(key) => sealed::report(key),
    };
    Ok((value, report.cycles(engine.core(), cycles)))
}
