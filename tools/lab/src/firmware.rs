//! The built-in firmware as a subject.

use ecc19_curves::{Curve, Shape};
use ecc19_firmware::{scheme::Scheme, vault::Vault};
use ecc19_isa::Core;
use ecc19_program::{Program, Texts};

use crate::Error;

/// The built-in firmware that `core` runs for `curve`.
pub fn built_in(curve: &Curve, core: &Core) -> Result<Program, Error> {
    let assembly = match core.is_vault() {
        true => Vault::new(curve)?.assembly().clone(),
        false => Scheme::default_for(curve)?.assemble(curve)?.assembly().clone(),
    };
    Ok(Program::assembled(assembly, Texts::new()))
}

/// Why an entry of the vault's firmware is known to leak, if it is.
pub fn exception(curve: &Curve, entry: &str) -> Option<&'static str> {
    let expands_seed = entry == "import" && matches!(curve.shape(), Shape::Edwards(_));
    expands_seed.then_some("it expands an Ed25519 seed in the hash unit, which is not masked")
}
