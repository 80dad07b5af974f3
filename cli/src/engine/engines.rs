//! Starting the chosen engine, for built-in firmware or for a user's program.

use std::time::Instant;

use anyhow::{Result, anyhow, ensure};
use ecc19_curves::Curve;
use ecc19_driver::NotInRom;
use ecc19_emulator::{Guarded, Interpreter, RootSecret, Wiring};
use ecc19_firmware::{
    Error,
    scheme::{Firmware, KeyRef, Scheme},
};
use ecc19_hw::Rtl;
use ecc19_isa::{CORES, Core, Engine, EngineError};
use ecc19_jit::Jit;
use ecc19_program::Job;

use super::{CoreChoice, Kind, PortChoice, port::BoardEngine};
use crate::report;

const NO_DEVICE: &str = "a sealed key belongs to one device: give `--root-secret FILE` for an \
    emulated vault or, if the command runs on a board, `--port PORT`";

/// The engine that the options name. The default is the interpreter.
#[derive(Clone, Default)]
pub struct Engines {
    pub(super) kind: Kind,
    pub core: CoreChoice,
    pub root: Option<RootSecret>,
    pub(super) port: PortChoice,
}

/// How the JIT loaded an image.
pub struct Compilation {
    /// The library's name.
    pub llvm: String,
    pub seconds: f64,
}

impl Engines {
    pub fn is_interpreter(&self) -> bool {
        matches!(self.kind, Kind::Interp) && !self.is_board()
    }

    pub const fn is_rtl(&self) -> bool {
        matches!(self.kind, Kind::Rtl)
    }

    pub fn is_board(&self) -> bool {
        self.port.is_named()
    }

    /// Whether the core is a vault. A board is asked.
    pub fn is_vault(&self) -> Result<bool> {
        if self.core.is_named() {
            return Ok(self.core.is_vault());
        }
        Ok(self.port.connect(&self.core)?.is_some_and(|driver| driver.core().is_vault()))
    }

    /// Fails unless the engine has a root secret, or may have.
    pub fn require_device(&self) -> Result<()> {
        ensure!(self.is_board() || self.root.is_some(), NO_DEVICE);
        Ok(())
    }

    /// The same engine, with `root` if the user gave none.
    pub fn or_root(self, root: RootSecret) -> Self {
        Self { root: self.root.or(Some(root)), ..self }
    }

    /// The same engine for each core in turn, unless `--core` or a board has settled the core.
    pub fn for_each_core(&self) -> Vec<Self> {
        if self.core.is_named() || self.is_board() {
            return vec![self.clone()];
        }
        let on = |core: &'static Core| Self { core: core.into(), ..self.clone() };
        CORES.iter().map(on).collect()
    }

