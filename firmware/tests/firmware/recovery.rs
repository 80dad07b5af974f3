//! Recoverable signatures: exhaustively on tiny curves, where an x of n or more is common, and
//! against k256.

use std::collections::BTreeSet;

use ecc19_emulator::Interpreter;
use ecc19_firmware::{
    Error, Hash, Refusal, Verdict,
    scheme::{EncodedPoint, Firmware, Options, PrivateKey, Scheme, Signatures},
};
use ecc19_isa::CORES;
use k256::ecdsa::{RecoveryId, Signature, SigningKey, VerifyingKey};
use num_bigint::BigUint;

use crate::{
    bench::{TINY_CURVES, assemble_on, curve, refused, seeded},
    reference::{Point, Reference, big, bytes, divide},
};

fn load(name: &str) -> (Firmware, Interpreter, Reference) {
    let firmware = Scheme::named("recoverable").unwrap().assemble(&curve(name)).unwrap();
    let mut engine = Interpreter::new(&CORES[0]);
    firmware.attach(&mut engine).unwrap();
    (firmware, engine, Reference::new(curve(name)))
}

fn of_digests(firmware: &Firmware) -> Signatures<'_> {
    let options = Options { prehashed: true, verify_after: false, ..Options::default() };
    firmware.signatures(options).unwrap()
}

fn id_of(point: &Point, n: &BigUint) -> u8 {
    let (x, y) = point.as_ref().unwrap();
    u8::from(y.bit(0)) + 2 * u8::from(x >= n)
}

#[test]
fn every_key_and_nonce_gives_the_id_of_the_nonces_point() {
    let mut ids = BTreeSet::new();
    for name in TINY_CURVES {
        let (firmware, mut engine, reference) = load(name);
        let (scheme, points) = (of_digests(&firmware), reference.all_points());
        let (n, mut cycles) = (points.len() as u8, BTreeSet::new());
        for (d, k) in (1..n).flat_map(|d| (1..n).map(move |k| (d, k))) {
            let (key, z) = (PrivateKey::new(firmware.curve(), &[d]).unwrap(), (d ^ k).into());
            let digest = reference.digest(&z);
            let message = &mut scheme.message(&digest).unwrap();
            let signed = refused(scheme.sign_with_randomness(&mut engine, &key, message, &[k]));
            cycles.extend(signed.as_ref().map(|it| it.cycles));
            let id = id_of(&points[usize::from(k)], &reference.n);
            let expected = reference.sign(&d.into(), &k.into(), &z);
            let expected = expected.map(|it| [it.to_bytes(firmware.curve()), vec![id]].concat());
            ids.extend(expected.is_ok().then_some(id));
            assert_eq!(signed.map(|it| it.value), expected, "{name}: d {d}, k {k}");
        }
        assert_eq!(cycles.len(), 1, "{name}");
    }
    assert_eq!(ids, [0, 1, 2, 3].into());
}

/// The d whose public key a signature recovers, given every point as a multiple of G.
fn signer(points: &[Point], z: &BigUint, [r, s, v]: [u8; 3]) -> Result<usize, Refusal> {
    let (n, r, s) = (&BigUint::from(points.len()), BigUint::from(r), BigUint::from(s));
    for (number, refusal) in [(&r, Refusal::RRange), (&s, Refusal::SRange)] {
        if *number == big(0) || number >= n {
            return Err(refusal);
        }
    }
    let is_named = |it: &Point| it.as_ref().is_some_and(|(x, _)| x % n == r && id_of(it, n) == v);
    let k = points.iter().position(is_named).ok_or(Refusal::Mismatch)?;
    let d = usize::try_from(divide(s * k + n - z % n, &r, n)).unwrap();
    if d == 0 { Err(Refusal::Infinity) } else { Ok(d) }
}

