//! The Miller–Rabin test.

use std::iter;

use num_bigint::BigUint;
use num_traits::{One, Zero};

/// As bases, these decide every number below 2⁸¹.
const SMALL_PRIMES: [u8; 13] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];
/// Composites can be built to pass any fixed bases, so these many more depend on the number.
const DERIVED_BASES: usize = 16;

/// Whether `m`, which is above 1, is prime.
pub fn is_prime(m: &BigUint) -> bool {
    let small = SMALL_PRIMES.map(BigUint::from);
    if let Some(factor) = small.iter().find(|&prime| (m % prime).is_zero()) {
        return factor == m;
    }
    let derived = iter::successors(Some(m.sqrt()), |base| Some((base.pow(3) + 2u8) % m));
    let mut bases = small.into_iter().chain(derived.take(DERIVED_BASES));
    bases.all(|base| base.is_zero() || passes(m, &base))
}

/// With m − 1 = d·2ˢ and m prime, baseᵈ is 1, or reaches −1 in fewer than s squarings.
fn passes(m: &BigUint, base: &BigUint) -> bool {
    let minus_one = m - 1u8;
    let s = minus_one.trailing_zeros().unwrap_or(0);
    let first = base.modpow(&(&minus_one >> s), m);
    first.is_one()
        || iter::successors(Some(first), |x| Some(x * x % m))
            .take(s as usize)
            .any(|x| x == minus_one)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_trial_division() {
        for m in 2u32..10_000 {
            assert_eq!(is_prime(&m.into()), (2..=m.isqrt()).all(|d| m % d != 0), "{m}");
        }
    }

    #[test]
    fn refuses_a_composite_that_passes_every_fixed_base() {
        let m = BigUint::from(1_287_836_182_261u64) * 2_575_672_364_521u64;
        assert!(SMALL_PRIMES.iter().all(|&base| passes(&m, &base.into())));
        assert!(!is_prime(&m));
    }
}
