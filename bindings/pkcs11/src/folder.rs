//! The folder of sealed keys. Other processes use it at the same time, and need no lock, since a
//! file appears whole and is never changed.

use std::{
    fs::{self, DirBuilder, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use cryptoki_sys::{CKR_ACTION_PROHIBITED, CKR_DEVICE_ERROR};
use ecc19_keys::{MAX_BYTES, Secret};
use tempfile::NamedTempFile;

use crate::error::{Error, Result};

pub struct Folder(pub PathBuf);

/// A file, as it was when it was read.
#[derive(PartialEq)]
pub struct KeyFile {
    pub path: PathBuf,
    /// A stray file may be a plain key.
    pub contents: Secret,
}

impl Folder {
    /// The regular files that are not hidden, in the order of their names.
    pub fn paths(&self) -> Result<Vec<PathBuf>> {
        let entries = match fs::read_dir(&self.0) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.and_then(Iterator::collect::<io::Result<Vec<_>>>),
        };
        let entries = entries.map_err(|error| failed("list", &self.0, &error))?;
        let shown =
            entries.iter().filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."));
        let mut paths: Vec<_> = shown.map(|it| it.path()).filter(|it| it.is_file()).collect();
        paths.sort();
        Ok(paths)
    }

    /// Writes a new file, which only its owner can read.
    pub fn add(&self, name: &str, contents: String) -> Result<KeyFile> {
        let file = KeyFile { path: self.0.join(name), contents: contents.into_bytes().into() };
        self.write(&file).map_err(|error| failed("write", &file.path, &error))?;
        Ok(file)
    }

    fn write(&self, file: &KeyFile) -> io::Result<()> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.0)?;

        let mut hidden = NamedTempFile::with_prefix_in(".", &self.0)?;
        hidden.write_all(&file.contents)?;
        // The file is the only copy of a key whose public half is about to be given out.
        hidden.as_file().sync_all()?;
        hidden.persist_noclobber(&file.path)?;
        // Not every system can sync a folder, and by now the key is in it.
        let _ = File::open(&self.0).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

impl KeyFile {
    pub fn read(path: &Path) -> io::Result<Self> {
        Ok(Self { path: path.into(), contents: read(path)? })
    }

    /// Whether nobody has deleted or replaced the file.
    pub fn is_current(&self) -> bool {
        self.path.is_file() && read(&self.path).is_ok_and(|contents| contents == self.contents)
    }

    /// Refuses where deleting would take more than the key, or leave the key behind.
    pub fn delete(&self) -> Result {
        let refuse = |reason: &str| {
            let message = format!("{} {reason}: delete the key by hand", self.path.display());
            Err(Error::new(CKR_ACTION_PROHIBITED, message))
        };
        if self.path.is_symlink() {
            return refuse("is a link");
        } else if ecc19_keys::text_of(&self.contents).matches("-----BEGIN ").count() > 1 {
            return refuse("has other PEM blocks too");
        }
        fs::remove_file(&self.path).map_err(|error| failed("delete", &self.path, &error))
    }
}

/// A file of at most [`MAX_BYTES`].
pub fn read(path: &Path) -> io::Result<Secret> {
    // A buffer that grew would leave copies behind.
    let mut buffer = Secret::new(Vec::with_capacity(MAX_BYTES + 1));
    if File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut buffer)? > MAX_BYTES {
        return Err(io::Error::other(format!("it has more than {MAX_BYTES} bytes")));
    }
    Ok(buffer.to_vec().into())
}

fn failed(verb: &str, path: &Path, error: &io::Error) -> Error {
    Error::new(CKR_DEVICE_ERROR, format!("cannot {verb} {}: {error}", path.display()))
}
