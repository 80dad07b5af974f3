use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use ecc19_firmware::{PublicKey, Timed, Weierstrass};
use num_bigint::BigUint;

use crate::{
    engine::EngineChoice,
    files::Files,
    formats::key::{PrivateKey, public_pem},
    report::Report,
};

/// Compute the public key of a private key
#[derive(Args)]
#[command(after_help = "Example:\n  ecc19 pubkey --key key.pem -o pub.pem")]
pub struct Pubkey {
    /// The private key: PKCS#8 or SEC1, in PEM or DER
    #[arg(long)]
    key: PathBuf,

    /// Where to write the public key, as SPKI in PEM [default: standard output]
    #[arg(short, long, value_name = "PUB")]
    output: Option<PathBuf>,

    #[command(flatten)]
    engine: EngineChoice,
}

impl Pubkey {
    pub fn run(self, files: &Files) -> Result<Report> {
        let key = PrivateKey::read(files, &self.key)?;
        let output = self.output.map(|path| files.output(&path)).transpose()?;

        let (public, report) = compute(&self.engine, &key)?;
        let pem = public_pem(key.curve, &public)?;
        match output {
            Some(output) => output.write(pem.as_bytes()).map(|()| report),
            None => Ok(report.line(pem)),
        }
    }
}

/// The public key, and a report of its coordinates and their cost.
pub fn compute(engine: &EngineChoice, key: &PrivateKey) -> Result<(PublicKey, Report)> {
    let ecdsa = Weierstrass::new(key.curve)?;
    let mut engine = engine.start(ecdsa.image())?;
    let Timed { value: public, cycles } = ecdsa.public_key(&mut *engine, &key.secret)?;

    // An uncompressed point is a tag byte, then x and y.
    let point = public.to_sec1();
    let coordinates = point[1..].chunks(point.len() / 2).map(BigUint::from_bytes_be);
    let report = Report::default().outputs(["x", "y"].into_iter().zip(coordinates));
    Ok((public, report.cycles(engine.core(), cycles)))
}
