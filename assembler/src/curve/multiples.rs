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
    Curve,
    group::{Jacobian, Point},
    model::Model,
};

const WINDOW: u64 = 4;
const RADIX: usize = 1 << WINDOW;

pub struct Multiples {
    model: Model,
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
        let model = Model::new(&curve.shape, p)?;
        let group = &model.group;
        let mut base = Some(model.generator.clone());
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
        Some(Self { model, n: n.clone(), rows, known: HashMap::new() })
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
        let point = point
            .map(|point| if *k < BigInt::ZERO { self.model.group.negate(&point) } else { point });
        let point = self.model.original(point);
        self.known.insert(k.clone(), point.clone());
        point
    }

    /// k·G on the model, for k ≤ n, without assuming that n is the order of G.
    pub(super) fn multiply(&self, k: &BigUint) -> Option<Point> {
        let group = &self.model.group;
        let mut digits = k.to_radix_le(RADIX as u32).into_iter();
        let mut sum = Jacobian::default();
        let mut carry = false;
        for row in &self.rows {
            let digit = usize::from(digits.next().unwrap_or(0)) + usize::from(carry);
            carry = digit > RADIX / 2;
            let size = if carry { RADIX - digit } else { digit };
            match size.checked_sub(1).and_then(|index| row[index].as_ref()) {
                Some(point) if carry => sum = group.add(&sum, &group.negate(point)),
                Some(point) => sum = group.add(&sum, point),
                None => {}
            }
        }
        group.normalize(&[sum]).pop().flatten()
    }
}
