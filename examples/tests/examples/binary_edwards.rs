//! The Edwards ladder, against affine arithmetic on the Weierstrass curves K-233 and B-233.

use ecc19_assembler::Curve;
use ecc19_isa::{BinaryField, Word};
use num_bigint::BigUint;

use crate::{BAD_POINT, BAD_SCALAR, Example};

/// The cycles of the same multiplication in Sajid et al., 2021.
const PUBLISHED_CYCLES: u64 = 3244;

type Point = (BigUint, BigUint);

/// v² + uv = u³ + au² + b, by chords and tangents.
struct Reference {
    field: BinaryField,
    a: BigUint,
    b: BigUint,
    n: BigUint,
    generator: Point,
}

impl Reference {
    fn new(name: &str) -> Self {
        let curve = Curve::builtin(name).unwrap();
        let [p, a, b, n, gx, gy] =
            ["p", "a", "b", "n", "gx", "gy"].map(|it| curve.parameter(it).unwrap().clone());
        Self { field: BinaryField::new(p), a, b, n, generator: (gx, gy) }
    }

    fn square(&self, x: &BigUint) -> BigUint {
        self.field.multiply(x, x)
    }

    fn divide(&self, x: &BigUint, y: &BigUint) -> BigUint {
        self.field.multiply(x, &self.field.invert(y))
    }

    /// The sum of two points that are not opposite.
    fn add(&self, (u1, v1): &Point, (u2, v2): &Point) -> Point {
        let slope =
            if u1 == u2 { u1 ^ self.divide(v1, u1) } else { self.divide(&(v1 ^ v2), &(u1 ^ u2)) };
        let u = self.square(&slope) ^ &slope ^ u1 ^ u2 ^ &self.a;
        let v = self.field.multiply(&slope, &(u1 ^ &u)) ^ &u ^ v1;
        (u, v)
    }

    /// k·P, for k in 1..n−1.
    fn multiply(&self, k: &BigUint, point: &Point) -> Point {
        (0..k.bits() - 1).rev().fold(point.clone(), |multiple, bit| {
            let double = self.add(&multiple, &multiple);
            if k.bit(bit) { self.add(&double, point) } else { double }
        })
    }

    /// u/(u² + √b).
    fn w(&self, u: &BigUint) -> BigUint {
        let root = (1..self.field.degree()).fold(self.b.clone(), |power, _| self.square(&power));
        self.divide(u, &(self.square(u) ^ root))
    }

    /// Full-length scalars with no pattern: powers of a number.
    fn arbitrary_scalars(&self) -> impl Iterator<Item = BigUint> {
        (100..104u8).map(|exponent| BigUint::from(1009u32).modpow(&exponent.into(), &self.n))
    }

    /// The scalars around 0, around n/2, and where the top bit turns on.
    fn extreme_scalars(&self) -> impl Iterator<Item = BigUint> {
        let top_bit = BigUint::from(1u8) << (self.n.bits() - 1);
        let centres = [2u8.into(), &self.n - 2u8, &self.n / 2u8, top_bit];
        centres.into_iter().flat_map(|k| [&k - 1u8, &k + 1u8, k])
    }

    /// Triples of k, u(P) and u(k·P).
    fn cases(&self) -> Vec<[BigUint; 3]> {
        let peer = self.multiply(&(&self.n / 7u8), &self.generator);
        let scalars = self.extreme_scalars().chain(self.arbitrary_scalars());
        let case = |(k, point): (BigUint, &Point)| {
            let product = self.multiply(&k, point);
            [k, point.0.clone(), product.0]
        };
        scalars.zip([&self.generator, &peer].into_iter().cycle()).map(case).collect()
    }
}

fn curves() -> [(Example, Reference); 2] {
    [("K-233", 1), ("B-233", 0)].map(|(name, koblitz)| {
        let source = ecc19_examples::source("binary_edwards.e19").unwrap();
        (Example::assemble(&source, &[("KOBLITZ".into(), koblitz.into())]), Reference::new(name))
    })
}

fn word(value: &BigUint) -> Word {
    Word::from_biguint(value).unwrap()
}

#[test]
fn the_bare_ladder_multiplies_in_constant_time_and_fewer_cycles_than_published() {
    for (mut example, curve) in curves() {
        for [k, u, product] in curve.cases() {
            let inputs = [("k", &word(&k)), ("w", &word(&curve.w(&u)))];
            let outputs = example.run_entry("multiply", &inputs).unwrap();
            let [w, z] = ["product_w", "product_z"].map(|name| outputs[name].to_biguint());
            assert_eq!(curve.divide(&w, &z), curve.w(&product), "k = {k:#x}");
        }
        example.assert_constant_time();
        assert!(example.cycles.iter().all(|&it| it < PUBLISHED_CYCLES), "{:?}", example.cycles);
    }
}

#[test]
fn mapped_back_it_is_ordinary_ecdh_in_constant_time() {
    for (mut example, curve) in curves() {
        for [k, u, product] in curve.cases() {
            let half_k = if k.bit(0) { &k + &curve.n } else { k.clone() } / 2u8;
            let outputs =
                example.run_entry("ecdh", &[("half_k", &word(&half_k)), ("u", &word(&u))]);
            assert_eq!(outputs.unwrap()["product_u"], word(&product), "k = {k:#x}");
        }
        example.assert_constant_time();
    }
}

#[test]
fn both_entries_refuse_inputs_out_of_range() {
    for (mut example, curve) in curves() {
        let (five, too_long) = (Word::from(5), word(&(BigUint::from(1u8) << 233u8)));
        for (entry, scalar, point) in [("multiply", "k", "w"), ("ecdh", "half_k", "u")] {
            let mut run = |k, x| example.run_entry(entry, &[(scalar, &k), (point, &x)]).err();
            assert_eq!(run(0.into(), five.clone()), Some(BAD_SCALAR));
            assert_eq!(run(word(&curve.n), five.clone()), Some(BAD_SCALAR));
            assert_eq!(run(five.clone(), too_long.clone()), Some(BAD_POINT));
        }
    }
}
