//! The environment variables, which are read once, by `C_Initialize`.

use std::{
    env,
    ffi::OsString,
    fmt::Display,
    path::{self, Path, PathBuf},
};

use cryptoki_sys::CKR_FUNCTION_FAILED;
use ecc19_driver::serial::MIN_BAUD;
use ecc19_emulator::{RootSecret, RootSecretError};
use ecc19_isa::serial::DEFAULT_BAUD;

use crate::{
    device::Place,
    error::{Error, Result},
    folder,
};

pub const PORT: &str = "ECC19_PORT";
pub const ROOT_SECRET: &str = "ECC19_ROOT_SECRET";
const BAUD: &str = "ECC19_BAUD";
const KEYS: &str = "ECC19_KEYS";

/// Where the vault is. Keys can be listed without one.
pub fn place() -> Result<Option<Place>> {
    match (variable(PORT), variable(ROOT_SECRET)) {
        (Some(_), Some(_)) => Err(wrong(PORT, format!("{ROOT_SECRET} is set too; unset one"))),
        (Some(port), None) => {
            let port = port.into_string().map_err(|_| wrong(PORT, "it is not UTF-8"))?;
            Ok(Some(Place::Board { port, baud: baud()? }))
        }
        (None, Some(file)) => Ok(Some(Place::Emulator(root_secret(file.as_ref())?))),
        (None, None) => Ok(None),
    }
}

/// The folder of keys. Its path is absolute, since a daemon changes its directory after it starts.
pub fn keys() -> Result<PathBuf> {
    let default = || Some(dirs::data_dir()?.join("ecc19").join("keys"));
    let path = variable(KEYS).map(PathBuf::from).or_else(default);
    let path = path.ok_or_else(|| wrong(KEYS, "it is not set, and the user has no home"))?;
    path::absolute(path).map_err(|error| wrong(KEYS, error))
}

fn baud() -> Result<u32> {
    let Some(text) = variable(BAUD) else { return Ok(DEFAULT_BAUD) };
    let rate = text.to_str().and_then(|it| it.parse().ok()).filter(|&rate| rate >= MIN_BAUD);
    rate.ok_or_else(|| wrong(BAUD, format!("it is not a whole number of at least {MIN_BAUD}")))
}

/// No error repeats the path, for a user may have put the secret itself in the variable.
fn root_secret(path: &Path) -> Result<RootSecret> {
    let file = folder::read(path)
        .map_err(|error| wrong(ROOT_SECRET, format!("cannot read the file it names: {error}")))?;
    let bytes = ecc19_keys::root_secret(&file).map_err(|error| wrong(ROOT_SECRET, error))?;
    let root = RootSecret::new(*bytes);
    if root.is_blank() { Err(wrong(ROOT_SECRET, RootSecretError::Blank)) } else { Ok(root) }
}

fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

fn wrong(name: &str, cause: impl Display) -> Error {
    Error::new(CKR_FUNCTION_FAILED, format!("cannot use {name}: {cause}"))
}
