//! Arithmetic in GF(2^m), for the assembler's expressions and the interpreter.

use alloc::vec;

use num_bigint::BigUint;

/// The polynomials over GF(2), modulo one of them. Bit i of a number is the coefficient of xⁱ, so
/// addition is `^`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BinaryField(BigUint);

impl BinaryField {
    /// The residues modulo `polynomial`, which is not constant. They are a field if it is
    /// irreducible.
    pub const fn new(polynomial: BigUint) -> Self {
        Self(polynomial)
    }

    /// m.
    pub fn degree(&self) -> u64 {
        self.0.bits().saturating_sub(1)
    }

    /// The remainder of any polynomial.
    pub fn reduce(&self, mut a: BigUint) -> BigUint {
        // x^m is congruent to the modulus's other terms, so what lies above x^m folds down.
        while a.bits() > self.degree() {
            a ^= product(&self.0, &(&a >> self.degree()));
        }
        a
    }

    /// a·b.
    pub fn multiply(&self, a: &BigUint, b: &BigUint) -> BigUint {
        self.reduce(product(a, b))
    }

    /// a⁻¹, and 0 if there is none.
    pub fn invert(&self, a: &BigUint) -> BigUint {
        // Euclid's algorithm on pairs (r, s) with r ≡ s·a.
        let mut high = (self.reduce(a.clone()), BigUint::from(1u8));
        let mut low = (self.0.clone(), BigUint::ZERO);
        while high.0.bits() > 1 {
            if high.0.bits() < low.0.bits() {
                core::mem::swap(&mut high, &mut low);
            }
            let shift = high.0.bits() - low.0.bits();
            high = (high.0 ^ (&low.0 << shift), high.1 ^ (&low.1 << shift));
        }
        if high.0.bits() == 1 { self.reduce(high.1) } else { BigUint::ZERO }
    }
}

/// The product without carries: one shifted copy of b for each term of a.
fn product(a: &BigUint, b: &BigUint) -> BigUint {
    let b = b.to_u32_digits();
    let mut sum = vec![0; a.iter_u32_digits().len() + b.len()];
    for term in (0..a.bits()).filter(|&term| a.bit(term)) {
        for (position, &limb) in (term as usize / 32..).zip(&b) {
            let shifted = u64::from(limb) << (term % 32);
            sum[position] ^= shifted as u32;
            sum[position + 1] ^= (shifted >> 32) as u32;
        }
    }
    BigUint::new(sum)
}
