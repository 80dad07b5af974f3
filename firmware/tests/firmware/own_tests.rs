//! The tests in the microcode pass, and find a wrong sign where it is. The scheduled formulas keep up
//! with those that are ordered by hand.

use ecc19_assembler::{Includes, Source, Suite, assemble};
use ecc19_emulator::Interpreter;
use ecc19_firmware::{Library, library};
use ecc19_isa::{Core, Engine, Request};

const CURVES: [&str; 2] = [include_str!("../curves/tiny.e19"), include_str!("../vault/curves.e19")];

fn source(curve: &str, files: &[&str]) -> Source {
    let includes: String = files.iter().map(|file| format!(".include \"{file}.e19\"\n")).collect();
    // Checking a definition takes long, so a built-in curve goes without.
    let definitions = CURVES.into_iter().filter(|it| it.contains(&format!(".defcurve {curve}\n")));
    Source::new(curve, format!("{}.curve {curve}\n{includes}", definitions.collect::<String>()))
}

/// The titles of the tests that fail, each with its report.
fn failures(source: &Source, includes: &dyn Includes, trials: u64) -> Vec<(String, String)> {
    let suite = Suite::assemble(source, includes, &[], None, &|_| true);
    let mut suite = suite.unwrap_or_else(|error| panic!("{error}"));
    let mut engine = Interpreter::new(Core::first_fit(suite.assembly.image.needs()).unwrap());
    engine.load(&suite.assembly.image).unwrap();
    assert!(!suite.tests().is_empty());
    let tests = suite.tests().into_iter().enumerate().filter_map(|(index, test)| {
        let failure =
            (0..trials).find_map(|seed| suite.run(index, seed, &mut engine).unwrap().err());
        Some((test.name, failure?.to_string()))
    });
    tests.collect()
}

#[test]
fn the_librarys_tests_pass_on_every_kind_of_curve() {
    let whole = &["weierstrass", "jacobian_to_affine"][..];
    let routines = &["point", "window", "double_scalar", "jacobian_to_affine"][..];
    for (curve, files, trials) in [
        ("secp256k1", whole, 2),
        ("P-224", whole, 2),
        ("brainpoolP384r1", whole, 1),
        ("five", whole, 40),
        ("glv_small_n", whole, 40),
        ("minus_3", whole, 40),
        ("any_a", whole, 40),
        ("cofactor_4", routines, 40),
        ("cofactor_3", routines, 40),
        ("P-256, 256", &["vault"], 1),
        ("Ed25519", &["ed25519"], 2),
        ("X25519", &["montgomery_comb"], 2),
        ("P-256", &["secure_boot", "known_key"], 1),
        ("Ed448", &["ed448"], 1),
        ("X448", &["x448"], 1),
        ("P-256", &["recovery"], 2),
        ("K-163", &["binary"], 4),
        ("B-283", &["binary"], 2),
    ] {
        let failures = failures(&source(curve, files), &Library, trials);
        let reports: Vec<_> = failures.into_iter().map(|(_, report)| report).collect();
        assert!(reports.is_empty(), "{curve}: {}", reports.join("\n"));
    }
}

#[test]
fn the_library_has_registers_enough_for_the_order_written() {
    let routines = &["projective", "jacobian_to_affine"][..];
    let cases = [("secp256k1", routines), ("P-256", routines), ("brainpoolP256r1", routines)];
    for (curve, files) in cases.into_iter().chain([("X25519", &["x25519"][..])]) {
        let mut source = source(curve, files);
        source.text += ".keeporder\n.scratch key\n.scratch flag";
        assert_eq!(failures(&source, &Library, 1), [], "{curve}");
    }
}

#[test]
fn a_wrong_sign_fails_the_test_of_its_routine_and_no_other() {
    for (curve, file, routine, stride) in [
        ("secp256k1", "projective", "projective_add", 3),
        ("secp256k1", "projective", "projective_double", 3),
        ("P-256", "projective", "projective_add", 7),
        ("P-256", "projective", "projective_double", 7),
        ("P-256", "jacobian", "jacobian_add_vartime", 1),
        ("X25519", "montgomery", "montgomery_ladder", 2),
    ] {
        let source = source(curve, &[file]);
        let debug = assemble(&source, &Library, &[]).unwrap().debug;
        let code = &debug.routines.iter().find(|it| it.name == routine).unwrap().code;
        let origins = &debug.code[code.start.0 as usize..code.end.0 as usize];
        // A macro's line belongs to other routines too.
        let own = origins.iter().filter(|it| it.frames().all(|it| it.span.text().contains(".e19")));
        let is_sum = |text: &str| text.starts_with("ADDP ") || text.starts_with("SUBP ");
        let sums: Vec<_> = own.map(|it| &it.span).filter(|it| is_sum(it.text())).collect();
        assert!(sums.len() >= 7, "{routine}");
        for span in sums.into_iter().step_by(stride) {
            let seeded = |name: &str, _: &str| {
                let mut lines: Vec<_> =
                    library(name).unwrap().text.lines().map(String::from).collect();
                if name == span.file() {
                    let other = if span.text().starts_with("ADDP") { "SUBP" } else { "ADDP" };
                    lines[span.line() - 1]
                        .replace_range(span.bytes().start..span.bytes().start + 4, other);
                }
                Ok(Source::new(name, lines.join("\n")))
            };
            let failures = failures(&source, &seeded, 2);
            assert!(!failures.is_empty(), "{span}");
            assert!(
                failures.iter().all(|(title, _)| title.starts_with(routine)),
                "{span}: {failures:?}"
            );
        }
    }
}

#[test]
fn the_published_formulas_keep_up_with_those_ordered_by_hand() {
    let text = include_str!("../programs/published.e19");
    for curve in ["secp256k1", "P-256", "brainpoolP256r1"] {
        let source = Source::new(
            "published.e19",
            text.replace(".curve secp256k1", &format!(".curve {curve}")),
        );
        let [by_hand, scheduled] = [&[("ECC19_HARDENED".into(), 1.into())][..], &[]]
            .map(|defines| assemble(&source, &Library, defines).unwrap().image);
        // With the step that adds up Y3, a core waits for the last product at each return. The deeper
        // its multiplier's pipeline, the more that costs.
        for (name, percent) in [("wide", 105), ("standard", 109), ("fast", 112)] {
            let core = Core::named(name).unwrap();
            let cycles = |image, entry: &str| {
                let mut engine = Interpreter::new(core);
                engine.load(image).unwrap();
                engine.run(&Request::new(entry, &[])).unwrap().cycles
            };
            for entry in ["adds", "doubles"] {
                let limit = cycles(&by_hand, entry);
                assert!(cycles(&scheduled, entry) <= limit, "{entry} on {curve} and {core}");
                let whole = cycles(&scheduled, &format!("{entry}_as_published"));
                assert!(curve != "secp256k1" || 100 * whole <= percent * limit, "{entry}, {core}");
            }
        }
    }
}
