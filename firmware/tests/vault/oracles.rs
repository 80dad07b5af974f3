//! RustCrypto and dalek accept what the vault makes, and the vault accepts what they make.

use ecc19_emulator::Interpreter;
use ecc19_firmware::{
    Error, Hash, Loaded, Refusal, Verdict,
    scheme::{Options, Scheme},
    signature::{
        Keypair, Signer, Verifier,
        hazmat::{PrehashSigner, PrehashVerifier},
    },
    vault::{Vault, VaultSigner},
};

use crate::bench::{Bench, HOST, ROOT, core, curve, noise, wiring};

const MISMATCH: Verdict = Verdict::Invalid(Refusal::Mismatch);

fn message(length: usize) -> Vec<u8> {
    noise().take(length).collect()
}

/// The verdict of the core on a message that it hashes itself, and that arrives in odd pieces.
fn streamed(
    bench: &mut Bench,
    (scheme, hash): (&str, Option<Hash>),
    [point, message, signature]: [&[u8]; 3],
) -> Result<Verdict, Error> {
    let (scheme, point) = (Scheme::named(scheme).unwrap(), bench.point(point));
    let feed =
        |sink: &mut dyn std::io::Write| message.chunks(77).try_for_each(|it| sink.write_all(it));
    let options = Options { hash, ..Options::default() };
    let verdict =
        bench.vault.verify_stream(&mut bench.engine, scheme, &point, feed, signature, options);
    verdict.map(|verdict| verdict.value)
}

macro_rules! weierstrass {
    ($library:ident, $name:literal) => {
        #[test]
        fn $library() {
            use $library::{PublicKey, SecretKey, ecdh::diffie_hellman, ecdsa};

            let mut bench = Bench::new($name);
            let theirs =
                SecretKey::from_slice(&message(bench.vault.curve().scalar_length())).unwrap();
            let their_key = ecdsa::SigningKey::from(&theirs);
            let [whole, compressed] =
                [false, true].map(|it| their_key.verifying_key().to_sec1_point(it));
            let imported = bench.import(&theirs.to_bytes());
            assert_eq!(imported.public_key().as_bytes(), whole.as_bytes());

            for key in [bench.generate(), imported] {
                let point = bench.default_firmware().public_key(&mut bench.engine, &key).unwrap();
                let point = PublicKey::from_sec1_bytes(point.value.as_bytes()).unwrap();
                // k256 refuses a high s, which half of these would have.
                for digest in [28, 32, 32, 48, 64].map(message) {
                    let signature = bench.sign("ecdsa", &key, &digest).unwrap().value;
                    let signature = ecdsa::Signature::from_slice(&signature).unwrap();
                    ecdsa::VerifyingKey::from(&point).verify_prehash(&digest, &signature).unwrap();
                }
                let shared = diffie_hellman(theirs.to_nonzero_scalar(), point.as_affine());
                for peer in [whole, compressed] {
                    let ours = bench.agree(&key, peer.as_bytes(), false).unwrap();
                    assert_eq!(ours, shared.raw_secret_bytes()[..]);
                }
            }

            // Verification needs no root secret.
            let bench = &mut bench.rewired(wiring([0; 32], noise()));
            for (hash, length) in [(Hash::Sha256, 0), (Hash::Sha256, 500), (Hash::Sha512, 240)] {
                let (message, how) = (message(length), ("ecdsa", Some(hash)));
                let digest = hash.digest(&message);
                let signature: ecdsa::Signature = their_key.sign_prehash(&digest).unwrap();
                let (point, signature) = (compressed.as_bytes(), &signature.to_bytes()[..]);
                assert!(bench.verify("ecdsa", point, &digest, signature).is_valid());
                assert!(streamed(bench, how, [point, &message, signature]).unwrap().is_valid());
                assert_eq!(streamed(bench, how, [point, b"other", signature]).unwrap(), MISMATCH);
                let lacking =
                    streamed(bench, ("ecdsa", Some(Hash::Sha384)), [point, b"", signature]);
                assert!(lacking.unwrap_err().to_string().ends_with("by SHA-256 or SHA-512"));
            }
        }
    };
}
weierstrass!(k256, "secp256k1");
weierstrass!(p256, "P-256");
weierstrass!(p224, "P-224");

#[test]
fn bip340() {
    use k256::schnorr::{Signature, SigningKey, VerifyingKey};

    let mut bench = Bench::new("secp256k1");
    let mut parities = Vec::new();
    for length in [0, 1, 32, 55, 56, 64, 127, 128, 1000] {
        let (key, message) = (bench.generate(), message(length));
        let point = key.public_key().as_bytes();
        parities.push(point[64] & 1);
        let signature = bench.sign("bip340", &key, &message).unwrap().value;
        let signature = Signature::try_from(&signature[..]).unwrap();
        VerifyingKey::from_slice(&point[1..33]).unwrap().verify_raw(&message, &signature).unwrap();

        let theirs = SigningKey::from_slice(&[length as u8 | 1; 32]).unwrap();
        let signature = &theirs.sign_raw(&message, &HOST).unwrap().to_bytes();
        let point = &[&[2], &theirs.verifying_key().to_bytes()[..]].concat();
        assert!(
            streamed(&mut bench, ("bip340", None), [point, &message, signature])
                .unwrap()
                .is_valid()
        );
        assert_eq!(bench.verify("bip340", point, b"other", signature), MISMATCH);
    }
    assert!(parities.contains(&0) && parities.contains(&1));
}

