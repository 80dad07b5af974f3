use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use ecc19_assembler::{Failure, Suite};
use ecc19_isa::{DEFAULT_BUDGET, Engine};
use ecc19_program::{Job, Outside, Program};
use serde_json::{Value, json};

use crate::{
    curves,
    engine::EngineChoice,
    files::{Files, describe},
    program::{self, Defines},
    report::{Report, progress_bar},
};

/// Run the tests in a source, and in the files that it includes
#[derive(Args)]
#[command(after_help = "Examples:
  ecc19 test ladder.e19
  ecc19 test projective.e19 --curve P-256 --only double --engine rtl")]
pub struct Test {
    /// The source
    file: PathBuf,

    /// Run only the tests whose title has this text
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,

    /// How often to run each test that draws random values
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u64).range(1..))]
    trials: u64,

    /// The seed of the first trial. Each later trial takes the next number
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// The curve, for a file that has no `.curve`: a built-in one, or a file that defines one
    #[arg(long, value_name = "NAME")]
    curve: Option<String>,

    #[command(flatten)]
    defines: Defines,

    #[command(flatten)]
    engine: EngineChoice,
}

/// How a test went: its trials, and the seed of the one that failed.
struct Verdict {
    trials: u64,
    failure: Option<(u64, Failure)>,
}

impl Test {
    pub fn run(self, files: &Files) -> Result<Report> {
        let engines = self.engine.read(files)?;
        let curve =
            self.curve.as_ref().map(|it| curves::named_or_in_file(files, it)).transpose()?;
        let wanted = |title: &str| self.only.as_ref().is_none_or(|text| title.contains(text));
        let mut suite =
            program::read_suite(files, &self.file, &self.defines, curve.as_ref(), &wanted)?;
        let tests = suite.tests();
        let which = if self.only.is_some() { " whose title has the text of `--only`" } else { "" };
        ensure!(!tests.is_empty(), "{} has no `.test`{which}", describe(&self.file));

        let program = Program::assembled(suite.assembly.clone(), Default::default());
        let outside = Outside { root: engines.root.clone(), ..Outside::default() };
        let (entry, inputs) = (String::new(), Vec::new());
        let job = Job { program, entry, budget: DEFAULT_BUDGET, inputs, key: None, outside };
        let engine = &mut *engines.start_job(&job)?;

        let (mut report, mut rows, mut failed) = (Report::default(), Vec::new(), 0);
        let bar = progress_bar("testing [{bar:30}] {pos}/{len}");
        bar.set_length(tests.len() as u64);
        for (index, test) in bar.wrap_iter(tests.iter().enumerate()) {
            let Verdict { trials, failure } =
                self.judge(&mut suite, index, test.is_random, engine)?;
            let (title, span) = (test.name.escape_debug(), &test.origin.span);
            report = match &failure {
                None => report.line(format_args!("ok      {title}")),
                Some((seed, failure)) => {
                    failed += 1;
                    let stop = failure.stopped_at.map(|at| job.program.locate(at));
                    let replay = test.is_random.then(|| {
                        format!("\nseed {seed}: `--seed {seed} --trials 1` runs this trial again")
                    });
                    let [stop, replay] = [stop, replay].map(Option::unwrap_or_default);
                    report.line(format_args!("FAILED  {title}\n{failure}{stop}{replay}")).line("")
                }
            };
            rows.push(json!({
                "name": test.name, "file": span.file(), "line": span.line(), "trials": trials,
                "failure": failure.as_ref().map(describe_failure),
            }));
        }
        let (passed, core) = (tests.len() - failed, engine.core().name);
        report = report.line(format_args!("{passed} passed, {failed} failed on core `{core}`"));
        report = report.field("core", core).field("passed", passed).field("failed", failed);
        Ok(if failed == 0 { report } else { report.refuse() }.field("tests", rows))
    }

    /// Stops at the first trial that fails.
    fn judge(
        &self,
        suite: &mut Suite,
        index: usize,
        is_random: bool,
        engine: &mut dyn Engine,
    ) -> Result<Verdict> {
        let trials = if is_random { self.trials } else { 1 };
        for trial in 0..trials {
            let seed = self.seed.wrapping_add(trial);
            if let Err(failure) = suite.run(index, seed, engine)? {
                return Ok(Verdict { trials: trial + 1, failure: Some((seed, failure)) });
            }
        }
        Ok(Verdict { trials, failure: None })
    }
}

fn describe_failure((seed, Failure { origin, message, values, .. }): &(u64, Failure)) -> Value {
    let values =
        values.iter().map(|(name, it)| json!({ "name": name, "value": format!("{it:#x}") }));
    json!({
        "file": origin.span.file(), "line": origin.span.line(), "message": message, "seed": seed,
        "values": values.collect::<Value>(),
    })
}
