//! One trial of a test: draw and give, run, and compare.

use std::collections::BTreeMap;

use ecc19_isa::{CodeAddress, Engine, EngineError, Image, Outputs, Request, Trap, TrapCause, Word};
use num_bigint::BigInt;
use num_traits::Zero;

use super::{
    Failure, Suite,
    draw::draw,
    harness::{self, ONE, RETURNED},
    script::{Callee, Place, Script, port_at},
};
use crate::{
    Error, Origin,
    evaluate::{Environment, Kind, Phase, mismatch},
    expand::WrittenStep,
    parse::ast::{Expr, TestStep},
};

pub fn run(
    Suite { assembly, scripts, slots, environment }: &mut Suite,
    index: usize,
    seed: u64,
    engine: &mut dyn Engine,
) -> Result<Result<(), Failure>, EngineError> {
    environment.begin_trial();
    let (script, image, order) = (&scripts[index], &assembly.image, assembly.curve.moduli());
    let order = order.get(ecc19_isa::Modulus::N).clone().into();
    let inputs = slots.inputs().map(|name| (name.clone(), word((name == ONE).into()))).collect();
    let mut trial = Trial { script, image, environment, order, values: vec![], inputs, key: None };
    if let Err(failure) = trial.prepare(seed) {
        return Ok(Err(failure));
    }
    let entry = match &script.callee {
        Callee::Entry(name) => name.clone(),
        Callee::Routines(_) => harness::entry_name(index),
    };
    let inputs: Vec<_> = trial.inputs.iter().map(|(name, word)| (name.as_str(), word)).collect();
    trial.key.iter().try_for_each(|key| engine.set_key(key))?;
    let ending = engine.run(&Request::new(&entry, &inputs));
    let cleared = trial.key.iter().try_for_each(|_| engine.set_key(&Word::default()));
    let verdict = match ending {
        Ok(outcome) => trial.judge(outcome.result),
        Err(error @ EngineError::Unreduced { address, .. }) => {
            Err(trial.stopped(error.to_string(), Some(address)))
        }
        Err(EngineError::MissingInput { name, .. }) => {
            Err(trial.stopped(format!("this reads the input `{name}`, which was not given"), None))
        }
        Err(error) => return Err(error),
    };
    cleared.map(|()| verdict)
}

fn word(number: u32) -> Word {
    Word::from_fn(|limb| if limb == 0 { number } else { 0 })
}

struct Trial<'a> {
    script: &'a Script,
    image: &'a Image,
    environment: &'a mut Environment,
    /// The curve's n.
    order: BigInt,
    /// What a failure shows.
    values: Vec<(String, BigInt)>,
    inputs: BTreeMap<String, Word>,
    key: Option<Word>,
}

