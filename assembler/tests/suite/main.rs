//! Tests of the assembler through its public interface.

mod binary;
mod cases;
mod curves;
mod files;
mod limits;
mod mutation;
mod round_trip;
mod schedule;
mod testing;

use ecc19_assembler::{Assembly, Error, NoIncludes, Source};

fn assemble(text: &str) -> Result<Assembly, Error> {
    ecc19_assembler::assemble(&Source::new("test.e19", text), &NoIncludes, &[])
}

/// Assembles a source that leaves the choice of curve to the test.
fn on_secp256k1(text: &str) -> Result<Assembly, Error> {
    assemble(&format!(".curve secp256k1\n{text}"))
}

#[track_caller]
fn assert_refused(result: Result<Assembly, Error>, reason: &str) -> Error {
    let Err(error) = result else { panic!("assembled, despite: {reason}") };
    assert!(error.message().contains(reason), "expected `{reason}`, not:\n{error}");
    error
}
