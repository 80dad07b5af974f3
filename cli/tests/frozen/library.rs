//! A program that was written against the crates of release 1.

use ecc19_assembler::{Curve, NoIncludes, Source, assemble, disassemble};
use ecc19_emulator::Interpreter;
use ecc19_firmware::{Hash, SecretKey, Weierstrass};
use ecc19_isa::{Core, Engine, Image, Request, TrapCause, Word};
use ecc19_jit::Jit;
use k256::ecdsa::{SigningKey, signature::Signer};

#[test]
fn it_assembles_checks_and_runs_its_own_microcode() {
    let source = Source { name: "prime.e19".into(), text: include_str!("1/prime.e19").into() };
    let assembly = assemble(&source, &NoIncludes, &[]).unwrap();
    let image = Image::from_bytes(include_bytes!("1/prime.bin")).unwrap();
    assert_eq!(assembly.image.to_bytes(), image.to_bytes());
    assert!(disassemble(&image).contains("MUL_PRV_KEY"));

    let core = Core::first_fit(image.needs()).unwrap();
    assert!(!ecc19_checker::check(&assembly, core).findings.is_empty());
    let word = |byte| Word::from_be_bytes(&[byte]).unwrap();
    let engines: [Box<dyn Engine>; 2] =
        [Box::new(Interpreter::new(core)), Box::new(Jit::new(core).unwrap())];
    for mut engine in engines {
        engine.load(&image).unwrap();
        engine.set_key(&word(3)).unwrap();
        let outcome = engine.run(&Request::new("all", &[("a", &word(21)), ("b", &word(7))]));
        assert_eq!(outcome.unwrap().result.unwrap()["keyed"], word(63));
        let trap = engine.run(&Request::new("unreachable", &[])).unwrap().result.unwrap_err();
        assert_eq!((trap.cause, trap.code), (TrapCause::Fail, 19));
    }
}

#[test]
fn it_signs_and_verifies_with_the_firmware() {
    let curve = Curve::builtin("secp256k1").unwrap();
    let firmware = Weierstrass::new(curve).unwrap();
    let mut engine = Interpreter::new(Core::named("standard").unwrap());
    engine.load(firmware.image()).unwrap();

    let secret = SecretKey::from_bytes(curve, &[19; 32]).unwrap();
    let digest = Hash::Sha256.digest(b"message");
    let public = firmware.public_key(&mut engine, &secret).unwrap().value;
    let signature = firmware.sign(&mut engine, &secret, Hash::Sha256, &digest).unwrap().value;
    let verdict = firmware.verify(&mut engine, &public, &digest, &signature, true).unwrap();
    assert!(verdict.value.is_valid());

    let oracle: k256::ecdsa::Signature =
        SigningKey::from_slice(&[19; 32]).unwrap().sign(b"message");
    assert_eq!(signature.to_bytes(curve), oracle.to_bytes().as_slice());
}
