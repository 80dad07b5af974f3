//! What the host does without an engine: keys, encodings, hashes and the library.

use std::{convert::Infallible, fs, io, path::Path};

use ecc19_firmware::{Error, Hash, PublicKey, SecretKey, Signature, Weierstrass, library};
use num_bigint::BigUint;

use crate::{
    bench::{assemble_on, curve},
    reference::{Reference, big},
};

#[test]
fn a_secret_key_is_in_range_and_is_not_printed() {
    let Reference { curve, n, .. } = Reference::new(curve("secp256k1"));
    for bytes in [vec![], vec![0; 32], n.to_bytes_be(), vec![0xff; 32], vec![1; 100]] {
        assert!(matches!(SecretKey::from_bytes(&curve, &bytes), Err(Error::SecretKeyRange)));
    }
    let key = SecretKey::from_bytes(&curve, &[0x77]).unwrap();
    assert_eq!(*key.to_bytes(), [&[0; 31][..], &[0x77]].concat());
    assert_eq!(SecretKey::from_bytes(&curve, &[&[0; 99][..], &[0x77]].concat()).unwrap(), key);
    assert_eq!(format!("{key:?}"), "SecretKey { .. }");
}

#[test]
fn key_generation_draws_until_a_candidate_is_in_range() {
    // Of each byte the low three bits count: 0, 5 and 7 are no keys for n = 5.
    let mut draws = [0xf8, 0x05, 0xff, 0xfc].into_iter();
    let key = SecretKey::generate(&curve("five"), |bytes| {
        bytes.fill(draws.next().unwrap());
        Ok::<_, Infallible>(())
    });
    assert_eq!(*key.unwrap().to_bytes(), [4]);
}

#[test]
fn points_survive_their_encoding_and_malformed_ones_are_named() {
    let curve = curve("secp256k1");
    let encoding =
        |tag: u8, length: usize| [vec![tag], vec![0; length / 2], vec![9; length / 2]].concat();
    for bytes in [encoding(2, 32), encoding(3, 32), encoding(4, 64)] {
        assert_eq!(PublicKey::from_sec1(&curve, &bytes).unwrap().to_sec1(), bytes);
    }
    let [hybrid, whole] =
        [7, 4].map(|tag| PublicKey::from_sec1(&curve, &encoding(tag, 64)).unwrap());
    assert_eq!(hybrid, whole);
    for (bytes, fault) in [
        (vec![], "empty"),
        (vec![0], "infinity"),
        (encoding(5, 64), "starts with 05"),
        (encoding(6, 64), "other parity"),
        ([&[7][..], &[2; 64]].concat(), "other parity"),
        (encoding(7, 32), "33 bytes"),
        (encoding(2, 64), "65 bytes"),
        (encoding(4, 32), "33 bytes"),
    ] {
        let message = PublicKey::from_sec1(&curve, &bytes).unwrap_err().to_string();
        assert!(message.contains(fault), "{message}");
    }
}

#[test]
fn signatures_have_a_fixed_length() {
    let (curve, signature) = (curve("P-224"), Signature { r: big(1), s: big(0x0203) });
    let bytes = signature.to_bytes(&curve);
    assert_eq!(Signature::from_bytes(&curve, &bytes).unwrap(), signature);
    let short = Signature::from_bytes(&curve, &bytes[1..]);
    assert!(matches!(short, Err(Error::SignatureLength { expected: 56, found: 55 })));
}

#[test]
fn each_name_gives_its_hash() {
    // The first bytes of the digests of "abc" in the examples to FIPS 180-4 and 202, and by Keccak-256.
    for (name, start) in [
        ("SHA-224", 0x23097d22),
        ("sha256", 0xba7816bf),
        ("Sha-384", 0xcb00753f),
        ("SHA512", 0xddaf35a1),
        ("SHA-512/224", 0x4634270f),
        ("sha512-256", 0x53048e26),
        ("sha3-224", 0xe642824c),
        ("SHA3-256", 0x3a985da7),
        ("sha3_384", 0xec014982),
        ("sha3-512", 0xb751850b),
        ("keccak256", 0x4e03657a),
    ] {
        let mut hasher = name.parse::<Hash>().unwrap().hasher();
        hasher.update(b"a");
        io::copy(&mut &b"bc"[..], &mut hasher).unwrap();
        assert_eq!(BigUint::from_bytes_be(&hasher.finalize()[..4]), big(start), "{name}");
    }
    assert!("md5".parse::<Hash>().unwrap_err().to_string().contains("SHA-256"));
    assert_eq!(Hash::default_for(&curve("secp256k1")), Hash::Sha256);
}

#[test]
fn every_file_of_microcode_is_embedded_and_can_be_included_alone() {
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("microcode")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        assert!(library(&name).is_some(), "{name}");
        let curve = match &name {
            name if name.starts_with("vault_ed") || name == "vault_strings.e19" => "Ed25519, 256",
            name if name == "vault_x25519.e19" || name == "vault_ladder.e19" => "X25519, 256",
            name if name.starts_with("vault") => "P-224, 256",
            name if name.starts_with("binary") => "K-163",
            name if name == "ed448.e19" || name.starts_with("goldilocks") => "Ed448",
            name if name == "x448.e19" => "X448",
            name if name.starts_with("ed") => "Ed25519",
            name if name.starts_with("x25519") || name.starts_with("montgomery") => "X25519",
            _ => "glv_small_n",
        };
        // A comb's shape is for the including file to set.
        let shape =
            if name == "comb_shape.e19" { ".equ COMB_BLOCKS, 1\n.equ COMB_TEETH, 2" } else { "" };
        assemble_on(curve, &format!("{shape}\n.include \"{name}\"\n.entry nothing\nHALT\n"));
    }
    assert!(library("../Cargo.toml").is_none());
}

#[test]
fn a_curve_with_a_cofactor_is_refused() {
    // y² = x³ + x + 1 has 28 points mod 23.
    let definition = "p = 23\nn = 7\nh = 4\na = 1\nb = 1\ngx = 17\ngy = 3";
    let text = format!(".defcurve even\n{definition}\n.enddefcurve\n.curve even\n.entry e\nHALT\n");
    let source = ecc19_assembler::Source { name: "even".into(), text };
    let curve = ecc19_assembler::assemble(&source, &ecc19_firmware::Library, &[]).unwrap().curve;
    let message = Weierstrass::new(&curve).err().unwrap().to_string();
    assert!(message.contains("prime order"), "{message}");
}
