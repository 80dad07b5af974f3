//! How a call fails: with a code for the program and, where that says too little, a line for its user.

use std::{
    fmt::Display,
    io::{self, Write},
    panic::{self, AssertUnwindSafe},
};

use cryptoki_sys::*;
use ecc19_firmware::Error as Firmware;
use ecc19_isa::EngineError;

pub type Result<T = (), E = Error> = std::result::Result<T, E>;

pub struct Error {
    code: CK_RV,
    cause: Option<String>,
}

impl Error {
    /// `cause` is printed, so it must hold no secret.
    pub fn new(code: CK_RV, cause: impl Display) -> Self {
        Self { code, cause: Some(cause.to_string()) }
    }
}

impl From<CK_RV> for Error {
    fn from(code: CK_RV) -> Self {
        Self { code, cause: None }
    }
}

impl From<Firmware> for Error {
    fn from(error: Firmware) -> Self {
        let code = match error {
            Firmware::DigestLength(_) => CKR_DATA_LEN_RANGE,
            Firmware::NoVault { .. }
            | Firmware::NoKeys(_)
            | Firmware::OtherImage { .. }
            | Firmware::Engine(EngineError::Misfit(_)) => CKR_CURVE_NOT_SUPPORTED,
            Firmware::OtherDevice | Firmware::DamagedSeal(_) => CKR_FUNCTION_FAILED,
            _ => CKR_DEVICE_ERROR,
        };
        Self::new(code, error)
    }
}

impl From<ecc19_keys::Error> for Error {
    fn from(error: ecc19_keys::Error) -> Self {
        Self::new(CKR_FUNCTION_FAILED, format!("cannot encode the key: {error}"))
    }
}

/// Fails with `code` unless `condition` holds.
pub fn require(condition: bool, code: CK_RV) -> Result {
    if condition { Ok(()) } else { Err(code.into()) }
}

/// The code that a call returns to C, even if it panics.
pub fn answer(call: impl FnOnce() -> Result) -> CK_RV {
    let reporting = || {
        let Err(Error { code, cause }) = call() else { return CKR_OK };
        cause.into_iter().for_each(tell);
        code
    };
    panic::catch_unwind(AssertUnwindSafe(reporting)).unwrap_or(CKR_GENERAL_ERROR)
}

/// Prints one line, whatever a file's name has put in it.
pub fn tell(message: impl Display) {
    let message = message.to_string().replace(char::is_control, " ");
    // The program may have closed its standard error, which is no reason to fail.
    let _ = io::stderr().write_all(format!("ecc19-pkcs11: {message}\n").as_bytes());
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;
    use crate::lock;

    #[test]
    fn a_panic_under_a_lock_fails_that_call_alone() {
        let state = Mutex::new(true);
        let panicking = || {
            let _held = lock(&state);
            panic!("a bug")
        };
        assert_eq!(answer(panicking), CKR_GENERAL_ERROR);
        assert_eq!(answer(|| require(*lock(&state), CKR_FUNCTION_FAILED)), CKR_OK);
    }
}
