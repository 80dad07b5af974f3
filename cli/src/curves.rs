//! The value of `--curve`: a built-in curve's name, or a file that defines one.

use std::{mem, path::Path};

use anyhow::{Result, bail, ensure};
use ecc19_assembler::{Source, choose_only_curve};
use ecc19_curves::Curve;
use ecc19_keys::looks_like_a_key;

use crate::{
    files::Files,
    program::{self, Defines},
};

/// The built-in curve of this name or, failing that, the curve that this file defines.
pub fn named_or_in_file(files: &Files, name: &str) -> Result<Curve> {
    let path = Path::new(name);
    let is_key = !path.exists() && looks_like_a_key(name.as_bytes());
    ensure!(!is_key, "the value of `--curve` looks like a key, not a curve's name or file");
    if let Some(curve) = Curve::builtin(name) {
        return Ok(curve.clone());
    } else if name != "-" && !name.contains(['.', '/']) && !path.is_file() {
        let names: Vec<_> = Curve::builtins().iter().map(Curve::name).collect();
        bail!("unknown curve `{name}`; the curves are: {}", names.join(", "));
    }
    let assembly = program::read_amended_source(files, path, &Defines::default(), |text| {
        let mut source = Source::new(name, mem::take(text));
        choose_only_curve(&mut source).map(|()| *text = source.text)
    })?;
    Ok(assembly.curve)
}
