//! BIP-340: agreement with k256, each refusal, and streamed messages.

use std::{collections::BTreeSet, io::Write};

use ecc19_firmware::{Error, Hash, PublicKey, Refusal, Verdict};
use k256::schnorr::SigningKey;
use num_bigint::BigUint;

use crate::{
    bench::{Bench, seeded},
    reference::{big, bytes},
};

fn verify(bench: &mut Bench, key: &PublicKey, message: &[u8], signature: &[u8; 64]) -> Verdict {
    bench.firmware.schnorr_verify(&mut *bench.engine, key, message, signature).unwrap().value
}

#[test]
fn signatures_equal_k256s_and_take_the_same_cycles() {
    let (mut bench, reference) = Bench::new("secp256k1");
    let n = &reference.n;
    let keys = [big(1), big(2), n - 2u8, n - 1u8].into_iter().chain(seeded("key", n).take(20));
    let mut cycles = BTreeSet::new();
    for (index, d) in keys.enumerate() {
        let (message, aux) = (vec![0x19; index * index], [index as u8; 32]);
        let (key, oracle) = (bench.secret(&d), SigningKey::from_slice(&bytes(&d, 32)).unwrap());
        let signed = bench.firmware.schnorr_sign(&mut *bench.engine, &key, &message, &aux).unwrap();
        assert_eq!(signed.value, oracle.sign_raw(&message, &aux).unwrap().to_bytes(), "d {d:#x}");
        cycles.insert(signed.cycles);

        let whole = bench.public_key(&d).value;
        assert_eq!(whole.to_x_only(), oracle.verifying_key().to_bytes()[..]);
        let x_only = PublicKey::from_x_only(&reference.curve, &whole.to_x_only()).unwrap();
        for key in [&x_only, &whole.compress(), &whole] {
            assert_eq!(verify(&mut bench, key, &message, &signed.value), Verdict::Valid);
        }
        let verdict = verify(&mut bench, &whole, b"another message", &signed.value);
        assert_eq!(verdict, Verdict::Invalid(Refusal::Mismatch));
    }
    assert_eq!(cycles.len(), 1);
}

#[test]
fn each_fault_of_a_signature_or_a_key_is_named() {
    let (mut bench, reference) = Bench::new("secp256k1");
    let (n, p, gx) = (&reference.n, &reference.p, &reference.g.as_ref().unwrap().0);
    // G has an even y. With d = k = 1, the key and r are x(G), and s = 1 + e.
    let tag = Hash::Sha256.digest(b"BIP0340/challenge");
    let challenged = [tag.clone(), tag, bytes(gx, 32), bytes(gx, 32)].concat();
    let e = BigUint::from_bytes_be(&Hash::Sha256.digest(&challenged)) % n;
    let s = &(&e + 1u8);
    for (x, r, s, refusal) in [
        (gx, gx, s, None),
        (gx, gx, &(&e - 1u8), Some(Refusal::Mismatch)), // −G: the right x, but an odd y
        (gx, gx, &e, Some(Refusal::Infinity)),
        (gx, gx, &big(0), Some(Refusal::Mismatch)),
        (gx, gx, n, Some(Refusal::ResponseRange)),
        (gx, p, s, Some(Refusal::Noncanonical)),
        (&(p + 1u8), gx, s, Some(Refusal::CoordinateRange)),
        (&big(0), gx, s, Some(Refusal::OffCurve)),
    ] {
        let key = PublicKey::from_x_only(&reference.curve, &bytes(x, 32)).unwrap();
        let signature = [bytes(r, 32), bytes(s, 32)].concat().try_into().unwrap();
        let expected = refusal.map_or(Verdict::Valid, Verdict::Invalid);
        assert_eq!(verify(&mut bench, &key, b"", &signature), expected, "r {r:#x}, s {s:#x}");
    }
    let long = PublicKey::from_x_only(&reference.curve, &[2; 33]);
    assert!(matches!(long, Err(Error::XOnlyLength { expected: 32, found: 33 })));
}

#[test]
fn a_stream_may_come_in_any_pieces_but_must_not_change() {
    let (mut bench, _) = Bench::new("secp256k1");
    let key = bench.secret(&big(19));
    let Bench { firmware, engine } = &mut bench;
    let whole = firmware.schnorr_sign(&mut **engine, &key, b"hello", &[0; 32]).unwrap();
    let mut sign = |passes: [&[&str]; 2]| {
        let mut passes = passes.into_iter();
        let feed = |sink: &mut dyn Write| {
            passes.next().unwrap().iter().try_for_each(|piece| sink.write_all(piece.as_bytes()))
        };
        firmware.schnorr_sign_stream(&mut **engine, &key, feed, &[0; 32])
    };
    assert_eq!(sign([&["he", "llo"], &["hell", "", "o"]]).unwrap(), whole);
    for changed in ["hellO", "hello!", ""] {
        assert!(matches!(sign([&["hello"], &[changed]]), Err(Error::MessageChanged)));
    }
}

#[test]
fn other_curves_are_refused() {
    let (mut bench, reference) = Bench::new("minus_3");
    let (secret, public) = (bench.secret(&big(1)), reference.public_key(&reference.g));
    let signed = bench.firmware.schnorr_sign(&mut *bench.engine, &secret, b"", &[0; 32]);
    assert!(matches!(signed, Err(Error::NoSchnorr(_))));
    let verified = bench.firmware.schnorr_verify(&mut *bench.engine, &public, b"", &[0; 64]);
    assert!(matches!(verified, Err(Error::NoSchnorr(_))));
}
