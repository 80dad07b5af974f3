//! Arithmetic modulo p or n, on plain big integers.

use ecc19_isa::{BinaryField, FieldKind, Modulus, image::Moduli};
use num_bigint::BigUint;

/// The residues modulo p or n. Operands are reduced unless a method says otherwise.
#[derive(Clone, Debug)]
pub(crate) enum Residues {
    Integers { modulus: BigUint, radix_inverse: BigUint },
    Polynomials(BinaryField),
}

impl Residues {
    pub fn new(moduli: &Moduli, modulus: Modulus) -> Self {
        let value = moduli.get(modulus).clone();
        match (moduli.field(), modulus) {
            (FieldKind::Binary, Modulus::P) => Self::Polynomials(BinaryField::new(value)),
            _ => Self::Integers { modulus: value, radix_inverse: moduli.radix_inverse(modulus) },
        }
    }

    pub fn contains(&self, a: &BigUint) -> bool {
        match self {
            Self::Integers { modulus, .. } => a < modulus,
            Self::Polynomials(field) => a.bits() <= field.degree(),
        }
    }

    pub fn add(&self, a: &BigUint, b: &BigUint) -> BigUint {
        match self {
            Self::Integers { modulus, .. } => (a + b) % modulus,
            Self::Polynomials(_) => a ^ b,
        }
    }

    pub fn subtract(&self, a: &BigUint, b: &BigUint) -> BigUint {
        match self {
            Self::Integers { modulus, .. } => (a + modulus - b) % modulus,
            Self::Polynomials(_) => a ^ b,
        }
    }

    /// The sum of `factor` copies of a.
    pub fn scale(&self, a: &BigUint, factor: u32) -> BigUint {
        match self {
            Self::Integers { modulus, .. } => a * factor % modulus,
            Self::Polynomials(_) => a * (factor % 2),
        }
    }

    /// a·b·R⁻¹. Among the integers, a may be any word.
    pub fn montgomery_product(&self, a: &BigUint, b: &BigUint) -> BigUint {
        match self {
            Self::Integers { modulus, radix_inverse } => a * b * radix_inverse % modulus,
            Self::Polynomials(field) => field.multiply(a, b),
        }
    }

    /// a⁻¹, and 0 for 0. In a field nothing else lacks an inverse.
    pub fn invert(&self, a: &BigUint) -> BigUint {
        match self {
            Self::Integers { modulus, .. } => a.modinv(modulus).unwrap_or_default(),
            Self::Polynomials(field) => field.invert(a),
        }
    }
}
