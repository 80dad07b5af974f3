//! The option `--core`.

use anyhow::{Result, ensure};
use clap::{
    Args,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};
use ecc19_curves::Curve;
use ecc19_firmware::vault::Vault;
use ecc19_isa::{CORES, Core, Image, VARIANTS, image::Needs};

/// Parses the name of a core, and lists the cores in the help.
fn core_parser() -> impl TypedValueParser<Value = &'static Core> {
    let names =
        CORES.iter().chain(VARIANTS).map(|core| PossibleValue::new(core.name).help(core.summary));
    PossibleValuesParser::new(names).try_map(|name| Core::named(&name).ok_or("no such core"))
}

#[derive(Args, Clone, Default)]
pub struct CoreChoice {
    /// The core [default: the first that has room]
    #[arg(long, value_name = "NAME", value_parser = core_parser(), ignore_case = true)]
    pub(super) core: Option<&'static Core>,
}

impl From<&'static Core> for CoreChoice {
    fn from(core: &'static Core) -> Self {
        Self { core: Some(core) }
    }
}

impl CoreChoice {
    /// Whether the user named a core.
    pub fn is_named(&self) -> bool {
        self.core.is_some()
    }

    /// Whether the user named a core that keeps keys, or an option that implies one.
    pub fn is_vault(&self) -> bool {
        self.core.is_some_and(Core::is_vault)
    }

    /// The choice once `option` is given, which only a vault takes.
    pub fn vault_for(&self, option: &str) -> Result<Self> {
        let core = self.core.or_else(|| CORES.iter().find(|core| core.is_vault()));
        let core = core.expect("the table has a vault");
        let name = core.name;
        ensure!(
            core.is_vault(),
            "`{option}` is for core `vault`, not for `{name}`: leave out either it or `--core`"
        );
        Ok(Self { core: Some(core) })
    }

    /// The chosen core, if it has room for `image`.
    pub fn fit(&self, image: &Image) -> Result<&'static Core> {
        Ok(match self.core {
            Some(core) => core.admit(image.needs()).map(|()| core)?,
            None => Core::first_fit(image.needs())?,
        })
    }

    /// The chosen core or, without one, a vault if that serves the curve.
    pub fn for_curve(&self, curve: &Curve) -> Result<&'static Core> {
        let vault = CORES.iter().find(|core| core.is_vault() && Vault::serves(curve));
        self.core.or(vault).map_or_else(|| Ok(Core::first_fit(curve.moduli().needs(0, 0))?), Ok)
    }

    /// The chosen core for a design that starts with `preload`, or with no image. The design has sizes
    /// of memory of its own, so those decide nothing here.
    pub fn for_design(&self, preload: Option<&Image>) -> Result<&'static Core> {
        let needs = preload.map(|image| Needs { code_words: 0, data_words: 0, ..image.needs() });
        Ok(self.core.map_or_else(|| needs.map_or(Ok(&CORES[0]), Core::first_fit), Ok)?)
    }
}
