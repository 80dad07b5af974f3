//! The same microcode on other kinds of curve.

use std::collections::BTreeSet;

use ecc19_firmware::{Hash, Verdict};
use ecc19_isa::{Request, Word};
use num_bigint::BigUint;

use crate::{
    bench::{Bench, assemble_on, engine_with, seeded},
    reference::{Reference, big},
};

/// Checks every entry, on the smallest and largest scalars and on one without pattern.
fn check_curve(name: &str) {
    let (mut bench, reference) = Bench::new(name);
    let n = &reference.n;
    let scalars = [big(1), n - 1u8, seeded(name, n).next().unwrap()];
    let z = (big(1) << n.bits()) - 1u8;
    let digest = reference.digest(&z);
    let mut cycles = BTreeSet::new();
    for (d, k) in scalars.iter().zip(scalars.iter().cycle().skip(1)) {
        let key = bench.public_key(d);
        assert_eq!(key.value, reference.public_key(&reference.times_g(d)), "d {d:#x}");
        assert_eq!(bench.decompress(&key.value.compress()), Ok(key.value.clone()));
        let signed = bench.sign_with_nonce(d, k, &digest).unwrap();
        assert_eq!(Ok(&signed.value), reference.sign(d, k, &z).as_ref(), "d {d:#x}, k {k:#x}");
        assert_eq!(bench.verify(&key.value, &digest, &signed.value), Verdict::Valid);
        assert!(!bench.verify(&key.value, b"another digest", &signed.value).is_valid());
        cycles.insert((key.cycles, signed.cycles));
    }
    assert_eq!(cycles.len(), 1);
    for v in [big(1), n >> 1u8, (n >> 1u8) + 1u8, n - 1u8] {
        bench.check_combination(&reference, [&big(0), &v, &big(3)]);
    }
}

#[test]
fn p224() {
    check_curve("nist224");
}

#[test]
fn p256() {
    check_curve("nist256");
}

#[test]
fn brainpool_p256() {
    check_curve("brainpool256");
}

#[test]
fn a_comb_of_another_shape_gives_the_same_point() {
    // With one block the teeth are further apart than reading a bit can move the pointer.
    for (blocks, teeth) in [(1, 8), (2, 7), (16, 1), (5, 4)] {
        let shape = format!(".equ COMB_BLOCKS, {blocks}\n.equ COMB_TEETH, {teeth}\n");
        let assembly = assemble_on("secp256k1", &(shape + include_str!("../programs/comb.e19")));
        let mut engine = engine_with(&assembly.image);
        let reference = Reference::new(assembly.curve);
        for k in [big(0), seeded("k", &reference.n).next().unwrap()] {
            let inputs = [("k", &Word::from_biguint(&k).unwrap())];
            let outputs = engine.run(&Request::new("multiply", &inputs)).unwrap().result.unwrap();
            let (x, _) = reference.times_g(&k).unwrap_or_default();
            assert_eq!(outputs["x"].to_biguint(), x, "{blocks} blocks of {teeth} teeth");
        }
    }
}

/// RFC 6979, appendix A.2.5, with digests shorter than, as long as and longer than n.
#[test]
fn nonces_are_those_of_rfc_6979() {
    let hex = |digits: &str| BigUint::parse_bytes(digits.as_bytes(), 16).unwrap();
    let (mut bench, reference) = Bench::new("nist256");
    let d = hex("C9AFA9D845BA75166B5C215767B1D6934E50C3DB36E89B127B8A622B120F6721");
    for (hash, k) in [
        (Hash::Sha224, "103F90EE9DC52E5E7FB5132B7033C63066D194321491862059967C715985D473"),
        (Hash::Sha256, "A6E3C57DD01ABE90086538398355DD4C3B17AA873382B0F24D6129493D8AAD60"),
        (Hash::Sha512, "5FA81C63109BADB88C1F367B47DA606DA28CAD69AA22C4FE6AD7DF73A7173AA5"),
    ] {
        let digest = hash.digest(b"sample");
        let z = BigUint::from_bytes_be(&digest[..digest.len().min(32)]);
        assert_eq!(Ok(bench.sign(&d, hash, &digest).value), reference.sign(&d, &hex(k), &z));
    }
}
