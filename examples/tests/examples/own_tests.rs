//! Every example passes the tests that it carries, and those of the files that it includes.

use ecc19_assembler::{Includes, Source, Suite, assemble};
use ecc19_emulator::Interpreter;
use ecc19_firmware::Library;
use ecc19_isa::{Core, Engine};

const BLS: (&str, &str) = ("bls12_381.e19", include_str!("../../bls12_381.e19"));

#[test]
fn the_examples_pass_their_own_tests() {
    let includes = |name: &str, from: &str| {
        ecc19_examples::include(name, from).or(Library.include(name, from))
    };
    for &(name, text) in ecc19_examples::PROGRAMS.iter().chain([&BLS]) {
        let source = Source::new(name, text);
        let mut suite = Suite::assemble(&source, &includes, &[], None, &|_| true).unwrap();
        assert!(suite.tests().iter().any(|test| test.origin.span.file() == name), "{name}");
        let mut engine = Interpreter::new(Core::first_fit(suite.assembly.image.needs()).unwrap());
        engine.load(&suite.assembly.image).unwrap();
        for (index, seed) in (0..suite.tests().len()).flat_map(|index| [(index, 1), (index, 2)]) {
            suite.run(index, seed, &mut engine).unwrap().unwrap_or_else(|it| panic!("{it}"));
        }
    }
}

#[test]
fn the_example_with_a_cofactor_passes_the_checker() {
    let assembly = assemble(&Source::new(BLS.0, BLS.1), &Library, &[]).unwrap();
    let report = ecc19_checker::check(&assembly, Core::named("wide").unwrap());
    assert!(report.findings.is_empty(), "{}", report.findings[0]);
}
