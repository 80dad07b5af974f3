//! Tiny curves, where zeros are common and every point can be tried, and curves with a cofactor.

use std::iter;

use ecc19_firmware::{Error, Hash, Refusal, scheme::Options};
use num_bigint::BigUint;

use crate::{
    bench::{Bench, HOST},
    reference::{Device, Open, Source},
};

const TINY: [&str; 8] = [
    "five",
    "glv_small_n",
    "glv_large_n",
    "minus_3",
    "any_a",
    "anomalous",
    "cofactor_3",
    "cofactor_4",
];
const LARGER: [&str; 5] = ["full_byte", "two_bytes", "thirteen_bits", "secp224k1", "W-25519"];

/// r and s for the next nonce, unless one of the three is 0.
fn signature(
    device: &Device,
    key: &Open,
    digest: &[u8],
    source: Source<'_>,
) -> Option<[BigUint; 2]> {
    let (k, n) = (device.nonce("ecdsa", key, digest, source), device.curve.order());
    let r = BigUint::from_bytes_be(&device.commitment("ecdsa", &k)?);
    let s = (device.leading_bits(digest) + &r * device.scalar(&key.secret)) * k.modinv(n)? % n;
    Some([r, s]).filter(|halves| !halves.contains(&BigUint::ZERO))
}

fn sec1(bench: &Bench, [x, y]: &[BigUint; 2]) -> Vec<u8> {
    let curve = bench.vault.curve();
    [vec![4], curve.encode_element(x), curve.encode_element(y)].concat()
}

#[test]
fn keys_and_signatures_are_the_references_after_every_refused_zero() {
    for name in TINY.into_iter().chain(LARGER) {
        let mut bench = Bench::new(name);
        for round in 0..if TINY.contains(&name) { 12 } else { 2 } {
            let key = bench.generate();
            let Bench { device, source, .. } = &mut bench;
            let expected = iter::repeat_with(|| device.generate(&HOST, source)).flatten().next();
            assert_eq!(Some(key.to_bytes()), expected, "{name}");

            let (open, digest) =
                (device.open(&key.to_bytes()).unwrap(), Hash::Sha256.digest(&[round]));
            let expected = (0..256).find_map(|_| signature(device, &open, &digest, source));
            let signed = match bench.sign("ecdsa", &key, &digest) {
                Err(Error::NoUsableNonce(_)) if expected.is_none() => continue,
                signed => signed.unwrap().value,
            };
            let halves: Vec<_> =
                signed.chunks(signed.len() / 2).map(BigUint::from_bytes_be).collect();
            assert_eq!(halves, expected.unwrap(), "{name}");

            let (scheme, point) = (bench.firmware("ecdsa").scheme(), key.public_key());
            let feed = |sink: &mut dyn std::io::Write| sink.write_all(&[round]);
            let (engine, options) = (&mut bench.engine, Options::default());
            let verdict = bench.vault.verify_stream(engine, scheme, point, feed, &signed, options);
            assert!(verdict.unwrap().value.is_valid(), "{name}");
        }
    }
}

#[test]
fn a_peer_is_taken_just_if_it_is_a_multiple_of_g() {
    for name in ["five", "glv_small_n", "cofactor_3", "cofactor_4"] {
        let mut bench = Bench::new(name);
        let (key, curve, firmware) =
            (bench.import(&[3]), bench.device.curve.clone(), bench.firmware("ecdsa"));
        let [p, n, a, b, .., h] = &curve.numbers;
        let size = u32::try_from(p).unwrap();
        for point in (0..size * size).map(|i| [i / size, i % size].map(BigUint::from)) {
            let [x, y] = &point;
            let is_on_curve = (y * y) % p == (x * x * x + a * x + b) % p;
            let expected = |k: BigUint| match is_on_curve {
                false => Err(Refusal::OffCurve),
                true if curve.times(n, &point).is_some() => Err(Refusal::OutsideSubgroup),
                true => Ok(curve.times(&k, &point).unwrap()[0].to_bytes_be()),
            };
            let whole = sec1(&bench, &point);
            let compressed = [2 + u8::from(y.bit(0)), whole[1]];
            for peer in iter::once(&whole[..]).chain(is_on_curve.then_some(&compressed[..])) {
                assert_eq!(bench.agree(&key, peer, false), expected(3u8.into()), "{name} {peer:?}");
                assert_eq!(bench.agree(&key, peer, true), expected(h * 3u8), "{name} {peer:?}");
                let peer = bench.point(peer);
                let valid = firmware.validate(&mut bench.engine, &peer);
                assert_eq!(valid.is_ok(), expected(1u8.into()).is_ok(), "{name} {peer:?}");
            }
        }
    }
}

#[test]
fn verification_is_right_for_every_signature_on_a_curve_with_a_cofactor() {
    for name in ["cofactor_3", "cofactor_4"] {
        let mut bench = Bench::new(name);
        let (curve, d, digest) = (bench.device.curve.clone(), BigUint::from(2u8), [0x5a; 32]);
        let (n, z) = (curve.order(), bench.device.leading_bits(&digest));
        let point = sec1(&bench, &curve.times_g(&d).unwrap());
        let scalars = 1..u8::try_from(n).unwrap();
        for (r, s) in scalars.clone().flat_map(|r| scalars.clone().map(move |s| (r, s))) {
            let k = (&z + &d * r) * BigUint::from(s).modinv(n).unwrap() % n;
            let expected = curve.times_g(&k).is_some_and(|[x, _]| x % n == r.into());
            let verdict = bench.verify("ecdsa", &point, &digest, &[r, s]);
            assert_eq!(verdict.is_valid(), expected, "{name}: r {r}, s {s}");
        }
    }
}

#[test]
fn curve25519_in_weierstrass_form_agrees_with_dalek() {
    use curve25519_dalek::{MontgomeryPoint, Scalar};

    let mut bench = Bench::new("W-25519");
    let curve = bench.device.curve.clone();
    let [p, _, _, _, gx, ..] = &curve.numbers;
    let shift = gx - 9u8; // x = u + A/3
    let (key, peer) = (bench.import(&[7; 32]), bench.import(&[9; 32]));
    let product = Scalar::from_bytes_mod_order([7; 32]) * Scalar::from_bytes_mod_order([9; 32]);
    for (cofactor, h) in [(false, 1u8), (true, 8)] {
        let u = MontgomeryPoint::mul_base(&(product * Scalar::from(h))).to_bytes();
        let x = bench.agree(&key, peer.public_key().as_bytes(), cofactor).unwrap();
        assert_eq!(BigUint::from_bytes_be(&x), (BigUint::from_bytes_le(&u) + &shift) % p);
    }
    let of_order_two = sec1(&bench, &[shift, BigUint::ZERO]);
    assert_eq!(bench.agree(&key, &of_order_two, false), Err(Refusal::OutsideSubgroup));
}
