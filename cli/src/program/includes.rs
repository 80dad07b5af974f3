//! Where `.include` looks: beside the including file, then in the firmware library.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::anyhow;
use ecc19_assembler::{Includes, Source, decode_text};

use super::MAX_BYTES;
use crate::{
    files::{Files, canonical, describe},
    formats::key::looks_like_a_key,
};

/// Keeps the library's files apart from a user's of the same name.
pub const LIBRARY_PREFIX: &str = "<firmware>/";

/// The source files of one assembly.
pub struct Sources<'a> {
    files: &'a Files,
    /// Each file read so far, under its canonical path. It is named after the path by which it was
    /// first reached, and by that name the assembler knows that it has seen the file before.
    known: RefCell<BTreeMap<PathBuf, Source>>,
    /// Those paths, under the names.
    paths: RefCell<BTreeMap<String, PathBuf>>,
    /// A file among them that looks like a key.
    key: RefCell<Option<PathBuf>>,
}

impl<'a> Sources<'a> {
    pub fn new(files: &'a Files) -> Self {
        Self {
            files,
            known: RefCell::default(),
            paths: RefCell::default(),
            key: RefCell::default(),
        }
    }

    /// The source that was read from `path`.
    pub fn register(&self, path: &Path, bytes: &[u8]) -> Source {
        let source = Source::new(path.to_string_lossy(), decode_text(bytes));
        self.paths.borrow_mut().insert(source.name.clone(), path.into());
        self.known.borrow_mut().insert(canonical(path), source.clone());
        if looks_like_a_key(bytes) {
            self.key.replace(Some(path.into()));
        }
        source
    }

    /// The assembler's errors quote a line, so none is shown if a key was read as a source.
    pub fn censor(&self, error: anyhow::Error) -> anyhow::Error {
        let key = self.key.take();
        key.map_or(error, |key| anyhow!("{} looks like a key, not a source", describe(&key)))
    }

    /// The file `name` beside the source `from`, unless that is part of the library.
    fn beside(&self, name: &str, from: &str) -> Option<PathBuf> {
        Some(self.paths.borrow().get(from)?.parent()?.join(name)).filter(|path| path.is_file())
    }
}

impl Includes for Sources<'_> {
    fn include(&self, name: &str, from: &str) -> Result<Source, String> {
        let Some(path) = self.beside(name, from) else { return library(name, from) };
        if let Some(source) = self.known.borrow().get(&canonical(&path)) {
            return Ok(source.clone());
        }
        let bytes = self.files.read(&path, "a source", MAX_BYTES);
        Ok(self.register(&path, &bytes.map_err(|error| format!("{error:#}"))?))
    }
}

/// The library's file `name`, which was not found beside the source `from`.
pub fn library(name: &str, from: &str) -> Result<Source, String> {
    let Source { name, text } = ecc19_firmware::library(name)
        .ok_or_else(|| format!("it is neither beside `{from}` nor in the firmware library"))?;
    Ok(Source { name: format!("{LIBRARY_PREFIX}{name}"), text })
}
