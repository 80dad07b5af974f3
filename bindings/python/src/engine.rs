//! The class `Engine`: its arguments, and its docstrings.

// Python's keyword arguments are Rust's parameters.
#![allow(clippy::too_many_arguments)]

use std::path::PathBuf;

use ecc19_driver::serial::{MIN_BAUD, SerialBus};
use ecc19_isa::{CORES, Core, DEFAULT_BUDGET, serial::DEFAULT_BAUD};
use ecc19_program::Outside;
use pyo3::{
    prelude::*,
    pybacked::PyBackedBytes,
    types::{PyBytes, PyMapping, PyTuple},
};

use crate::{
    arguments::{self, unsigned},
    backend::{Backend, EMULATORS, Emulator, Hardware},
    bus::PythonBus,
    device::Shared,
    errors::{exception, failure, invalid, with_causes},
    keys::{PrivateKey, PublicKey, SealedKey, own_key},
    program::Program,
    run::{Outcome, Run},
    schemes::Style,
};

/// Something that runs microcode: "interp", "jit" or "rtl", or hardware from `on_port` or `on_bus`.
///
/// Without `core`, each program runs on the first core that has room. `root_secret` and
/// `entropy_seed` imply core "vault". Threads may share an engine, and take turns.
#[pyclass(frozen, module = "ecc19")]
pub struct Engine {
    device: Shared,
    kind: String,
    /// The name of the core, or `None` if each program gets the first that has room.
    #[pyo3(get)]
    core: Option<String>,
}

