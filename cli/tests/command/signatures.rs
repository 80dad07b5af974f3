//! `sign` and `verify` with ECDSA, and the forms of a signature.

use std::fs::File;

use crate::{
    key_forms::{hex_styles, spellings},
    sandbox::{ENGINES, Sandbox, finish},
};

const VERIFY: &str = "verify --key pub.pem --sig sig message";

#[test]
fn openssl_verifies_our_signatures() {
    let sandbox = Sandbox::with_key();
    let [interp, jit, rtl] = ENGINES.map(|engine| {
        let report =
            sandbox.json(0, &format!("sign --engine {engine} --key key.pem message -o ours"));
        sandbox.openssl("dgst -sha256 -verify pub.pem -signature ours message");
        report
    });
    assert_eq!(interp["core"], "standard");
    assert!(interp["cycles"].is_u64());
    assert_eq!(interp, jit);
    assert_eq!(interp, rtl);
}

#[test]
fn we_verify_openssl_signatures_and_no_other_message() {
    let sandbox = Sandbox::with_key();
    sandbox.write("other", "attack at dusk");
    for engine in ENGINES {
        let verify = format!("verify --engine {engine} --key pub.pem --sig sig");
        assert_eq!(sandbox.json(0, &format!("{verify} message"))["valid"], true);
        assert_eq!(sandbox.json(1, &format!("{verify} other"))["valid"], false);
    }
}

#[test]
fn every_hash_and_a_digest_work_in_both_directions() {
    let sandbox = Sandbox::with_key();
    for hash in
        ["sha224", "sha256", "sha384", "sha512", "sha3-224", "sha3-256", "sha3-384", "sha3-512"]
    {
        sandbox.openssl(&format!("dgst -{hash} -binary -out digest message"));
        sandbox.openssl(&format!("dgst -{hash} -sign key.pem -out sig message"));
        for message in [&format!("--hash {hash} message"), "--prehashed digest"] {
            sandbox.ok(&format!("verify --key pub.pem --sig sig {message}"));
            sandbox.ok(&format!("sign --key key.pem -o ours {message}"));
            sandbox.openssl(&format!("dgst -{hash} -verify pub.pem -signature ours message"));
        }
    }
    sandbox.refuses(2, &format!("{VERIFY} --hash md5"), "md5");
}

#[test]
fn a_long_or_empty_message_may_come_from_standard_input() {
    let sandbox = Sandbox::with_key();
    for length in [0, 5_000_001] {
        sandbox.write("message", vec![b'x'; length]);
        let message = File::open(sandbox.path("message")).unwrap();
        finish(0, sandbox.command("sign --key key.pem - -o ours").stdin(message));
        sandbox.openssl("dgst -sha256 -verify pub.pem -signature ours message");
    }
}

#[test]
fn the_high_s_is_valid_unless_low_s_is_asked_for() {
    let sandbox = Sandbox::with_key();
    sandbox.ok("sign --key key.pem message -o sig");
    sandbox.ok(&format!("{VERIFY} --low-s"));

    let low = k256::ecdsa::Signature::from_der(&sandbox.read("sig")).unwrap();
    let high = k256::ecdsa::Signature::from_scalars(*low.r(), -*low.s()).unwrap();
    sandbox.write("sig", high.to_der());
    sandbox.ok(VERIFY);
    sandbox.expect(1, &format!("{VERIFY} --low-s"));
}

#[test]
fn a_signature_may_be_der_or_its_two_numbers_and_raw_or_hex() {
    let sandbox = Sandbox::with_key();
    let der = sandbox.read("sig");
    let raw = k256::ecdsa::Signature::from_der(&der).unwrap().to_vec();
    let printed = sandbox.openssl("dgst -sha256 -hex -sign key.pem message");
    let texts = [hex_styles(&der), hex_styles(&raw)].concat();
    let spelt = spellings(texts.last().unwrap());
    for form in texts.into_iter().chain([printed]).map(Vec::from).chain(spelt).chain([raw]) {
        sandbox.write("sig", form);
        assert_eq!(sandbox.ok(VERIFY), "valid\n");
    }
    sandbox.expect(1, "verify --key pub.pem --sig sig pub.pem");
}

#[test]
fn a_signature_of_64_bytes_may_be_hex() {
    let sandbox = Sandbox::with_key();
    sandbox.openssl("genpkey -algorithm ED25519 -out ed");
    for key in ["--key ed", "--key key.pem --scheme bip340"] {
        let signature = sandbox.expect(0, &format!("sign {key} message -o -")).stdout;
        for (status, bytes) in [(0, &signature[..]), (1, &signature[1..])] {
            sandbox.write("sig", &hex_styles(bytes)[5]);
            sandbox.expect(status, &format!("verify {key} --sig sig message"));
        }
    }
}

