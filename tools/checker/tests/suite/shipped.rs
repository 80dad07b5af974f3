//! All firmware and examples pass.

use std::{collections::BTreeSet, fmt::Write};

use ecc19_assembler::{Assembly, Claim, Source, assemble};
use ecc19_checker::{Cycles, check};
use ecc19_curves::{Curve, Shape};
use ecc19_emulator::Interpreter;
use ecc19_firmware::{
    Hash, KnownKeys, Library, SecretKey, Weierstrass, curve25519::X25519, scheme::Scheme,
    vault::Vault,
};
use ecc19_isa::{CORES, Core, Engine, Request};

fn firmware(curve: &Curve) -> Assembly {
    let file = match curve.shape() {
        Shape::Weierstrass(_) => "weierstrass.e19",
        Shape::Edwards(_) if curve.name() == "Ed448" => "ed448.e19",
        Shape::Edwards(_) => "ed25519.e19",
        Shape::Montgomery(_) => "x25519.e19",
        _ => "binary.e19",
    };
    let switches =
        ["LOW_S", "SCHNORR"].map(|name| (name.into(), (curve.name() == "secp256k1").into()));
    let text = format!(".curve {}\n.include \"{file}\"\n", curve.name());
    assemble(&Source::new(curve.name(), text), &Library, &switches).unwrap()
}

/// The vault's firmware on every built-in curve that it serves, and on one with a cofactor.
fn vaults() -> impl Iterator<Item = Assembly> {
    let served = Curve::builtins().iter().filter(|curve| Vault::serves(curve));
    let definitions = include_str!("../../../../firmware/tests/vault/curves.e19");
    served.map(Curve::name).chain(["W-25519"]).map(move |name| {
        let text = format!("{definitions}.curve {name}, 256\n.include \"vault.e19\"\n");
        assemble(&Source::new(name, text), &Library, &[]).unwrap()
    })
}

fn all() -> impl Iterator<Item = Assembly> {
    let examples =
        ecc19_examples::PROGRAMS.iter().map(|(name, _)| ecc19_examples::source(name).unwrap());
    let examples = examples.map(|source| ecc19_examples::assemble(&source).unwrap());
    let boots = ["P-256", "secp256k1", "P-521", "Ed25519"].map(secure_boot);
    let recoveries = ["secp256k1", "P-224", "P-521"].map(|name| {
        let recoverable = Scheme::named("recoverable").unwrap();
        recoverable.assemble(Curve::builtin(name).unwrap()).unwrap().assembly().clone()
    });
    let known = KnownKeys::new(Curve::builtin("P-256").unwrap()).unwrap();
    let combs = [known.assembly().clone(), X25519::new().unwrap().assembly().clone()];
    let others = vaults().chain(combs).chain(examples).chain(boots).chain(recoveries);
    Curve::builtins().iter().map(firmware).chain(others)
}

fn secure_boot(curve: &str) -> Assembly {
    let text = format!(".curve {curve}\n.include \"secure_boot.e19\"\n");
    assemble(&Source::new(curve, text), &Library, &[]).unwrap()
}

#[test]
fn the_image_for_secure_boot_has_no_secret() {
    for image in ["P-256", "Ed25519"].map(|curve| secure_boot(curve).image) {
        assert!(image.inputs().iter().all(|port| !port.secret));
        assert!(image.entries().iter().all(|it| !image.footprint(&it.name).unwrap().uses_key()));
    }
}

#[test]
fn every_verification_keeps_within_its_bounds() {
    for name in ["secp256k1", "P-256", "P-224"] {
        let (curve, core) = (Curve::builtin(name).unwrap(), Core::named("fast").unwrap());
        let (firmware, engine) = (Weierstrass::new(curve).unwrap(), &mut Interpreter::new(core));
        let mut entries = check(firmware.assembly(), core).entries.into_iter();
        let bounds = entries.find(|it| it.0 == "verify").and_then(|it| it.1).unwrap();
        engine.load(firmware.image()).unwrap();
        for byte in 1..9 {
            let (key, digest) =
                (SecretKey::from_bytes(curve, &[byte; 27]).unwrap(), [byte - 1; 32]);
            let point = firmware.public_key(engine, &key).unwrap().value;
            let signature = firmware.sign(engine, &key, Hash::Sha256, &digest).unwrap().value;
            let verdict = firmware.verify(engine, &point, &digest, &signature, false).unwrap();
            assert!(verdict.value.is_valid());
            assert!((bounds.least..=bounds.most.unwrap()).contains(&verdict.cycles), "{name}");
        }
    }
}

/// `.turns` is trusted, so the one in the library is held against the scalar that takes the most.
#[test]
fn the_recoding_of_zero_takes_just_the_turns_that_it_declares_and_then_leaves() {
    let text = ".curve P-256\n.include \"wnaf.e19\"\n.const positions, 2 ** 256 - 1\n.entry main\n\
        LOAD r27, positions\nwnaf_mark_vartime r28, ZERO, r27\nHALT";
    let assembly = assemble(&Source::new("zero", text), &Library, &[]).unwrap();
    let [limit] = &assembly.debug.turn_limits[..] else { panic!() };
    let mut engine = Interpreter::new(&CORES[0]);
    engine.load(&assembly.image).unwrap();
    let mut run = engine.start(&Request::new("main", &[])).unwrap();
    let places = std::iter::from_fn(|| Some(run.pc()).filter(|_| run.step().is_some()));
    assert_eq!(places.filter(|&it| it == limit.address).count(), limit.most as usize + 1);
}

#[test]
fn every_program_passes_and_gives_a_reason_for_each_release() {
    let mut faults = BTreeSet::new();
    for assembly in all() {
        let report = check(&assembly, Core::first_fit(assembly.image.needs()).unwrap());
        faults
            .extend(report.findings.iter().map(|it| format!("{}: {}", it.origin.span, it.message)));
        let is_unbounded = |cycles: &Option<Cycles>| cycles.is_some_and(|it| it.most.is_none());
        let verifying =
            report.entries.iter().filter(|it| it.0.contains("verify") || it.0 == "recover");
        faults.extend(
            verifying.filter(|it| is_unbounded(&it.1)).map(|it| format!("{} has no bound", it.0)),
        );
        for annotation in &assembly.debug.annotations {
            let span = &annotation.origin.span;
            let reason = span.line_text().split_once(';').map_or("", |(_, comment)| comment);
            let is_trusted = matches!(annotation.claim, Claim::Declassified | Claim::Form(..));
            if is_trusted && reason.split_whitespace().count() < 3 {
                faults.insert(format!("{span}: no reason is given"));
            }
        }
    }
    let list = faults.iter().fold(String::new(), |mut all, it| {
        writeln!(all, "{it}").unwrap();
        all
    });
    assert!(faults.is_empty(), "\n{list}");
}