    /// The firmware that takes `key`.
    pub fn firmware_for<'a>(
        &self,
        scheme: &'static Scheme,
        key: impl Into<KeyRef<'a>>,
    ) -> Result<Firmware> {
        Ok(match key.into() {
            KeyRef::Plain(key) => scheme.assemble(key.curve())?,
            KeyRef::Sealed(key) => {
                self.require_device()?;
                scheme.assemble_for_vault(key.curve())?
            }
        })
    }

    /// The firmware that verifies on `curve`. A Weierstrass curve with a cofactor has only the vault's.
    pub fn verifier_for(&self, scheme: &'static Scheme, curve: &Curve) -> Result<Firmware> {
        if self.is_vault()? {
            return Ok(scheme.assemble_for_vault(curve)?);
        }
        Ok(scheme
            .assemble(curve)
            .or_else(|error| scheme.assemble_for_vault(curve).or(Err(error)))?)
    }

    /// The engine, ready for `firmware`. If its core has no room, the error is a
    /// [`ecc19_isa::Misfit`].
    pub fn start(&self, firmware: &Firmware) -> Result<Box<dyn Engine>> {
        Ok(self.start_timed(firmware)?.0)
    }

    /// As [`Self::start`], with the compilation if the engine has one.
    pub fn start_timed(
        &self,
        firmware: &Firmware,
    ) -> Result<(Box<dyn Engine>, Option<Compilation>)> {
        let (mut engine, llvm): (Box<dyn Engine>, _) = match self.port.connect(&self.core)? {
            Some(driver) => {
                admit(driver.core(), firmware)?;
                (Box::new(BoardEngine::new(driver)), None)
            }
            None => {
                let core = self.core.fit(firmware.image())?;
                admit(core, firmware)?;
                self.emulate(core, self.root.clone().map(Wiring::from).unwrap_or_default())?
            }
        };
        let start = Instant::now();
        firmware.attach(&mut engine).map_err(with_remedy)?;
        Ok((engine, llvm.map(|llvm| Compilation { llvm, seconds: start.elapsed().as_secs_f64() })))
    }

    /// The engine with a user's program and its key. The program may give an instruction an
    /// unreduced operand, so a board is guarded.
    pub fn start_job(&self, job: &Job) -> Result<Box<dyn Engine>> {
        let image = &job.program.image;
        let engine: Box<dyn Engine> = match self.port.connect(&self.core)? {
            Some(driver) => Box::new(Guarded::new(BoardEngine::new(driver))),
            None => self.emulate(self.core.fit(image)?, job.outside.wiring())?.0,
        };
        engine.core().admit(image.needs())?;
        job.load(engine).map_err(|error| with_remedy(error.into()))
    }

    /// The simulation, if that is the chosen engine, of a core with room for the job.
    pub fn start_rtl(&self, job: &Job, for_waves: bool) -> Result<Option<Rtl>> {
        let start = if for_waves { Rtl::wired_for_waves } else { Rtl::wired };
        let start = |core| Ok(start(core, job.outside.wiring(), &report::tell)?);
        self.is_rtl().then(|| start(self.core.fit(&job.program.image)?)).transpose()
    }

    /// An engine with no image, and the name of LLVM's library if it uses that.
    fn emulate(&self, core: &Core, wiring: Wiring) -> Result<(Box<dyn Engine>, Option<String>)> {
        Ok(match self.kind {
            Kind::Interp => (Box::new(Interpreter::wired(core, wiring)), None),
            Kind::Jit => {
                let jit = Jit::wired(core, wiring)?;
                let llvm = jit.llvm().to_owned();
                (Box::new(jit), Some(llvm))
            }
            Kind::Rtl => (Box::new(Rtl::wired(core, wiring, &report::tell)?), None),
        })
    }
}

/// An emulated vault would run the firmware for plain keys, but no real one has that in its ROM.
fn admit(core: &Core, firmware: &Firmware) -> Result<()> {
    let (name, is_sealed) = (core.name, firmware.vault().is_some());
    ensure!(
        is_sealed || !core.is_vault(),
        "core `{name}` takes only sealed keys: `ecc19 keygen --sealed` makes one, and \
         `ecc19 import --sealed FILE -o KEY` seals a plain one"
    );
    ensure!(
        core.is_vault() || !is_sealed,
        "the board has core `{name}`, but a sealed key needs one with core `vault`"
    );
    Ok(core.admit(firmware.image_for(core)?.needs())?)
}

/// A board's ROM lacks an image.
#[derive(Debug, thiserror::Error)]
#[error("{0}; `--rom IMAGE` builds an image in, and `ecc19 rom` writes the built-in ones")]
struct Absent(String);

/// Whether an engine did not start because its ROM lacks the image.
pub fn is_not_in_rom(error: &anyhow::Error) -> bool {
    error.is::<Absent>()
}

fn with_remedy(error: Error) -> anyhow::Error {
    match &error {
        Error::Engine(EngineError::Backend(cause)) if cause.is::<NotInRom>() => {
            anyhow!(Absent(cause.to_string()))
        }
        _ => error.into(),
    }
}
