//! New sealed keys, and what a command says of any.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use ecc19_curves::Curve;
use ecc19_firmware::{
    Error, Timed,
    scheme::Scheme,
    vault::{SealedKey, Vault},
};
use ecc19_isa::{Engine, Outputs};
use ecc19_keys::sealed_pem;

use crate::{
    engine::Engines,
    files::{Files, Output},
    report::Report,
};

/// Has the chosen device run `seal`, and writes the key that comes of it.
pub fn make(
    engines: &Engines,
    curve: &Curve,
    output: Output,
    seal: impl FnOnce(&Vault, &mut dyn Engine) -> Result<Timed<SealedKey>, Error>,
) -> Result<(SealedKey, Report)> {
    engines.require_device()?;
    let vault = Vault::new(curve)?;
    let engine = &mut *engines.start(&vault.firmware(Scheme::default_for(curve)?)?)?;
    let Timed { value: key, cycles } = seal(&vault, engine)?;
    output.write(sealed_pem(&key)?.as_bytes())?;
    let report = report(&key).cycles(engine.core(), cycles);
    Ok((key, report))
}

/// The public key and the origin of a key that its device has just made or opened.
pub fn report(key: &SealedKey) -> Report {
    let (curve, origin) = (key.curve().name(), key.origin().to_string());
    (Report::default().outputs(key.public_key().numbers()))
        .note(format_args!("a sealed key on {curve}, {origin} by this device"))
        .field("origin", origin)
}

/// Where the key goes that a user's own entry seals.
pub struct NewKey {
    output: Output,
    curve: Curve,
}

impl NewKey {
    pub fn at(files: &Files, path: &Path, engines: &Engines, curve: Option<Curve>) -> Result<Self> {
        engines.require_device()?;
        let curve =
            curve.context("a sealed key spells out its curve: give its file as `--curve`")?;
        let output = files.secret_output(path)?;
        ensure!(!output.is_stdout(), "`--sealed-output` must name a file");
        Ok(Self { output, curve })
    }

    /// Writes the key in the outputs of a run.
    pub fn write(self, outputs: &Outputs) -> Result<()> {
        let key = SealedKey::from_outputs(&self.curve, outputs).ok().with_context(|| {
            let curve = self.curve.name();
            format!("the entry has sealed no key on {curve}, so `--sealed-output` gets none")
        })?;
        self.output.write(sealed_pem(&key)?.as_bytes())
    }
}
