//! The names under `curve.`.

use ecc19_curves::{Curve, Shape};
use ecc19_isa::image::Moduli;
use num_bigint::BigInt;

/// The value of `curve.<name>` in an expression, in a program with the words of `moduli`.
pub fn symbol(curve: &Curve, moduli: &Moduli, name: &str) -> Option<BigInt> {
    let basis =
        |row: usize, column: usize| Some(curve.shape().endomorphism()?.basis[row][column].clone());
    match name {
        "bits" => Some(curve.moduli().precision().bits().into()),
        "word_bits" => Some(moduli.precision().word_bits().into()),
        "R" => Some(moduli.radix().into()),
        "a1" => basis(0, 0),
        "b1" => basis(0, 1),
        "a2" => basis(1, 0),
        "b2" => basis(1, 1),
        _ if Shape::NAMES.contains(&name) => Some((curve.shape_name() == Some(name)).into()),
        _ => curve.parameter(name).cloned().map(BigInt::from),
    }
}
