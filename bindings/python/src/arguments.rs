//! Python's integers and names as the workspace's types. A value may be secret, or a secret may
//! stand in a name's place, so no error repeats either.

use ecc19_curves::Curve;
use ecc19_emulator::RootSecret;
use ecc19_firmware::{
    Hash,
    scheme::{SCHEMES, Scheme},
};
use ecc19_isa::{CORES, Core, Image, VARIANTS, Word};
use num_bigint::BigInt;
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{IntoPyDict, PyBytes, PyInt, PyList, PyMapping, PyTuple},
};

use crate::errors::invalid;

/// Anything with `__index__`, as the integers of NumPy and gmpy2 have.
pub fn integer(value: &Bound<'_, PyAny>, what: &str) -> PyResult<BigInt> {
    let py = value.py();
    if !value.hasattr("__index__")? {
        let found = value.get_type().name()?;
        return Err(PyTypeError::new_err(format!("{what} must be an int, not {found}")));
    }
    let value = value.call_method0("__index__")?;
    let length = value.call_method0("bit_length")?.extract::<usize>()? / 8 + 1;
    let signed = [("signed", true)].into_py_dict(py)?;
    let bytes = value.call_method("to_bytes", (length, "big"), Some(&signed))?;
    Ok(BigInt::from_signed_bytes_be(bytes.extract()?))
}

/// An integer of a machine's width. PyO3's own conversion would raise `OverflowError`.
pub fn unsigned<T: TryFrom<BigInt>>(value: &Bound<'_, PyAny>, what: &str) -> PyResult<T> {
    let bits = 8 * size_of::<T>();
    T::try_from(integer(value, what)?)
        .map_err(|_| invalid(format!("{what} must be between 0 and 2**{bits} - 1")))
}

/// The items of a mapping from names to integers, each of which is a `what`.
pub fn integers(
    mapping: Option<&Bound<'_, PyMapping>>,
    what: &str,
) -> PyResult<Vec<(String, BigInt)>> {
    items(mapping, what, integer)
}

/// The inputs of a run. An array's is a list or a tuple.
pub fn inputs(
    mapping: Option<&Bound<'_, PyMapping>>,
    image: &Image,
) -> PyResult<Vec<(String, BigInt)>> {
    let lists = items(mapping, "input", |value, what| {
        if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
            return value.try_iter()?.map(|word| integer(&word?, what)).collect();
        }
        Ok(vec![integer(value, what)?])
    });
    ecc19_program::spread(image, lists?).map_err(invalid)
}

fn items<T>(
    mapping: Option<&Bound<'_, PyMapping>>,
    what: &str,
    read: fn(&Bound<'_, PyAny>, &str) -> PyResult<T>,
) -> PyResult<Vec<(String, T)>> {
    let Some(mapping) = mapping else { return Ok(Vec::new()) };
    let convert = |item: Bound<'_, PyAny>| {
        let (name, value): (String, Bound<'_, PyAny>) = item.extract()?;
        let name = self::name(name, what)?;
        let value = read(&value, &format!("{what} `{name}`"))?;
        Ok((name, value))
    };
    mapping.items()?.iter().map(convert).collect()
}

pub fn int_of<'py>(py: Python<'py>, word: &Word) -> PyResult<Bound<'py, PyAny>> {
    let bytes = PyBytes::new_with(py, Word::BYTES, |bytes| {
        word.write_be_bytes(bytes);
        Ok(())
    })?;
    py.get_type::<PyInt>().call_method1("from_bytes", (bytes, "big"))
}

pub fn root_secret(bytes: &[u8]) -> PyResult<RootSecret> {
    let (found, expected) = (bytes.len(), ecc19_isa::UNIT_BYTES);
    let root = RootSecret::new(bytes.try_into().map_err(|_| {
        invalid(format!("a root secret has {expected} bytes, but this has {found}"))
    })?);
    if root.is_blank() { Err(invalid(ecc19_emulator::RootSecretError::Blank)) } else { Ok(root) }
}

pub fn core(name: &str) -> PyResult<&'static Core> {
    Core::named(name).ok_or_else(|| unknown("core", &core_names()))
}

pub fn curve(name: &str) -> PyResult<&'static Curve> {
    Curve::builtin(name).ok_or_else(|| unknown("curve", &curve_names()))
}

pub fn scheme(name: &str) -> PyResult<&'static Scheme> {
    Scheme::named(name).ok_or_else(|| unknown("scheme", &scheme_names()))
}

pub fn hash(name: &str) -> PyResult<Hash> {
    name.parse().map_err(|_| unknown("hash function", &Hash::ALL.map(Hash::name)))
}

/// The name of an entry, an input or a definition, which errors repeat.
pub fn name<T: AsRef<str>>(name: T, what: &str) -> PyResult<T> {
    if ecc19_keys::looks_like_a_key(name.as_ref().as_bytes()) {
        return Err(invalid(format!("the {what}'s name looks like a key")));
    }
    Ok(name)
}

pub fn core_names() -> Vec<&'static str> {
    CORES.iter().chain(VARIANTS).map(|core| core.name).collect()
}

pub fn curve_names() -> Vec<&'static str> {
    Curve::builtins().iter().map(Curve::name).collect()
}

pub fn scheme_names() -> Vec<&'static str> {
    SCHEMES.iter().map(|scheme| scheme.name).collect()
}

pub fn unknown(what: &str, names: &[&str]) -> PyErr {
    invalid(format!("unknown {what}; the {what}s are: {}", names.join(", ")))
}
