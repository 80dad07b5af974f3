//! ECDSA and ECDH from C on the accelerators, against RustCrypto and the Rust host.

use ecc19_assembler::{Source, assemble};
use ecc19_emulator::Interpreter;
use ecc19_firmware::{Hash, Library, SecretKey, Weierstrass};
use ecc19_isa::{CORES, Engine};
use p256::ecdsa::{
    Signature, SigningKey,
    signature::{Signer, hazmat::PrehashSigner},
};

use crate::{
    host::{COMPRESSED, Host, LOW_S, PREHASHED, RAW, toy_bytes},
    image,
};

pub const WEIERSTRASS: &str = ".include \"weierstrass.e19\"";

/// A private key on P-256, as bytes and in RustCrypto.
pub fn p256_key(seed: u64) -> (Vec<u8>, SigningKey) {
    let key = toy_bytes(seed, 32);
    (key.clone(), SigningKey::from_slice(&key).unwrap())
}

pub fn point(key: &SigningKey, compressed: bool) -> Vec<u8> {
    key.verifying_key().to_sec1_point(compressed).as_bytes().into()
}

pub fn p256_secret(ours: &SigningKey, theirs: &SigningKey) -> Vec<u8> {
    let peer = theirs.verifying_key().as_affine();
    p256::ecdh::diffie_hellman(ours.as_nonzero_scalar(), peer).raw_secret_bytes().to_vec()
}

#[test]
fn p256_agrees_with_rust_crypto_in_every_encoding() {
    let host = &mut Host::new("standard", &image("P-256", WEIERSTRASS));
    let ((key, oracle), (_, peer)) = (p256_key(1), p256_key(2));
    for (flags, compressed) in [(0, false), (COMPRESSED, true)] {
        let found = host.call("ecdsa_public_key", &[&key], flags, 133);
        assert_eq!(found, Ok(point(&oracle, compressed)));
        let secret = host.call("ecdh", &[&key, &point(&peer, compressed)], 0, 32);
        assert_eq!(secret, Ok(p256_secret(&oracle, &peer)));
    }

    // DER's integers take 33 bytes with a zero for the sign, and 31 where the first is dropped.
    let sign = |message: &[u8]| -> Signature { oracle.sign(message) };
    let with_length = |length| {
        let mut messages = (0u32..).map(u32::to_le_bytes);
        messages.find(|it| sign(it).to_der().as_bytes().len() == length).unwrap()
    };
    for message in [69, 72].map(with_length) {
        let der = host.call("ecdsa_sign", &[&key, &message], 0, 72).unwrap();
        assert_eq!(der, sign(&message).to_der().as_bytes());
        assert_eq!(host.verify("ecdsa_verify", [&point(&oracle, true), &message, &der], 0), Ok(()));
    }

    let (message, public) = (with_length(72), point(&oracle, false));
    let (high, low) = (sign(&message).to_bytes(), sign(&message).normalize_s().to_bytes());
    assert_eq!(host.call("ecdsa_sign", &[&key, &message], RAW | LOW_S, 64).unwrap(), low[..]);
    assert_eq!(host.verify("ecdsa_verify", [&public, &message, &low], RAW | LOW_S), Ok(()));
    let verdict = host.verify("ecdsa_verify", [&public, &message, &high], RAW | LOW_S);
    assert_eq!(verdict, Err("INVALID_SIGNATURE"));

    // One digest is shorter than n. The other is longer, and above n once it is cut.
    for digest in [vec![0x19; 20], vec![0xff; 64]] {
        let expected: Signature = oracle.sign_prehash(&digest).unwrap();
        let found = host.call("ecdsa_sign", &[&key, &digest], RAW | PREHASHED, 64).unwrap();
        assert_eq!(found, expected.to_bytes()[..]);
    }
}

/// Here a nonce takes two digests and a shift, and DER a long length.
#[test]
fn p521_agrees_with_rust_crypto() {
    let host = &mut Host::new("wide", &image("P-521", ".include \"ecdsa.e19\""));
    host.hash = Some(Hash::Sha512);
    let key = [&[1][..], &toy_bytes(3, 65)].concat();
    let oracle = p521::ecdsa::SigningKey::from_slice(&key).unwrap();
    let expected: p521::ecdsa::Signature = oracle.sign(b"sample");
    assert_eq!(host.call("ecdsa_sign", &[&key, b"sample"], 0, 138), Err("BUFFER_TOO_SHORT"));
    let der = host.call("ecdsa_sign", &[&key, b"sample"], 0, 139).unwrap();
    assert_eq!(der, expected.to_der().as_bytes());
    let public = oracle.verifying_key().to_sec1_point(false);
    assert_eq!(host.verify("ecdsa_verify", [public.as_bytes(), b"sample", &der], 0), Ok(()));
}

/// Most candidates are n or more here, and some give r = 0 or s = 0.
#[test]
fn tiny_curves_retry_as_rfc_6979_says() {
    let curves = [
        "p = 17\nn = 19\na = 2\nb = 2\ngx = 3\ngy = 1",
        "p = 251\nn = 271\na = 1\nb = 4\ngx = 7\ngy = 75", // n has more bytes than p,
        "p = 263\nn = 251\na = 1\nb = 58\ngx = 3\ngy = 80", // and here fewer
    ];
    let host = &mut Host::bare("standard");
    for parameters in curves {
        let text =
            format!(".defcurve tiny\n{parameters}\n.enddefcurve\n.curve tiny\n{WEIERSTRASS}");
        let curve = assemble(&Source { name: "tiny".into(), text }, &Library, &[]).unwrap().curve;
        let (oracle, engine) =
            (Weierstrass::new(&curve).unwrap(), &mut Interpreter::new(&CORES[0]));
        engine.load(oracle.image()).unwrap();
        host.attach(oracle.image());

        let mut most_runs = 0;
        for number in 1..=18 {
            let (key, message) = (&[0, number][2 - curve.scalar_length()..], [number]);
            let secret = SecretKey::from_bytes(&curve, key).unwrap();
            let digest = Hash::Sha256.digest(&message);
            let expected = oracle.sign(engine, &secret, Hash::Sha256, &digest).unwrap().value;
            let signature = host.call("ecdsa_sign", &[key, &message], RAW, 4).unwrap();
            assert_eq!(signature, expected.to_bytes(&curve), "{parameters}, key {number}");
            most_runs = most_runs.max(host.runs);

            let public = oracle.public_key(engine, &secret).unwrap().value;
            let point = host.call("ecdsa_public_key", &[key], COMPRESSED, 3).unwrap();
            assert_eq!(point, public.compress().to_sec1());
            assert_eq!(host.verify("ecdsa_verify", [&point, &message, &signature], RAW), Ok(()));
            let shared = oracle.ecdh(engine, &secret, &public).unwrap().value;
            assert_eq!(host.call("ecdh", &[key, &point], 0, 2).unwrap(), shared.as_bytes());
        }
        // Without a retry there are three runs. Few numbers of 8 bits are above 251.
        assert!(most_runs > 4 || parameters.contains("n = 251"), "no retries on {parameters}");
    }
}
