//! The reference knows every byte that the vault derives.

use std::collections::BTreeSet;

use ecc19_firmware::vault::{Origin, SealedKey, Vault};

use crate::bench::{Bench, CURVES, HOST, ROOT, SIGNING, core, noise, wiring};

#[test]
fn the_reference_predicts_and_opens_sealed_keys() {
    for name in CURVES.into_iter().chain(["P-224", "secp224k1", "W-25519"]) {
        let mut bench = Bench::new(name);
        let secret = vec![7; bench.vault.curve().scalar_length().min(32)];
        let secret = if name == "secp224k1" { &secret[1..] } else { &secret };
        let (generated, imported) = (bench.generate(), bench.import(secret));
        let Bench { device, source, vault, engine } = &mut bench;
        assert_eq!(generated.to_bytes(), device.generate(&HOST, source).unwrap(), "{name}");
        assert_eq!(imported.to_bytes(), device.import(secret, source).unwrap(), "{name}");

        for (key, origin, letter) in
            [(generated, Origin::Generated, b'G'), (imported, Origin::Imported, b'I')]
        {
            let bytes = key.to_bytes();
            assert_eq!(device.open(&bytes).unwrap().origin, letter);
            let read = SealedKey::from_bytes(&bytes).unwrap();
            assert_eq!(
                (read.origin(), read.curve().name(), read.to_bytes()),
                (origin, name, bytes)
            );
            assert_eq!(read.fingerprint()[..], device.fingerprint());
            assert_eq!(read.fingerprint(), vault.fingerprint(engine).unwrap().value);
        }
    }
}

#[test]
fn the_reference_predicts_each_nonce() {
    for (name, scheme) in SIGNING {
        let mut bench = Bench::new(name);
        let key = bench.generate();
        let open = bench.device.generate(&HOST, &mut bench.source).unwrap();
        let open = bench.device.open(&open).unwrap();

        // Around the ends of a word, and of a piece of the message.
        let lengths: &[_] = if scheme == "ecdsa" { &[20, 32, 64] } else { &[0, 31, 32, 128, 300] };
        for &length in lengths {
            let signed: Vec<_> = noise().take(length).collect();
            let signature = bench.sign(scheme, &key, &signed).unwrap().value;
            let nonce = bench.device.nonce(scheme, &open, &signed, &mut bench.source);
            let expected = bench.device.commitment(scheme, &nonce).unwrap();
            assert_eq!(signature[..32], expected, "{scheme} on {name}, {length} bytes");
        }
    }
}

#[test]
fn a_replayed_source_repeats_no_nonce_for_anything_else() {
    let mut commitments = BTreeSet::new();
    for (name, scheme) in SIGNING {
        let mut bench = Bench::new(name);
        for key in [bench.import(&[1; 32]), bench.import(&[2; 32])] {
            for signed in [[0; 32], [1; 32]] {
                let signature = bench.replayed().sign(scheme, &key, &signed).unwrap().value;
                assert_eq!(bench.replayed().sign(scheme, &key, &signed).unwrap().value, signature);
                assert!(commitments.insert(signature[..32].to_vec()));
            }
        }
    }
}

#[test]
fn no_secret_steers_the_cycles() {
    for (name, scheme) in SIGNING {
        let mut bench = Bench::new(name);
        let keys = [bench.generate(), bench.import(&[1; 32]), bench.import(&[0x7f; 32])];
        let cycles = keys.iter().zip(0..).map(|(key, i)| bench.sign(scheme, key, &[i; 32]));
        let cycles: BTreeSet<_> = cycles.map(|signed| signed.unwrap().cycles).collect();
        assert_eq!(cycles.len(), 1, "{scheme} on {name}");
    }
}

#[test]
fn a_key_on_a_users_curve_needs_only_its_bytes() {
    let bytes = Bench::new("secp224k1").generate().to_bytes();
    let key = SealedKey::from_bytes(&bytes).unwrap();
    let engine = ecc19_emulator::Interpreter::wired(core(), wiring(ROOT, noise()));
    let mut later = Bench::on(Vault::new(key.curve()).unwrap(), engine);
    let signature = later.sign("ecdsa", &key, &[1; 28]).unwrap().value;
    let mut first = Bench::new("secp224k1");
    assert!(first.verify("ecdsa", key.public_key().as_bytes(), &[1; 28], &signature).is_valid());
}
