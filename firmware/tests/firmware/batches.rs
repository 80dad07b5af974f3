//! A batch gives what each of its verifications would.

use ecc19_emulator::Interpreter;
use ecc19_firmware::{Claim, Hash, PublicKey, Weierstrass};
use ecc19_isa::{CORES, Engine};

use crate::{
    bench::{Bench, curve},
    reference::big,
};

#[test]
fn each_claim_gets_the_verdict_and_the_cycles_of_its_own_verification() {
    let ((mut bench, _), firmware) =
        (Bench::new("P-256"), Weierstrass::new(&curve("P-256")).unwrap());
    let engine = &mut Interpreter::new(&CORES[0]);
    engine.load(firmware.image()).unwrap();
    let digests = [b"one", b"two"].map(|message| Hash::Sha256.digest(message));
    let (key, signature) =
        (bench.public_key(&big(19)).value, &bench.sign(&big(19), Hash::Sha256, &digests[0]).value);
    // No point of the curve has x = 1.
    let no_point =
        PublicKey::from_sec1(firmware.curve(), &[&[2][..], &[0; 31], &[1]].concat()).unwrap();
    let keys = [no_point, key.compress(), key, bench.public_key(&big(20)).value.compress()];
    let claims: Vec<_> = digests
        .iter()
        .flat_map(|digest| keys.iter().map(move |key| Claim { key, digest, signature }))
        .collect();

    let verdicts = firmware.verify_batch(engine, &claims, false).unwrap();
    let alone =
        |it: &Claim<'_>| firmware.verify(engine, it.key, it.digest, it.signature, false).unwrap();
    assert_eq!(verdicts, Vec::from_iter(claims.iter().map(alone)));
    let valid = verdicts.iter().enumerate().filter(|(_, it)| it.value.is_valid());
    assert!(valid.map(|(place, _)| place).eq([1, 2]));
    assert!(
        firmware.verify_batch(engine, &[Claim { digest: b"short", ..claims[1] }], false).is_err()
    );
}
