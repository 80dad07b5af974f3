//! Every entry of the firmware, in lock-step on the interpreter and on the Verilog.

use std::{collections::BTreeSet, io::Write};

use ecc19_assembler::Curve;
use ecc19_emulator::{Entropy, Interpreter, RootSecret, Wiring};
use ecc19_firmware::{
    Error, Hash, PublicKey, SecretKey, Signature, Weierstrass,
    binary::Binary,
    curve25519::{Ed25519, Seed, X25519},
    scheme::{EncodedPoint, Options, PrivateKey, Scheme},
    vault::Vault,
};
use ecc19_hw::{Rtl, first_difference};
use ecc19_isa::{
    CORES, Core, Engine, EngineError, FieldKind, Image, Modulus, Outcome, Request, Word,
};
use num_bigint::BigUint;

/// An engine that runs everything twice, and panics at the first difference. It knows nothing of
/// any firmware.
struct LockStep {
    interpreter: Interpreter,
    rtl: Rtl,
    /// The loaded image's entries that have not run yet.
    unvisited: BTreeSet<String>,
}

impl LockStep {
    /// Has `scenario` drive `image` on a core, and requires it to run every entry.
    fn check(core: &str, image: &Image, scenario: impl FnOnce(&mut dyn Engine)) {
        let core = Core::named(core).unwrap();
        let wiring = || Wiring { root: RootSecret::new([19; 32]), entropy: Entropy::seeded(19) };
        let mut engine = Self {
            interpreter: Interpreter::wired(core, wiring()),
            rtl: Rtl::wired(core, wiring(), &|step| eprintln!("{step}")).unwrap(),
            unvisited: BTreeSet::new(),
        };
        engine.load(image).unwrap();
        scenario(&mut engine);
        assert!(engine.unvisited.is_empty(), "never run: {:?}", engine.unvisited);
    }
}

impl Engine for LockStep {
    fn core(&self) -> &Core {
        self.rtl.core()
    }

    fn load(&mut self, image: &Image) -> Result<(), EngineError> {
        self.unvisited = image.entries().iter().map(|entry| entry.name.clone()).collect();
        self.interpreter.load(image)?;
        self.rtl.load(image)
    }

    fn set_key(&mut self, key: &Word) -> Result<(), EngineError> {
        self.interpreter.set_key(key)?;
        self.rtl.set_key(key)
    }

    fn run(&mut self, request: &Request<'_>) -> Result<Outcome, EngineError> {
        let (expected, found) = (self.interpreter.trace(request)?, self.rtl.trace(request)?);
        if let Some(difference) = first_difference(&expected, &found) {
            let (core, entry) = (self.core().name, request.entry);
            panic!("core `{core}`, entry `{entry}`: {difference}\n{difference:#?}");
        }
        self.unvisited.remove(request.entry);
        Ok(found.0)
    }
}

/// Runs every operation with a key of the curve's full length, and is refused in several ways.
fn weierstrass(curve: &str, core: &str) {
    let curve = Curve::builtin(curve).unwrap();
    let firmware = Weierstrass::new(curve).unwrap();
    let scalar = (curve.moduli().get(Modulus::N) * 5u8 / 7u8).to_bytes_be();
    let (secret, hash) = (SecretKey::from_bytes(curve, &scalar).unwrap(), Hash::default_for(curve));
    let digest = hash.digest(&scalar);
    LockStep::check(core, firmware.image(), |engine| {
        let public = firmware.public_key(engine, &secret).unwrap().value;
        assert_eq!(firmware.decompress(engine, &public).unwrap().value, public);
        let mut bytes = public.to_sec1();
        *bytes.last_mut().unwrap() ^= 1;
        let off_curve = PublicKey::from_sec1(curve, &bytes).unwrap();
        assert!(matches!(firmware.decompress(engine, &off_curve), Err(Error::Refused(_))));

        firmware.ecdh(engine, &secret, &public).unwrap();
        assert!(matches!(firmware.ecdh(engine, &secret, &off_curve), Err(Error::Refused(_))));

        let signature = firmware.sign(engine, &secret, hash, &digest).unwrap().value;
        let mut accepts = |key: &PublicKey, signature: &Signature| {
            firmware.verify(engine, key, &digest, signature, false).unwrap().value.is_valid()
        };
        assert!(accepts(&public.compress(), &signature));
        assert!(!accepts(&off_curve, &signature));
        assert!(!accepts(&public, &Signature { s: BigUint::ZERO, ..signature.clone() }));

        if curve.name() == "secp256k1" {
            assert!(!accepts(&public, &Signature { s: BigUint::ONE, ..signature }));
            let schnorr = firmware.schnorr_sign(engine, &secret, &digest, &[7; 32]).unwrap().value;
            let verdict = firmware.schnorr_verify(engine, &public, &digest, &schnorr).unwrap();
            assert!(verdict.value.is_valid());
        }
    });
}

