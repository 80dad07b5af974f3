use std::{io::Write, path::PathBuf};

use anyhow::Result;
use clap::Args;
use ecc19_firmware::{
    scheme::{Message, Options},
    vault::Vault,
};
use ecc19_keys::{MAX_BYTES, signature};

use crate::{
    engine::EngineChoice,
    files::{Files, Input},
    keys::{KeyOptions, point_of},
    report::Report,
    scheme::SchemeChoice,
};

/// Check a file's signature; the exit status is 1 if it is invalid
#[derive(Args)]
#[command(after_help = "Examples:
  ecc19 verify --key pub.pem --sig report.sig report.pdf
  ecc19 verify --key pub.hex --curve P-256 --sig sig.hex report.pdf")]
pub struct Verify {
    /// The public key, a certificate, or the private or sealed key; bare digits need `--curve`
    #[arg(long, value_name = "PUB", allow_hyphen_values = true)]
    key: PathBuf,

    /// The signature: DER, r‖s or r‖s‖v, as bytes, in hex or in Base64
    #[arg(long)]
    sig: PathBuf,

    /// The message; `-` is standard input
    file: PathBuf,

    #[command(flatten)]
    scheme: SchemeChoice,

    /// Refuse an ECDSA signature whose s is above n/2, as Bitcoin does
    #[arg(long)]
    low_s: bool,

    #[command(flatten)]
    keys: KeyOptions,

    #[command(flatten)]
    engine: EngineChoice,
}

/// The message, as the engine is given it.
enum Text {
    Prepared(Message<'static>),
    /// A vault makes the digest itself.
    Streamed(Vault, Input),
}

impl Verify {
    pub fn run(self, files: &Files) -> Result<Report> {
        let is_x_only = self.scheme.scheme.is_some_and(|scheme| scheme.is_x_only);
        let keys = self.keys.reader(files, &[&self.key, &self.sig, &self.file])?;
        let key = keys.read(&self.key, |reader, file| reader.verifying(file, is_x_only))?;
        let signature = files.read_up_to(&self.sig, MAX_BYTES)?;
        let mut file = files.open(&self.file)?;

        let engines = self.engine.read(files)?;
        let options = Options { low_s: self.low_s, ..self.scheme.hashing.options() };
        let mut firmware = engines.verifier_for(self.scheme.on(key.curve())?, key.curve())?;
        if let (Ok(row), Some(file)) = (firmware.scheme().with_recovery(), &signature)
            && signature::is_recoverable(key.curve(), file)
            && signature::read(&firmware.signatures(options)?, file).is_err()
        {
            firmware = engines.verifier_for(row, key.curve())?;
        }
        let (row, scheme) = (firmware.scheme(), self.scheme.signatures(&firmware, options)?);
        let readings = match signature {
            Some(file) => signature::read(&scheme, &file).map_err(|error| error.to_string()),
            None => Err(format!("its file is over the limit of {} KiB", MAX_BYTES >> 10)),
        };
        let mut text = match firmware.vault().filter(|_| scheme.core_can_digest()) {
            Some(vault) => {
                if readings.as_ref().is_ok_and(|all| all.len() > 1) {
                    file.keep()?;
                }
                Text::Streamed(vault, file)
            }
            None => Text::Prepared(self.scheme.hashing.message(&scheme, file)?),
        };

        let engine = &mut *engines.start(&firmware)?;
        let point = point_of(key, &firmware, engine)?;
        let mut cycles = point.cycles;
        let mut fault =
            readings.as_ref().err().map(|why| format!("the signature is malformed: {why}"));
        for signature in readings.iter().flatten() {
            let verdict = match &mut text {
                Text::Prepared(message) => scheme.verify(engine, &point.value, message, signature),
                Text::Streamed(vault, file) => {
                    let feed = |sink: &mut dyn Write| file.feed(sink);
                    vault.verify_stream(engine, row, &point.value, feed, signature, options)
                }
            }?;
            cycles += verdict.cycles;
            fault = verdict.value.into_result().err().map(|reason| reason.to_string());
            if fault.is_none() {
                break;
            }
        }

        let report =
            Report::default().field("valid", fault.is_none()).cycles(engine.core(), cycles);
        Ok(match fault {
            None => report.line("valid"),
            Some(why) => report.refuse().line(format_args!("invalid: {why}")).field("error", why),
        })
    }
}
