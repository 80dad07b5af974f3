//! The same calls on `vault`, with sealed keys.

use ecc19_assembler::{Curve, Source, assemble};
use ecc19_emulator::{Entropy, Interpreter, Wiring};
use ecc19_firmware::{Hash, Library, Refusal, vault::Vault};
use ecc19_isa::Core;
use ed25519_dalek::{SigningKey, Verifier};
use p256::ecdsa::Signature;
use x25519_dalek::{X25519_BASEPOINT_BYTES, x25519};

use crate::{
    curve25519::seed,
    ecdsa::{p256_key, p256_secret, point},
    host::{Host, LOW_S, PREHASHED, RAW},
};

/// A host with no hash of its own, which has attached the ROM's first image.
fn host_of(rom: &[&Vault], root: &str) -> Host {
    let images = Vec::from_iter(rom.iter().map(|vault| vault.image().clone()));
    let mut host = Host::wired("vault", root, &images);
    host.attach(&images[0]);
    host.hash = None;
    host
}

fn vault(curve: &str) -> Vault {
    Vault::new(Curve::builtin(curve).unwrap()).unwrap()
}

fn import(host: &mut Host, key: &[u8]) -> Vec<u8> {
    host.call("import", &[key, b"", &seed(11)], 0, 288).unwrap()
}

#[test]
fn ecdsa_and_ecdh_work_with_a_key_that_only_its_own_device_opens() {
    let vault = vault("P-256");
    let host = &mut host_of(&[&vault], "19");
    let ((key, oracle), (_, peer)) = (p256_key(12), p256_key(13));
    let (sealed, public) = (import(host, &key), point(&oracle, false));
    assert_eq!(host.call("ecdsa_public_key", &[&sealed], 0, 65).unwrap(), public);
    let secret = host.call("ecdh", &[&sealed, &point(&peer, true)], 0, 32);
    assert_eq!(secret, Ok(p256_secret(&oracle, &peer)));

    let digest = Hash::Sha256.digest(b"text");
    let der = host.call("ecdsa_sign", &[&sealed, &digest], PREHASHED | LOW_S, 72).unwrap();
    oracle.verifying_key().verify(b"text", &Signature::from_der(&der).unwrap()).unwrap();
    assert_eq!(host.verify("ecdsa_verify", [&public, b"text", &der], LOW_S), Ok(()));
    assert_eq!(host.verify("ecdsa_verify", [&public, b"", &der], 0), Err("INVALID_SIGNATURE"));

    assert_eq!(host.call("ecdsa_sign", &[&sealed, b"text"], 0, 72), Err("WRONG_HASH"));
    assert_eq!(host.call("ecdsa_public_key", &[&key], 0, 65), Err("KEY_LENGTH"));
    assert_eq!(host.call("import", &[&[0xff; 32], b"", &seed(11)], 0, 288), Err("KEY_RANGE"));
    let stranger = &mut host_of(&[&vault], "91");
    assert_eq!(stranger.call("ecdsa_sign", &[&sealed, &digest], PREHASHED, 72), Err("SEALED_KEY"));
    assert_eq!(stranger.fail_code, Refusal::OtherDevice as u32);
}

#[test]
fn ed25519_and_x25519_work_with_sealed_keys() {
    let ([edwards, montgomery], [key, peer]) =
        (["Ed25519", "X25519"].map(vault), [14, 15].map(seed));
    let host = &mut host_of(&[&edwards, &montgomery], "19");
    let (sealed, oracle) = (import(host, &key), SigningKey::from_bytes(&key).verifying_key());
    let public = host.call("ed25519_public_key", &[&sealed], 0, 32).unwrap();
    assert_eq!(public, oracle.as_bytes());
    let signature = host.call("ed25519_sign", &[&sealed, &[7; 130]], 0, 64).unwrap();
    oracle.verify(&[7; 130], &signature[..].try_into().unwrap()).unwrap();
    assert_eq!(host.verify("ed25519_verify", [&public, &[7; 130], &signature], 0), Ok(()));

    host.attach(montgomery.image());
    assert_eq!(host.call("x25519_public_key", &[&sealed], 0, 32), Err("SEALED_KEY"));
    assert_eq!(host.fail_code, Refusal::OtherCurve as u32);
    let sealed = import(host, &key);
    let public = host.call("x25519_public_key", &[&sealed], 0, 32).unwrap();
    assert_eq!(public, x25519(key, X25519_BASEPOINT_BYTES));
    assert_eq!(host.call("x25519", &[&sealed, &peer], 0, 32).unwrap(), x25519(key, peer));
}

/// The curve has a cofactor, and so few points that the core often draws an unusable number.
#[test]
fn keys_are_those_of_the_rust_host_and_unusable_draws_are_repeated() {
    let text = ".defcurve tiny\np = 11\nn = 7\nh = 2\na = 1\nb = 1\ngx = 0\ngy = 1\n.enddefcurve\n\
        .curve tiny\n.entry nothing\nHALT";
    let source = Source { name: "tiny".into(), text: text.into() };
    let vault = Vault::new(&assemble(&source, &Library, &[]).unwrap().curve).unwrap();
    let wiring = Wiring { root: "19".repeat(32).parse().unwrap(), entropy: Entropy::seeded(1) };
    let engine = &mut Interpreter::wired(Core::named("vault").unwrap(), wiring);
    vault.attach(engine).unwrap();
    let host = &mut host_of(&[&vault], "19");
    host.hash = Some(Hash::Sha256);

    // Both cores draw the same entropy, for as long as they make the same runs.
    let mut keys = Vec::new();
    while keys.is_empty() || host.runs == 1 {
        assert!(keys.len() < 40, "no key was drawn twice");
        let expected = vault.generate(engine, &seed(16)).unwrap().value;
        let sealed = host.call("generate", &[b"", b"", &seed(16)], 0, 288).unwrap();
        assert_eq!(sealed, expected.to_bytes()[..288]);
        keys.push(expected);
    }
    let (whole, public) = (keys[0].to_bytes(), keys[0].public_key().as_bytes());
    assert_eq!(host.call("ecdsa_public_key", &[&whole], 0, 3).unwrap(), public);
    let was_repeated = (0..40).any(|number| {
        let signature = host.call("ecdsa_sign", &[&whole, &[number]], RAW, 2).unwrap();
        let runs = host.runs;
        assert_eq!(host.verify("ecdsa_verify", [public, &[number], &signature], RAW), Ok(()));
        runs > 1
    });
    assert!(was_repeated);
    // The private key 1 leaves the peer's x as it is, unless the cofactor comes in.
    let one = import(host, &[1]);
    assert_eq!(host.call("ecdh", &[&one, public], 0, 1).unwrap(), public[1..2]);
}