#[test]
fn one_secp256k1_image_on_every_prime_core() {
    for core in CORES.iter().filter(|core| core.field == FieldKind::Prime) {
        weierstrass("secp256k1", core.name);
    }
}

#[test]
fn p256_on_the_fast_core() {
    weierstrass("P-256", "fast");
}

/// Its p is also 1 mod 4, which takes the longer way to a square root.
#[test]
fn p224_whose_a_is_minus_3() {
    weierstrass("P-224", "standard");
}

#[test]
fn brainpool_whose_a_is_general() {
    weierstrass("brainpoolP256r1", "standard");
}

#[test]
fn p521_which_fills_the_wide_core() {
    weierstrass("P-521", "wide");
}

/// Runs every operation, with either form of a point, and is refused off the curve.
fn binary(curve: &str, core: &str) {
    let curve = Curve::builtin(curve).unwrap();
    let firmware = Binary::new(curve).unwrap();
    let scalar = (curve.moduli().get(Modulus::N) * 5u8 / 7u8).to_bytes_be();
    let secret = SecretKey::from_bytes(curve, &scalar).unwrap();
    LockStep::check(core, firmware.image(), |engine| {
        let public = firmware.public_key(engine, &secret).unwrap().value;
        for peer in [&public, &public.compress()] {
            assert_eq!(firmware.decompress(engine, peer).unwrap().value, public);
            for cofactor in [false, true] {
                firmware.ecdh(engine, &secret, peer, cofactor).unwrap();
            }
        }
        let mut bytes = public.to_sec1();
        *bytes.last_mut().unwrap() ^= 1;
        let off_curve = PublicKey::from_sec1(curve, &bytes).unwrap();
        let refusal = firmware.ecdh(engine, &secret, &off_curve, false);
        assert!(matches!(refusal, Err(Error::Refused(_))));
    });
}

#[test]
fn the_six_binary_curves() {
    for degree in [163, 233, 283] {
        for kind in ["K", "B"] {
            binary(&format!("{kind}-{degree}"), &format!("gf{degree}"));
        }
    }
}

#[test]
fn ed25519() {
    let firmware = Ed25519::new().unwrap();
    LockStep::check("standard", firmware.image(), |engine| {
        let key = firmware.signing_key(engine, &Seed::from_bytes(&[7; 32])).unwrap().value;
        let signature = firmware.sign(engine, &key, b"hello").unwrap().value;
        let mut accepts = |key, signature| {
            firmware.verify(engine, key, b"hello", signature).unwrap().value.is_valid()
        };
        assert!(accepts(key.public_key(), &signature));
        assert!(!accepts(key.public_key(), &[0xff; 64]));
        assert!(!accepts(&[0xff; 32], &signature));
    });
}

#[test]
fn x25519() {
    let (firmware, seed) = (X25519::new().unwrap(), Seed::from_bytes(&[7; 32]));
    LockStep::check("standard", firmware.image(), |engine| {
        let public = firmware.public_key(engine, &seed).unwrap().value;
        firmware.agree(engine, &seed, &public).unwrap();
        assert!(matches!(firmware.agree(engine, &seed, &[0; 32]), Err(Error::Refused(_))));
    });
}

