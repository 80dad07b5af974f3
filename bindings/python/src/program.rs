//! An assembled program, and what can be known of it without a run.

use std::collections::BTreeMap;

use ecc19_assembler::Assembly;
use ecc19_isa::{Core, EngineError, Image, image::Port};
use ecc19_program::{Interface, Texts};
use pyo3::{prelude::*, pybacked::PyBackedBytes};

use crate::errors::{exception, failure, invalid};

/// An image and, if it was assembled here, the way back to its source.
#[pyclass(frozen, module = "ecc19")]
pub struct Program {
    pub inner: ecc19_program::Program,
    assembly: Option<Assembly>,
}

impl From<Assembly> for Program {
    fn from(assembly: Assembly) -> Self {
        let inner = ecc19_program::Program::assembled(assembly.clone(), Texts::new());
        Self { inner, assembly: Some(assembly) }
    }
}

#[pymethods]
impl Program {
    /// Reads an image, as `ecc19 asm` and `to_bytes` write it.
    #[staticmethod]
    fn from_bytes(data: PyBackedBytes) -> PyResult<Self> {
        Ok(Self { inner: Image::from_bytes(&data).map_err(invalid)?.into(), assembly: None })
    }

    /// The image's file.
    fn to_bytes(&self) -> Vec<u8> {
        self.inner.image.to_bytes()
    }

    /// The name of the curve.
    #[getter]
    fn curve(&self) -> &str {
        &self.inner.image.program().curve
    }

    /// The names of all inputs.
    #[getter]
    fn inputs(&self) -> Vec<&str> {
        names(self.inner.image.inputs())
    }

    /// The names of all outputs.
    #[getter]
    fn outputs(&self) -> Vec<&str> {
        names(self.inner.image.outputs())
    }

    /// Each entry, under its name.
    #[getter]
    fn entries(&self) -> PyResult<BTreeMap<&str, Entry>> {
        let image = &self.inner.image;
        let owned = |names: Vec<&str>| names.into_iter().map(String::from).collect();
        let describe = |name| {
            let Interface { entry, inputs, outputs, uses_key, .. } =
                Interface::of(image, Some(name)).map_err(failure)?;
            Ok((entry, Entry { inputs: owned(inputs), outputs: owned(outputs), uses_key }))
        };
        image.entries().iter().map(|entry| describe(&entry.name)).collect()
    }

    /// What `ecc19 check` finds: leaks of secrets, operands in the wrong form, broken contracts.
    fn check(&self, py: Python<'_>) -> PyResult<Vec<Finding>> {
        let assembly = (self.assembly.as_ref())
            .ok_or_else(|| failure("the checker needs a source, and this program is an image"))?;
        let core = Core::first_fit(assembly.image.needs())
            .map_err(|misfit| exception(EngineError::from(misfit)))?;
        let report = py.detach(|| ecc19_checker::check(assembly, core));
        Ok(report.findings.iter().map(Finding::from).collect())
    }

    fn __repr__(&self) -> String {
        let entries: Vec<_> = self.inner.image.entries().iter().map(|it| &*it.name).collect();
        format!("<ecc19.Program on {}: {}>", self.curve(), entries.join(", "))
    }
}

fn names(ports: &[Port]) -> Vec<&str> {
    ports.iter().map(|port| port.name.as_str()).collect()
}

/// What one entry takes and gives.
#[pyclass(frozen, get_all, module = "ecc19")]
pub struct Entry {
    /// The inputs that it can read.
    inputs: Vec<String>,
    /// The outputs that it can write.
    outputs: Vec<String>,
    /// Whether it can read the key slot.
    uses_key: bool,
}

#[pymethods]
impl Entry {
    fn __repr__(&self) -> String {
        let key = if self.uses_key { " with the key" } else { "" };
        format!("<ecc19.Entry ({}) -> ({}){key}>", self.inputs.join(", "), self.outputs.join(", "))
    }
}

/// One finding of the checker. `str` gives it as the command prints it.
#[pyclass(frozen, module = "ecc19")]
pub struct Finding {
    /// Its kind, by the name that the checker's manual gives it.
    #[pyo3(get)]
    kind: &'static str,
    /// What is wrong, in one line.
    #[pyo3(get)]
    message: String,
    /// The source's name.
    #[pyo3(get)]
    file: String,
    /// The line there, counted from 1.
    #[pyo3(get)]
    line: usize,
    report: String,
}

impl From<&ecc19_checker::Finding> for Finding {
    fn from(finding: &ecc19_checker::Finding) -> Self {
        let (kind, place) = (finding.kind.name(), &finding.origin.span);
        let (message, report) = (finding.message.clone(), finding.to_string());
        Self { kind, message, file: place.file().into(), line: place.line(), report }
    }
}

#[pymethods]
impl Finding {
    fn __str__(&self) -> &str {
        &self.report
    }

    fn __repr__(&self) -> String {
        format!("<ecc19.Finding at {}:{}: {}>", self.file, self.line, self.message)
    }
}