impl Trial<'_> {
    fn prepare(&mut self, seed: u64) -> Result<(), Failure> {
        let is_input = |step: &TestStep| !matches!(step, TestStep::Get(..) | TestStep::Expect(..));
        let steps = self.script.steps.iter().take_while(|(written, _)| is_input(&written.step));
        for (position, (written, place)) in steps.enumerate() {
            self.settle(written)?;
            match (&written.step, place) {
                (TestStep::Random(name, range), _) => {
                    let (least, most) = match range {
                        Some((least, most)) => {
                            (self.number(least, written)?, self.number(most, written)?)
                        }
                        None => (BigInt::from(1), &self.order - 1),
                    };
                    if least > most {
                        return Err(self.failure(&written.origin, "the range is empty"));
                    }
                    self.define(&name.text, draw(seed, position, &least, &most), written);
                }
                (TestStep::Give(target, value), Some(place)) => {
                    let value = self.number(value, written)?;
                    self.values.push((format!("given {}", target.span.text()), value.clone()));
                    self.give(*place, &value).map_err(|it| self.failure(&written.origin, it))?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn give(&mut self, place: Place, value: &BigInt) -> Result<(), &'static str> {
        let word = value.to_biguint().ok_or("the value is negative; reduce it with `%`")?;
        let bits = self.image.precision().word_bits();
        let word = Word::from_biguint(&word).filter(|word| word.fits(bits));
        let word = word.ok_or("the value does not fit a word")?;
        let slot = self.script.given.iter().position(|&it| it == place);
        let name = match (&self.script.callee, slot) {
            (_, None) if *value >= self.order => return Err("the key is not below n"),
            (_, None) => {
                self.key = Some(word);
                return Ok(());
            }
            (Callee::Routines(_), Some(slot)) => harness::input_name(slot),
            (Callee::Entry(_), _) => {
                port_at(self.image.inputs(), place).expect("the script has checked").name.clone()
            }
        };
        self.inputs.insert(name, word);
        Ok(())
    }

    fn judge(&mut self, result: Result<Outputs, Trap>) -> Result<(), Failure> {
        let (last, _) = self.script.steps.last().expect("a test checks something");
        let outputs = match (result, &last.step) {
            (Ok(_), TestStep::Trap(_)) => {
                return Err(self.failure(&last.origin, "the run did not trap"));
            }
            (Err(_), TestStep::Trap(None)) => return Ok(()),
            (Err(trap), TestStep::Trap(Some(code))) => {
                let code = self.number(code, last)?;
                if trap.cause == TrapCause::Fail && code == trap.code.into() {
                    return Ok(());
                }
                let failure =
                    self.failure(&last.origin, format!("expected FAIL {code}, not {trap}"));
                return Err(Failure { stopped_at: Some(trap.address), ..failure });
            }
            (Err(trap), _) => return Err(self.stopped(format!("trap: {trap}"), Some(trap.address))),
            (Ok(outputs), _) => outputs,
        };
        if matches!(self.script.callee, Callee::Routines(_)) && outputs[RETURNED] != word(1) {
            return Err(self.stopped("the routine halted, and did not return".into(), None));
        }
        self.script.steps.iter().try_for_each(|(step, place)| self.check(step, *place, &outputs))
    }

    fn check(
        &mut self,
        written: &WrittenStep,
        place: Option<Place>,
        outputs: &Outputs,
    ) -> Result<(), Failure> {
        let (TestStep::Get(_, subject) | TestStep::Expect(subject, _)) = &written.step else {
            return Ok(());
        };
        self.settle(written)?;
        let found = match place {
            Some(place) => outputs[&self.output_name(place)].to_biguint().into(),
            None => self.number(subject, written)?,
        };
        let message = match &written.step {
            TestStep::Expect(_, Some(expected)) => {
                let expected = self.number(expected, written)?;
                if found == expected {
                    return Ok(());
                }
                self.values.extend([("found".into(), found), ("expected".into(), expected)]);
                "the values differ"
            }
            TestStep::Expect(_, None) if found.is_zero() => "this does not hold",
            TestStep::Get(name, _) => {
                self.define(&name.text, found, written);
                return Ok(());
            }
            _ => return Ok(()),
        };
        Err(self.failure(&written.origin, message))
    }

    fn output_name(&self, place: Place) -> String {
        let name = match self.script.callee {
            Callee::Entry(_) => port_at(self.image.outputs(), place).map(|port| port.name.clone()),
            Callee::Routines(_) => {
                self.script.read.iter().position(|&it| it == place).map(harness::output_name)
            }
        };
        name.expect("the script has checked")
    }

    fn define(&mut self, name: &str, value: BigInt, written: &WrittenStep) {
        self.environment.variables[written.variable] = Some(value.clone());
        self.values.push((name.into(), value));
    }

    fn settle(&mut self, written: &WrittenStep) -> Result<(), Failure> {
        let settled = self.environment.settle(written.names.clone());
        let origin = |error: &Error| written.context.trail.to(error.span());
        settled.map_err(|error| self.failure(&origin(&error), error.message()))
    }

    /// A wrong result can leave an expression without a value, as when it has no inverse.
    fn number(&mut self, expression: &Expr, written: &WrittenStep) -> Result<BigInt, Failure> {
        let value = match written.step {
            TestStep::Expect(..) => self.environment.expected(expression, &written.context),
            _ => self.environment.value(Phase::Linking, expression, &written.context),
        };
        let number = value.and_then(|value| match value.kind {
            Kind::Number => Ok(value.integer),
            kind => Err(mismatch(expression, Kind::Number, kind)),
        });
        number.map_err(|error| self.failure(&written.origin, error.message()))
    }

    fn failure(&self, origin: &Origin, message: impl Into<String>) -> Failure {
        let (origin, message, values) = (origin.clone(), message.into(), self.values.clone());
        Failure { origin, message, stopped_at: None, values }
    }

    /// A failure of the run itself, which is laid to the test's first call.
    fn stopped(&self, message: String, stopped_at: Option<CodeAddress>) -> Failure {
        let call = self.script.steps.iter().find(|(it, _)| matches!(it.step, TestStep::Call(_)));
        let (call, _) = call.expect("a test calls something");
        Failure { stopped_at, ..self.failure(&call.origin, message) }
    }
}
