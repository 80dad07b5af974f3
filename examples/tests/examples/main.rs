//! The examples, run on the interpreter and compared with oracles.

mod binary_edwards;
mod child_key;
mod manual;
mod own_tests;
mod secp256k1;
mod testbench;
mod tiny;

use std::collections::{BTreeMap, BTreeSet};

use ecc19_assembler::Source;
use ecc19_emulator::Interpreter;
use ecc19_isa::{Core, Engine, Image, Request, TrapCause, Word};
use num_bigint::BigInt;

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
        Self::assemble(&source, &[])
    }

    fn assemble(source: &Source, defines: &[(String, BigInt)]) -> Self {
        let assembly = ecc19_assembler::assemble(source, &ecc19_examples::include, defines);
        let image = assembly.unwrap_or_else(|e| panic!("{e}")).image;
        let mut engine = Interpreter::new(Core::first_fit(image.needs()).unwrap());
        engine.load(&image).unwrap();
        Self { image, engine, cycles: BTreeSet::new() }
    }

    /// The outputs or the code of a `FAIL`. Inputs and outputs are in order of declaration.
    fn run(&mut self, values: &[Word]) -> Result<Vec<Word>, u32> {
        assert_eq!(values.len(), self.image.inputs().len());
        let image = self.image.clone();
        let names = image.inputs().iter().map(|port| port.name.as_str());
        let inputs: Vec<_> = names.zip(values).collect();
        let outputs = self.run_entry(&image.entries()[0].name, &inputs)?;
        Ok(image.outputs().iter().map(|port| outputs[&port.name].clone()).collect())
    }

    /// The same for any entry, with inputs and outputs by name.
    fn run_entry(
        &mut self,
        entry: &str,
        inputs: &[(&str, &Word)],
    ) -> Result<BTreeMap<String, Word>, u32> {
        let outcome = self.engine.run(&Request::new(entry, inputs)).unwrap();
        let outputs = outcome.result.map_err(|trap| {
            assert_eq!(trap.cause, TrapCause::Fail);
            trap.code
        })?;
        self.cycles.insert(outcome.cycles);
        Ok(outputs)
    }

    fn assert_constant_time(&self) {
        assert_eq!(self.cycles.len(), 1, "the runs took {:?} cycles", self.cycles);
    }
}
