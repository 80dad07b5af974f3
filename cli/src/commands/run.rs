use std::{io, path::PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use ecc19_hw::Rtl;
use ecc19_isa::{Core, Engine, EngineError, Outcome, Port};
use ecc19_profiler::{
    compare::{self, Divergence},
    trace,
};
use ecc19_program::{Interface, Job, own_fault};

use crate::{
    engine::{EngineChoice, Engines},
    files::{Files, Output},
    invocation::{Invocation, uses},
    program::{report_divergence, report_fault, report_outputs, report_trap},
    report::Report,
    sealed::NewKey,
};

/// Run a program and print its outputs
#[derive(Args)]
#[command(after_help = "Examples:
  ecc19 run multiply.e19 --in a=6 --in b=0x7
  ecc19 run child.bin --entry child --key parent.pem --in index=1 --root-secret root.hex --sealed-output child.pem")]
pub struct Run {
    #[command(flatten)]
    invocation: Invocation,

    #[command(flatten)]
    engine: EngineChoice,

    /// List each instruction with its cycle, place and result, secrets included, here or in a file
    #[arg(long, value_name = "OUTPUT", num_args = 0..=1, default_missing_value = "-")]
    trace: Option<PathBuf>,

    /// With `--engine rtl`, record every signal, secrets included, in a VCD file
    #[arg(long, value_name = "OUTPUT")]
    wave: Option<PathBuf>,

    /// Run the interpreter too, and show the first instruction at which the engine differs
    #[arg(long)]
    compare: bool,

    /// Write the key that the entry seals to this file, which must not exist
    // These options show the new key's secret, or make its entropy weak.
    #[arg(long, value_name = "KEY", conflicts_with_all = ["entropy_seed", "trace", "wave", "compare"])]
    sealed_output: Option<PathBuf>,
}

/// What an engine made of a run.
struct Verdict {
    core: Core,
    ending: Result<Outcome, EngineError>,
    divergence: Option<Divergence>,
}

impl Run {
    pub fn run(self, files: &Files) -> Result<Report> {
        let engines = self.engine.read(files)?;
        self.check_options(files, &engines)?;
        let (mut job, curve) = self.invocation.read(files, &engines)?;
        self.make_repeatable(&mut job, &engines)?;
        let new_key = self.sealed_output.as_ref().map(|it| NewKey::at(files, it, &engines, curve));
        let new_key = new_key.transpose()?;
        let output = |path: &Option<PathBuf>| path.as_ref().map(|it| files.private_output(it));
        let (trace, wave) = (output(&self.trace).transpose()?, output(&self.wave).transpose()?);
        ensure!(!wave.as_ref().is_some_and(Output::is_stdout), "`--wave` must name a file");

        let program = &job.program;
        let Verdict { core, ending, divergence } = match engines.start_rtl(&job, wave.is_some())? {
            Some(rtl) => self.simulate(&job, rtl, wave)?,
            None => self.execute(&job, &engines)?,
        };
        if let Some(trace) = trace {
            trace.write_with(|out| trace::write(&job, &core, out))?;
        }
        if let Some(divergence) = divergence {
            return Ok(report_divergence(program, &core, divergence));
        }
        let report = match ending {
            Ok(Outcome { cycles, result: Ok(outputs) }) => {
                let interface = Interface::of(&program.image, Some(&job.entry))?;
                let report = report_outputs(&program.image, &interface, &outputs);
                new_key.map_or(Ok(()), |key| key.write(&outputs))?;
                if job.has_secrets() { report.private() } else { report }.cycles(&core, cycles)
            }
            Ok(Outcome { cycles, result: Err(trap) }) => {
                self.invocation.check_seal(&job, trap)?;
                report_trap(program, Report::default(), trap).cycles(&core, cycles)
            }
            Err(error) => report_fault(program, &core, error)?,
        };
        Ok(match self.compare {
            true => report.field("difference", ()).note("the engine agrees with the interpreter"),
            false => report,
        })
    }

    /// `--trace` and `--compare` make the run again on the interpreter, which must see the same.
    fn make_repeatable(&self, job: &mut Job, engines: &Engines) -> Result<()> {
        let is_repeated = self.compare || self.trace.is_some();
        if is_repeated && uses(&job.program.image, &[Port::XofRoot, Port::Gather]) {
            ensure!(
                !engines.is_board(),
                "the interpreter has neither the board's root secret nor its entropy, so it cannot \
                 repeat this program's run: compare with `--engine rtl`"
            );
            let seed = job.outside.entropy_seed.map_or_else(getrandom::u64, Ok);
            job.outside.entropy_seed = Some(seed.context("cannot get random bytes")?);
        }
        Ok(())
    }

    fn check_options(&self, files: &Files, engines: &Engines) -> Result<()> {
        let interprets = engines.is_interpreter();
        ensure!(self.wave.is_none() || engines.is_rtl(), "`--wave` needs `--engine rtl`");
        ensure!(
            !(self.compare && interprets),
            "`--compare` needs something to set beside the interpreter: `--engine jit`, \
             `--engine rtl` or `--port`"
        );
        let Some(trace) = &self.trace else { return Ok(()) };
        ensure!(
            interprets || self.compare,
            "`--trace` lists the interpreter's run; with another engine, add `--compare`"
        );
        ensure!(
            !(files.prints_json() && trace == "-"),
            "`--json` prints on standard output, so `--trace` must name a file"
        );
        let place = |path: &PathBuf| std::path::absolute(path).ok();
        ensure!(
            self.wave.as_ref().is_none_or(|wave| place(wave) != place(trace)),
            "`--trace` and `--wave` need a file each"
        );
        Ok(())
    }

    fn execute(&self, job: &Job, engines: &Engines) -> Result<Verdict> {
        let mut engine = engines.start_job(job)?;
        let ending = own_fault(job.with_request(|request| engine.run(request)))?;
        let divergence =
            if self.compare { compare::by_budgets(job, &mut *engine, &ending)? } else { None };
        Ok(Verdict { core: *engine.core(), ending, divergence })
    }

    fn simulate(&self, job: &Job, rtl: Rtl, wave: Option<Output>) -> Result<Verdict> {
        let mut rtl = job.load(rtl)?;
        let run = |rtl: &mut Rtl| {
            job.with_request(|request| match self.compare {
                true => rtl.trace(request),
                false => Ok((rtl.run(request)?, Vec::new())),
            })
        };
        let trace = match wave {
            Some(output) => {
                let (trace, mut wave) = rtl.record(run)?;
                if trace.is_ok() {
                    output.write_with(|out| io::copy(&mut wave, out).map(drop))?;
                }
                trace
            }
            None => run(&mut rtl),
        };
        let (core, trace) = (*rtl.core(), own_fault(trace)?);
        let divergence = match &trace {
            Ok(trace) if self.compare => compare::by_writes(job, &core, trace)?,
            _ => None,
        };
        Ok(Verdict { core, ending: trace.map(|(outcome, _)| outcome), divergence })
    }
}
