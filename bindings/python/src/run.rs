//! One run of a user's program, on integers.

use ecc19_firmware::scheme::KeyRef;
use ecc19_isa::{CodeAddress, Engine, EngineError, FieldKind, Image, Outputs, Request, Word};
use ecc19_program::{Interface, Program, own_fault};
use num_bigint::BigInt;
use pyo3::{prelude::*, types::PyDict};

use crate::{
    arguments::{int_of, integer},
    device::Shared,
    errors::{Trap, UnreducedOperand, exception, invalid, with_fields},
    keys::own_key,
};

/// A run that has halted. Outputs may be secret, so its `repr` gives only their names.
#[pyclass(frozen, module = "ecc19")]
pub struct Outcome {
    outputs: Outputs,
    /// The cycles from the first instruction's issue until the last result is written.
    #[pyo3(get)]
    cycles: u64,
    /// The name of the core whose cycles those are.
    #[pyo3(get)]
    core: String,
}

#[pymethods]
impl Outcome {
    /// Every output of the program. Those that the run did not store are 0.
    #[getter]
    fn outputs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let outputs = PyDict::new(py);
        self.outputs.iter().try_for_each(|(name, it)| outputs.set_item(name, int_of(py, it)?))?;
        Ok(outputs)
    }

    fn __repr__(&self) -> String {
        let names = self.outputs.keys().map(String::as_str).collect::<Vec<_>>().join(", ");
        format!("<ecc19.Outcome of {} cycles on {}: {names}>", self.cycles, self.core)
    }
}

/// A run whose arguments suit its program.
pub struct Run<'a> {
    program: &'a Program,
    entry: &'a str,
    inputs: Vec<(String, Word)>,
    key: Option<Word>,
}

impl<'a> Run<'a> {
    pub fn new(
        program: &'a Program,
        entry: Option<&str>,
        mut inputs: Vec<(String, BigInt)>,
        key: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let image = &program.image;
        let interface = Interface::of(image, entry).map_err(invalid)?;
        let entry = interface.entry;
        let key = key.map(|key| place_key(key, image, &interface, &mut inputs)).transpose()?;
        let key = key.flatten();
        if interface.uses_key && key.is_none() {
            return Err(invalid(format!("entry `{entry}` uses MUL_PRV_KEY, so it needs `key`")));
        }
        Ok(Self { program, entry, inputs: interface.words(inputs).map_err(invalid)?, key })
    }

    pub fn carry_out(
        &self,
        py: Python<'_>,
        device: &Shared,
        message: &[u8],
        budget: u32,
    ) -> PyResult<Outcome> {
        let inputs: Vec<_> = self.inputs.iter().map(|(name, word)| (name.as_str(), word)).collect();
        let (ending, core) = device.with(py, |device| {
            let request = Request { entry: self.entry, inputs: &inputs, budget, message: &message };
            device.with_program(&self.program.image, |engine| {
                Ok((own_fault(self.with_key(engine, &request))?, engine.core().name.to_owned()))
            })
        })?;
        match ending {
            Ok(ecc19_isa::Outcome { cycles, result: Ok(outputs) }) => {
                Ok(Outcome { outputs, cycles, core })
            }
            Ok(ecc19_isa::Outcome { cycles, result: Err(trap) }) => {
                let error = self.stopped(py, Trap::new_err, trap.to_string(), trap.address);
                Err(with_fields(py, error, |fields| {
                    fields.set_item("cause", format!("{:?}", trap.cause))?;
                    fields.set_item("code", trap.code)?;
                    fields.set_item("cycles", cycles)
                }))
            }
            Err(error @ EngineError::Unreduced { address, .. }) => {
                Err(self.stopped(py, UnreducedOperand::new_err, error.to_string(), address))
            }
            Err(error) => Err(exception(error)),
        }
    }

    /// The key is in its slot for this run alone, however that ends.
    fn with_key(
        &self,
        engine: &mut dyn Engine,
        request: &Request<'_>,
    ) -> Result<ecc19_isa::Outcome, EngineError> {
        let Some(key) = &self.key else { return engine.run(request) };
        engine.set_key(key)?;
        let ending = own_fault(engine.run(request));
        let cleared = engine.set_key(&Word::default());
        ending.and_then(|ending| cleared.and(ending))
    }

    fn stopped(
        &self,
        py: Python<'_>,
        class: fn(String) -> PyErr,
        reason: String,
        address: CodeAddress,
    ) -> PyErr {
        with_fields(py, class(reason + &self.program.locate(address)), |fields| {
            fields.set_item("address", address.0)?;
            fields.set_item("place", self.program.place(address))?;
            fields.set_item("source_line", self.program.text(address))
        })
    }
}

/// The word for the key slot. A sealed key has none: it goes to the inputs of the vault's library.
fn place_key(
    key: &Bound<'_, PyAny>,
    image: &Image,
    interface: &Interface<'_>,
    inputs: &mut Vec<(String, BigInt)>,
) -> PyResult<Option<Word>> {
    if image.moduli().field() != FieldKind::Prime {
        return Err(invalid("a binary field has no key slot: there a scalar is a secret input"));
    }
    let Ok(key) = own_key(key) else {
        let scalar = integer(key, "a key that is neither a PrivateKey nor a SealedKey")?;
        let scalar = scalar.to_biguint().ok_or_else(|| invalid("the key is negative"))?;
        let word = Word::from_biguint(&scalar).ok_or_else(|| exception(EngineError::KeyOutOfRange));
        return word.map(Some);
    };
    if !key.curve().moduli().is_same(image.moduli()) {
        let (ours, theirs) = (&image.program().curve, key.curve().name());
        return Err(invalid(format!("the key is on {theirs}, but the program is for {ours}")));
    }
    let sealed = match key {
        KeyRef::Plain(key) => {
            return Ok(Some(key.checked_scalar_vartime().map_err(exception)?.word().clone()));
        }
        KeyRef::Sealed(key) => key,
    };
    for (name, word) in sealed.inputs() {
        if !interface.inputs.contains(&name) {
            return Err(invalid(format!("entry `{}` opens no sealed key", interface.entry)));
        } else if inputs.iter().any(|(given, _)| given == name) {
            return Err(invalid(format!("`{name}` is both an input and a part of the sealed key")));
        }
        inputs.push((name.into(), word.to_biguint().into()));
    }
    Ok(None)
}
