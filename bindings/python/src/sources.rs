//! Assembling a string or a file.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use ecc19_assembler::{Assembly, Error, Source, decode_text, limits::MAX_SOURCE_BYTES};
use ecc19_isa::image::{ImageError, View};
use ecc19_keys::{Secret, looks_like_a_key};
use ecc19_program::{Sources, quoting::censored};
use num_bigint::BigInt;
use pyo3::{prelude::*, types::PyMapping};

use crate::{
    arguments::integers,
    errors::{AssemblyError, failure, with_fields},
    files,
    program::Program,
};

/// Assembles a source. Its `.include` finds the files of the firmware library.
#[pyfunction]
#[pyo3(signature = (text, *, defines = None))]
pub fn assemble(
    py: Python<'_>,
    text: &str,
    defines: Option<&Bound<'_, PyMapping>>,
) -> PyResult<Program> {
    let defines = integers(defines, "define")?;
    py.detach(|| {
        let known = Known::default();
        let source = known.register(Path::new("<string>"), text.as_bytes().to_vec().into());
        known.assemble(&source, None, &defines).map(Program::from)
    })
}

/// Assembles a file. Its `.include` looks beside the including file, then in the firmware library.
#[pyfunction]
#[pyo3(signature = (path, *, defines = None))]
pub fn assemble_file(
    py: Python<'_>,
    path: PathBuf,
    defines: Option<&Bound<'_, PyMapping>>,
) -> PyResult<Program> {
    let defines = integers(defines, "define")?;
    py.detach(|| {
        let (known, bytes) = (Known::default(), read(&path).map_err(failure)?);
        if View::parse(&bytes).err() != Some(ImageError::NotAnImage) {
            let file = files::describe(&path);
            return Err(failure(format!("{file} is an image: `Program.from_bytes` reads those")));
        }
        known.assemble(&known.register(&path, bytes), Some(&path), &defines).map(Program::from)
    })
}

fn read(path: &Path) -> Result<Secret, String> {
    files::read(path, "a source", MAX_SOURCE_BYTES)
}

/// Each file of one assembly under its canonical path, so that all its paths give it one name.
#[derive(Default)]
struct Known(RefCell<BTreeMap<PathBuf, (Source, Secret)>>);

impl Known {
    fn assemble(
        &self,
        source: &Source,
        path: Option<&Path>,
        defines: &[(String, BigInt)],
    ) -> PyResult<Assembly> {
        let sources = Sources::new(source, path, |path| self.open(path));
        ecc19_assembler::assemble(source, &sources, defines).map_err(|error| self.exception(&error))
    }

    fn open(&self, path: &Path) -> Result<Option<Source>, String> {
        path.is_file().then(|| Ok(self.register(path, read(path)?))).transpose()
    }

    fn register(&self, path: &Path, bytes: Secret) -> Source {
        let canonical = path.canonicalize().unwrap_or_else(|_| path.into());
        let new = || (Source::new(path.to_string_lossy(), decode_text(&bytes)), bytes);
        self.0.borrow_mut().entry(canonical).or_insert_with(new).0.clone()
    }

    fn exception(&self, error: &Error) -> PyErr {
        let (known, place) = (self.0.borrow(), error.span());
        let file = known.values().find(|(source, _)| source.name == place.file());
        let message = file.and_then(|(Source { name, text }, bytes)| {
            censored(error, text, &format!("`{name}`"), || looks_like_a_key(bytes))
        });
        let exception = AssemblyError::new_err(message.unwrap_or_else(|| error.to_string()));
        Python::attach(|py| {
            with_fields(py, exception, |fields| {
                fields.set_item("file", place.file())?;
                fields.set_item("line", place.line())?;
                fields.set_item("column", place.column())
            })
        })
    }
}
