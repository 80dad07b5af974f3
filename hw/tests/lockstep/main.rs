//! Random programs, run in lock-step on the interpreter and on each core's Verilog, and as native code.
//!
//! `ECC19_SEEDS=17` replays one program, and `ECC19_SEEDS=1000..50000` tries many others.
//! `ECC19_CORE=fast` leaves the other cores out.

// A new action or unit must stop the build wherever it needs a meaning.
#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod case;
mod coverage;
mod native;
mod numbers;
mod outside;
mod phrases;
mod ports;
mod writer;

use std::{env, ops::Range, path::Path, slice, thread};

use case::{AMPLE_BUDGET, Case, Run};
use coverage::Missing;
use ecc19_emulator::Interpreter;
use ecc19_hw::{Builder, Design, Interface, Model, Rtl, first_difference};
use ecc19_isa::{CORES, Core, Engine, Request, Trap, TrapCause};
use outside::wiring;

const SEEDS: Range<u64> = 0..200;
/// The images that a core runs, one after the other, before it is powered up afresh.
const IMAGES_PER_POWER_UP: u64 = 4;

/// A run on which the two engines part.
struct Mismatch {
    seed: u64,
    run: usize,
    finding: String,
    /// Whether the run ended and the comparison objected, rather than the driver.
    compared: bool,
}

#[test]
fn random_programs_agree() {
    // A core and its simulation take turns, so they keep only one processor busy.
    thread::scope(|scope| {
        for core in chosen_cores() {
            scope.spawn(|| require_agreement(core));
        }
    });
}

fn require_agreement(core: &Core) {
    let verilog = Design::new(core, Interface::Axi).verilog();
    let model = Builder::from_env().unwrap().build(core, &verilog, &|step| eprintln!("{step}"));
    let seeds = chosen_seeds(SEEDS);
    if let Err(Mismatch { seed, run, finding, .. }) = compare(core, &model.unwrap(), seeds) {
        let (listing, name) = (Case::new(core, seed), core.name);
        panic!("{listing}\ncore `{name}`, ECC19_SEEDS={seed}, run {run}: {finding}");
    }
}

#[test]
fn random_programs_reach_every_instruction_and_trap() {
    for core in CORES {
        let mut missing = Missing::everything(&[core]);
        for (power_up, seeds) in power_ups(SEEDS) {
            let mut interpreter = Interpreter::wired(core, wiring(power_up).0);
            seeds.for_each(|seed| missing.strike(&mut interpreter, &Case::new(core, seed)));
        }
        assert!(missing.is_empty(), "core `{}`: {missing:?}", core.name);
    }
}

#[test]
fn a_sabotaged_unit_is_caught() {
    let core = &CORES[0];
    // The adder's "less than" becomes "at most", which only equal operands can show.
    let (sound, broken) = ("assign io_less = ", "assign io_less = io_equal | ");
    let verilog = Design::new(core, Interface::Axi).verilog();
    assert_eq!(verilog.matches(sound).count(), 1, "the Verilog has no one `{sound}`");
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("sabotaged");
    let builder = Builder { cache, ..Builder::from_env().unwrap() };
    let sabotaged = verilog.replace(sound, broken);
    let model = builder.build(core, &sabotaged, &|step| eprintln!("{step}")).unwrap();

    let mismatch = compare(core, &model, SEEDS).expect_err("the sabotage went unnoticed");
    assert!(mismatch.compared, "{}", mismatch.finding);
}

fn chosen_cores() -> &'static [Core] {
    let Ok(name) = env::var("ECC19_CORE") else { return CORES };
    slice::from_ref(Core::named(&name).expect("ECC19_CORE names a core"))
}

fn chosen_seeds(default: Range<u64>) -> Range<u64> {
    let Ok(text) = env::var("ECC19_SEEDS") else { return default };
    let number = |text: &str| text.parse().expect("ECC19_SEEDS is a number, or START..END");
    match text.split_once("..") {
        Some((start, end)) => number(start)..number(end),
        None => number(&text)..number(&text) + 1,
    }
}

/// The seed of each power-up, and those of its programs. Each program meets a core in the same state
/// as in any other range: the range is widened to the last power-up.
fn power_ups(seeds: Range<u64>) -> impl Iterator<Item = (u64, Range<u64>)> {
    let first = seeds.start - seeds.start % IMAGES_PER_POWER_UP;
    let starts = (first..seeds.end).step_by(IMAGES_PER_POWER_UP as usize);
    starts.map(move |start| (start, start..seeds.end.min(start + IMAGES_PER_POWER_UP)))
}

fn compare(core: &Core, model: &Model, seeds: Range<u64>) -> Result<(), Mismatch> {
    for (power_up, mut seeds) in power_ups(seeds) {
        let mut pair = Pair {
            interpreter: Interpreter::wired(core, wiring(power_up).0),
            rtl: Rtl::from_model_wired(model, power_up, wiring(power_up).0).unwrap(),
            power_up,
        };
        seeds.try_for_each(|seed| pair.run_case(&Case::new(core, seed), seed))?;
    }
    Ok(())
}

struct Pair {
    interpreter: Interpreter,
    rtl: Rtl,
    power_up: u64,
}

impl Pair {
    fn run_case(&mut self, case: &Case, seed: u64) -> Result<(), Mismatch> {
        self.both(|engine| engine.load(&case.image).unwrap());
        for (number, run) in case.runs.iter().enumerate() {
            if let Some(key) = &run.key {
                self.both(|engine| engine.set_key(key).unwrap());
            }
            // The first run is also made with a budget that just suffices, or just does not.
            let edge =
                (number == 0).then(|| self.least_budget(run).saturating_sub(seed as u32 % 2));
            for budget in [run.budget].into_iter().chain(edge) {
                let mismatch = |compared, finding: String| {
                    let finding = format!("with budget {budget}, {finding}");
                    Mismatch { seed, run: number, finding, compared }
                };
                let expected = run.submit(budget, |it| self.interpreter.trace(it)).unwrap();
                let found = run.submit(budget, |it| self.rtl.trace(it));
                let found = found.map_err(|error| mismatch(false, error.to_string()))?;
                if let Some(difference) = first_difference(&expected, &found) {
                    return Err(mismatch(true, format!("{difference}\n{difference:#?}")));
                }
            }
        }
        Ok(())
    }

    fn both(&mut self, step: impl Fn(&mut dyn Engine)) {
        step(&mut self.interpreter);
        step(&mut self.rtl);
    }

    /// These runs have entropy of their own, so that the two engines' streams stay in step.
    fn least_budget(&self, run: &Run) -> u32 {
        let exhausts = |&budget: &u32| {
            let start = |it: &Request| self.interpreter.start_wired(it, wiring(self.power_up).0);
            let outcome = run.submit(budget, start).unwrap().finish().unwrap();
            matches!(outcome.result, Err(Trap { cause: TrapCause::Budget, .. }))
        };
        Vec::from_iter(0..AMPLE_BUDGET).partition_point(exhausts) as u32
    }
}
