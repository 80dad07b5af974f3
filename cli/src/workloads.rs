//! The workloads of `demo` and `bench`, and the engines on which they run.

use std::slice;

use anyhow::Result;
use ecc19_bench::{Error, Workload, public_root};
use ecc19_curves::Curve;
use ecc19_firmware::{Error::NoVault, scheme::Scheme};
use ecc19_isa::{Engine, Misfit};

use crate::{
    curves,
    engine::{Compilation, Engines, is_not_in_rom},
    files::Files,
};

/// The workloads of the chosen curve, or else of every built-in one.
pub fn chosen(files: &Files, choice: Option<&str>) -> Result<Vec<Workload>> {
    let curve = choice.map(|name| curves::named_or_in_file(files, name)).transpose()?;
    Ok(Workload::all(curve.as_ref().map_or(Curve::builtins(), slice::from_ref))?)
}

/// Where workloads run.
pub enum Stage {
    Plain(Engines),
    Vault(Engines),
}

impl Stage {
    /// No key that is sealed here outlives the command, so an emulated vault needs no root of its own.
    pub fn new(engines: Engines) -> Result<Self> {
        Ok(match engines.is_vault()? {
            true => Self::Vault(engines.or_root(public_root())),
            false => Self::Plain(engines),
        })
    }

    /// Whether a table has a line for the workload. A vault has only some of a curve's schemes, and
    /// if it has none, the default's line says so.
    pub fn lists(&self, workload: &Workload) -> bool {
        let (scheme, curve) = (workload.firmware.scheme(), workload.firmware.curve());
        matches!(self, Self::Plain(_))
            || scheme.has_vault(curve)
            || Scheme::default_for(curve).is_ok_and(|default| default.name == scheme.name)
    }

    /// The workload with the firmware that runs here.
    pub fn adapt(&self, workload: &Workload) -> Result<Workload> {
        Ok(if matches!(self, Self::Vault(_)) { workload.on_vault()? } else { workload.clone() })
    }

    /// That workload, and an engine that is ready for it.
    pub fn start(
        &self,
        workload: &Workload,
    ) -> Result<(Workload, Box<dyn Engine>, Option<Compilation>)> {
        let workload = self.adapt(workload)?;
        let (Self::Plain(engines) | Self::Vault(engines)) = self;
        let (engine, compilation) = engines.start_timed(&workload.firmware)?;
        Ok((workload, engine, compilation))
    }
}

/// What a table says of a curve, if an error of [`Stage::start`] means only that the core lacks it.
pub fn lack(error: &anyhow::Error) -> Option<&'static str> {
    if error.is::<Misfit>() || matches!(error.downcast_ref(), Some(Error::Firmware(NoVault { .. })))
    {
        Some("no room on this core")
    } else {
        is_not_in_rom(error).then_some("not in this board's ROM")
    }
}
