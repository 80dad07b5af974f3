//! All firmware and examples pass.

use std::{collections::BTreeSet, fmt::Write};

use ecc19_assembler::{Assembly, Claim, Source, assemble};
use ecc19_checker::check;
use ecc19_curves::{Curve, Shape};
use ecc19_firmware::{Library, vault::Vault};
use ecc19_isa::Core;

fn firmware(curve: &Curve) -> Assembly {
    let file = match curve.shape() {
        Shape::Weierstrass(_) => "weierstrass.e19",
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
    Curve::builtins().iter().map(firmware).chain(vaults()).chain(examples)
}

#[test]
fn every_program_passes_and_gives_a_reason_for_each_release() {
    let mut faults = BTreeSet::new();
    for assembly in all() {
        let report = check(&assembly, Core::first_fit(assembly.image.needs()).unwrap());
        faults
            .extend(report.findings.iter().map(|it| format!("{}: {}", it.origin.span, it.message)));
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
