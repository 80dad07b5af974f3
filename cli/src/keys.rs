//! Key files, and the options that go with them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use ecc19_curves::Curve;
use ecc19_firmware::{
    Timed,
    scheme::{EncodedPoint, Firmware, Scheme},
};
use ecc19_isa::Engine;
use ecc19_keys::{Error, Key, MAX_BYTES, OwnKey, Reader, Secret, looks_like_a_key};

use crate::{
    curves,
    engine::Engines,
    files::{self, Files, describe},
    password,
};

/// What a key file may leave unsaid.
#[derive(Args)]
pub struct KeyOptions {
    /// The key's curve: needed for bare digits, and where it is not built in
    #[arg(long, value_name = "NAME|FILE")]
    curve: Option<String>,

    /// A file whose first line is an encrypted key's password [default: ask on the terminal]
    #[arg(long, value_name = "FILE")]
    password_file: Option<PathBuf>,
}

impl KeyOptions {
    /// Reads the files of these options. `inputs` are all the command's other files, so that two
    /// claims on standard input are found before either has waited for it or misread it.
    pub fn reader<'a>(&self, files: &'a Files, inputs: &[&Path]) -> Result<KeyReader<'a>> {
        let (curve, password_file) = (self.curve.as_deref(), self.password_file.as_deref());
        let own = [curve.map(Path::new), password_file].into_iter().flatten();
        files::check_one_stdin(own.chain(inputs.iter().copied()))?;
        let curve = curve.map(|name| curves::named_or_in_file(files, name)).transpose()?;
        let passwords = password_file.map(|path| password::read(files, path)).transpose()?;
        Ok(KeyReader { files, curve, passwords })
    }
}

pub struct KeyReader<'a> {
    files: &'a Files,
    curve: Option<Curve>,
    /// Without any, the user is asked.
    passwords: Option<Vec<Secret>>,
}

impl KeyReader<'_> {
    /// A private key, or a sealed one.
    pub fn own(&self, path: &Path) -> Result<OwnKey> {
        self.read(path, |reader, file| reader.own(file))
    }

    /// The value of `--curve`.
    pub const fn curve(&self) -> Option<&Curve> {
        self.curve.as_ref()
    }

    /// What `parse` makes of a file.
    pub fn read<T>(
        &self,
        path: &Path,
        parse: impl FnOnce(Reader<'_>, &[u8]) -> Result<T, Error>,
    ) -> Result<T> {
        // The error for a missing file would repeat a key that was given in the file's place. So
        // would clap's for PEM, which is why these options allow a leading hyphen.
        let is_key = |text: &str| text.parse::<u64>().is_ok() || looks_like_a_key(text.as_bytes());
        let is_value = !path.exists() && path.to_str().is_some_and(is_key);
        ensure!(!is_value, "an option for a key takes a file, not the key's value");

        let (file, name) = (self.files.read(path, "a key", MAX_BYTES)?, describe(path));
        let passwords = || Ok(self.passwords.clone().map_or_else(|| password::ask(&name), Ok)?);
        let reader = Reader::default().with_passwords(&passwords);
        let reader = self.curve.as_ref().map_or(reader, |curve| reader.on_curve(curve));
        parse(reader, &file).map_err(with_remedy).with_context(|| cannot_use(path))
    }
}

pub fn cannot_use(path: &Path) -> String {
    format!("cannot use the key in {}", describe(path))
}

/// Names the key's file in an error by which a vault has refused that key.
pub fn blame(path: &Path, error: impl Into<anyhow::Error>) -> anyhow::Error {
    let error = error.into();
    if error.downcast_ref().is_some_and(refuses_seal) {
        error.context(cannot_use(path))
    } else {
        error
    }
}

pub const fn refuses_seal(error: &ecc19_firmware::Error) -> bool {
    use ecc19_firmware::{Error::*, Refusal};

    matches!(
        error,
        DamagedSeal(_)
            | OtherDevice
            | SealedVersion(_)
            | Refused(Refusal::SealedFormat | Refusal::OtherCurve)
    )
}

/// The library knows no options, so the way out is added here.
fn with_remedy(error: Error) -> anyhow::Error {
    let remedy = match &error {
        Error::Bare(_) => {
            "`ecc19 import FILE --curve NAME -o KEY` makes a key file of a private key, once".into()
        }
        Error::NoCurve => "give `--curve`".into(),
        Error::UnknownCurve(_) => "`--curve FILE` can define it, with that name or `oid`".into(),
        Error::UntrustedCurve => "if you trust that curve, give its file as `--curve`".into(),
        Error::OtherCurve { expected, .. } => format!("`--curve` gives {expected}"),
        _ => return error.into(),
    };
    anyhow!("{error}; {remedy}")
}

/// The point in a public key, or the one that the engine computes from a private key.
pub fn point_of(
    key: Key,
    firmware: &Firmware,
    engine: &mut dyn Engine,
) -> Result<Timed<EncodedPoint>> {
    Ok(match key {
        Key::Public(point) => Timed { value: point, cycles: 0 },
        // A vault takes no plain key, not even somebody else's.
        Key::Private(key) if engine.core().is_vault() => {
            let firmware = Scheme::default_for(key.curve())?.assemble(key.curve())?;
            let engine = &mut *Engines::default().start(&firmware)?;
            Timed { cycles: 0, ..firmware.public_key(engine, &key)? }
        }
        Key::Private(key) => firmware.public_key(engine, &key)?,
    })
}
