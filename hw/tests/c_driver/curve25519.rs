//! Ed25519 and X25519 from C on an accelerator, against dalek's crates.

use ecc19_firmware::{Hash, Refusal};
use ed25519_dalek::{Signer, SigningKey};
use x25519_dalek::{X25519_BASEPOINT_BYTES, x25519};

use crate::{
    host::{Host, Mishap, output_address, toy_bytes},
    image,
};

pub fn seed(number: u64) -> [u8; 32] {
    toy_bytes(number, 32).try_into().unwrap()
}

#[test]
fn ed25519_agrees_with_dalek() {
    let host = &mut Host::new("standard", &image("Ed25519", ".include \"ed25519.e19\""));
    host.hash = Some(Hash::Sha512);
    let with_sign = |sign| {
        let mut keys = (0..).map(|number| SigningKey::from_bytes(&seed(number)));
        keys.find(|key| key.verifying_key().as_bytes()[31] >> 7 == sign).unwrap()
    };
    let cases = [(with_sign(0), vec![]), (with_sign(1), toy_bytes(7, 300))];
    for (oracle, message) in &cases {
        let public = host.call("ed25519_public_key", &[oracle.as_bytes()], 0, 32).unwrap();
        assert_eq!(public, oracle.verifying_key().as_bytes());
        let signature = host.call("ed25519_sign", &[oracle.as_bytes(), message], 0, 64).unwrap();
        assert_eq!(signature, oracle.sign(message).to_bytes());
    }

    host.attach(&image("Ed25519", ".include \"secure_boot.e19\""));
    let (oracle, message) = &cases[1];
    let (public, mut signature) =
        (oracle.verifying_key().to_bytes(), oracle.sign(message).to_bytes());
    assert_eq!(host.verify("ed25519_verify", [&public, message, &signature], 0), Ok(()));
    let verdict = host.verify("ed25519_verify", [&public, b"other", &signature], 0);
    assert_eq!(verdict, Err("INVALID_SIGNATURE"));
    let off_curve = std::array::from_fn::<u8, 32, _>(|index| if index == 0 { 2 } else { 0 });
    assert_eq!(
        host.verify("ed25519_verify", [&off_curve, message, &signature], 0),
        Err("PUBLIC_KEY")
    );
    signature[63] |= 0x80;
    let verdict = host.verify("ed25519_verify", [&public, message, &signature], 0);
    assert_eq!(verdict, Err("INVALID_SIGNATURE"));
    assert_eq!(host.fail_code, Refusal::ResponseRange as u32);
}

#[test]
fn ed25519_gives_no_signature_that_could_reveal_the_key() {
    let firmware = image("Ed25519", ".include \"ed25519.e19\"");
    let host = &mut Host::new("standard", &firmware);
    let key = seed(8);
    for hash in [None, Some(Hash::Sha384)] {
        host.hash = hash;
        assert_eq!(host.call("ed25519_sign", &[&key, b"text"], 0, 64), Err("WRONG_HASH"));
    }
    host.hash = Some(Hash::Sha512);
    assert_eq!(host.call("ed25519_sign", &[&key[1..], b"text"], 0, 64), Err("KEY_LENGTH"));
    assert_eq!(host.call("x25519_public_key", &[&key], 0, 32), Err("WRONG_SCHEME"));
    assert_eq!(host.call("ecdsa_sign", &[&key, b"text"], 0, 72), Err("WRONG_SCHEME"));

    // The hashes are the seed's, the nonce's, the challenge's, and the last two again. The runs are
    // `public_key`, `commit`, `respond` and `verify`.
    let failures = [0, 1, 2, 2, 3].into_iter().enumerate();
    let failures = failures.map(|(number, runs)| (Mishap::HashFails(number), "HASH_FAILED", runs));
    let faults = [
        (Mishap::MessageChangesAfterHash(1), "MESSAGE_CHANGED", 2),
        (Mishap::HashErrs(2), "WITHHELD", 4),
        (Mishap::Flip(output_address(&firmware, "result_x")), "WITHHELD", 4),
        (Mishap::Flip(output_address(&firmware, "signature_s")), "WITHHELD", 4),
    ];
    for (mishap, error, runs) in failures.chain(faults) {
        host.mishap = Some(mishap);
        assert_eq!(host.call("ed25519_sign", &[&key, b"text"], 0, 64), Err(error));
        assert_eq!(host.runs, runs, "{error}");
    }
}

#[test]
fn x25519_agrees_with_dalek() {
    let host = &mut Host::new("standard", &image("X25519", ".include \"x25519.e19\""));
    let (mut key, mut peer) = (seed(9), seed(10));
    // Clamping must change every bit that it can, and the peer's top bit must not count.
    (key[0], key[31], peer[31]) = (0xff, 0xbf, 0xc0);
    let public = host.call("x25519_public_key", &[&key], 0, 32).unwrap();
    assert_eq!(public, x25519(key, X25519_BASEPOINT_BYTES));
    assert_eq!(host.call("x25519", &[&key, &peer], 0, 32).unwrap(), x25519(key, peer));
    assert_eq!(host.call("x25519", &[&key, &[0; 32]], 0, 32), Err("PUBLIC_KEY"));
    assert_eq!(host.fail_code, Refusal::ZeroSecret as u32);
    assert_eq!(host.call("x25519", &[&key[1..], &peer], 0, 32), Err("KEY_LENGTH"));
    assert_eq!(host.call("ed25519_public_key", &[&key], 0, 32), Err("WRONG_SCHEME"));
}
