//! Public test vectors, run by the firmware on the interpreter, the JIT and the RTL.
//!
//! Each file format has a module that turns its text into [`Case`]s. The files are not part of the
//! project: they are read from a folder that the user names.

mod acvp;
mod bip340_csv;
mod bls;
mod case;
mod claim;
mod curve25519;
mod hashes;
mod nist;
mod rfc6979;
mod rfc8032;
mod secp256k1_json;

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result, ensure};
use ecc19_assembler::Curve;
use ecc19_emulator::Interpreter;
use ecc19_firmware::scheme::{Firmware, Scheme};
use ecc19_hw::Rtl;
use ecc19_isa::{Core, Engine};
use ecc19_jit::Jit;

use self::{case::Case, claim::Claim};

type Parser = fn(&str) -> Result<Vec<Case>>;

/// Each file's name, and the reader of its format.
const FILES: &[(&str, Parser)] = &[
    ("secp256k1-ecdsa.json", secp256k1_json::parse),
    ("bip340.csv", bip340_csv::parse),
    ("nist-SigGen.txt", nist::signatures),
    ("nist-SigVer.rsp", nist::verifications),
    ("nist-KeyPair.rsp", nist::key_pairs),
    ("nist-PKV.rsp", nist::public_keys),
    ("nist-ECC-CDH.txt", nist::agreements),
    ("ed25519.txt", curve25519::parse_ed25519),
    ("x25519.json", curve25519::parse_x25519),
    ("rfc6979.json", rfc6979::parse),
    ("rfc8032-ed25519ctx.json", |text| rfc8032::parse(text, "Ed25519", None)),
    ("rfc8032-ed25519ph.json", |text| rfc8032::parse(text, "Ed25519", Some("ed25519ph"))),
    ("rfc8032-ed448.json", |text| rfc8032::parse(text, "Ed448", None)),
    ("rfc8032-ed448ph.json", |text| rfc8032::parse(text, "Ed448", Some("ed448ph"))),
    ("acvp-EDDSA-SigGen-1.0.json", acvp::signatures),
    ("acvp-XECDH-SSC-RFC7748.json", acvp::agreements),
];

/// How many of a curve's cases in one file the RTL runs, evenly spread: so many that must succeed,
/// and as many that must be refused.
const RTL_SAMPLE: usize = 2;

/// A case that can run: its file, its place there, and its claim.
type Runnable<'a> = (&'a str, &'a str, &'a Claim);

/// Runs every file in `folder`, and fails if one is missing or any result differs.
pub fn run(folder: &Path) -> Result<()> {
    let mut by_curve: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (file, parse) in FILES {
        for case in read(&folder.join(file), *parse)? {
            by_curve.entry((case.curve.clone(), case.scheme)).or_default().push((*file, case));
        }
    }
    let (mut all_ran, mut all_left_out, mut failures) =
        (0, 0, hashes::run(folder)? + bls::run(folder)?);
    for ((name, scheme), cases) in &by_curve {
        let firmware = Curve::builtin(name).map(|curve| assemble(curve, *scheme)).transpose()?;
        let (mut runnable, mut left_out) = (Vec::new(), BTreeMap::<_, usize>::new());
        for (file, case) in cases {
            match admit(case, firmware.as_ref()) {
                Ok(claim) => runnable.push((*file, case.name.as_str(), claim)),
                Err(reason) => *left_out.entry(reason).or_default() += 1,
            }
        }
        let (ran, skipped) = (runnable.len(), cases.len() - runnable.len());
        let scheme = scheme.map_or(String::new(), |scheme| format!(" {scheme}"));
        println!("{name}{scheme}: {ran} run, {skipped} left out");
        if let Some(firmware) = &firmware {
            failures += run_on_each_engine(firmware, &runnable)?;
        }
        for (reason, count) in left_out {
            println!("  {count:>5} left out: {reason}");
        }
        (all_ran, all_left_out) = (all_ran + ran, all_left_out + skipped);
    }
    println!("In all: {all_ran} run, {all_left_out} left out");
    ensure!(failures == 0, "{failures} runs did not give the expected result");
    Ok(())
}

fn read<T>(path: &Path, parse: fn(&str) -> Result<Vec<T>>) -> Result<Vec<T>> {
    let read = || {
        let cases = parse(fs::read_to_string(path)?.trim_start_matches('\u{feff}'))?;
        ensure!(!cases.is_empty(), "it holds no cases");
        Ok(cases)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

fn assemble(curve: &Curve, scheme: Option<&str>) -> Result<Firmware> {
    let scheme = match scheme {
        Some(name) => {
            Scheme::named(name).with_context(|| format!("there is no scheme `{name}`"))?
        }
        None => Scheme::default_for(curve)?,
    };
    Ok(scheme.assemble(curve)?)
}

/// A case's claim, or why it is left out.
fn admit<'a>(case: &'a Case, firmware: Option<&Firmware>) -> Result<&'a Claim, &'static str> {
    let signs = firmware.ok_or("the curve is not built in")?.scheme().signs();
    let claim = case.claim.as_ref().map_err(|&reason| reason)?;
    if signs || !claim.is_about_signatures() {
        Ok(claim)
    } else {
        Err("signatures are not offered on this curve")
    }
}

/// Gives the number of failures.
fn run_on_each_engine(firmware: &Firmware, all: &[Runnable<'_>]) -> Result<usize> {
    let engines = engines(Core::first_fit(firmware.image().needs())?)?;
    let run = |((label, mut engine), cases)| run_on(label, &mut engine, firmware, cases);
    engines.into_iter().zip([all, all, &sample(all)]).map(run).sum()
}

/// Each engine with its name, the slowest last.
fn engines(core: &Core) -> Result<[(&'static str, Box<dyn Engine>); 3]> {
    Ok([
        ("interpreter", Box::new(Interpreter::new(core))),
        ("JIT", Box::new(Jit::new(core)?)),
        ("RTL", Box::new(Rtl::new(core, &|progress| eprintln!("{progress}"))?)),
    ])
}

fn sample<'a>(all: &[Runnable<'a>]) -> Vec<Runnable<'a>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for case @ (file, _, claim) in all {
        groups.entry((file, claim.is_refusal())).or_default().push(*case);
    }
    let spread = |group: Vec<_>| {
        let stride = group.len().div_ceil(RTL_SAMPLE);
        group.into_iter().step_by(stride)
    };
    groups.into_values().flat_map(spread).collect()
}

/// Prints each failure and then the totals. Gives the number of failures.
fn run_on(
    label: &str,
    engine: &mut dyn Engine,
    firmware: &Firmware,
    cases: &[Runnable<'_>],
) -> Result<usize> {
    engine.load(firmware.image())?;
    let mut failures = 0;
    for (file, name, claim) in cases {
        if let Err(error) = claim.check(firmware, engine) {
            println!("  FAILED on the {label}: {file}: {name}: {error:#}");
            failures += 1;
        }
    }
    let (ran, refusals) = (cases.len(), cases.iter().filter(|case| case.2.is_refusal()).count());
    println!("  {ran:>5} ran on the {label} ({refusals} to be refused), {failures} failed");
    Ok(failures)
}
