//! ECDSA and ECDH against RustCrypto's curves, byte for byte, and the traits of `signature`.

use std::error::Error as _;

use ecc19_assembler::Curve;
use ecc19_emulator::Interpreter;
use ecc19_firmware::{
    EcdsaSigner, EcdsaVerifier, Error, Hash, Loaded, PublicKey, Refusal, SecretKey, Signature,
    Verdict, Weierstrass,
    binary::Binary,
    curve25519::{Seed, X25519},
    signature::{Keypair, Signer, Verifier},
};
use ecc19_isa::{Core, Engine, EngineError, Image, Outcome, Request, Word};
use ecdsa::hazmat::sign_prehashed_rfc6979;
use sha2::{Sha224, Sha256, Sha384, Sha512, Sha512_224, Sha512_256};

use crate::{
    bench::{Bench, curve, seeded},
    reference::{big, bytes},
};

macro_rules! agrees_with {
    ($oracle:ident :: $curve:ident, $name:literal) => {
        #[test]
        fn $oracle() {
            let (mut bench, reference) = Bench::new($name);
            let (curve, n) = (&reference.curve, &reference.n);
            let length = n.bits().div_ceil(8);
            let secret = |d: &_| $oracle::SecretKey::from_slice(&bytes(d, length)).unwrap();
            let mut scalars = seeded($name, n);
            let (d, other) = (scalars.next().unwrap(), scalars.next().unwrap());
            let (key, ours) = (bench.public_key(&d).value, secret(&d).to_nonzero_scalar());

            let peer = secret(&other).public_key();
            let expected = $oracle::ecdh::diffie_hellman(ours, peer.as_affine());
            let peer = PublicKey::from_sec1(curve, &peer.to_sec1_bytes()).unwrap();
            assert_eq!(bench.ecdh(&d, &peer).unwrap().value, expected.raw_secret_bytes()[..]);

            let oracles = [
                sign_prehashed_rfc6979::<$oracle::$curve, Sha224>,
                sign_prehashed_rfc6979::<$oracle::$curve, Sha256>,
                sign_prehashed_rfc6979::<$oracle::$curve, Sha384>,
                sign_prehashed_rfc6979::<$oracle::$curve, Sha512>,
                sign_prehashed_rfc6979::<$oracle::$curve, Sha512_224>,
                sign_prehashed_rfc6979::<$oracle::$curve, Sha512_256>,
                sign_prehashed_rfc6979::<$oracle::$curve, sha3::Sha3_224>,
                sign_prehashed_rfc6979::<$oracle::$curve, sha3::Sha3_256>,
                sign_prehashed_rfc6979::<$oracle::$curve, sha3::Sha3_384>,
                sign_prehashed_rfc6979::<$oracle::$curve, sha3::Sha3_512>,
                sign_prehashed_rfc6979::<$oracle::$curve, Sha256>,
            ];
            // No digest reaches the n of P-521.
            let top = n % (big(1) << 512u16);
            let odd_digests = [
                vec![0; 20],
                vec![0xff; 28],
                vec![0xff; 64],
                reference.digest(&(&top - 1u8)),
                reference.digest(&top),
                reference.digest(&(&top + 1u8)),
            ];
            let mut odd_digests = odd_digests.into_iter();
            for (hash, oracle) in Hash::ALL.into_iter().zip(oracles) {
                for digest in [hash.digest(b"sample")].into_iter().chain(odd_digests.next()) {
                    let signature = bench.sign(&d, hash, &digest).value;
                    let expected = oracle(&ours, &digest, &[]).0.to_vec();
                    assert_eq!(signature.to_bytes(curve), expected, "{hash}, {digest:02x?}");
                    assert_eq!(bench.verify(&key, &digest, &signature), Verdict::Valid);
                }
            }
        }
    };
}

agrees_with!(k256::Secp256k1, "secp256k1");
agrees_with!(p224::NistP224, "P-224");
agrees_with!(p256::NistP256, "P-256");
agrees_with!(p384::NistP384, "P-384");
agrees_with!(p521::NistP521, "P-521");

fn interpreter() -> Interpreter {
    Interpreter::new(Core::named("standard").unwrap())
}

