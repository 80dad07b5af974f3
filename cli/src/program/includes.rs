//! The source files that an assembly reads, and what its errors may show of them.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use ecc19_assembler::{Error, Source, decode_text, limits::MAX_SOURCE_BYTES};
use ecc19_keys::looks_like_a_key;
use ecc19_program::quoting::censored;
use zeroize::Zeroizing;

use crate::files::{Files, canonical, describe};

pub struct SourceFiles<'a> {
    files: &'a Files,
    /// Each file read so far, under its canonical path.
    known: RefCell<BTreeMap<PathBuf, File>>,
}

struct File {
    /// The path by which it was first reached, which names its source.
    path: PathBuf,
    bytes: Zeroizing<Vec<u8>>,
    source: Source,
}

impl<'a> SourceFiles<'a> {
    pub fn new(files: &'a Files) -> Self {
        Self { files, known: RefCell::default() }
    }

    /// The source that was read from `path`.
    pub fn register(&self, path: &Path, bytes: Zeroizing<Vec<u8>>) -> Source {
        let source = Source::new(path.to_string_lossy(), decode_text(&bytes));
        let file = File { path: path.into(), bytes, source: source.clone() };
        self.known.borrow_mut().insert(canonical(path), file);
        source
    }

    /// The source at `path`, if there is such a file.
    pub fn open(&self, path: &Path) -> Result<Option<Source>, String> {
        if !path.is_file() {
            return Ok(None);
        }
        if let Some(file) = self.known.borrow().get(&canonical(path)) {
            return Ok(Some(file.source.clone()));
        }
        let bytes = self.files.read(path, "a source", MAX_SOURCE_BYTES);
        Ok(Some(self.register(path, bytes.map_err(|error| format!("{error:#}"))?)))
    }

    /// The assembler's errors quote a line. A file that shows no sign of being a source may be a
    /// key or a password, so its error gives only the place.
    pub fn censor(&self, error: Error) -> anyhow::Error {
        let known = self.known.borrow();
        let file = known.values().find(|file| file.source.name == error.span().file());
        let message = file.and_then(|File { path, bytes, source }| {
            censored(&error, &source.text, &describe(path), || looks_like_a_key(bytes))
        });
        message.map_or_else(|| error.into(), anyhow::Error::msg)
    }
}
