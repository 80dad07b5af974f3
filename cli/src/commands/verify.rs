use std::{fmt::Display, path::PathBuf};

use anyhow::Result;
use clap::Args;
use ecc19_firmware::{Timed, Verdict, Weierstrass};

use crate::{
    engine::EngineChoice,
    files::Files,
    formats::{key::Key, signature},
    message::Message,
    report::Report,
};

/// Check a file's ECDSA signature; the exit status is 1 if it is invalid
#[derive(Args)]
#[command(after_help = "Example:\n  ecc19 verify --key pub.pem --sig report.sig report.pdf")]
pub struct Verify {
    /// The public key, as SPKI in PEM or DER, or the private key
    #[arg(long, value_name = "PUB")]
    key: PathBuf,

    /// The signature, in DER
    #[arg(long)]
    sig: PathBuf,

    #[command(flatten)]
    message: Message,

    /// Refuse an s above n/2, as Bitcoin does
    #[arg(long)]
    low_s: bool,

    #[command(flatten)]
    engine: EngineChoice,
}

impl Verify {
    pub fn run(self, files: &Files) -> Result<Report> {
        let key = Key::read(files, &self.key)?;
        let encoded = files.read_up_to(&self.sig, signature::MAX_BYTES)?;
        let digest = self.message.digest(files, key.curve())?;
        let Some(signature) = encoded.and_then(|bytes| signature::decode(&bytes)) else {
            return Ok(invalid("the signature is malformed: it is not two numbers in DER"));
        };

        let ecdsa = Weierstrass::new(key.curve())?;
        let mut engine = self.engine.start(ecdsa.image())?;
        let public = match key {
            Key::Public { point, .. } => Timed { value: point, cycles: 0 },
            Key::Private(key) => ecdsa.public_key(&mut *engine, &key.secret)?,
        };
        let verdict = ecdsa.verify(&mut *engine, &public.value, &digest, &signature, self.low_s)?;
        let report = match verdict.value {
            Verdict::Valid => Report::default().line("valid").field("valid", true),
            Verdict::Invalid(reason) => invalid(reason),
        };
        Ok(report.cycles(engine.core(), public.cycles + verdict.cycles))
    }
}

fn invalid(reason: impl Display) -> Report {
    let report = Report::default().refuse().line(format_args!("invalid: {reason}"));
    report.field("valid", false).field("error", reason.to_string())
}
