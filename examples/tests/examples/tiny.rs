//! The examples on curves so small that every input can be tried, and so every exceptional case.

use ecc19_isa::{Engine, Word};

use crate::{AT_INFINITY, BAD_POINT, BAD_SCALAR, Example, NEXT_NONCE};

/// y² = x³ + ax + b over GF(p), with n points.
struct Curve {
    p: u32,
    a: u32,
    b: u32,
    n: u32,
}

/// n is just below a power of two, just above one, and between two; and both below and above p.
const CURVES: [Curve; 3] = [
    Curve { p: 43, a: 0, b: 7, n: 31 },
    Curve { p: 59, a: 56, b: 22, n: 67 },
    Curve { p: 59, a: 5, b: 50, n: 47 },
];

type Point = [u32; 2];

fn divide(numerator: u32, denominator: u32, modulus: u32) -> u32 {
    (0..modulus).find(|q| q * denominator % modulus == numerator % modulus).unwrap()
}

fn words(values: &[u32]) -> Vec<Word> {
    values.iter().copied().map(Word::from).collect()
}

impl Curve {
    /// Every point but infinity. The first serves as G.
    fn points(&self) -> Vec<Point> {
        let &Self { p, a, b, .. } = self;
        let plane = (0..p).flat_map(|x| (0..p).map(move |y| [x, y]));
        plane.filter(|[x, y]| y * y % p == (x * x * x + a * x + b) % p).collect()
    }

    /// The sum, or `None` for infinity.
    fn add(&self, [x1, y1]: Point, [x2, y2]: Point) -> Option<Point> {
        let p = self.p;
        let slope = match (x1 == x2, y1 == y2) {
            (true, false) => return None,
            (true, true) => divide(3 * x1 * x1 + self.a, 2 * y1, p),
            (false, _) => divide(p + y2 - y1, p + x2 - x1, p),
        };
        let x3 = (slope * slope + 2 * p - x1 - x2) % p;
        Some([x3, (slope * (p + x1 - x3) + p - y1) % p])
    }

    /// Each k in 1..n with k·point.
    fn multiples(&self, point: Point) -> Vec<(u32, Point)> {
        let multiples = std::iter::successors(Some(point), |&sum| self.add(sum, point));
        let multiples: Vec<_> = (1..).zip(multiples).collect();
        assert_eq!(multiples.len() as u32, self.n - 1);
        multiples
    }

    fn load(&self, name: &str) -> Example {
        let (Self { p, a, b, n }, [gx, gy]) = (self, self.points()[0]);
        let parameters = format!("p = {p}\nn = {n}\na = {a}\nb = {b}\ngx = {gx}\ngy = {gy}");
        Example::on_curve(name, &format!(".defcurve tiny\n{parameters}\n.enddefcurve\n.curve tiny"))
    }
}

#[test]
fn point_add_is_right_for_every_pair() {
    for curve in CURVES {
        let (mut example, points) = (curve.load("point_add.e19"), curve.points());
        for &p in &points {
            for &q in &points {
                let expected = curve.add(p, q).map(|sum| words(&sum)).ok_or(AT_INFINITY);
                assert_eq!(example.run(&words(&[p, q].concat())), expected, "{p:?} + {q:?}");
            }
        }
    }
}

#[test]
fn ladder_is_right_for_every_scalar_and_point() {
    for curve in CURVES {
        let mut example = curve.load("ladder.e19");
        for [x, y] in curve.points() {
            for (k, product) in curve.multiples([x, y]) {
                assert_eq!(example.run(&words(&[k, x, y])), Ok(words(&product)), "{k}·({x}, {y})");
            }
        }
        example.assert_constant_time();
    }
}

#[test]
fn ladder_refuses_every_other_input() {
    let curve = &CURVES[0];
    let (mut example, points) = (curve.load("ladder.e19"), curve.points());
    let [gx, gy] = points[0];
    for k in (curve.n..256).chain([0]) {
        assert_eq!(example.run(&words(&[k, gx, gy])), Err(BAD_SCALAR));
    }
    let plane = (0..2 * curve.p).flat_map(|x| (0..2 * curve.p).map(move |y| [x, y]));
    for [x, y] in plane.filter(|point| !points.contains(point)) {
        assert_eq!(example.run(&words(&[2, x, y])), Err(BAD_POINT), "({x}, {y})");
    }
}

#[test]
fn sign_is_right_for_every_nonce_and_digest() {
    for curve in CURVES {
        let (mut example, n) = (curve.load("sign.e19"), curve.n);
        for (k, [x, _]) in curve.multiples(curve.points()[0]) {
            for digest in 0..n.next_power_of_two() {
                let key = 1 + (k + digest) % (n - 1);
                let (r, s) = (x % n, divide(digest + x * key, k, n));
                let expected = if r == 0 || s == 0 { Err(NEXT_NONCE) } else { Ok(words(&[r, s])) };
                example.engine.set_key(&key.into()).unwrap();
                assert_eq!(example.run(&words(&[digest, k])), expected, "k = {k}, {digest}");
            }
        }
        example.assert_constant_time();
    }
}
