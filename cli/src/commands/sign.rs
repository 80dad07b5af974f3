use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use ecc19_firmware::{Timed, Weierstrass};

use crate::{
    engine::EngineChoice,
    files::Files,
    formats::{key::PrivateKey, signature},
    message::Message,
    report::Report,
};

/// Sign a file with ECDSA, deterministically
#[derive(Args)]
#[command(after_help = "Example:\n  ecc19 sign --key key.pem report.pdf -o report.sig")]
pub struct Sign {
    /// The private key: PKCS#8 or SEC1, in PEM or DER
    #[arg(long)]
    key: PathBuf,

    #[command(flatten)]
    message: Message,

    /// Where to write the signature, in DER
    #[arg(short, long, value_name = "SIG")]
    output: PathBuf,

    #[command(flatten)]
    engine: EngineChoice,
}

impl Sign {
    pub fn run(self, files: &Files) -> Result<Report> {
        let PrivateKey { curve, secret } = PrivateKey::read(files, &self.key)?;
        let (hash, digest) = (self.message.hash(curve), self.message.digest(files, curve)?);
        let output = files.output(&self.output)?;

        let ecdsa = Weierstrass::new(curve)?;
        let mut engine = self.engine.start(ecdsa.image())?;
        let Timed { value, cycles } = ecdsa.sign(&mut *engine, &secret, hash, &digest)?;
        output.write(&signature::encode(&value)?)?;
        Ok(Report::default()
            .outputs([("r", value.r), ("s", value.s)])
            .cycles(engine.core(), cycles))
    }
}