#[test]
fn bytes_that_are_both_der_and_two_numbers_are_valid_as_either() {
    use k256::ecdsa::{RecoveryId, Signature, VerifyingKey};

    let sandbox = Sandbox::new();
    let digest = [7; 32];
    sandbox.write("digest", digest);
    let both = |fill| [&[0x30, 62, 2, 29][..], &[fill; 29], &[2, 29], &[1; 29]].concat();
    for read in [Signature::from_der, Signature::from_slice] {
        // Any signature whose r is the x of a point is valid under the key recovered from it.
        let recover = |bytes: &[u8]| {
            VerifyingKey::recover_from_prehash(
                &digest,
                &read(bytes)?,
                RecoveryId::new(false, false),
            )
        };
        let (bytes, key) =
            (1..100).map(both).find_map(|it| recover(&it).ok().map(|key| (it, key))).unwrap();
        sandbox.write("sig", bytes);
        sandbox.write("key", hex::encode(key.to_sec1_bytes()));
        let verify = "verify --key key --curve secp256k1 --sig sig";
        sandbox.ok(&format!("{verify} --prehashed digest"));
        sandbox.expect(1, &format!("{verify} digest"));
    }
}

#[test]
fn verifying_after_changes_neither_the_signature_nor_its_cycles() {
    let sandbox = Sandbox::with_key();
    sandbox.openssl("genpkey -algorithm ED25519 -out ed");
    for key in ["--key ed", "--key key.pem", "--key key.pem --scheme bip340"] {
        let [default, others @ ..] =
            ["", "--verify-after", "--verify-after=true", "--verify-after=false"]
                .map(|option| sandbox.json(0, &format!("sign {key} {option} message -o sig")));
        assert!(others.iter().all(|report| *report == default), "{key}");
    }
}

#[test]
fn a_pipe_that_is_hashed_once_needs_no_temporary_file() {
    let sandbox = Sandbox::with_key();
    let mut sign = sandbox.command("sign --key key.pem - -o ours");
    finish(0, sign.env("TMPDIR", "absent").stdin(File::open(sandbox.path("message")).unwrap()));
    sandbox.openssl("dgst -sha256 -verify pub.pem -signature ours message");
}

#[test]
fn a_malformed_signature_is_invalid_and_a_missing_one_is_an_error() {
    let sandbox = Sandbox::with_key();
    let good = sandbox.read("sig");
    let malformed = [
        vec![],
        good[..good.len() - 1].to_vec(),
        [&good[..], &[0]].concat(),
        [&[0x30, 0x81], &good[1..]].concat(), // a length in needless long form
        vec![0x30, 6, 2, 1, 0, 2, 1, 1],      // r = 0
        vec![0x30, 6, 2, 1, 1, 2, 1, 0xff],   // s = −1
        [&[0x30, 105, 2, 1, 1, 2, 100], &[1; 100][..]].concat(), // s wider than any word
        [&[0x30, 38, 2, 1, 1, 2, 33], &[1; 33][..]].concat(), // s wider than this curve's
        [&[0x30, good[1] + 3], &good[2..], &[2, 1, 1]].concat(), // a third number
        vec![0x30; 1 << 20],
    ];
    for signature in malformed {
        for file in [hex::encode(&signature).into(), signature] {
            sandbox.write("sig", file);
            assert_eq!(sandbox.json(1, VERIFY)["valid"], false);
        }
    }
    sandbox.refuses(2, "verify --key pub.pem --sig absent message", "cannot read `absent`");
}

#[test]
fn a_point_off_the_curve_is_invalid() {
    let sandbox = Sandbox::with_key();
    let verify = "verify --key pub.der --sig sig message";
    sandbox.openssl("pkey -in key.pem -pubout -outform DER -out pub.der");
    let mut key = sandbox.read("pub.der");
    *key.last_mut().unwrap() ^= 1;
    sandbox.write("pub.der", key);
    assert!(sandbox.json(1, verify)["error"].as_str().unwrap().contains("curve"));

    // No point has x = 0, since 7 is no square mod p.
    sandbox.openssl("ec -in key.pem -pubout -conv_form compressed -outform DER -out pub.der");
    let mut key = sandbox.read("pub.der");
    key.last_chunk_mut::<32>().unwrap().fill(0);
    sandbox.write("pub.der", key);
    assert!(sandbox.json(1, verify)["error"].as_str().unwrap().contains("curve"));
}

#[test]
fn a_malformed_signature_has_its_length_and_the_likely_cause_named() {
    let sandbox = Sandbox::with_key();
    sandbox.openssl("genpkey -algorithm ED25519 -out ed");
    for key in ["--key ed", "--key key.pem", "--key key.pem --scheme bip340"] {
        sandbox.ok(&format!("sign {key} message -o good"));
        let good = sandbox.read("good");
        let error = |file: &[u8]| {
            sandbox.write("sig", file);
            sandbox.json(1, &format!("verify {key} --sig sig message"))["error"].to_string()
        };
        for (file, cause) in [
            ([&good[..], b"\n"].concat(), "line break"),
            ([&good[..], b"\r\n"].concat(), "line break"),
            (hex::encode(&good[..50]).into(), "100 hex digits"),
        ] {
            let error = error(&file);
            assert!(
                error.contains(&format!("has {} bytes", file.len())) && error.contains(cause),
                "{error}"
            );
        }
        assert!(error(&vec![0; (64 << 10) + 1]).contains("the limit of 64 KiB"));
    }
}
