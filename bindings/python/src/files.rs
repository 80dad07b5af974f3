//! Reading a user's file, which may be a key whatever it was given as.

use std::{fs::File, io::Read, path::Path};

use ecc19_keys::{Secret, looks_like_a_key};

/// The contents of a file that should be `what`, and so have at most `limit` bytes.
pub fn read(path: &Path, what: &str, limit: usize) -> Result<Secret, String> {
    // A buffer that grew would leave copies behind.
    let mut bytes = Secret::new(Vec::with_capacity(limit.min(ecc19_keys::MAX_BYTES) + 1));
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read {}: {error}", describe(path)))?;
    if bytes.len() > limit {
        let (file, limit) = (describe(path), limit >> 10);
        return Err(format!("{file} is too long for {what}: the limit is {limit} KiB"));
    }
    Ok(bytes)
}

/// How a message names a file. A key that stands in the place of a path is not repeated.
pub fn describe(path: &Path) -> String {
    if !path.exists() && looks_like_a_key(path.as_os_str().as_encoded_bytes()) {
        return "a path that looks like a key, not a file's name".into();
    }
    format!("`{}`", path.display())
}
