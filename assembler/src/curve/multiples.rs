//! Multiples of a curve's generator, for `point_x` and `point_y`.
//!
//! A scalar is written in signed digits of `WINDOW` bits, and each digit picks one precomputed
//! point. So a multiple takes no doubling, and one addition for each digit that is not zero. The
//! scalars of a comb have few such digits.

use std::collections::HashMap;

use ecc19_isa::Modulus;
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use super::{
    Curve, Shape, Weierstrass,
    group::{Group, Jacobian, Point},
};

const WINDOW: u64 = 4;
const RADIX: usize = 1 << WINDOW;

pub struct Multiples {
    group: Group,
    n: BigUint,
    /// `rows[i][d − 1]` is d·RADIXⁱ·G, for d up to RADIX/2.
    rows: Vec<Vec<Option<Point>>>,
    /// The results so far, since a program asks for x and y separately.
    known: HashMap<BigInt, Option<Point>>,
}

impl Multiples {
    /// Prepares for a curve, if it has a generator.
    pub fn new(curve: &Curve) -> Option<Self> {
        let (p, n) = (curve.moduli.get(Modulus::P), curve.moduli.get(Modulus::N));
        match &curve.shape {
            Shape::Unspecified => None,
            Shape::Weierstrass(curve) => Some(Self::of_weierstrass(curve, p, n)),
        }
    }

    pub(super) fn of_weierstrass(curve: &Weierstrass, p: &BigUint, n: &BigUint) -> Self {
        let group = Group { p: p.clone(), a: curve.a.clone() };
        let mut base = Some(Point { x: curve.gx.clone(), y: curve.gy.clone() });
        let mut rows = Vec::new();
        // The last row is for the carry out of the top digit.
        for _ in 0..=n.bits().div_ceil(WINDOW) {
            let mut sum = Jacobian::default();
            let mut row = Vec::new();
            for _ in 0..RADIX / 2 {
                sum = base.iter().fold(sum, |sum, base| group.add(&sum, base));
                row.push(sum.clone());
            }
            row.push(group.double(&sum));
            let mut row = group.normalize(&row);
            base = row.pop().flatten();
            rows.push(row);
        }
        Self { group, n: n.clone(), rows, known: HashMap::new() }
    }

    /// Whether `get` has the answer at hand.
    pub fn knows(&self, k: &BigInt) -> bool {
        self.known.contains_key(k)
    }

    /// k·G, for any integer k.
    pub fn get(&mut self, k: &BigInt) -> Option<Point> {
        if let Some(point) = self.known.get(k) {
            return point.clone();
        }
        // Reducing the magnitude keeps a sparse negative scalar sparse.
        let point = self.multiply(&k.magnitude().mod_floor(&self.n));
        let point =
            point.map(|point| if *k < BigInt::ZERO { self.group.negate(&point) } else { point });
        self.known.insert(k.clone(), point.clone());
        point
    }

    /// k·G for k ≤ n, without assuming that n is the order of G.
    pub(super) fn multiply(&self, k: &BigUint) -> Option<Point> {
        let mut digits = k.to_radix_le(RADIX as u32).into_iter();
        let mut sum = Jacobian::default();
        let mut carry = false;
        for row in &self.rows {
            let digit = usize::from(digits.next().unwrap_or(0)) + usize::from(carry);
            carry = digit > RADIX / 2;
            let size = if carry { RADIX - digit } else { digit };
            match size.checked_sub(1).and_then(|index| row[index].as_ref()) {
                Some(point) if carry => sum = self.group.add(&sum, &self.group.negate(point)),
                Some(point) => sum = self.group.add(&sum, point),
                None => {}
            }
        }
        self.group.normalize(&[sum]).pop().flatten()
    }
}
