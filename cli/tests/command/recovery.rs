//! `sign --format recoverable`, `recover`, and what `verify` makes of a recovery id.

use k256::{SecretKey, ecdsa::SigningKey};

use crate::sandbox::Sandbox;

const RECOVER: &str = "recover --curve secp256k1 --sig sig message";
const VERIFY: &str = "verify --key pub.pem --sig sig message";

/// With a recoverable `sig`, whose r‖s and v are given too.
fn signed() -> (Sandbox, Vec<u8>, u8) {
    let sandbox = Sandbox::with_key();
    sandbox.ok("sign --key key.pem --format recoverable message -o sig");
    let mut numbers = sandbox.read("sig");
    let v = numbers.pop().unwrap();
    (sandbox, numbers, v)
}

#[test]
fn a_keccak_digest_is_signed_as_k256_signs_it_and_a_bad_v_is_named() {
    let sandbox = Sandbox::with_key();
    let oracle = SigningKey::from_slice(&sandbox.scalar()).unwrap();
    let digest = ecc19_firmware::Hash::Keccak256.digest(&sandbox.read("message"));
    let (signature, id) = oracle.sign_prehash_recoverable(&digest);
    sandbox.ok("sign --key key.pem --format recoverable --hash keccak256 message -o sig");
    assert_eq!(sandbox.read("sig"), [signature.to_vec(), vec![id.to_byte()]].concat());
    for (end, cause) in [(&[37][..], "v is 37"), (&[1, b'\n'], "line break")] {
        sandbox.write("sig", [&signature.to_vec(), end].concat());
        let report = sandbox.json(1, VERIFY);
        assert!(report["error"].as_str().unwrap().contains(cause), "{report}");
    }
}

#[test]
fn the_rtl_signs_as_k256_does_and_recovers_the_key() {
    let sandbox = Sandbox::with_key();
    sandbox.openssl("ec -in key.pem -outform DER -out key.der");
    let oracle = SigningKey::from(SecretKey::from_sec1_der(&sandbox.read("key.der")).unwrap());
    let (signature, id) = oracle.sign_recoverable(&sandbox.read("message"));
    let report =
        sandbox.json(0, "sign --key key.pem --format recoverable message -o sig --engine rtl");
    assert_eq!(sandbox.read("sig"), [signature.to_vec(), vec![id.to_byte()]].concat());
    assert_eq!(report["outputs"]["v"], format!("{:#x}", id.to_byte()));
    assert_eq!(sandbox.ok(&format!("{RECOVER} --engine rtl")), sandbox.text("pub.pem"));
}

#[test]
fn a_key_is_recovered_on_other_curves_and_by_other_hashes() {
    for (curve, hash) in
        [("P-224", "keccak256"), ("P-521", "sha3-512"), ("brainpoolP256r1", "sha224")]
    {
        let sandbox = Sandbox::new();
        sandbox.make_keys(&format!("EC -pkeyopt group:{curve}"), curve, "");
        let sign = format!("sign --key theirs --hash {hash} message -o sig --format");
        // On P-224 these are as long as keys of 448 bits, which must not keep them from being replaced.
        let [raw, recoverable, _] = ["raw", "recoverable", "recoverable"].map(|format| {
            sandbox.ok(&format!("{sign} {format}"));
            sandbox.read("sig")
        });
        assert_eq!(raw, recoverable[..recoverable.len() - 1]);
        sandbox.ok(&format!("recover --curve {curve} --sig sig --hash {hash} message -o found"));
        assert_eq!(sandbox.text("found"), sandbox.text("theirs.pub"));
    }
}

#[test]
fn v_counts_from_0_or_from_27_and_must_be_the_signers() {
    let (sandbox, numbers, v) = signed();
    sandbox.openssl("dgst -sha256 -out digest message");
    let public = sandbox.text("pub.pem");
    for base in [0, 27] {
        sandbox.write("sig", format!("0x{}{:02x}\n", hex::encode(&numbers), base + v));
        assert_eq!(sandbox.ok("recover --curve k256 --sig sig --prehashed digest"), public);
        sandbox.ok(&format!("{VERIFY} --low-s"));
        sandbox.write("sig", [&numbers[..], &[base + (v ^ 1)]].concat());
        assert_ne!(sandbox.ok(RECOVER), public);
        assert_eq!(sandbox.json(1, VERIFY)["valid"], false);
    }
}

#[test]
fn a_signature_that_gives_no_key_is_refused_with_the_reason() {
    let (sandbox, numbers, v) = signed();
    for (signature, cause) in [
        (numbers.clone(), "it is not 65 bytes"),
        ([&numbers[..], &[4]].concat(), "v is 4"),
        ([&numbers[..], &[37]].concat(), "v is 37"),
        ([&numbers[..], &[v + 2]].concat(), "no point of the curve"),
        ([&[0; 32], &numbers[32..], &[v]].concat(), "r is not between"),
        ([&numbers[..32], &[0xff; 32], &[v]].concat(), "s is not between"),
    ] {
        sandbox.write("sig", &signature);
        sandbox.refuses(1, &format!("{RECOVER} -o out"), cause);
        sandbox.expect((signature != numbers).into(), VERIFY);
    }
    assert!(!sandbox.path("out").exists());
}

#[test]
fn other_schemes_have_no_recovery() {
    let (sandbox, ..) = signed();
    sandbox.openssl("genpkey -algorithm ED25519 -out ed");
    for command in [
        "sign --key ed --format recoverable message -o out",
        "sign --key key.pem --scheme bip340 --format recoverable message -o out",
        "recover --curve Ed448 --sig sig message",
        "recover --curve K-163 --sig sig message",
    ] {
        sandbox.refuses(2, command, "has no recovery id");
    }
    sandbox.expect(1, &format!("{VERIFY} --scheme bip340"));
}
