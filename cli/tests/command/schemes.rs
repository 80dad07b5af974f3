//! Ed25519, BIP-340 and key agreement: their options, and what they refuse.

use std::{io::Write, process::Stdio};

use k256::{
    SecretKey,
    schnorr::{SigningKey, signature::Signer},
};

use crate::sandbox::Sandbox;

/// Adds the keys `ed`, `x` and `p256` to those of [`Sandbox::with_key`].
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::with_key();
    sandbox.openssl("genpkey -algorithm ED25519 -out ed");
    sandbox.openssl("genpkey -algorithm X25519 -out x");
    sandbox.openssl("ecparam -name prime256v1 -genkey -out p256");
    sandbox
}

#[test]
fn an_operation_that_the_key_lacks_is_refused() {
    let sandbox = sandbox();
    for (options, cause) in [
        ("--key x", "X25519 keys do not sign"),
        ("--key ed --hash sha512", "neither a hash nor a digest"),
        ("--key ed --prehashed", "neither a hash nor a digest"),
        ("--key ed --scheme ecdsa", "ECDSA needs a key on a Weierstrass curve"),
        ("--key p256 --scheme bip340", "needs a key on secp256k1"),
        ("--key p256 --scheme ed25519", "needs a key on Ed25519"),
        ("--key ed --scheme ed448ph", "needs a key on Ed448"),
        ("--key ed --scheme ed25519ph --hash sha256", "one hash of its own"),
        ("--key ed --scheme ed25519ph --prehashed", "not a digest"),
        ("--key p256 --context 00", "takes no context"),
        ("--key p256 --context=", "takes no context"),
        ("--key ed --context 123", "two digits for each byte"),
        (&format!("--key ed --context {}", "00".repeat(256)), "at most 255 bytes, not 256"),
    ] {
        sandbox.refuses(2, &format!("sign {options} message -o out"), cause);
        sandbox.refuses(2, &format!("verify {options} --sig sig message"), cause);
    }
    for options in ["--key ed", "--key pub.pem --scheme bip340"] {
        sandbox.refuses(2, &format!("verify {options} --low-s --sig sig message"), "for ECDSA");
    }
    sandbox.refuses(2, "ecdh --key ed --peer ed", "Ed25519 keys only sign");
    sandbox.refuses(2, "ecdh --key p256 --peer pub.pem", "`--key` on P-256, and `--peer` on secp");
    sandbox.refuses(2, "ecdh --key x --peer ed", "different curves");
    assert!(!sandbox.path("out").exists());
}

#[test]
fn a_prehashing_scheme_signs_a_file_or_its_digest_in_a_context() {
    let sandbox = sandbox();
    sandbox.openssl("genpkey -algorithm ED448 -out ed448");
    sandbox.openssl("dgst -sha256 -out short message");
    for (key, hash) in [
        ("--key ed --scheme ed25519ph", "-sha512"),
        ("--key ed448 --scheme ed448ph", "-shake256 -xoflen 64"),
    ] {
        sandbox.openssl(&format!("dgst {hash} -out digest message"));
        sandbox.ok(&format!("sign {key} --context 666F6f message -o sig"));
        let verify = format!("verify {key} --sig sig");
        sandbox.ok(&format!("{verify} --context 0x666f6f --prehashed digest"));
        sandbox.expect(1, &format!("{verify} message"));
        sandbox.refuses(2, &format!("{verify} --prehashed short"), "signs one of 64");
    }
}

#[test]
fn a_vault_says_which_schemes_it_lacks() {
    let sandbox = sandbox();
    sandbox.write("root", "19".repeat(32));
    for key in ["ed", "p256"] {
        sandbox.ok(&format!("import --sealed {key} -o {key}.sealed --root-secret root"));
    }
    sandbox.ok("sign --key p256 --format recoverable message -o sig");
    for (command, cause) in [
        ("sign --key ed.sealed --context 00 message -o out", "takes no context"),
        ("verify --key ed.sealed --context 00 --sig sig message", "takes no context"),
        ("sign --key ed.sealed --scheme ed25519ph message -o out", "has no Ed25519ph"),
        ("sign --key p256.sealed --format recoverable message -o out", "recovery id"),
        ("verify --key p256.sealed --sig sig message", "recovery id"),
        ("recover --curve P-256 --sig sig message", "recovery id"),
        ("keygen --sealed --curve Ed448 -o out", "more than 256 bits"),
    ] {
        sandbox.refuses(2, &format!("{command} --root-secret root"), cause);
    }
    assert!(!sandbox.path("out").exists());
}

