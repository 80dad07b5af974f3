//! Keys, and their files.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    path::{Path, PathBuf},
};

use ecc19_firmware::{
    scheme::{self, EncodedPoint, KeyRef},
    vault,
};
use ecc19_keys::{Key, MAX_BYTES, OwnKey, Reader, Secret, public_pem, sealed_pem};
use pyo3::{IntoPyObjectExt, exceptions::PyTypeError, prelude::*, pybacked::PyBackedBytes};

use crate::{
    arguments,
    errors::{exception, failure, invalid},
    files,
};

/// A private key: a big-endian scalar, or the 32 bytes of Ed25519 and X25519.
#[pyclass(frozen, module = "ecc19")]
pub struct PrivateKey(pub scheme::PrivateKey);

#[pymethods]
impl PrivateKey {
    #[new]
    fn new(curve: &str, secret: PyBackedBytes) -> PyResult<Self> {
        let key = scheme::PrivateKey::new(arguments::curve(curve)?, &secret);
        key.map(Self).map_err(|error| invalid(format!("cannot use the private key: {error}")))
    }

    /// A new key, from the operating system's random numbers.
    #[staticmethod]
    fn generate(curve: &str) -> PyResult<Self> {
        let key = scheme::PrivateKey::generate(arguments::curve(curve)?, getrandom::fill);
        key.map(Self).map_err(exception)
    }

    /// The name of the curve.
    #[getter]
    fn curve(&self) -> &str {
        self.0.curve().name()
    }

    /// The secret itself, at its full length.
    fn secret_bytes(&self) -> &[u8] {
        self.0.secret()
    }

    fn __repr__(&self) -> String {
        format!("<ecc19.PrivateKey on {}>", self.curve())
    }
}

/// A public key: a SEC 1 point, compressed or not, or the 32 bytes of Ed25519 and X25519.
/// The core decides whether it lies on the curve, each time that it is used.
#[pyclass(frozen, eq, module = "ecc19")]
pub struct PublicKey(pub EncodedPoint);

impl PartialEq for PublicKey {
    fn eq(&self, other: &Self) -> bool {
        self.0.is_same(&other.0)
    }
}

#[pymethods]
impl PublicKey {
    #[new]
    fn new(curve: &str, data: PyBackedBytes) -> PyResult<Self> {
        let point = EncodedPoint::new(arguments::curve(curve)?, &data);
        point.map(Self).map_err(|error| invalid(format!("cannot use the public key: {error}")))
    }

    /// The name of the curve.
    #[getter]
    fn curve(&self) -> &str {
        self.0.curve().name()
    }

    /// The bytes that the constructor takes.
    fn to_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }

    /// The key's file, as OpenSSL writes it.
    fn to_pem(&self) -> PyResult<String> {
        public_pem(&self.0).map_err(failure)
    }

    /// Of x alone, which both of a point's encodings begin with after their first byte.
    fn __hash__(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(self.0.as_bytes().get(1..9))
    }

    fn __repr__(&self) -> String {
        format!("<ecc19.PublicKey on {}>", self.curve())
    }
}

/// A private key that only the vault that sealed it can use.
#[pyclass(frozen, module = "ecc19")]
pub struct SealedKey(pub vault::SealedKey);

#[pymethods]
impl SealedKey {
    /// The name of the curve.
    #[getter]
    fn curve(&self) -> &str {
        self.0.curve().name()
    }

    /// The key's file, which `read_key` and the command read.
    fn to_pem(&self) -> PyResult<String> {
        sealed_pem(&self.0).map_err(failure)
    }

    fn __repr__(&self) -> String {
        format!("<ecc19.SealedKey on {}>", self.curve())
    }
}

/// The key in `value`, if that is a private or a sealed one.
pub fn own_key<'a>(value: &'a Bound<'_, PyAny>) -> PyResult<KeyRef<'a>> {
    if let Ok(key) = value.cast::<PrivateKey>() {
        Ok(KeyRef::Plain(&key.get().0))
    } else if let Ok(key) = value.cast::<SealedKey>() {
        Ok(KeyRef::Sealed(&key.get().0))
    } else {
        let found = value.get_type().name()?;
        Err(PyTypeError::new_err(format!("key must be a PrivateKey or a SealedKey, not {found}")))
    }
}

/// Reads a private or a sealed key from any file that `ecc19 sign --key` takes.
#[pyfunction]
#[pyo3(signature = (path, *, password = None))]
pub fn read_key(
    py: Python<'_>,
    path: PathBuf,
    password: Option<PyBackedBytes>,
) -> PyResult<Py<PyAny>> {
    let key = py.detach(|| {
        let passwords = || Ok(password.iter().map(|it| Secret::new(it.to_vec())).collect());
        let reader = Reader::default();
        let reader = if password.is_some() { reader.with_passwords(&passwords) } else { reader };
        read(&path, |file| reader.own(file))
    });
    match key? {
        OwnKey::Plain(key) => PrivateKey(key).into_py_any(py),
        OwnKey::Sealed(key) => SealedKey(*key).into_py_any(py),
    }
}

/// Reads a public key from its file, a certificate or a sealed key.
#[pyfunction]
pub fn read_public_key(py: Python<'_>, path: PathBuf) -> PyResult<PublicKey> {
    match py.detach(|| read(&path, |file| Reader::default().verifying(file, false)))? {
        Key::Public(point) => Ok(PublicKey(point)),
        Key::Private(_) => Err(failure(format!(
            "{} holds a private key: give what `read_key` makes of it to `Engine.public_key`",
            files::describe(&path)
        ))),
    }
}

fn read<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T, ecc19_keys::Error>) -> PyResult<T> {
    parse(&files::read(path, "a key", MAX_BYTES).map_err(failure)?).map_err(|error| {
        failure(format!("cannot use the key in {}: {error}", files::describe(path)))
    })
}
