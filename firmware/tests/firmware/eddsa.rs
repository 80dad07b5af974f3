//! The variants of EdDSA, and the encodings of Ed448. The soak compares them with other libraries.

use std::collections::BTreeSet;

use ecc19_curves::Curve;
use ecc19_emulator::Interpreter;
use ecc19_firmware::{
    Error, Refusal, Verdict,
    scheme::{EncodedPoint, Firmware, Options, PrivateKey, Scheme},
};
use ecc19_isa::Core;
use num_bigint::BigUint;

fn load(scheme: &str, curve: &str) -> (Firmware, Interpreter) {
    let firmware = Scheme::named(scheme).unwrap().assemble(Curve::builtin(curve).unwrap()).unwrap();
    let mut engine = Interpreter::new(Core::first_fit(firmware.image().needs()).unwrap());
    firmware.attach(&mut engine).unwrap();
    (firmware, engine)
}

fn key(firmware: &Firmware, byte: u8) -> PrivateKey {
    let length = firmware.scheme().keys.secret_length(firmware.curve());
    PrivateKey::new(firmware.curve(), &vec![byte; length]).unwrap()
}

/// All variants are given the same 64 bytes, as the message or as its digest.
#[test]
fn a_signature_is_valid_in_its_own_variant_and_context_alone() {
    for (curve, pure, prehashed) in
        [("Ed25519", "ed25519", "ed25519ph"), ("Ed448", "ed448", "ed448ph")]
    {
        let ((pure, mut engine), (prehashed, _)) = (load(pure, curve), load(prehashed, curve));
        let key = key(&pure, 7);
        let point = pure.public_key(&mut engine, &key).unwrap().value;
        let variants =
            [(&pure, &[][..]), (&pure, &[0]), (&prehashed, &[]), (&prehashed, &[0; 255])];
        let variants = variants.map(|(firmware, context)| {
            let prehashed = firmware.scheme().signs_digests();
            let options = Options { prehashed, verify_after: false, ..Options::default() };
            firmware.signatures(options).unwrap().with_context(context).unwrap()
        });
        for (i, signer) in variants.iter().enumerate() {
            let message = &mut signer.message(&[19; 64]).unwrap();
            let signature = signer.sign(&mut engine, &key, message).unwrap().value;
            for (j, verifier) in variants.iter().enumerate() {
                let verdict = verifier.verify(&mut engine, &point, message, &signature).unwrap();
                assert_eq!(verdict.value.is_valid(), i == j, "{curve}: {i} as {j}");
            }
        }
    }
}

#[test]
fn ed448_signs_in_the_same_cycles_and_only_a_message_that_stays() {
    let (firmware, mut engine) = load("ed448", "Ed448");
    let scheme =
        firmware.signatures(Options { verify_after: false, ..Options::default() }).unwrap();
    let cycles = [0, 7, 0xff].map(|byte| {
        let (key, text) = (key(&firmware, byte), [byte]);
        scheme.sign(&mut engine, &key, &mut scheme.message(&text).unwrap()).unwrap().cycles
    });
    assert_eq!(BTreeSet::from(cycles).len(), 1);

    let mut pass = 0;
    let changing = scheme.streamed_message(|sink| {
        pass += 1;
        sink.write_all(&[pass])
    });
    let signed = scheme.sign(&mut engine, &key(&firmware, 7), &mut changing.unwrap());
    assert!(matches!(signed, Err(Error::MessageChanged)));
}

/// The last byte of A, of R and of S lies beyond the core's words.
#[test]
fn ed448_refuses_every_other_encoding_of_a_signature_or_a_key() {
    let (firmware, mut engine) = load("ed448", "Ed448");
    let (scheme, key) = (firmware.signatures(Options::default()).unwrap(), key(&firmware, 7));
    let point = firmware.public_key(&mut engine, &key).unwrap().value;
    let message = &mut scheme.message(b"m").unwrap();
    let sound =
        [point.as_bytes(), &scheme.sign(&mut engine, &key, message).unwrap().value].concat();
    let mut verdict = |all: &[u8]| {
        let point = EncodedPoint::new(firmware.curve(), &all[..57]).unwrap();
        scheme.verify(&mut engine, &point, message, &all[57..]).unwrap().value
    };
    assert_eq!(verdict(&sound), Verdict::Valid);
    for (part, bits, refusal) in [
        (0, 0..7, Refusal::Noncanonical),
        (1, 0..7, Refusal::Noncanonical),
        (2, 0..8, Refusal::ResponseRange),
    ] {
        for bit in bits {
            let mut changed = sound.clone();
            changed[57 * part + 56] ^= 1 << bit;
            assert_eq!(verdict(&changed), Verdict::Invalid(refusal), "part {part}, bit {bit}");
        }
    }
    let s = BigUint::from_bytes_le(&sound[114..]) + firmware.curve().parameter("n").unwrap();
    let changed = [&sound[..114], &s.to_bytes_le(), &[0]].concat();
    assert_eq!(verdict(&changed), Verdict::Invalid(Refusal::ResponseRange));
}