#[test]
fn recovery() {
    let curve = Curve::builtin("secp256k1").unwrap();
    let firmware = Scheme::named("recoverable").unwrap().assemble(curve).unwrap();
    LockStep::check("standard", firmware.image(), |engine| {
        let key = PrivateKey::new(curve, &[7; 32]).unwrap();
        let scheme = firmware.signatures(Options::default()).unwrap();
        let message = &mut scheme.message(b"m").unwrap();
        let signature = scheme.sign(engine, &key, message).unwrap().value;
        let point = scheme.recover(engine, message, &signature).unwrap().value;
        firmware.validate(engine, &point).unwrap();
        let compressed = EncodedPoint::new(curve, &[&[2], &point.as_bytes()[1..33]].concat());
        firmware.validate(engine, &compressed.unwrap()).unwrap();
        engine.run(&Request::new("forget", &[])).unwrap();
    });
}

#[test]
fn ed448() {
    let curve = Curve::builtin("Ed448").unwrap();
    let firmware = Scheme::named("ed448ph").unwrap().assemble(curve).unwrap();
    LockStep::check("wide", firmware.image(), |engine| {
        let key = PrivateKey::new(curve, &[7; 57]).unwrap();
        let scheme = firmware.signatures(Options::default()).unwrap().with_context(b"c").unwrap();
        scheme.sign(engine, &key, &mut scheme.message(b"m").unwrap()).unwrap();
    });
}

/// Makes and seals keys, and uses one in every scheme of its curve.
fn sealed(curve: &str) {
    let curve = Curve::builtin(curve).unwrap();
    let vault = Vault::new(curve).unwrap();
    LockStep::check("vault", vault.image(), |engine| {
        vault.attach(engine).unwrap();
        let key = vault.generate(engine, &[7; 32]).unwrap().value;
        let peer = vault
            .import(engine, &PrivateKey::new(curve, &[7; 32]).unwrap(), &[5; 32])
            .unwrap()
            .value;
        assert_eq!(vault.fingerprint(engine).unwrap().value, key.fingerprint());
        let point = &vault.public_key(engine, &key).unwrap().value;
        let text = [19; 200];
        for scheme in Scheme::serving(curve).filter(|scheme| scheme.has_vault(curve)) {
            let firmware = vault.firmware(scheme).unwrap();
            if scheme.agrees() {
                firmware.agree(engine, &key, peer.public_key(), false).unwrap();
            }
            for hash in [None, Some(Hash::Sha512)] {
                let options = Options { hash, ..Options::default() };
                let Ok(signatures) = firmware.signatures(options) else { continue };
                let message = &mut signatures.message(&text).unwrap();
                let signature = signatures.sign(engine, &key, message).unwrap().value;
                if signatures.core_can_digest() {
                    let feed = |sink: &mut dyn Write| sink.write_all(&text);
                    let verdict =
                        vault.verify_stream(engine, scheme, point, feed, &signature, options);
                    assert!(verdict.unwrap().value.is_valid());
                }
            }
        }
        // These serve hosts that drive the core without this API.
        let word = |name| key.inputs().into_iter().find(|it| it.0 == name).unwrap().1;
        let (x, y) = (word("sealed_x"), word("sealed_y"));
        let inputs = ["key_x", "digest", "claimed_r", "claimed_s"].map(|name| (name, x));
        let inputs = [&inputs[..], &[("key_y", y)]].concat();
        let has = |name: &&str| vault.image().entries().iter().any(|it| it.name == *name);
        for entry in ["check_key", "decompress", "schnorr_verify"].into_iter().filter(has) {
            engine.run(&Request::new(entry, &inputs)).unwrap();
        }
    });
}

#[test]
fn the_default_rom_of_the_vault() {
    ["secp256k1", "P-256", "Ed25519", "X25519"].into_iter().for_each(sealed);
}
