//! The examples, run on the interpreter and compared with oracles.

mod secp256k1;
mod tiny;

use std::collections::BTreeSet;

use ecc19_emulator::Interpreter;
use ecc19_isa::{Core, Engine, Image, Request, TrapCause, Word};

const BAD_POINT: u32 = 1;
const BAD_SCALAR: u32 = 2;
const AT_INFINITY: u32 = 3;
const NEXT_NONCE: u32 = 3;

/// An example, loaded and ready to run.
struct Example {
    image: Image,
    engine: Interpreter,
    /// The cycle counts of its successful runs.
    cycles: BTreeSet<u64>,
}

impl Example {
    fn new(name: &str) -> Self {
        Self::on_curve(name, ".curve secp256k1")
    }

    /// The example with its `.curve` line replaced.
    fn on_curve(name: &str, curve: &str) -> Self {
        let mut source = ecc19_examples::source(name).unwrap();
        source.text = source.text.replace(".curve secp256k1", curve);
        let image = ecc19_examples::assemble(&source).unwrap_or_else(|e| panic!("{e}")).image;
        let mut engine = Interpreter::new(Core::first_fit(image.needs()).unwrap());
        engine.load(&image).unwrap();
        Self { image, engine, cycles: BTreeSet::new() }
    }

    /// The outputs or the code of a `FAIL`. Inputs and outputs are in order of declaration.
    fn run(&mut self, values: &[Word]) -> Result<Vec<Word>, u32> {
        assert_eq!(values.len(), self.image.inputs().len());
        let names = self.image.inputs().iter().map(|port| port.name.as_str());
        let inputs: Vec<_> = names.zip(values).collect();
        let request = Request::new(&self.image.entries()[0].name, &inputs);
        let outcome = self.engine.run(&request).unwrap();
        let outputs = outcome.result.map_err(|trap| {
            assert_eq!(trap.cause, TrapCause::Fail);
            trap.code
        })?;
        self.cycles.insert(outcome.cycles);
        Ok(self.image.outputs().iter().map(|port| outputs[&port.name].clone()).collect())
    }

    fn assert_constant_time(&self) {
        assert_eq!(self.cycles.len(), 1, "the runs took {:?} cycles", self.cycles);
    }
}
