//! The point formulas on their own, with every exceptional case.

use ecc19_isa::{Engine, Request, Word};
use num_bigint::BigUint;

use crate::{
    bench::{TINY_CURVES, assemble_on, engine_with, seeded},
    reference::{Point, Reference, big, divide},
};

/// A system of coordinates: x = X/Z^`x_power` and y = (PY ± PW)/Z^`y_power`.
struct System {
    name: &'static str,
    x_power: u32,
    y_power: u32,
    w_is_subtracted: bool,
}

const SYSTEMS: [System; 2] = [
    System { name: "projective", x_power: 1, y_power: 1, w_is_subtracted: false },
    System { name: "jacobian", x_power: 2, y_power: 3, w_is_subtracted: true },
];

impl System {
    /// What PW adds to Y.
    fn signed(&self, w: &BigUint, p: &BigUint) -> BigUint {
        if self.w_is_subtracted { p - w } else { w.clone() }
    }

    /// PX, PY, PZ and PW for `point`, with the freedom in them taken from `z` and `w`.
    fn encode(&self, point: &Point, z: BigUint, w: BigUint, p: &BigUint) -> [BigUint; 4] {
        let (x, y, z) = match point {
            Some((x, y)) => (x * z.pow(self.x_power), y * z.pow(self.y_power), z),
            None => (big(0), z, big(0)),
        };
        [x % p, (y + p - self.signed(&w, p)) % p, z, w]
    }

    fn decode(&self, [x, y, z, w]: [BigUint; 4], p: &BigUint) -> Point {
        let y = (y + self.signed(&w, p)) % p;
        if z == big(0) {
            // (0 : 0 : 0) is no projective point, and would spoil every sum after it.
            assert!(self.w_is_subtracted || (x == big(0) && y != big(0)));
            return None;
        }
        Some((divide(x, &z.pow(self.x_power), p), divide(y, &z.pow(self.y_power), p)))
    }
}

fn run(
    engine: &mut dyn Engine,
    entry: &str,
    p: [BigUint; 4],
    q: &Point,
    subtract: bool,
) -> [BigUint; 4] {
    let (qx, qy) = q.clone().unwrap();
    let values = p.into_iter().chain([qx, qy, big(subtract.into())]);
    let words: Vec<_> = values.map(|value| Word::from_biguint(&value).unwrap()).collect();
    let names = ["px", "py", "pz", "pw", "qx", "qy", "subtract"];
    let inputs: Vec<_> = names.into_iter().zip(&words).collect();
    let outputs = engine.run(&Request::new(entry, &inputs)).unwrap().result.unwrap();
    ["x", "y", "z", "w"].map(|name| outputs[name].to_biguint())
}

/// Checks 2P, P + Q and P − Q in both systems, for all P and all finite Q among `points`.
fn check_all_pairs(name: &str, points: impl Fn(&Reference) -> Vec<Point>) {
    let assembly = assemble_on(name, include_str!("../programs/group_law.e19"));
    let mut engine = engine_with(&assembly.image);
    let reference = Reference::new(assembly.curve);
    let (points, p) = (points(&reference), &reference.p);
    let mut scales = seeded("z", &(p - 1u8)).map(|z| z + 1u8).zip(seeded("w", p));
    for system in &SYSTEMS {
        let mut check = |operation, left: &Point, right: &Point, subtract, expected: Point| {
            let (entry, (z, w)) = (format!("{operation}_{}", system.name), scales.next().unwrap());
            let result = run(&mut *engine, &entry, system.encode(left, z, w, p), right, subtract);
            assert_eq!(system.decode(result, p), expected, "{name}: {entry} {left:?} {right:?}");
        };
        for left in &points {
            check("double", left, &reference.g, false, reference.add(left, left));
            for right in points.iter().filter(|point| point.is_some()) {
                check("add", left, right, false, reference.add(left, right));
                check("add", left, right, true, reference.add(left, &reference.negate(right)));
            }
        }
    }
}

#[test]
fn every_pair_of_points_on_tiny_curves() {
    for name in TINY_CURVES {
        check_all_pairs(name, Reference::all_points);
    }
}

#[test]
fn equal_opposite_and_infinite_points_on_large_curves() {
    for name in ["secp256k1", "P-256", "brainpoolP256r1"] {
        check_all_pairs(name, |reference| {
            let point = reference.times_g(&big(0xdead_beef));
            let mut points = vec![None, reference.g.clone(), reference.negate(&point)];
            // λ·P has the same y as P, and another x.
            points.extend(
                reference.curve.parameter("lambda").map(|it| reference.multiply(it, &point)),
            );
            points.push(point);
            points
        });
    }
}
