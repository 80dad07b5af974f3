//! The objects that have handles, kept in step with the folder.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    error::Error,
    mem,
    path::{Path, PathBuf},
    sync::Arc,
};

use cryptoki_sys::*;
use ecc19_keys::Reader;

use super::new_handle;
use crate::{
    error::{Result, tell},
    folder::{Folder, KeyFile},
    notes,
    object::{Object, Pair, Template},
};

/// What an object lasts as long as.
#[derive(Clone)]
pub enum Home {
    File(Arc<KeyFile>),
    Session(CK_SESSION_HANDLE),
}

#[derive(Clone)]
pub struct Entry {
    pub object: Arc<Object>,
    pub home: Home,
}

#[derive(Default)]
pub struct Objects {
    entries: BTreeMap<CK_OBJECT_HANDLE, Entry>,
    /// The files whose objects have been given handles, which they keep while the file is the same.
    files: HashMap<PathBuf, Arc<KeyFile>>,
    /// The files that the user has been told of.
    skipped: HashSet<PathBuf>,
}

impl Objects {
    pub fn get(&self, handle: CK_OBJECT_HANDLE) -> Option<Entry> {
        self.entries.get(&handle).cloned()
    }

    pub fn matching(&self, template: &Template<'_>) -> Vec<CK_OBJECT_HANDLE> {
        let found = self.entries.iter().filter(|(_, entry)| entry.object.matches(template));
        found.map(|(&handle, _)| handle).collect()
    }

    pub fn add(&mut self, object: Object, home: Home) -> CK_OBJECT_HANDLE {
        let handle = new_handle();
        self.entries.insert(handle, Entry { object: object.into(), home });
        handle
    }

    /// Records a file whose objects the caller is about to add.
    pub fn add_file(&mut self, file: KeyFile) -> Home {
        let file = Arc::new(file);
        self.files.insert(file.path.clone(), file.clone());
        Home::File(file)
    }

    /// Destroys an object, and a private key's file. The public half then keeps its handle until the
    /// next search, so that a client can destroy the two in either order.
    pub fn destroy(&mut self, handle: CK_OBJECT_HANDLE) -> Result {
        if let Some(Entry { object, home: Home::File(file) }) = self.get(handle)
            && object.is_private_key()
        {
            file.delete()?;
            self.files.remove(&file.path);
        }
        self.entries.remove(&handle);
        Ok(())
    }

    pub fn drop_with_sessions(&mut self, is_closed: impl Fn(CK_SESSION_HANDLE) -> bool) {
        self.entries.retain(|_, entry| !matches!(entry.home, Home::Session(it) if is_closed(it)));
    }

    pub fn refresh(&mut self, folder: &Folder) -> Result {
        let paths = folder.paths()?;
        let mut known = mem::take(&mut self.files);
        for path in paths {
            if let Some(file) = known.remove(&path).filter(|file| file.is_current()) {
                self.files.insert(path, file);
            } else if let Err(cause) = self.load(&path)
                && self.skipped.insert(path.clone())
            {
                tell(format!("skipping {}: {cause}", path.display()));
            }
        }
        self.entries.retain(|_, entry| match &entry.home {
            Home::File(file) => self.files.get(&file.path).is_some_and(|it| Arc::ptr_eq(it, file)),
            Home::Session(_) => true,
        });
        Ok(())
    }

    /// A file of another kind, such as a certificate, is no error.
    fn load(&mut self, path: &Path) -> Result<(), Box<dyn Error>> {
        let file = KeyFile::read(path)?;
        let Some(key) = Reader::default().sealed(&file.contents)? else { return Ok(()) };
        let label = path.file_stem().unwrap_or_default().to_string_lossy();
        let Pair { public, private } = Pair::new(&key, &label, &notes::read(&file.contents)?)?;
        let home = self.add_file(file);
        for half in [public, private].into_iter().filter(|it| it.attributes.is(CKA_TOKEN)) {
            self.add(half, home.clone());
        }
        Ok(())
    }
}