#[test]
fn every_r_s_and_v_recovers_its_signer_and_is_valid_for_no_other() {
    let mut refusals = Vec::new();
    for name in TINY_CURVES {
        let (firmware, mut engine, reference) = load(name);
        let (scheme, points) = (of_digests(&firmware), reference.all_points());
        let key = |d: usize| reference.public_key(&points[d]).to_sec1();
        let n = points.len() as u8;
        for (r, s) in (0..=n).flat_map(|r| (0..=n).map(move |s| (r, s))) {
            // Now and then z is 0, and now and then n or more.
            let z = big(u32::from(r) * 7 + u32::from(s) * 3) % (big(1) << reference.n.bits());
            let digest = reference.digest(&z);
            let message = &mut scheme.message(&digest).unwrap();
            for v in 0..4 {
                let (signature, expected) =
                    ([r, s, v + s % 2 * 27], signer(&points, &z, [r, s, v]));
                let found = match scheme.recover(&mut engine, message, &signature) {
                    Err(Error::Unrecoverable(reason)) => Err(reason),
                    other => Ok(other.unwrap().value.as_bytes().to_vec()),
                };
                assert_eq!(found, expected.map(key), "{name}: {signature:?}, z {z}");
                refusals.extend(expected.err());
                let Ok(d) = expected else { continue };
                let mismatch = Verdict::Invalid(Refusal::Mismatch);
                for (d, verdict) in [(d, Verdict::Valid), (points.len() - d, mismatch)] {
                    let point = EncodedPoint::new(firmware.curve(), &key(d)).unwrap();
                    let found = scheme.verify(&mut engine, &point, message, &signature);
                    assert_eq!(found.unwrap().value, verdict, "{name}: {signature:?}, z {z}");
                }
            }
        }
    }
    assert!([Refusal::Infinity, Refusal::Mismatch].iter().all(|it| refusals.contains(it)));
}

/// Half of these signatures have had their s replaced by the low one.
#[test]
fn signatures_are_k256s() {
    let (firmware, mut engine, reference) = load("secp256k1");
    let (scheme, mut ids) = (of_digests(&firmware), BTreeSet::new());
    for d in seeded("recovery", &reference.n).take(16) {
        let (secret, digest) = (bytes(&d, 32), Hash::Keccak256.digest(&d.to_bytes_le()));
        let oracle = SigningKey::from_slice(&secret).unwrap();
        let (expected, id) = oracle.sign_prehash_recoverable(&digest);
        let (key, message) = (
            PrivateKey::new(firmware.curve(), &secret).unwrap(),
            &mut scheme.message(&digest).unwrap(),
        );
        let signature = scheme.sign(&mut engine, &key, message).unwrap().value;
        assert_eq!(signature, [expected.to_vec(), vec![id.to_byte()]].concat());
        let point = scheme.recover(&mut engine, message, &signature).unwrap().value;
        assert_eq!(point.as_bytes(), oracle.verifying_key().to_sec1_point(false).as_bytes());
        ids.insert(id.to_byte());
    }
    assert_eq!(ids, [0, 1].into());
}

/// No signer meets an x of n or more on secp256k1, but a signature can be made to name one.
#[test]
fn an_x_between_n_and_p_recovers_what_k256_does() {
    let (firmware, mut engine, reference) = load("secp256k1");
    let (scheme, room) = (of_digests(&firmware), &reference.p - &reference.n);
    let (digest, mut outcomes) = ([7; 32], BTreeSet::new());
    for (r, v) in (1..8).flat_map(|i| [(big(i), 2), (&room + i - 6u8, 3)]) {
        let numbers = [bytes(&r, 32), vec![19; 32]].concat();
        let (signature, id) = (Signature::from_slice(&numbers).unwrap(), RecoveryId::from_byte(v));
        let expected = VerifyingKey::recover_from_prehash(&digest, &signature, id.unwrap());
        let expected = expected.ok().map(|it| it.to_sec1_point(false).as_bytes().to_vec());
        let message = &mut scheme.message(&digest).unwrap();
        let found = scheme.recover(&mut engine, message, &[numbers, vec![v]].concat());
        assert_eq!(found.ok().map(|it| it.value.as_bytes().to_vec()), expected, "r = {r}");
        outcomes.insert(expected.is_some());
    }
    assert_eq!(outcomes.len(), 2);
}

#[test]
fn it_shares_an_image_with_the_other_schemes() {
    let both = ".equ SCHNORR, 1\n.include \"weierstrass.e19\"\n.include \"recovery.e19\"";
    CORES[0].admit(assemble_on("secp256k1", both).image.needs()).unwrap();
}