impl Engine {
    fn of(kind: impl Into<String>, backend: impl Backend + 'static) -> Self {
        let core = backend.core().map(|core| core.name.to_owned());
        Self { device: Shared::new(Box::new(backend)), kind: kind.into(), core }
    }
}

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (kind = "interp", *, core = None, root_secret = None, entropy_seed = None))]
    fn new(
        py: Python<'_>,
        kind: &str,
        core: Option<&str>,
        root_secret: Option<PyBackedBytes>,
        entropy_seed: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let (_, start) = (EMULATORS.into_iter().find(|&(name, _)| name == kind))
            .ok_or_else(|| arguments::unknown("engine", &EMULATORS.map(|(name, _)| name)))?;
        let root = root_secret.as_deref().map(arguments::root_secret).transpose()?;
        let entropy_seed = entropy_seed.map(|seed| unsigned(seed, "entropy_seed")).transpose()?;
        let mut core = core.map(arguments::core).transpose()?;
        if root.is_some() || entropy_seed.is_some() {
            core = core.or_else(|| CORES.iter().find(|core| core.is_vault()));
            if !core.is_some_and(Core::is_vault) {
                return Err(invalid("`root_secret` and `entropy_seed` are for core `vault` alone"));
            }
        }
        let outside = Outside { root, entropy_seed, ..Outside::default() };
        let emulator = py.detach(|| Emulator::new(start, core.copied(), outside));
        Ok(Self::of(kind, emulator.map_err(exception)?))
    }

    /// The board on a serial port, which stays locked until `close`.
    #[staticmethod]
    #[pyo3(signature = (port, *, baud = None))]
    fn on_port(py: Python<'_>, port: PathBuf, baud: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let baud = baud.map_or(Ok(DEFAULT_BAUD), |baud| unsigned(baud, "baud"))?;
        if baud < MIN_BAUD {
            return Err(invalid(format!("baud must be at least {MIN_BAUD}")));
        }
        let port = port.to_string_lossy();
        let board = py.detach(|| {
            let bus = SerialBus::open_in_turn(&port, baud, || ());
            Hardware::new(bus.map_err(|error| failure(with_causes(&error)))?).map_err(|error| {
                failure(format!("cannot reach a core on {port} at {baud} baud: {error}"))
            })
        })?;
        Ok(Self::of(format!("on {port}"), board))
    }

    /// The core behind an object with `read(address)` and `write(address, value)`. Whatever those
    /// raise comes back unchanged.
    #[staticmethod]
    fn on_bus(bus: Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self::of("on a bus", Hardware::new(PythonBus::new(bus)?).map_err(exception)?))
    }

    /// Runs an entry, or the program's only one, and raises `Trap` unless it halts.
    ///
    /// `key` serves this run alone. `message` is what `MESSAGE` reads, and `budget` the most
    /// instructions that the run may execute.
    #[pyo3(signature = (
        program, entry = None, inputs = None, *, key = None, message = None, budget = None
    ))]
    fn run(
        &self,
        py: Python<'_>,
        program: &Program,
        entry: Option<&str>,
        inputs: Option<&Bound<'_, PyMapping>>,
        key: Option<&Bound<'_, PyAny>>,
        message: Option<PyBackedBytes>,
        budget: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Outcome> {
        let budget = budget.map_or(Ok(DEFAULT_BUDGET), |budget| unsigned(budget, "budget"))?;
        let entry = entry.map(|entry| arguments::name(entry, "entry")).transpose()?;
        let run =
            Run::new(&program.inner, entry, arguments::inputs(inputs, &program.inner.image)?, key)?;
        run.carry_out(py, &self.device, message.as_deref().unwrap_or_default(), budget)
    }

    /// The public key of a private or a sealed one, uncompressed.
    fn public_key(&self, py: Python<'_>, key: &Bound<'_, PyAny>) -> PyResult<PublicKey> {
        let key = own_key(key)?;
        self.device.with(py, |device| device.public_key(key)).map(PublicKey)
    }

    /// Signs, deterministically unless the key is sealed. The result is r and s, or DER with `der`.
    ///
    /// With `prehashed` the message is a digest already. `verify_after` withholds a faulty
    /// signature, which could give the key away. `context` is for Ed25519 and Ed448.
    #[pyo3(signature = (
        key, message, *, scheme = None, hash = None, prehashed = false, der = false,
        verify_after = true, context = None
    ))]
    fn sign(
        &self,
        key: &Bound<'_, PyAny>,
        message: PyBackedBytes,
        scheme: Option<&str>,
        hash: Option<&str>,
        prehashed: bool,
        der: bool,
        verify_after: bool,
        context: Option<PyBackedBytes>,
    ) -> PyResult<Vec<u8>> {
        let (py, key, mut style) =
            (key.py(), own_key(key)?, Style::new(scheme, hash, prehashed, der)?);
        style.options.verify_after = verify_after;
        style.context = context.as_deref().map(Vec::from);
        self.device.with(py, |device| device.sign(key, &message, &style))
    }

    /// Whether the signature is the key's, for this message. A malformed one is not.
    ///
    /// `low_s` refuses an ECDSA signature whose s is above n/2.
    #[pyo3(signature = (
        key, message, signature, *, scheme = None, hash = None, prehashed = false, der = false,
        low_s = false, context = None
    ))]
    fn verify(
        &self,
        py: Python<'_>,
        key: &PublicKey,
        message: PyBackedBytes,
        signature: PyBackedBytes,
        scheme: Option<&str>,
        hash: Option<&str>,
        prehashed: bool,
        der: bool,
        low_s: bool,
        context: Option<PyBackedBytes>,
    ) -> PyResult<bool> {
        let mut style = Style::new(scheme, hash, prehashed, der)?;
        style.options.low_s = low_s;
        style.context = context.as_deref().map(Vec::from);
        self.device.with(py, |device| device.verify(&key.0, &message, &signature, &style))
    }

    /// The public key that made a signature of the scheme `recoverable`. Nearly any signature gives
    /// some key: compare it with the one that you expect.
    #[pyo3(signature = (curve, message, signature, *, hash = None, prehashed = false))]
    fn recover(
        &self,
        py: Python<'_>,
        curve: &str,
        message: PyBackedBytes,
        signature: PyBackedBytes,
        hash: Option<&str>,
        prehashed: bool,
    ) -> PyResult<PublicKey> {
        let (curve, style) = (arguments::curve(curve)?, Style::new(None, hash, prehashed, false)?);
        let point = self.device.with(py, |it| it.recover(curve, &message, &signature, &style));
        point.map(PublicKey)
    }

    /// The secret shared with a peer, by ECDH, X25519 or X448. Pass it through a key derivation
    /// function.
    ///
    /// With `cofactor`, the point is also multiplied by the curve's h.
    #[pyo3(signature = (key, peer, *, cofactor = false))]
    fn agree<'py>(
        &self,
        key: &Bound<'py, PyAny>,
        peer: &PublicKey,
        cofactor: bool,
    ) -> PyResult<Bound<'py, PyBytes>> {
        let (py, key) = (key.py(), own_key(key)?);
        Ok(PyBytes::new(py, &self.device.with(py, |device| device.agree(key, &peer.0, cofactor))?))
    }

    /// Has the vault make a key, which then works on this device alone.
    fn generate_sealed(&self, py: Python<'_>, curve: &str) -> PyResult<SealedKey> {
        let curve = arguments::curve(curve)?;
        let sealed = self.device.with(py, |device| {
            device.seal(curve, |vault, engine, random| vault.generate(engine, random))
        });
        sealed.map(SealedKey)
    }

    /// Has the vault seal a key that the host holds.
    fn seal(&self, py: Python<'_>, key: &PrivateKey) -> PyResult<SealedKey> {
        let sealed = self.device.with(py, |device| {
            device.seal(key.0.curve(), |vault, engine, mask| vault.import(engine, &key.0, mask))
        });
        sealed.map(SealedKey)
    }

    /// Wipes a board or a bus's core, and lets go of it. A second call does nothing.
    fn close(&self, py: Python<'_>) -> PyResult<()> {
        self.device.close(py)
    }

    fn __enter__(this: Py<Self>) -> Py<Self> {
        this
    }

    #[pyo3(signature = (*exception))]
    fn __exit__(&self, exception: &Bound<'_, PyTuple>) -> PyResult<()> {
        self.close(exception.py())
    }

    fn __repr__(&self) -> String {
        format!("<ecc19.Engine {}, core {}>", self.kind, self.core.as_deref().unwrap_or("by need"))
    }
}
