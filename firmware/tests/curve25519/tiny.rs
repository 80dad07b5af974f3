//! The same microcode on the curves of `tiny.e19`, for every point, against the affine group laws.

use ecc19_assembler::{Source, assemble};
use ecc19_firmware::{Library, Refusal};
use ecc19_isa::{Engine, Request, Word};

use crate::{common::BothEngines, engine_with};

type Point = [i64; 2];

const P: i64 = 109;
const N: i64 = 13;
const D: i64 = 11;
const G: Point = [14, 54];
const MONTGOMERY_A: i64 = 71;

pub fn load(curve: &str, file: &str) -> BothEngines {
    let text = format!("{}.curve {curve}\n.include \"{file}\"", include_str!("tiny.e19"));
    let assembly = assemble(&Source { name: curve.into(), text }, &Library, &[]);
    engine_with(&assembly.unwrap_or_else(|error| panic!("{error}")).image)
}

pub fn run<const OUTPUTS: usize>(
    engine: &mut BothEngines,
    entry: &str,
    inputs: &[(&str, i64)],
    outputs: [&str; OUTPUTS],
) -> Result<[i64; OUTPUTS], Refusal> {
    let words: Vec<_> = inputs.iter().map(|&(_, value)| Word::from(value as u32)).collect();
    let inputs: Vec<_> = inputs.iter().map(|&(name, _)| name).zip(&words).collect();
    let result = engine.run(&Request::new(entry, &inputs)).unwrap().result;
    let words = result.map_err(|trap| Refusal::from_trap(trap).unwrap())?;
    Ok(outputs.map(|name| words[name].limbs()[0].into()))
}

fn divide(x: i64, y: i64) -> i64 {
    (0..P).find(|q| (q * y - x) % P == 0).unwrap()
}

fn add([x1, y1]: Point, [x2, y2]: Point) -> Point {
    let t = D * x1 * x2 * y1 * y2;
    [divide(x1 * y2 + y1 * x2, 1 + t), divide(y1 * y2 + x1 * x2, 1 - t)]
}

fn times(k: i64, point: Point) -> Point {
    (0..k).fold([0, 1], |sum, _| add(sum, point))
}

fn decode(y: i64, sign: i64) -> Result<Point, Refusal> {
    if y >= P || (sign == 1 && y * y % P == 1) {
        return Err(Refusal::Noncanonical);
    }
    let x = (0..P).find(|x| x % 2 == sign && (y * y - x * x - 1 - D * x * x * y * y) % P == 0);
    x.map(|x| [x, y]).ok_or(Refusal::OffCurve)
}

#[test]
fn the_comb_is_right_for_every_word() {
    let mut engine = load("tiny_edwards", "ed25519.e19");
    for k in 0..256 {
        let point = run(&mut engine, "public_key", &[("scalar", k)], ["result_x", "result_y"]);
        assert_eq!(point, Ok(times(k, G)), "k = {k}");
    }
}

#[test]
fn verification_is_right_for_every_key_and_pair_of_scalars() {
    let mut engine = load("tiny_edwards", "ed25519.e19");
    let mut points = 0;
    for (y, sign) in (0..256).flat_map(|y| [(y, 0), (y, 1)]) {
        let mut verify = |k, s, [r_x, r_y]: Point| {
            let inputs = [
                ("key_y", y),
                ("key_sign", sign),
                ("challenge_low", k),
                ("challenge_high", 0),
                ("claimed_s", s),
                ("claimed_y", r_y),
                ("claimed_sign", r_x % 2),
            ];
            let verdict = run(&mut engine, "verify", &inputs, ["ecc19_valid"]);
            verdict.map(|valid| assert_eq!(valid, [1])).err()
        };
        let Ok([x, _]) = decode(y, sign) else {
            assert_eq!(verify(1, 1, G), decode(y, sign).err(), "y = {y}, sign {sign}");
            continue;
        };
        points += 1;
        for k in 0..N {
            let mut r = times(k, [-x, y]);
            for s in 0..N {
                assert_eq!(verify(k + s * N, s, r), None, "A = ({x}, {y}), k = {k}, S = {s}");
                let wrong =
                    if r[0] != 0 && (k + s) % 2 == 0 { [P - r[0], r[1]] } else { add(r, G) };
                assert_eq!(verify(k, s, wrong), Some(Refusal::Mismatch));
                r = add(r, G);
            }
        }
    }
    assert_eq!(points, 8 * N);
}

/// The u coordinates of 0·Q, 1·Q, 2·Q and so on, with 0 for infinity. Q = (u, 1) lies on the curve
/// with b = u³ + au² + u, which is the given one or its twist, up to a scaling of v.
fn multiples(u: i64) -> impl Iterator<Item = i64> {
    let b = (u * u * u + MONTGOMERY_A * u * u + u) % P;
    let v = i64::from(b != 0);
    let add_q = move |sum: &Option<Point>| {
        let Some([u1, v1]) = *sum else { return Some(Some([u, v])) };
        let slope = match (u1 == u, (v1 + v) % P == 0) {
            (true, true) => return Some(None),
            (true, false) => divide(3 * u * u + 2 * MONTGOMERY_A * u + 1, 2 * b * v),
            (false, _) => divide(v1 - v, u1 - u),
        };
        let u3 = (b * slope * slope - MONTGOMERY_A - u1 - u).rem_euclid(P);
        Some(Some([u3, (slope * (u - u3) - v).rem_euclid(P)]))
    };
    std::iter::successors(Some(None), add_q).map(|point| point.map_or(0, |[u, _]| u))
}

#[test]
fn the_ladder_is_right_for_every_scalar_and_word() {
    let mut engine = load("tiny_montgomery", "x25519.e19");
    for u in 0..256 {
        for (k, expected) in (0..128).zip(multiples(u % P)) {
            let found = run(&mut engine, "agree", &[("scalar", k), ("peer_u", u)], ["result_u"]);
            let expected = if expected == 0 { Err(Refusal::ZeroSecret) } else { Ok([expected]) };
            assert_eq!(found, expected, "k = {k}, u = {u}");
        }
    }
}