#[test]
fn signers_share_an_engine_across_threads_and_errors_keep_their_reason() {
    let curve = &curve("P-256");
    let loaded = &Loaded::new(Weierstrass::new(curve).unwrap(), interpreter()).unwrap();
    let signer = |byte| {
        EcdsaSigner::new(loaded, SecretKey::from_bytes(curve, &[byte; 32]).unwrap()).unwrap()
    };
    std::thread::scope(|scope| {
        for byte in [7, 9] {
            scope.spawn(move || {
                let oracle = p256::ecdsa::SigningKey::from_slice(&[byte; 32]).unwrap();
                let expected: p256::ecdsa::Signature = oracle.sign(b"hello");
                assert_eq!(signer(byte).sign(b"hello").to_bytes(curve), expected.to_vec());
            });
        }
    });

    let signer = signer(7).with_hash(Hash::Sha512);
    let Signature { r, s } = signer.sign(b"hello");
    let negated = curve.parameter("n").unwrap() - &s;
    let high = Signature { r, s: s.max(negated) };
    let refusal = |verifier: EcdsaVerifier<'_, _>| {
        let error = verifier.verify(b"hello", &high).err()?;
        match error.source().unwrap().downcast_ref() {
            Some(Error::Refused(reason)) => Some(*reason),
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(refusal(signer.verifying_key()), None);
    assert_eq!(refusal(signer.verifying_key().requiring_low_s()), Some(Refusal::HighS));
    assert_eq!(refusal(signer.verifying_key().with_hash(Hash::Sha256)), Some(Refusal::Mismatch));
}

/// An engine that knows whether a secret is left in its key slot or its outputs.
struct Watched {
    engine: Interpreter,
    holds_key: bool,
    holds_result: bool,
}

impl Engine for Watched {
    fn core(&self) -> &Core {
        self.engine.core()
    }

    fn load(&mut self, image: &Image) -> Result<(), EngineError> {
        self.engine.load(image)
    }

    fn set_key(&mut self, key: &Word) -> Result<(), EngineError> {
        self.holds_key = *key != Word::default();
        self.engine.set_key(key)
    }

    fn run(&mut self, request: &Request<'_>) -> Result<Outcome, EngineError> {
        let outcome = self.engine.run(request)?;
        let outputs = outcome.result.as_ref();
        let mut secrets = ["secret_result", "result_u"].into_iter();
        self.holds_result = outputs.is_ok_and(|it| {
            secrets.any(|name| it.get(name).is_some_and(|word| *word != Word::default()))
        });
        Ok(outcome)
    }
}

#[test]
fn no_secret_stays_on_the_core() {
    let (bench, reference) = Bench::new("secp256k1");
    let (firmware, key) = (&bench.firmware, bench.secret(&big(19)));
    let mut engine = Watched { engine: interpreter(), holds_key: false, holds_result: false };
    engine.load(firmware.image()).unwrap();

    let shared = firmware.ecdh(&mut engine, &key, &reference.public_key(&reference.g)).unwrap();
    assert_eq!(format!("{:?}", shared.value), "SharedSecret { .. }");
    assert!(!engine.holds_key && !engine.holds_result);

    firmware.public_key(&mut engine, &key).unwrap();
    assert!(!engine.holds_key);
    firmware.sign(&mut engine, &key, Hash::Sha256, &[1; 32]).unwrap();
    assert!(!engine.holds_key);
    firmware.schnorr_sign(&mut engine, &key, b"message", &[0; 32]).unwrap();
    assert!(!engine.holds_key && !engine.holds_result);

    for good_passes in 0..2 {
        let mut passes = 0..good_passes;
        let feed = |_: &mut dyn std::io::Write| {
            passes.next().map(drop).ok_or_else(|| std::io::Error::other("unplugged"))
        };
        let error = firmware.schnorr_sign_stream(&mut engine, &key, feed, &[0; 32]).unwrap_err();
        assert!(error.to_string().contains("unplugged"), "{error}");
        assert!(!engine.holds_key && !engine.holds_result);
    }
}

#[test]
fn no_secret_stays_on_a_binary_core() {
    let curve = Curve::builtin("K-163").unwrap();
    let (firmware, key) =
        (Binary::new(curve).unwrap(), SecretKey::from_bytes(curve, &[19]).unwrap());
    let engine = Interpreter::new(Core::named("gf163").unwrap());
    let mut engine = Watched { engine, holds_key: false, holds_result: true };
    engine.load(firmware.image()).unwrap();
    let peer = firmware.public_key(&mut engine, &key).unwrap().value;
    firmware.ecdh(&mut engine, &key, &peer, false).unwrap();
    assert!(!engine.holds_result);
}

#[test]
fn no_x25519_secret_stays_on_the_core() {
    let firmware = X25519::new().unwrap();
    let mut engine = Watched { engine: interpreter(), holds_key: false, holds_result: true };
    engine.load(firmware.image()).unwrap();
    firmware.agree(&mut engine, &Seed::from_bytes(&[7; 32]), &[9; 32]).unwrap();
    assert!(!engine.holds_result);
}
