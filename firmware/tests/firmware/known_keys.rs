//! Verification from a key's table gives the verdicts of `verify`.

use ecc19_emulator::Interpreter;
use ecc19_firmware::{Error, Hash, KnownKeys, Refusal, Signature, Tables, Verdict};
use ecc19_isa::{CORES, Engine};

use crate::{
    bench::{Bench, TINY_CURVES, curve, refused, seeded},
    reference::big,
};

fn load(name: &str) -> (KnownKeys, Interpreter) {
    let (firmware, mut engine) =
        (KnownKeys::new(&curve(name)).unwrap(), Interpreter::new(&CORES[0]));
    engine.load(firmware.image()).unwrap();
    (firmware, engine)
}

#[test]
fn every_signature_on_a_tiny_curve_gets_the_verdict_of_verify() {
    for name in TINY_CURVES {
        let ((mut bench, reference), (firmware, mut engine)) = (Bench::new(name), load(name));
        let (n, mut valid) = (u32::try_from(&reference.n).unwrap(), 0);
        for (d, z) in [(1, 0), (n / 2, 1), (n - 1, n - 2)] {
            let (key, digest) = (bench.public_key(&big(d)).value, reference.digest(&big(z)));
            let table = firmware.prepare(&mut engine, &key.compress()).unwrap().value;
            for (r, s) in (0..=n).flat_map(|r| (0..=n).map(move |s| (r, s))) {
                let signature = Signature { r: big(r), s: big(s) };
                let verdict = firmware.verify(&mut engine, &table, &digest, &signature, false);
                let expected = bench.verify(&key, &digest, &signature);
                assert_eq!(verdict.unwrap().value, expected, "{name}: d {d}, z {z}, r {r}, s {s}");
                valid += u32::from(expected.is_valid());
            }
        }
        assert_ne!(valid, 0, "{name}");
    }
}

#[test]
fn a_table_serves_its_own_key_and_curve_alone() {
    let ((mut bench, reference), (firmware, mut engine)) = (Bench::new("P-256"), load("P-256"));
    let [d, other] = [0, 1].map(|it| seeded("known", &reference.n).nth(it).unwrap());
    let [ours, theirs] = [&d, &other]
        .map(|d| firmware.prepare(&mut engine, &bench.public_key(d).value).unwrap().value);
    let digest = Hash::Sha256.digest(b"block");
    let signature = bench.sign(&d, Hash::Sha256, &digest).value;
    let mut verdict =
        |table| firmware.verify(&mut engine, table, &digest, &signature, false).unwrap();
    assert_eq!(verdict(&ours).value, Verdict::Valid);
    assert_eq!(verdict(&theirs).value, Verdict::Invalid(Refusal::Mismatch));

    let small = KnownKeys::with_tables(&curve("P-256"), Tables::Small).unwrap();
    let mut other = Interpreter::new(&CORES[0].with_memories(1024, 128).unwrap());
    other.load(small.image()).unwrap();
    let short = small.prepare(&mut other, &bench.public_key(&d).value).unwrap().value;
    assert!(small.verify(&mut other, &short, &digest, &signature, false).unwrap().value.is_valid());
    assert!(small.verify(&mut other, &ours, &digest, &signature, false).is_err());
    assert!(firmware.verify(&mut engine, &short, &digest, &signature, false).is_err());

    let (foreign, mut engine) = load("secp256k1");
    let result = foreign.verify(&mut engine, &ours, &digest, &signature, false);
    assert!(matches!(result, Err(Error::OtherCurve { .. })));
    let off_curve = foreign.prepare(&mut engine, &bench.public_key(&d).value);
    assert_eq!(refused(off_curve).err(), Some(Refusal::OffCurve));
}