#[test]
fn ed25519() {
    use ed25519_dalek::{Signature, SigningKey, VerifyingKey};

    let mut bench = Bench::new("Ed25519");
    for length in [0, 1, 47, 48, 64, 128, 1000] {
        let (theirs, message) = (SigningKey::from_bytes(&[length as u8; 32]), message(length));
        let (imported, point) =
            (bench.import(theirs.as_bytes()), theirs.verifying_key().to_bytes());
        assert_eq!(imported.public_key().as_bytes(), point);
        for key in [bench.generate(), imported] {
            let signature = bench.sign("ed25519", &key, &message).unwrap().value;
            let verifier = VerifyingKey::try_from(key.public_key().as_bytes()).unwrap();
            verifier.verify_strict(&message, &Signature::from_slice(&signature).unwrap()).unwrap();
        }

        let signature = theirs.sign(&message).to_bytes();
        let verdict = streamed(&mut bench, ("ed25519", None), [&point, &message, &signature]);
        assert!(verdict.unwrap().is_valid());
        assert_eq!(bench.verify("ed25519", &point, b"other", &signature), MISMATCH);
        for (top_byte, reason) in [(31, Refusal::Mismatch), (63, Refusal::ResponseRange)] {
            let mut altered = signature;
            altered[top_byte] ^= 0x80;
            assert_eq!(
                bench.verify("ed25519", &point, &message, &altered),
                Verdict::Invalid(reason)
            );
        }
        let above_p = [&[0xff; 32], &signature[32..]].concat();
        for [point, signature] in [[&[0xff; 32][..], &signature], [&point, &above_p]] {
            let verdict = bench.verify("ed25519", point, &message, signature);
            assert_eq!(verdict, Verdict::Invalid(Refusal::Noncanonical));
        }
    }
}

#[test]
fn x25519() {
    use x25519_dalek::{X25519_BASEPOINT_BYTES as BASE, x25519};

    let mut bench = Bench::new("X25519");
    let generated = bench.generate();
    let point = generated.public_key().as_bytes().try_into().unwrap();
    assert_eq!(bench.agree(&generated, &x25519(HOST, BASE), false).unwrap(), x25519(HOST, point));

    // Any bytes are a key: with the top bit set, above p, or on the twist.
    let strings = [[0xff; 32], [0x80; 32], HOST, ROOT];
    for (secret, peer) in strings.into_iter().zip(strings.into_iter().rev()) {
        let key = bench.import(&secret);
        assert_eq!(key.public_key().as_bytes(), x25519(secret, BASE));
        assert_eq!(bench.agree(&key, &peer, false).unwrap(), x25519(secret, peer));
    }
}

#[test]
fn the_signers_work_through_the_traits() {
    let attach = |name| {
        let engine = Interpreter::wired(core(), wiring(ROOT, noise()));
        let loaded = Loaded::attach(Vault::new(&curve(name)).unwrap(), engine).unwrap();
        (loaded.with(|vault, engine| vault.generate(engine, &HOST)).unwrap().value, loaded)
    };
    fn signed<S>(signer: &(impl Signer<S> + Keypair<VerifyingKey: Verifier<S>>)) -> S {
        let signature = signer.try_sign(b"hello").unwrap();
        signer.verifying_key().verify(b"hello", &signature).unwrap();
        signer.verifying_key().verify(b"hullo", &signature).unwrap_err();
        signature
    }

    let (key, loaded) = attach("secp256k1");
    let point = key.public_key().as_bytes();
    let ecdsa = VaultSigner::ecdsa(&loaded, key.clone()).unwrap().with_hash(Hash::Sha384);
    let (digest, verifier) =
        (Hash::Sha384.digest(b"hello"), ecdsa.verifying_key().requiring_low_s());
    for signature in [signed(&ecdsa), ecdsa.sign_prehash(&digest).unwrap()] {
        verifier.verify_prehash(&digest, &signature).unwrap();
        let theirs = k256::ecdsa::Signature::from_slice(&signature.to_bytes(key.curve())).unwrap();
        let their_verifier = k256::ecdsa::VerifyingKey::from_sec1_bytes(point).unwrap();
        their_verifier.verify_prehash(&digest, &theirs).unwrap();
    }
    let signature = signed(&VaultSigner::schnorr(&loaded, key.clone()).unwrap());
    let verifier = k256::schnorr::VerifyingKey::from_slice(&point[1..33]).unwrap();
    verifier.verify_raw(b"hello", &signature[..].try_into().unwrap()).unwrap();
    assert!(matches!(VaultSigner::ed25519(&loaded, key).err(), Some(Error::WrongCurve { .. })));

    let (key, loaded) = attach("Ed25519");
    let verifier = ed25519_dalek::VerifyingKey::try_from(key.public_key().as_bytes()).unwrap();
    let signature = signed(&VaultSigner::ed25519(&loaded, key).unwrap());
    verifier.verify_strict(b"hello", &signature.into()).unwrap();
}
