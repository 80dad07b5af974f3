//! Random primes, and operands that favour the corners where carries go wrong.

use ecc19_isa::{Core, Feature, FieldKind, Modulus, Precision, image::Moduli};
use fastrand::Rng;
use num_bigint::BigUint;

/// Two primes, often of different lengths. The longer is often at a limit of the core or of R.
/// A binary core has its one polynomial instead. The words are now and then those of format 2, and
/// mostly so on a core that has its instructions.
pub fn moduli(rng: &mut Rng, core: &Core) -> Moduli {
    if core.field == FieldKind::Binary {
        return Moduli::binary(power(core.max_bits) + core.polynomial, prime(rng, 64)).unwrap();
    }
    let grain = Precision::GRAIN_BITS;
    let longer = match rng.u32(..8) {
        0..3 => core.max_bits,
        3 => rng.u32(2..=12),
        4 => (grain * rng.u32(1..=core.max_bits / grain) + rng.u32(0..3) - 1).min(core.max_bits),
        _ => rng.u32(2..=core.max_bits),
    };
    let shorter = if rng.bool() { longer } else { rng.u32(2..=longer) };
    let mut primes = [prime(rng, longer), prime(rng, shorter)];
    rng.shuffle(&mut primes);
    let [p, n] = primes;
    let moduli = Moduli::new(p, n).unwrap();
    let widens = (rng.u32(..8) == 0) != core.features.contains(Feature::Logic);
    moduli.widened().ok().filter(|_| widens).unwrap_or(moduli)
}

/// A reduced operand.
pub fn residue(rng: &mut Rng, moduli: &Moduli, modulus: Modulus) -> BigUint {
    match (moduli.field(), modulus) {
        (FieldKind::Binary, Modulus::P) => below(rng, &power(moduli.precision().bits())),
        _ => below(rng, moduli.get(modulus)),
    }
}

/// A number below `bound`.
fn below(rng: &mut Rng, bound: &BigUint) -> BigUint {
    let bits = bound.bits() as u32;
    let small = BigUint::from(rng.u8(..3));
    let value = match rng.u32(..10) {
        0 => small,
        1 | 2 => bound * 3u8 - 1u8 - small,
        3 => (bound >> 1u8) + small,
        4 => power(rng.u32(..bits)),
        5 => power(rng.u32(..=bits)) - 1u8,
        6 => runs(rng, bits),
        _ => uniform(rng, bits + 8),
    };
    value % bound
}

/// Any word, reduced or not.
pub fn word(rng: &mut Rng, moduli: &Moduli) -> BigUint {
    let bound = power(moduli.precision().word_bits());
    let modulus = moduli.get([Modulus::P, Modulus::N][rng.usize(..2)]);
    if rng.u32(..4) == 0 { (modulus + rng.u8(..3) - 1u8) % bound } else { below(rng, &bound) }
}

/// An odd prime of exactly `bits` bits: the smallest, the largest, or one between.
fn prime(rng: &mut Rng, bits: u32) -> BigUint {
    let (least, shape) = (power(bits - 1), rng.u32(..4));
    let candidates = (0u32..).map(|tried| match shape {
        0 => &least + tried,
        1 => power(bits) - 1u8 - tried,
        2 => &least + runs(rng, bits - 1),
        _ => &least + uniform(rng, bits - 1),
    });
    candidates.filter(|candidate| candidate.bit(0)).find(is_prime).unwrap()
}

/// The Miller-Rabin test, for an odd number above 1.
fn is_prime(n: &BigUint) -> bool {
    let (one, minus_one) = (BigUint::from(1u8), n - 1u8);
    let twos = minus_one.trailing_zeros().unwrap();
    let bases = [2u8, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37].map(BigUint::from);
    if let Some(factor) = bases.iter().find(|&base| n % base == BigUint::ZERO) {
        return factor == n;
    }
    bases.iter().all(|base| {
        let root = base.modpow(&(&minus_one >> twos), n);
        let squares = std::iter::successors(Some(root.clone()), |x| Some(x * x % n));
        root == one || squares.take(twos as usize).any(|square| square == minus_one)
    })
}

/// Long runs of ones and of zeros, through which a carry travels far.
fn runs(rng: &mut Rng, bits: u32) -> BigUint {
    (0..rng.u32(1..8)).fold(BigUint::ZERO, |value, _| value ^ (power(rng.u32(..=bits)) - 1u8))
}

fn uniform(rng: &mut Rng, bits: u32) -> BigUint {
    BigUint::new((0..bits.div_ceil(32)).map(|_| rng.u32(..)).collect()) % power(bits)
}

fn power(exponent: u32) -> BigUint {
    BigUint::from(1u8) << exponent
}
