//! Arithmetic modulo p or n, on plain big integers.

use ecc19_isa::{Modulus, image::Moduli};
use num_bigint::BigUint;

/// The integers modulo p or n. Operands are below the modulus unless a method says otherwise.
#[derive(Clone, Debug)]
pub(crate) struct Residues {
    modulus: BigUint,
    radix_inverse: BigUint,
}

impl Residues {
    pub fn new(moduli: &Moduli, modulus: Modulus) -> Self {
        Self { modulus: moduli.get(modulus).clone(), radix_inverse: moduli.radix_inverse(modulus) }
    }

    pub fn contains(&self, a: &BigUint) -> bool {
        a < &self.modulus
    }

    pub fn add(&self, a: &BigUint, b: &BigUint) -> BigUint {
        (a + b) % &self.modulus
    }

    pub fn subtract(&self, a: &BigUint, b: &BigUint) -> BigUint {
        (a + &self.modulus - b) % &self.modulus
    }

    pub fn scale(&self, a: &BigUint, factor: u32) -> BigUint {
        a * factor % &self.modulus
    }

    /// a·b·R⁻¹, for any word a.
    pub fn montgomery_product(&self, a: &BigUint, b: &BigUint) -> BigUint {
        a * b * &self.radix_inverse % &self.modulus
    }

    /// a⁻¹, and 0 for 0. Under a prime modulus nothing else lacks an inverse.
    pub fn invert(&self, a: &BigUint) -> BigUint {
        a.modinv(&self.modulus).unwrap_or_default()
    }
}
