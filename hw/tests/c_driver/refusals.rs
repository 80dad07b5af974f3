//! What ECDSA from C refuses, and what it withholds.

use ecc19_firmware::{Hash, Refusal};
use ecc19_isa::{
    Slot,
    registers::{Register, WORD_STRIDE, Window},
};
use p256::ecdsa::{Signature, signature::Signer};

use crate::{
    ecdsa::{WEIERSTRASS, p256_key, point},
    host::{COMPRESSED, Host, Mishap, PREHASHED, RAW, output_address},
    image,
};

#[test]
fn verification_takes_only_strict_encodings_of_a_valid_signature() {
    let host = &mut Host::new("standard", &image("P-256", ".include \"secure_boot.e19\""));
    let (key, oracle) = p256_key(4);
    let signature: Signature = oracle.sign(b"stage");
    let (public, der) = (point(&oracle, false), signature.to_der().as_bytes().to_vec());
    assert_eq!(host.verify("ecdsa_verify", [&point(&oracle, true), b"stage", &der], 0), Ok(()));
    assert_eq!(host.verify("ecdsa_verify", [&public, b"other", &der], 0), Err("INVALID_SIGNATURE"));
    assert_eq!(host.fail_code, Refusal::Mismatch as u32);
    assert_eq!(host.call("ecdsa_sign", &[&key, b"stage"], 0, 72), Err("NO_ENTRY"));

    let malformed = [
        "3106020101020101",     // no SEQUENCE
        "3006030101020101",     // no INTEGER
        "308106020101020101",   // a long form for a short length
        "300702810101020101",   // the same in an integer
        "30800201010201010000", // an indefinite length
        "300702020001020101",   // a needless zero
        "3006020101020181",     // a negative number
        "30050200020101",       // an empty integer
        "3003020101",           // no s
        "300702010102010100",   // a byte after s
        "300602010102010100",   // a byte after the sequence
        "3006020101020201",     // an integer that overruns the sequence
        "3081",
    ];
    let prefixes = (0..der.len()).map(|length| der[..length].to_vec());
    for bytes in malformed.map(|it| hex::decode(it).unwrap()).into_iter().chain(prefixes) {
        let verdict = host.verify("ecdsa_verify", [&public, b"stage", &bytes], 0);
        assert_eq!(verdict, Err("SIGNATURE_ENCODING"), "{}", hex::encode(&bytes));
        assert_eq!(host.fail_code, 0);
    }
    for out_of_range in ["3006020100020101".into(), format!("30260221{}020101", "01".repeat(33))] {
        let bytes = hex::decode::<String>(out_of_range).unwrap();
        let verdict = host.verify("ecdsa_verify", [&public, b"stage", &bytes], 0);
        assert_eq!(verdict, Err("INVALID_SIGNATURE"));
    }
    let verdict = host.verify("ecdsa_verify", [&public, b"stage", &der], RAW);
    assert_eq!(verdict, Err("SIGNATURE_ENCODING"));

    let tagged = |tag: u8, rest: &[u8]| [&[tag], rest].concat();
    let (off_curve, too_large) = (tagged(4, &[1; 64]), tagged(2, &[0xff; 32]));
    let mistagged = [tagged(2, &public[1..]), tagged(6, &public[1..]), tagged(4, &public[1..33])];
    for bad in [vec![], vec![0], off_curve, too_large].into_iter().chain(mistagged) {
        assert_eq!(host.verify("ecdsa_verify", [&bad, b"stage", &der], 0), Err("PUBLIC_KEY"));
    }
}

#[test]
fn a_run_that_halts_without_its_verdict_is_no_success() {
    let idle = ".include \"public_ports.e19\"\n.entry verify\nHALT";
    let host = &mut Host::new("standard", &image("P-256", idle));
    let verdict = host.verify("ecdsa_verify", [&[4; 65], b"stage", &[1; 64]], RAW);
    assert_eq!(verdict, Err("INVALID_SIGNATURE"));
    assert_eq!(host.runs, 1);
}

