//! Programs in files: sources and images.

mod ending;
mod includes;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::Args;
use ecc19_assembler::{Assembly, Error, Includes, Source, Suite, limits::MAX_SOURCE_BYTES};
use ecc19_curves::Curve;
use ecc19_isa::{
    Image,
    image::{ImageError, View},
};
use ecc19_program::{Program, Sources, Texts};
use num_bigint::BigInt;
use zeroize::Zeroizing;

pub use self::ending::{report_divergence, report_fault, report_outputs, report_trap};
use self::includes::SourceFiles;
use crate::{
    files::{Files, describe},
    values,
};

#[derive(Args, Default)]
pub struct Defines {
    /// Define a constant before the source's first line
    #[arg(short = 'D', value_name = "NAME=VALUE")]
    defines: Vec<String>,
}

impl Defines {
    pub const fn is_empty(&self) -> bool {
        self.defines.is_empty()
    }
}

/// Reads a source or an image. The contents tell which, not the name.
pub fn read_program(files: &Files, path: &Path, defines: &Defines) -> Result<Program> {
    Ok(read_program_and_curve(files, path, defines)?.0)
}

/// The same, with its curve if a source defines that or an image names a built-in one.
pub fn read_program_and_curve(
    files: &Files,
    path: &Path,
    defines: &Defines,
) -> Result<(Program, Option<Curve>)> {
    let bytes = read_bytes(files, path, "a program")?;
    if is_image(&bytes) {
        ensure!(defines.is_empty(), "`-D` needs a source, not an image");
        let image = decode(path, &bytes)?;
        let curve = Curve::builtin(&image.program().curve).cloned();
        return Ok((image.into(), curve));
    }
    let (assembly, texts) =
        assemble(files, path, bytes, defines, |_| Ok(()), ecc19_assembler::assemble)?;
    let curve = assembly.curve.clone();
    Ok((Program::assembled(assembly, texts), Some(curve)))
}

pub fn read_source(files: &Files, path: &Path, defines: &Defines) -> Result<Assembly> {
    read_amended_source(files, path, defines, |_| Ok(()))
}

/// Lets `amend` change the file's text before it is assembled.
pub fn read_amended_source(
    files: &Files,
    path: &Path,
    defines: &Defines,
    amend: impl FnOnce(&mut String) -> Result<(), Error>,
) -> Result<Assembly> {
    let bytes = read_source_bytes(files, path)?;
    Ok(assemble(files, path, bytes, defines, amend, ecc19_assembler::assemble)?.0)
}

/// A source with those of its tests whose title is `wanted`.
pub fn read_suite(
    files: &Files,
    path: &Path,
    defines: &Defines,
    curve: Option<&Curve>,
    wanted: &dyn Fn(&str) -> bool,
) -> Result<Suite> {
    let bytes = read_source_bytes(files, path)?;
    let (suite, _) = assemble(
        files,
        path,
        bytes,
        defines,
        |_| Ok(()),
        |source, includes, defines| Suite::assemble(source, includes, defines, curve, wanted),
    )?;
    Ok(suite)
}

fn read_source_bytes(files: &Files, path: &Path) -> Result<Zeroizing<Vec<u8>>> {
    let bytes = read_bytes(files, path, "a source")?;
    ensure!(!is_image(&bytes), "{} is an image, not a source", describe(path));
    Ok(bytes)
}

pub fn read_image(files: &Files, path: &Path) -> Result<Image> {
    decode(path, &read_bytes(files, path, "an image")?)
}

fn read_bytes(files: &Files, path: &Path, what: &str) -> Result<Zeroizing<Vec<u8>>> {
    let bytes = files.read(path, what, MAX_SOURCE_BYTES)?;
    ensure!(!bytes.is_empty(), "{} is empty", describe(path));
    Ok(bytes)
}

/// Whether `bytes` are an image, be it a damaged one.
fn is_image(bytes: &[u8]) -> bool {
    View::parse(bytes).err() != Some(ImageError::NotAnImage)
}

fn decode(path: &Path, bytes: &[u8]) -> Result<Image> {
    Image::from_bytes(bytes).with_context(|| format!("cannot load {}", describe(path)))
}

fn assemble<T>(
    files: &Files,
    path: &Path,
    bytes: Zeroizing<Vec<u8>>,
    defines: &Defines,
    amend: impl FnOnce(&mut String) -> Result<(), Error>,
    assemble: impl FnOnce(&Source, &dyn Includes, &[(String, BigInt)]) -> Result<T, Error>,
) -> Result<(T, Texts)> {
    let defines = values::assignments("-D", &defines.defines)?;
    let files = SourceFiles::new(files);
    let censor = |error| files.censor(error);
    let mut source = files.register(path, bytes);
    amend(&mut source.text).map_err(censor)?;
    let sources = Sources::new(&source, Some(path), |path| files.open(path));
    let assembly = assemble(&source, &sources, &defines).map_err(censor)?;
    Ok((assembly, sources.texts()))
}
