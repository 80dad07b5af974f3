//! The native module of the Python package `ecc19`. `python/ecc19/_native.pyi` gives its types, and
//! the comments on its classes and functions are their docstrings.

// A test program would need libpython. The tests are pytest's, in `tests`.
#![cfg(not(test))]

mod arguments;
mod backend;
mod bus;
mod device;
mod engine;
mod errors;
mod files;
mod keys;
mod program;
mod run;
mod schemes;
mod sources;

use pyo3::prelude::*;

/// The compiled part of `ecc19`, which exports all of it.
#[pymodule]
mod _native {
    use pyo3::{prelude::*, types::PyTuple};

    #[pymodule_export]
    use crate::{
        engine::Engine,
        keys::{PrivateKey, PublicKey, SealedKey, read_key, read_public_key},
        program::{Entry, Finding, Program},
        run::Outcome,
        sources::{assemble, assemble_file},
    };

    #[pymodule_init]
    fn add_names(module: &Bound<'_, PyModule>) -> PyResult<()> {
        use crate::arguments::{core_names, curve_names, scheme_names};

        let tables =
            [("CORES", core_names()), ("CURVES", curve_names()), ("SCHEMES", scheme_names())];
        for (table, names) in tables {
            module.add(table, PyTuple::new(module.py(), names)?)?;
        }
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
