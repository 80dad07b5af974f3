//! The workspace's errors as Python's exceptions, which `python/ecc19/errors.py` defines.

use std::{fmt::Display, iter};

use ecc19_firmware::Error as FirmwareError;
use ecc19_isa::EngineError;
use pyo3::{exceptions::PyValueError, import_exception, prelude::*, types::PyDict};

import_exception!(ecc19.errors, Error);
import_exception!(ecc19.errors, AssemblyError);
import_exception!(ecc19.errors, Trap);
import_exception!(ecc19.errors, UnreducedOperand);

/// An argument is wrong, whatever the engine.
pub fn invalid(message: impl Display) -> PyErr {
    PyValueError::new_err(message.to_string())
}

/// What was asked could not be done.
pub fn failure(message: impl Display) -> PyErr {
    Error::new_err(message.to_string())
}

/// The exception for an error of the firmware or of an engine.
pub fn exception(error: impl Into<FirmwareError>) -> PyErr {
    use FirmwareError::*;

    match error.into() {
        Engine(EngineError::Backend(cause)) => of_backend(cause),
        error @ (Engine(EngineError::KeyOutOfRange)
        | SecretKeyRange
        | PointEncoding(_)
        | Length { .. }
        | DigestLength(_)
        | DigestOfOtherHash { .. }
        | UnknownHash(_)
        | WrongCurve { .. }
        | OtherCurve { .. }
        | NoSchnorr(_)
        | NoSignatures(_)
        | NoAgreement(_)
        | NoDigests
        | FixedHash(_)
        | PrehashLength { .. }
        | NoContext
        | ContextLength(_)
        | NoRecovery(_)
        | RecoveryId(_)
        | Unrecoverable(_)
        | NoHighS
        | NoScalar) => invalid(error),
        error => failure(error),
    }
}

/// What a user's bus has raised comes back as the very same object.
fn of_backend(cause: Box<dyn std::error::Error + Send + Sync>) -> PyErr {
    match cause.downcast::<ecc19_driver::Error<PyErr>>().map(|error| *error) {
        Ok(ecc19_driver::Error::Bus(raised)) => raised,
        Ok(error) => failure(error),
        Err(cause) => failure(with_causes(&*cause)),
    }
}

pub fn with_causes(error: &(dyn std::error::Error + 'static)) -> String {
    let chain = iter::successors(Some(error), |error| error.source());
    chain.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}

/// `error`, with the attributes that `fill` sets.
pub fn with_fields(
    py: Python<'_>,
    error: PyErr,
    fill: impl FnOnce(&Bound<'_, PyDict>) -> PyResult<()>,
) -> PyErr {
    let filled = error.value(py).getattr("__dict__").and_then(|fields| fill(fields.cast()?));
    filled.err().unwrap_or(error)
}
