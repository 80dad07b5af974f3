//! What to say about the way a run ended.

use ecc19_isa::{Core, EngineError, Image, Outputs, Trap, TrapCause, Word};
use ecc19_profiler::compare::Divergence;
use ecc19_program::{Interface, Program};
use serde_json::json;

use crate::report::Report;

/// Adds a trap to `report`, and makes its answer no.
pub fn report_trap(program: &Program, report: Report, trap: Trap) -> Report {
    let report = report.refuse().field("trap", trap.to_string());
    let report = report.note(format_args!("trap: {trap}{}", program.locate(trap.address)));
    match trap.cause {
        TrapCause::Budget => report.note("`--budget` allows a longer run"),
        TrapCause::RootSecret => report.note("`--root-secret FILE` gives an emulated vault one"),
        _ => report,
    }
}

/// The report on an error that is the program's fault. Any other is passed on.
pub fn report_fault(program: &Program, core: &Core, error: EngineError) -> anyhow::Result<Report> {
    let EngineError::Unreduced { address, .. } = error else { return Err(error.into()) };
    let message = format!("{error}{}", program.locate(address));
    let report = Report::default().refuse().note(format_args!("error: {message}"));
    Ok(report.field("core", core.name).field("error", message))
}

/// The answer is no.
pub fn report_divergence(program: &Program, core: &Core, divergence: Divergence) -> Report {
    let Divergence { index, address, what } = divergence;
    let (number, place) = (index + 1, program.place(address));
    let fields =
        json!({ "instruction": number, "address": address.0, "place": place, "what": what });
    let report = Report::default().refuse().field("core", core.name);
    report.field("difference", fields).note(format_args!(
        "the engine differs from the interpreter at instruction {number} of the run, \
         address {}: {what}{}",
        address.0,
        program.locate(address)
    ))
}

/// Shows the outputs that the entry can write, and any other that an indexed store has reached.
pub fn report_outputs(image: &Image, interface: &Interface, outputs: &Outputs) -> Report {
    let shown: Vec<_> = (image.outputs().iter())
        .map(|port| (port.name.as_str(), &outputs[&port.name]))
        .filter(|(name, value)| interface.outputs.contains(name) || **value != Word::default())
        .collect();
    let line = |report: Report, (name, value): &_| report.line(format_args!("{name} = {value:#x}"));
    shown.iter().fold(Report::default(), line).outputs(shown)
}

#[cfg(test)]
mod tests {
    use ecc19_assembler::{NoIncludes, Source, assemble};
    use ecc19_isa::{CORES, CodeAddress};

    use super::*;

    #[test]
    fn a_difference_is_a_no_with_its_place() {
        let source = Source::new("main.e19", ".curve P-256\n.entry main\nHALT");
        let program = Program::assembled(assemble(&source, &NoIncludes, &[]).unwrap(), [].into());
        let divergence = Divergence { index: 3, address: CodeAddress(0), what: "r1".into() };
        let (status, _, fields) = report_divergence(&program, &CORES[0], divergence).into_parts();
        let expected =
            json!({ "instruction": 4, "address": 0, "place": "main.e19:3", "what": "r1" });
        assert_eq!((status, &fields["difference"]), (1, &expected));
    }
}