#[test]
fn ed25519_signs_a_long_file_or_pipe_as_openssl_does() {
    let sandbox = sandbox();
    let message: Vec<_> = (0..3_000_001u32).map(|index| (index % 251) as u8).collect();
    sandbox.write("message", &message);
    sandbox.openssl("pkeyutl -sign -rawin -inkey ed -in message -out sig");
    assert_eq!(sandbox.expect(0, "sign --key ed message -o -").stdout, sandbox.read("sig"));

    for command in ["sign --key ed - -o ours", "verify --key ed --sig sig -"] {
        let mut command = sandbox.command(command);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(&message).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success(), "{command:?}: {output:?}");
    }
    assert_eq!(sandbox.read("ours"), sandbox.read("sig"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_that_changes_between_the_passes_gets_no_signature() {
    let sandbox = sandbox();
    // This regular file holds another number each time that it is read.
    let file = "/proc/sys/kernel/random/uuid";
    sandbox.refuses(2, &format!("sign --key ed {file} -o out"), "the message changed");
    assert!(!sandbox.path("out").exists());
}

#[test]
fn a_raw_signature_is_invalid_for_another_message_or_at_another_length() {
    let sandbox = sandbox();
    sandbox.write("empty", "");
    for key in ["--key ed", "--key key.pem --scheme bip340"] {
        sandbox.ok(&format!("sign {key} empty -o sig"));
        let verify = format!("verify {key} --sig sig");
        assert_eq!(sandbox.json(0, &format!("{verify} empty"))["valid"], true);
        assert_eq!(sandbox.json(1, &format!("{verify} message"))["valid"], false);
        let good = sandbox.read("sig");
        for bad in [&good[..63], &[&good[..], &[0]].concat(), &[0xff; 64]] {
            sandbox.write("sig", bad);
            assert_eq!(sandbox.json(1, &format!("{verify} empty"))["valid"], false);
        }
    }
}

#[test]
fn bip340_agrees_with_k256() {
    let sandbox = Sandbox::with_key();
    sandbox.openssl("ec -in key.pem -outform DER -out key.der");
    let oracle = SigningKey::from(SecretKey::from_sec1_der(&sandbox.read("key.der")).unwrap());
    let check = |options: &str, expected: k256::schnorr::Signature| {
        sandbox.ok(&format!("sign --scheme bip340 --key key.pem message -o sig {options}"));
        assert_eq!(sandbox.read("sig"), expected.to_bytes());
        sandbox.ok(&format!("verify --scheme bip340 --key pub.pem --sig sig message {options}"));
    };
    check("--engine rtl", oracle.sign(&sandbox.read("message")));
    for length in [0, 32, 100_000] {
        sandbox.write("message", vec![7; length]);
        check("--prehashed", oracle.sign_raw(&sandbox.read("message"), &[0; 32]).unwrap());
    }
}

#[test]
fn a_secret_keeps_its_leading_zeros() {
    let sandbox = Sandbox::new();
    let key =
        |scalar: u16| hex::decode(format!("30310201010420{scalar:064x}a00a06082a8648ce3d030107"));
    // On P-256, the x of 379·G starts with a zero byte.
    sandbox.write("ours", key(379).unwrap());
    sandbox.write("theirs", key(1).unwrap());
    sandbox.openssl("ec -inform DER -in ours -pubout -out ours.pub");
    sandbox.openssl("ec -inform DER -in theirs -pubout -out theirs.pub");
    sandbox.agree("--cofactor");
    assert_eq!(sandbox.read("secret")[0], 0);
    let line = hex::encode(sandbox.read("secret")) + "\n";
    assert_eq!(sandbox.ok("ecdh --key ours --peer theirs.pub"), line);
}

#[test]
fn a_bad_peer_gets_no_secret() {
    let sandbox = sandbox();
    for (key, cause) in [("p256", "not on the curve"), ("x", "the shared secret is zero")] {
        sandbox.openssl(&format!("pkey -in {key} -pubout -outform DER -out peer"));
        let mut peer = sandbox.read("peer");
        peer.last_chunk_mut::<32>().unwrap().fill(0);
        sandbox.write("peer", peer);
        let report = sandbox.json(1, &format!("ecdh --key {key} --peer peer"));
        assert!(report["error"].as_str().unwrap().contains(cause), "{report}");
        assert!(report.get("secret").is_none());
    }
}
