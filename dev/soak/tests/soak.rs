//! The soak passes on a right engine, catches a wrong one, and replays what it caught.

use std::{num::NonZero, ops::Range, process::Command};

use ecc19_curves::Curve;
use ecc19_emulator::Interpreter;
use ecc19_isa::{Core, Engine, EngineError, Image, Outcome, Request, Word};
use ecc19_jit::Jit;
use ecc19_soak::{NewEngine, Operation, Plan, Report};
use indicatif::ProgressBar;

fn soak(cases: Range<u64>, curve: Option<&str>, threads: usize, engine: NewEngine<'_>) -> Report {
    let plan = Plan::new(19, cases, curve.map(|name| Curve::builtin(name).unwrap()));
    ecc19_soak::run(&plan, NonZero::new(threads).unwrap(), engine, &ProgressBar::hidden()).unwrap()
}

#[test]
fn the_jit_agrees_with_the_oracles_on_every_built_in_curve() {
    let report = soak(0..1000, None, 1, &|core| Ok(Box::new(Jit::new(core)?)));
    assert_eq!(report.differences.len(), 0);
    for curve in Curve::builtins() {
        assert!(report.tallies.contains_key(curve.name()), "{} has no share", curve.name());
    }
    let all = report.all();
    assert_eq!(all.total(), 1000);
    assert!(all.refused > 0 && !all.operations.contains(&0), "{all:?}");
}

/// An engine that spoils the outcome of each run.
struct Wrong(Interpreter, fn(&mut Outcome));

impl Engine for Wrong {
    fn core(&self) -> &Core {
        self.0.core()
    }

    fn load(&mut self, image: &Image) -> Result<(), EngineError> {
        self.0.load(image)
    }

    fn set_key(&mut self, key: &Word) -> Result<(), EngineError> {
        self.0.set_key(key)
    }

    fn run(&mut self, request: &Request<'_>) -> Result<Outcome, EngineError> {
        let mut outcome = self.0.run(request)?;
        self.1(&mut outcome);
        Ok(outcome)
    }
}

fn with_wrong_outputs(core: &Core) -> Result<Box<dyn Engine>, EngineError> {
    Ok(Box::new(Wrong(Interpreter::new(core), |outcome| {
        for word in outcome.result.iter_mut().flat_map(|outputs| outputs.values_mut()) {
            let flipped = word.to_biguint() ^ num_bigint::BigUint::from(2u8);
            *word = Word::from_be_bytes(&flipped.to_bytes_be()).unwrap();
        }
    })))
}

fn never_refusing(core: &Core) -> Result<Box<dyn Engine>, EngineError> {
    Ok(Box::new(Wrong(Interpreter::new(core), |outcome| {
        if outcome.result.is_err() {
            outcome.result = Ok([("ecc19_valid".into(), Word::from(1))].into());
        }
    })))
}

#[test]
fn one_wrong_bit_is_caught_in_every_operation_that_has_an_output() {
    for curve in ["secp256k1", "brainpoolP256r1", "Ed25519", "X25519", "Ed448", "X448", "sect163k1"]
    {
        let report = soak(0..12, Some(curve), 1, &with_wrong_outputs);
        for operation in [Operation::PublicKey, Operation::Sign, Operation::Ecdh] {
            let ran = report.all().operations[operation as usize] > 0;
            let caught = report.differences.iter().any(|it| it.operation == operation);
            assert_eq!(caught, ran, "{operation:?} on {curve}");
        }
    }
}

#[test]
fn accepting_a_corrupted_signature_is_caught() {
    for curve in ["secp256k1", "brainpoolP256r1", "Ed25519"] {
        let report = soak(0..30, Some(curve), 1, &never_refusing);
        let accepted = "the engine gave \"valid\", and the oracle a refusal";
        assert!(report.differences.iter().any(|it| it.detail == accepted), "{curve}");
    }
}

#[test]
fn a_case_is_the_same_on_any_thread_and_when_replayed() {
    let differences = |cases, curve, threads| -> Vec<_> {
        let report = soak(cases, curve, threads, &with_wrong_outputs);
        report.differences.iter().map(ToString::to_string).collect()
    };
    let found = differences(190..200, None, 1);
    assert_eq!(differences(190..200, None, 3), found);
    let replayed = differences(199..200, Some("sect283r1"), 1);
    assert_eq!(replayed.first(), found.last());
    let command = "cargo xtask soak --seed 19 --curve sect283r1 --first 199 --operations 1";
    assert!(replayed[0].ends_with(command), "{}", replayed[0]);
}

#[test]
fn the_command_runs_a_replay_and_refuses_bad_options() {
    let run = |arguments: &str| {
        Command::new(env!("CARGO_BIN_EXE_ecc19-soak")).args(arguments.split(' ')).output().unwrap()
    };
    let replay = run("--seed 7 --curve x25519 --first 199 --operations 1");
    assert!(replay.status.success());
    assert!(String::from_utf8_lossy(&replay.stdout).contains("operations: 1, differences: 0"));
    for (arguments, cause) in [
        ("--curve P-255", "the built-in curves are"),
        ("--operations 0", "--operations"),
        ("--first 18446744073709551615", "below 2^64"),
    ] {
        let output = run(arguments);
        assert!(!output.status.success());
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{arguments}");
    }
}
