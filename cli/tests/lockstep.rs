//! Every entry of the firmware, in lock-step on the interpreter and on each core that has room.

use std::collections::BTreeSet;

use ecc19_assembler::Curve;
use ecc19_emulator::Interpreter;
use ecc19_firmware::{Error, Hash, PublicKey, SecretKey, Signature, Weierstrass};
use ecc19_hw::{Rtl, first_difference};
use ecc19_isa::{CORES, Core, Engine, EngineError, Image, Modulus, Outcome, Request, Word};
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
    /// Has `scenario` drive `image` on each core that has room, and requires it to run every entry.
    fn check(image: &Image, scenario: impl Fn(&mut dyn Engine)) {
        let cores = Vec::from_iter(CORES.iter().filter(|core| core.admit(image.needs()).is_ok()));
        assert!(!cores.is_empty(), "no core has room for the image");
        for core in cores {
            let mut engine = Self {
                interpreter: Interpreter::new(core),
                rtl: Rtl::new(core, &|step| eprintln!("{step}")).unwrap(),
                unvisited: BTreeSet::new(),
            };
            engine.load(image).unwrap();
            scenario(&mut engine);
            assert!(engine.unvisited.is_empty(), "never run: {:?}", engine.unvisited);
        }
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

/// Signs, verifies and is refused in several ways, with a key of the curve's full length.
fn use_ecdsa(ecdsa: &Weierstrass, engine: &mut dyn Engine, scalar: &BigUint) {
    let curve = ecdsa.curve();
    let hash = Hash::default_for(curve);
    let digest = hash.digest(&scalar.to_bytes_be());
    let secret = SecretKey::from_bytes(curve, &scalar.to_bytes_be()).unwrap();
    let public = ecdsa.public_key(engine, &secret).unwrap().value;
    let signature = ecdsa.sign(engine, &secret, hash, &digest).unwrap().value;

    assert_eq!(ecdsa.decompress(engine, &public).unwrap().value.to_sec1(), public.to_sec1());
    let mut bytes = public.to_sec1();
    *bytes.last_mut().unwrap() ^= 1;
    let off_curve = PublicKey::from_sec1(curve, &bytes).unwrap();
    assert!(matches!(ecdsa.decompress(engine, &off_curve), Err(Error::Refused(_))));

    let mut accepts = |key: &PublicKey, digest: &[u8], signature: &Signature| {
        ecdsa.verify(engine, key, digest, signature, false).unwrap().value.is_valid()
    };
    assert!(accepts(&public.compress(), &digest, &signature));
    assert!(!accepts(&public, &hash.digest(b"another message"), &signature));
    assert!(!accepts(&off_curve, &digest, &signature));
    assert!(!accepts(&public, &digest, &Signature { s: BigUint::ZERO, ..signature.clone() }));
}

#[test]
fn ecdsa_agrees_on_every_built_in_curve_that_a_core_can_hold() {
    let widest = CORES.iter().map(|core| core.max_bits).max().unwrap();
    let mut checked = Vec::new();
    for curve in Curve::builtins() {
        if curve.moduli().precision().bits() <= widest {
            let (ecdsa, n) = (Weierstrass::new(curve).unwrap(), curve.moduli().get(Modulus::N));
            LockStep::check(ecdsa.image(), |engine| {
                for scalar in [n - 1u8, n * 5u8 / 7u8] {
                    use_ecdsa(&ecdsa, engine, &scalar);
                }
            });
            checked.push(curve.name());
        }
    }
    assert!(checked.contains(&"secp256k1"));
}
