//! A user's Python object as the driver's bus.

use ecc19_driver::Bus;
use pyo3::{exceptions::PyTypeError, prelude::*};

use crate::arguments::unsigned;

pub struct PythonBus(Py<PyAny>);

impl PythonBus {
    pub fn new(object: Bound<'_, PyAny>) -> PyResult<Self> {
        let inspect = object.py().import("inspect")?;
        for name in ["read", "write"] {
            let Some(method) = object.getattr_opt(name)?.filter(|it| it.is_callable()) else {
                return Err(PyTypeError::new_err(format!("the bus has no method `{name}`")));
            };
            // A write that nobody awaits would be lost without a sign.
            if inspect.call_method1("iscoroutinefunction", (method,))?.is_truthy()? {
                return Err(PyTypeError::new_err(format!(
                    "the bus's `{name}` must block, not be async: `cocotb.function` converts it"
                )));
            }
        }
        Ok(Self(object.unbind()))
    }
}

impl Bus for PythonBus {
    type Error = PyErr;

    fn read(&mut self, address: u32) -> PyResult<u32> {
        Python::attach(|py| {
            unsigned(&self.0.bind(py).call_method1("read", (address,))?, "what the bus reads")
        })
    }

    fn write(&mut self, address: u32, value: u32) -> PyResult<()> {
        Python::attach(|py| self.0.bind(py).call_method1("write", (address, value)).map(drop))
    }
}
