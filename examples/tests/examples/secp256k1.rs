//! The examples as they are written, against k256.

use ecc19_isa::{Engine, Modulus, Word};
use ecdsa::hazmat::sign_prehashed;
use k256::{
    ProjectivePoint, Scalar, Secp256k1,
    elliptic_curve::{Field, point::AffineCoordinates},
};
use num_bigint::BigUint;

use crate::{AT_INFINITY, BAD_POINT, BAD_SCALAR, Example};

const G: ProjectivePoint = ProjectivePoint::GENERATOR;

fn word(scalar: Scalar) -> Word {
    Word::from_be_bytes(&scalar.to_bytes()).unwrap()
}

fn coordinates(point: ProjectivePoint) -> Vec<Word> {
    let point = point.to_affine();
    [point.x(), point.y()].iter().map(|bytes| Word::from_be_bytes(bytes).unwrap()).collect()
}

/// Full-length scalars with no pattern: the inverses of small numbers.
fn arbitrary_scalars() -> impl Iterator<Item = Scalar> {
    (1001..1005u64).map(|seed| Scalar::from(seed).invert().unwrap())
}

/// The scalars around 0 and n/2, and around ±2^256, where the ladder turns from k + 2n to k + n.
fn extreme_scalars() -> impl Iterator<Item = Scalar> {
    let two = Scalar::from(2u64);
    let centres = [two, two.invert().unwrap(), two.pow_vartime([256]), two.pow_vartime([255])];
    centres.into_iter().flat_map(|k| [k - Scalar::ONE, k, k + Scalar::ONE]).flat_map(|k| [k, -k])
}

#[test]
fn multiply_takes_any_words() {
    let mut example = Example::new("multiply.e19");
    let p = example.image.moduli().get(Modulus::P).clone();
    let ones = (BigUint::from(1u8) << 256u32) - 1u8;
    let values = [BigUint::ZERO, 7u8.into(), &p / 3u8, &p - 1u8, p.clone(), ones];
    let word = |value: &BigUint| Word::from_biguint(value).unwrap();
    for a in &values {
        for b in &values {
            assert_eq!(example.run(&[word(a), word(b)]), Ok(vec![word(&(a * b % &p))]));
        }
    }
}

#[test]
fn point_add_adds_doubles_and_reports_infinity() {
    let mut example = Example::new("point_add.e19");
    let mut add = |p, q| example.run(&[coordinates(p), coordinates(q)].concat());
    for point in arbitrary_scalars().map(|k| G * k) {
        assert_eq!(add(point, G), Ok(coordinates(point + G)));
        assert_eq!(add(point, point), Ok(coordinates(point + point)));
        assert_eq!(add(point, -point), Err(AT_INFINITY));
    }
}

#[test]
fn ladder_multiplies_by_extreme_scalars_in_constant_time() {
    let mut example = Example::new("ladder.e19");
    for point in [G, G * arbitrary_scalars().next().unwrap()] {
        for k in extreme_scalars().chain(arbitrary_scalars()) {
            let product = example.run(&[vec![word(k)], coordinates(point)].concat());
            assert_eq!(product, Ok(coordinates(point * k)), "k = {:?}", word(k));
        }
    }
    example.assert_constant_time();
}

#[test]
fn ladder_refuses_bad_inputs() {
    let mut example = Example::new("ladder.e19");
    let n = Word::from_biguint(example.image.moduli().get(Modulus::N)).unwrap();
    for k in [0.into(), n] {
        assert_eq!(example.run(&[vec![k], coordinates(G)].concat()), Err(BAD_SCALAR));
    }
    assert_eq!(example.run(&[5, 1, 1].map(Word::from)), Err(BAD_POINT));
}

#[test]
fn sign_gives_the_signature_of_k256_in_constant_time() {
    let mut example = Example::new("sign.e19");
    let keys = arbitrary_scalars().chain([Scalar::ONE, -Scalar::ONE]).collect::<Vec<_>>();
    let digests = [[0; 32], [0x5a; 32], [0xff; 32], [0x01; 32], [0xc3; 32]];
    let nonces = extreme_scalars().chain(arbitrary_scalars());
    for ((k, &d), digest) in nonces.zip(keys.iter().cycle()).zip(digests.iter().cycle()) {
        let non_zero = |scalar| k256::NonZeroScalar::new(scalar).unwrap();
        let (expected, _) =
            sign_prehashed::<Secp256k1>(&non_zero(d), &non_zero(k), digest).unwrap();
        let (r, s) = (*expected.r(), *expected.s());

        example.engine.set_key(&word(d)).unwrap();
        let signature = example.run(&[Word::from_be_bytes(digest).unwrap(), word(k)]).unwrap();
        // k256 gives the lower of s and n − s. Both are valid, and the example does not choose.
        assert_eq!(signature[0], word(r));
        assert!([word(s), word(-s)].contains(&signature[1]), "k = {:?}", word(k));
    }
    example.assert_constant_time();
}
