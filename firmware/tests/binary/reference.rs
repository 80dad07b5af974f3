//! The affine group law on y² + xy = x³ + ax² + b, and SEC 1's encodings.

use ecc19_assembler::Curve;
use ecc19_firmware::PublicKey;
use ecc19_isa::BinaryField;
use num_bigint::BigUint;

pub type Affine = (BigUint, BigUint);
/// `None` is infinity.
pub type Point = Option<Affine>;

pub struct Reference {
    pub curve: Curve,
    pub field: BinaryField,
    pub a: BigUint,
    pub b: BigUint,
    pub n: BigUint,
    pub h: BigUint,
    pub g: Affine,
}

impl Reference {
    pub fn new(curve: &Curve) -> Self {
        let [p, a, b, n, h, gx, gy] = ["p", "a", "b", "n", "h", "gx", "gy"]
            .map(|name| curve.parameter(name).unwrap().clone());
        Self { curve: curve.clone(), field: BinaryField::new(p), a, b, n, h, g: (gx, gy) }
    }

    pub fn divide(&self, dividend: &BigUint, divisor: &BigUint) -> BigUint {
        self.field.multiply(dividend, &self.field.invert(divisor))
    }

    pub fn contains(&self, (x, y): &Affine) -> bool {
        let times = |a: &BigUint, b: &BigUint| self.field.multiply(a, b);
        times(y, &(x ^ y)) == times(&times(x, x), &(x ^ &self.a)) ^ &self.b
    }

    pub fn add(&self, p: &Point, q: &Point) -> Point {
        let (Some((x1, y1)), Some((x2, y2))) = (p, q) else {
            return p.clone().or_else(|| q.clone());
        };
        let slope = if x1 != x2 {
            self.divide(&(y1 ^ y2), &(x1 ^ x2))
        } else if *y2 == x1 ^ y1 {
            return None;
        } else {
            self.divide(y1, x1) ^ x1
        };
        let x = self.field.multiply(&slope, &slope) ^ &slope ^ x1 ^ x2 ^ &self.a;
        let y = self.field.multiply(&slope, &(x1 ^ &x)) ^ &x ^ y1;
        Some((x, y))
    }

    pub fn multiply(&self, k: &BigUint, point: &Affine) -> Point {
        (0..k.bits()).rev().fold(None, |sum, bit| {
            self.add(&self.add(&sum, &sum), &k.bit(bit).then(|| point.clone()))
        })
    }

    /// A coordinate at its full length.
    pub fn bytes(&self, coordinate: &BigUint) -> Vec<u8> {
        let digits = coordinate.to_bytes_be();
        [vec![0; self.field.degree().div_ceil(8) as usize - digits.len()], digits].concat()
    }

    pub fn key(&self, (x, y): &Affine) -> PublicKey {
        PublicKey::from_sec1(&self.curve, &[vec![4], self.bytes(x), self.bytes(y)].concat())
            .unwrap()
    }

    pub fn compressed_key(&self, x: &BigUint, odd: bool) -> PublicKey {
        let bytes = [vec![2 + u8::from(odd)], self.bytes(x)].concat();
        PublicKey::from_sec1(&self.curve, &bytes).unwrap()
    }
}
