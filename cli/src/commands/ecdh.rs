use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use ecc19_firmware::{Error, Timed, scheme::Scheme};

use crate::{
    engine::EngineChoice,
    files::Files,
    keys::{KeyOptions, blame, cannot_use, point_of},
    report::Report,
};

/// Agree on a secret with a peer, by ECDH or X25519, and print it in hex
#[derive(Args)]
#[command(after_help = "Example:\n  ecc19 ecdh --key key.pem --peer peer.pem")]
pub struct Ecdh {
    /// The private key, in any form but bare digits; or a sealed key
    #[arg(long, allow_hyphen_values = true)]
    key: PathBuf,

    /// The peer's public key or certificate; bare digits are taken to be on the key's curve
    #[arg(long, value_name = "PUB", allow_hyphen_values = true)]
    peer: PathBuf,

    /// Multiply by the curve's cofactor too, as NIST's ECC CDH does
    #[arg(long)]
    cofactor: bool,

    #[command(flatten)]
    keys: KeyOptions,

    #[command(flatten)]
    engine: EngineChoice,
}

impl Ecdh {
    pub fn run(self, files: &Files) -> Result<Report> {
        let keys = self.keys.reader(files, &[&self.key, &self.peer])?;
        let key = keys.own(&self.key)?;
        let peer = keys.read(&self.peer, |reader, file| match reader.peer(file) {
            Err(ecc19_keys::Error::NoCurve) => reader.on_curve(key.curve()).peer(file),
            named => named,
        })?;
        ensure!(
            key.curve().is_same(peer.curve()),
            "the keys are on different curves: `--key` on {}, and `--peer` on {}",
            key.curve().name(),
            peer.curve().name()
        );

        let engines = self.engine.read(files)?;
        let firmware = engines.firmware_for(Scheme::default_for(key.curve())?, &key)?;
        firmware.require_agreement()?;
        let engine = &mut *engines.start(&firmware)?;
        let point = point_of(peer, &firmware, engine).with_context(|| cannot_use(&self.peer))?;
        match firmware.agree(engine, &key, &point.value, self.cofactor) {
            Ok(Timed { value, cycles }) => {
                let secret = hex::encode(value.as_bytes());
                let report = Report::default().line(&secret).field("secret", secret).private();
                Ok(report.cycles(engine.core(), point.cycles + cycles))
            }
            Err(error @ Error::Refused(_)) => {
                let error = anyhow::Error::new(error).context("the peer's key is refused");
                Ok(Report::failure(error).refuse().field("core", engine.core().name))
            }
            Err(error) => Err(blame(&self.key, error)),
        }
    }
}
