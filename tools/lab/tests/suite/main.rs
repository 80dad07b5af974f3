//! Short seeded runs of both tests. `cargo xtask hardening` has the long ones.

mod own;
mod sabotage;
mod shipped;

use ecc19_assembler::{Includes, Source, assemble};
use ecc19_curves::Curve;
use ecc19_isa::Core;
use ecc19_lab::{Bench, Engine, Inputs, Subject, faults, leakage};
use ecc19_program::Program;

/// A program on a core, with its inputs.
struct Rig {
    program: Program,
    core: &'static Core,
    inputs: Inputs,
}

fn bench(engine: Engine) -> Bench<'static> {
    Bench { engine, seed: 17, progress: &|_| () }
}

impl Rig {
    fn of(text: &str, library: &dyn Includes) -> Self {
        let assembly = assemble(&Source::new("own.e19", text), library, &[])
            .unwrap_or_else(|it| panic!("{it}"));
        let (core, inputs) = (
            Core::first_fit(assembly.image.needs()).unwrap(),
            Inputs::on(Some(assembly.curve.clone())),
        );
        Self { program: Program::assembled(assembly, Default::default()), core, inputs }
    }

    fn built_in(curve: &str, core: &str) -> Self {
        let (curve, core) = (Curve::builtin(curve).unwrap(), Core::named(core).unwrap());
        let inputs = Inputs { has_low_weight: true, ..Inputs::on(Some(curve.clone())) };
        Self { program: ecc19_lab::built_in(curve, core).unwrap(), core, inputs }
    }

    fn subject(&self, entry: &str) -> Subject<'_> {
        Subject::new(&self.program, self.core, entry, &self.inputs).unwrap()
    }

    fn leakage(&self, entry: &str, engine: Engine, traces: u64) -> leakage::Report {
        leakage::test(&self.subject(entry), &bench(engine), traces, None).unwrap()
    }

    fn faults(&self, entry: &str, engine: Engine, flips: u64) -> faults::Report {
        faults::test(&self.subject(entry), &bench(engine), flips).unwrap()
    }
}