#[test]
fn bad_arguments_are_refused_before_any_run() {
    let host = &mut Host::bare("standard");
    let (key, oracle) = p256_key(5);
    let public = point(&oracle, false);
    assert_eq!(host.call("ecdsa_sign", &[&key, b"text"], 0, 72), Err("NOT_LOADED"));
    host.attach(&image("P-256", WEIERSTRASS));

    let cases: [(_, [&[u8]; 2], _, _, _); 16] = [
        ("ecdsa_sign", [&key, b"text"], 0, 71, "BUFFER_TOO_SHORT"),
        ("ecdsa_sign", [&key, b"text"], RAW, 63, "BUFFER_TOO_SHORT"),
        ("ecdsa_public_key", [&key, b""], 0, 64, "BUFFER_TOO_SHORT"),
        ("ecdsa_public_key", [&key, b""], COMPRESSED, 32, "BUFFER_TOO_SHORT"),
        ("ecdh", [&key, &public], 0, 31, "BUFFER_TOO_SHORT"),
        ("ecdsa_sign", [&key, b"text"], COMPRESSED, 72, "FLAGS"),
        ("ecdsa_public_key", [&key, b""], RAW, 65, "FLAGS"),
        ("ecdsa_sign", [&key, &[1; 31]], PREHASHED, 72, "DIGEST_LENGTH"),
        ("ecdsa_sign", [&key[1..], b"text"], 0, 72, "KEY_LENGTH"),
        ("ecdh", [&[1; 288], &public], 0, 32, "KEY_LENGTH"),
        ("ecdsa_sign", [&[0; 32], b"text"], 0, 72, "KEY_RANGE"),
        ("ecdsa_sign", [&[0xff; 32], b"text"], 0, 72, "KEY_RANGE"),
        ("ecdh", [&key, &public[1..]], 0, 32, "PUBLIC_KEY"),
        ("ed25519_sign", [&key, b"text"], 0, 64, "WRONG_SCHEME"),
        ("x25519", [&key, &[9; 32]], 0, 32, "WRONG_SCHEME"),
        ("generate", [b"", b""], 0, 288, "WRONG_SCHEME"),
    ];
    for (name, [key, data], flags, capacity, error) in cases {
        assert_eq!(host.call(name, &[key, data, &[7; 32]], flags, capacity), Err(error), "{name}");
        assert_eq!(host.runs, 0);
    }
    assert_eq!(host.call("ecdh", &[&key, &[4; 65]], 0, 32), Err("PUBLIC_KEY"));
    assert_eq!(host.fail_code, Refusal::OffCurve as u32);

    host.start("forget", "").unwrap();
    assert_eq!(host.call("ecdsa_sign", &[&key, b"text"], 0, 72), Err("RUNNING"));
    host.drive("finish", &[], 0).unwrap();

    host.hash = None;
    assert_eq!(host.call("ecdsa_sign", &[&key, &[1; 32]], PREHASHED, 72), Err("WRONG_HASH"));
    assert_eq!(host.verify("ecdsa_verify", [&public, b"text", &[1; 64]], RAW), Err("WRONG_HASH"));
    let signature: Signature = oracle.sign(b"text");
    let arguments = [&public[..], &Hash::Sha256.digest(b"text"), &signature.to_bytes()];
    assert_eq!(host.verify("ecdsa_verify", arguments, RAW | PREHASHED), Ok(()));
}

#[test]
fn no_signature_comes_of_a_failing_hash_or_a_faulty_core() {
    let firmware = image("P-256", ".include \"ecdsa.e19\"");
    let host = &mut Host::new("standard", &firmware);
    let (key, _) = p256_key(6);
    let mut sign = |mishap| {
        host.mishap = Some(mishap);
        (host.call("ecdsa_sign", &[&key, b"text"], 0, 72), host.hashed.len())
    };
    // One hash is the message's, and five HMACs of two each give the first nonce.
    for number in 0..11 {
        assert_eq!(sign(Mishap::HashFails(number)), (Err("HASH_FAILED"), number + 1));
    }
    let key_slot = Window::Slots as u32 + WORD_STRIDE * Slot::Key as u32;
    for address in [output_address(&firmware, "signature_s"), key_slot] {
        assert_eq!(sign(Mishap::Flip(address)).0, Err("WITHHELD"));
    }
    assert_eq!(sign(Mishap::BusFails(Register::Cycles as u32)).0, Err("BUS"));
}
