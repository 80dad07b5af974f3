//! The microcode of Ed448 on the curve of its shape in `tiny.e19`, against the affine group law.

use ecc19_firmware::Refusal;

use crate::tiny::{load, run};

type Point = [i64; 2];

const P: i64 = 239;
const N: i64 = 53;
const D: i64 = 84;
const G: Point = [131, 153];

fn add([x1, y1]: Point, [x2, y2]: Point) -> Point {
    let divide = |x: i64, y: i64| (0..P).find(|q| (q * y - x) % P == 0).unwrap();
    let t = D * x1 * x2 * y1 * y2;
    [divide(x1 * y2 + y1 * x2, 1 + t), divide(y1 * y2 - x1 * x2, 1 - t)]
}

/// k times the point, for each k below n.
fn multiples(point: Point) -> Vec<Point> {
    std::iter::successors(Some([0, 1]), |&sum| Some(add(sum, point))).take(N as usize).collect()
}

fn decode(y: i64, sign: i64) -> Result<Point, Refusal> {
    if y >= P || (sign == 1 && y * y % P == 1) {
        return Err(Refusal::Noncanonical);
    }
    let x = (0..P).find(|x| x % 2 == sign && (x * x + y * y - 1 - D * x * x * y * y) % P == 0);
    x.map(|x| [x, y]).ok_or(Refusal::OffCurve)
}

#[test]
fn signing_is_right_for_every_word() {
    let (engine, points) = (&mut load("tiny_goldilocks", "ed448.e19"), multiples(G));
    for word in 0..256 {
        let point = run(engine, "public_key", &[("scalar", word)], ["result_x", "result_y"]);
        assert_eq!(point, Ok(points[(word % N) as usize]), "a = {word}");

        let [low, middle, high] = [word, word * 7 % 256, 255 - word];
        let nonce = [("nonce_low", low), ("nonce_middle", middle), ("nonce_high", high)];
        let r = (low + (middle << 8) + (high << 16)) % N;
        assert_eq!(run(engine, "commit", &nonce, ["result_x", "result_y"]), Ok(points[r as usize]));

        let challenge = [("challenge_low", high), ("challenge_middle", low), ("challenge_high", 3)];
        let s = (r + (high + (low << 8) + (3 << 16)) * word) % N;
        let inputs = [&nonce[..], &challenge, &[("scalar", word)]].concat();
        let expected = if r == 0 { Err(Refusal::NonceRange) } else { Ok([s]) };
        assert_eq!(run(engine, "respond", &inputs, ["signature_s"]), expected, "a = {word}");
    }
}

#[test]
fn verification_is_right_for_every_key_and_challenge() {
    let (engine, of_g) = (&mut load("tiny_goldilocks", "ed448.e19"), multiples(G));
    let mut points = 0;
    for (y, sign) in (0..256).flat_map(|y| [(y, 0), (y, 1)]) {
        let mut verify = |k, s, [r_x, r_y]: Point| {
            let inputs = [
                ("key_y", y),
                ("key_sign", sign),
                ("challenge_low", k),
                ("challenge_middle", 0),
                ("challenge_high", 0),
                ("claimed_s", s),
                ("claimed_y", r_y),
                ("claimed_sign", r_x % 2),
            ];
            run(engine, "verify", &inputs, ["ecc19_valid"]).map(|it| assert_eq!(it, [1])).err()
        };
        let Ok([x, _]) = decode(y, sign) else {
            assert_eq!(verify(1, 1, G), decode(y, sign).err(), "y = {y}, sign {sign}");
            continue;
        };
        points += 1;
        assert_eq!(verify(1, N, G), Some(Refusal::ResponseRange));
        for (k, product) in (0..).zip(multiples([-x, y])) {
            let s = (k * k + points) % N;
            let r = add(of_g[s as usize], product);
            assert_eq!(verify(k + s % 4 * N, s, r), None, "A = ({x}, {y}), k = {k}, S = {s}");
            let wrong = if r[0] != 0 && k % 2 == 0 { [P - r[0], r[1]] } else { add(r, G) };
            assert_eq!(verify(k, s, wrong), Some(Refusal::Mismatch));
        }
    }
    assert_eq!(points, 4 * N);
}
