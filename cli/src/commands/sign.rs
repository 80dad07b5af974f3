use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use ecc19_firmware::Timed;

use crate::{
    curves::CurveOption, engine::EngineChoice, files::Files, firmware, formats::key::PrivateKey,
    report::Report, scheme::SchemeChoice,
};

/// Sign a file, deterministically
#[derive(Args)]
#[command(after_help = "Examples:
  ecc19 sign --key key.pem report.pdf -o report.sig
  ecc19 sign --key key.pem --scheme bip340 --prehashed digest.bin -o digest.sig")]
pub struct Sign {
    /// The private key: PKCS#8 or SEC1, in PEM or DER
    #[arg(long)]
    key: PathBuf,

    /// The message; `-` is standard input
    file: PathBuf,

    /// Where to write the signature
    #[arg(short, long, value_name = "SIG")]
    output: PathBuf,

    #[command(flatten)]
    scheme: SchemeChoice,

    #[command(flatten)]
    curve: CurveOption,

    #[command(flatten)]
    engine: EngineChoice,
}

impl Sign {
    pub fn run(self, files: &Files) -> Result<Report> {
        let key = PrivateKey::read(files, &self.key, &self.curve.read(files)?)?;
        let mut message = files.open(&self.file)?;
        let output = files.output(&self.output)?;

        let firmware = firmware::assemble(&key.curve)?;
        let scheme = firmware.signatures(self.scheme)?;
        let mut engine = self.engine.start(firmware.image())?;
        let Timed { value, cycles } = scheme.sign(&mut *engine, &key.secret, &mut message)?;
        output.write(&value.bytes)?;
        Ok(Report::default().outputs(value.numbers).cycles(engine.core(), cycles))
    }
}
