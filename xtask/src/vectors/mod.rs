//! Public test vectors, run by the firmware on the interpreter and on the RTL.
//!
//! Each file format has a module that turns its text into [`Case`]s. The files are not part of the
//! project: they are read from a folder that the user names.

mod case;
mod secp256k1_json;

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result, ensure};
use ecc19_assembler::Curve;
use ecc19_emulator::Interpreter;
use ecc19_firmware::Weierstrass;
use ecc19_hw::Rtl;
use ecc19_isa::{Core, Engine};

use self::case::{Case, Check};

type Parser = fn(&str) -> Result<Vec<Case>>;

/// Each file's name, and the reader of its format.
const FILES: &[(&str, Parser)] = &[("secp256k1-ecdsa.json", secp256k1_json::parse)];

/// How many of a curve's positive cases the RTL runs, evenly spread. It runs every refusal.
const RTL_SAMPLE: usize = 40;

/// Runs every file in `folder`, and fails if one is missing or any result differs.
pub fn run(folder: &Path) -> Result<()> {
    let mut by_curve: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (name, parse) in FILES {
        for mut case in read(&folder.join(name), *parse)? {
            case.name = format!("{name}: {}", case.name);
            by_curve.entry(case.curve.clone()).or_default().push(case);
        }
    }
    let mut failures = 0;
    for (curve, cases) in &by_curve {
        println!("{curve}");
        failures += run_curve(curve, cases)?;
        print_left_out(cases);
    }
    ensure!(failures == 0, "{failures} runs did not give the expected result");
    Ok(())
}

fn read(path: &Path, parse: Parser) -> Result<Vec<Case>> {
    let cases = fs::read_to_string(path).map_err(Into::into).and_then(|text| parse(&text));
    cases.with_context(|| format!("cannot read {}", path.display()))
}

/// Gives the number of failures.
fn run_curve(name: &str, cases: &[Case]) -> Result<usize> {
    let all: Vec<_> = cases
        .iter()
        .filter_map(|case| Some((case.name.as_str(), case.check.as_ref().ok()?)))
        .collect();
    if all.is_empty() {
        return Ok(0);
    }
    let (refusals, others): (Vec<_>, Vec<_>) =
        all.iter().partition(|(_, check)| check.is_refusal());
    let stride = others.len().div_ceil(RTL_SAMPLE).max(1);
    let sample: Vec<_> = others.into_iter().step_by(stride).chain(refusals).collect();

    let curve = Curve::builtin(name).with_context(|| format!("{name} is not a built-in curve"))?;
    let ecdsa = Weierstrass::new(curve)?;
    let core = Core::first_fit(ecdsa.image().needs())?;
    let failures = run_on("interpreter", &mut Interpreter::new(core), &ecdsa, &all)?;
    let mut rtl = Rtl::new(core, &|progress| eprintln!("{progress}"))?;
    Ok(failures + run_on("RTL", &mut rtl, &ecdsa, &sample)?)
}

/// Prints each failure and then the totals. Gives the number of failures.
fn run_on(
    label: &str,
    engine: &mut dyn Engine,
    ecdsa: &Weierstrass,
    checks: &[(&str, &Check)],
) -> Result<usize> {
    engine.load(ecdsa.image())?;
    let mut failures = 0;
    for (name, check) in checks {
        if let Err(error) = check.run(ecdsa, engine) {
            println!("  FAILED on the {label}: {name}: {error:#}");
            failures += 1;
        }
    }
    let refusals = checks.iter().filter(|(_, check)| check.is_refusal()).count();
    println!(
        "  {:>5} ran on the {label} ({refusals} to be refused), {failures} failed",
        checks.len()
    );
    Ok(failures)
}

fn print_left_out(cases: &[Case]) {
    let mut counts: BTreeMap<_, usize> = BTreeMap::new();
    for reason in cases.iter().filter_map(|case| case.check.as_ref().err()) {
        *counts.entry(reason).or_default() += 1;
    }
    for (reason, count) in counts {
        println!("  {count:>5} left out: {reason}");
    }
}
