//! A user's own curves, from a `.defcurve` file or from the numbers in a key. The assembler checks
//! both.

use std::{mem, path::Path};

use anyhow::{Result, anyhow};
use ecc19_assembler::{Curve, NoIncludes, Shape, Source, assemble};
use ecc19_isa::FieldKind;
use num_bigint::BigUint;

use crate::{
    files::Files,
    program::{self, Defines},
};

/// What messages and images call a curve that a key spells out.
const UNNAMED: &str = "an_unnamed_curve";

/// What makes a short Weierstrass or a binary curve, under the names that `.defcurve` has for it.
#[derive(PartialEq)]
pub struct Numbers {
    pub field: FieldKind,
    /// The prime, or the polynomial.
    pub p: BigUint,
    pub n: BigUint,
    pub a: BigUint,
    pub b: BigUint,
    pub gx: BigUint,
    pub gy: BigUint,
    pub h: BigUint,
}

impl Numbers {
    pub fn of(curve: &Curve) -> Option<Self> {
        let (Shape::Weierstrass(_) | Shape::Binary(_)) = curve.shape() else { return None };
        let [p, n, a, b, gx, gy, h] =
            ["p", "n", "a", "b", "gx", "gy", "h"].map(|name| curve.parameter(name).cloned());
        let field = curve.moduli().field();
        Some(Self { field, p: p?, n: n?, a: a?, b: b?, gx: gx?, gy: gy?, h: h? })
    }

    /// The curve, or what is wrong with it. Only digits reach the assembler, never a key's bytes.
    pub(super) fn check(&self) -> Result<Curve> {
        let Self { field, p, n, a, b, gx, gy, h } = self;
        let lines = [("p", p), ("n", n), ("a", a), ("b", b), ("gx", gx), ("gy", gy), ("h", h)]
            .map(|(name, number)| format!("{name} = {number:#x}\n"));
        let shape = if *field == FieldKind::Binary { "shape = \"binary\"\n" } else { "" };
        let body = shape.to_owned() + &lines.concat();
        let text = format!(".defcurve {UNNAMED}\n{body}.enddefcurve\n.curve {UNNAMED}");
        match assemble(&Source::new(UNNAMED, text), &NoIncludes, &[]) {
            Ok(assembly) => Ok(assembly.curve),
            Err(error) => Err(anyhow!("its curve's parameters are bad: {}", error.message())),
        }
    }
}

/// The curve that a source chooses with `.curve`, or else the only one that it defines.
pub(super) fn read(files: &Files, path: &Path) -> Result<Curve> {
    let assembly = program::read_amended_source(files, path, &Defines::default(), |text| {
        let mut source = Source::new(path.to_string_lossy(), mem::take(text));
        Curve::choose_only_one(&mut source)?;
        *text = source.text;
        Ok(())
    })?;
    Ok(assembly.curve)
}
