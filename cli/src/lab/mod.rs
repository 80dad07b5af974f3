//! What `leakage` and `faults` share: the program under test, its inputs, and the bench.

pub mod npy;

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{ArgGroup, Args};
use ecc19_isa::Core;
use ecc19_lab::{Bench, Engine, Error, Inputs, Progress, Sharing, Subject, built_in, exception};
use ecc19_program::Program;
use serde_json::{Value, json};

use crate::{
    curves,
    engine::{CoreChoice, Kind},
    files::Files,
    invocation::read_message,
    program::{Defines, read_program_and_curve},
    report::{self, Report},
    values,
};

#[derive(Args)]
#[command(group = ArgGroup::new("program").required(true))]
pub struct LabChoice {
    /// A source or an image
    #[arg(group = "program")]
    file: Option<PathBuf>,

    /// Test the built-in firmware for this curve, on `vault` if that serves it
    #[arg(long, group = "program", value_name = "NAME|FILE")]
    curve: Option<String>,

    /// An entry to test [default: each that touches a secret]
    #[arg(long)]
    entry: Vec<String>,

    /// The value of a public input, or the fixed value of a secret one [default: a made-up number]
    #[arg(long = "in", value_name = "NAME=VALUE")]
    inputs: Vec<String>,

    /// An input that takes a fresh random number in each run
    #[arg(long, value_name = "NAME")]
    mask: Vec<String>,

    /// Two inputs whose XOR is a secret
    #[arg(long, value_name = "NAME,NAME", value_parser = pair)]
    xor_shares: Vec<[String; 2]>,

    /// Two inputs whose sum mod n is a secret
    #[arg(long, value_name = "NAME,NAME", value_parser = pair)]
    sum_shares: Vec<[String; 2]>,

    /// The file that each MESSAGE instruction reads [default: a short text]
    #[arg(long, value_name = "FILE")]
    message: Option<PathBuf>,

    /// Give the fixed secrets only two bits that are set
    #[arg(long)]
    low_weight: bool,

    /// The seed of all secrets, masks and faults
    #[arg(long, default_value_t = 1)]
    pub seed: u64,

    /// What runs the microcode
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    engine: Kind,

    #[command(flatten)]
    core: CoreChoice,

    #[command(flatten)]
    defines: Defines,
}

fn pair(text: &str) -> Result<[String; 2]> {
    let (first, second) =
        text.split_once(',').context("give two names, with a comma between them")?;
    Ok([first, second].map(|name| name.trim().into()))
}

pub struct Lab {
    program: Program,
    pub core: &'static Core,
    inputs: Inputs,
    /// Those that the user has named.
    entries: Vec<String>,
    is_built_in: bool,
    engine: Engine,
    seed: u64,
}

/// The entries that a test passes over, each with the reason.
#[derive(Default)]
pub struct Untested<'a>(pub Vec<(&'a str, &'static str)>);

impl Untested<'_> {
    pub fn add_to(&self, report: Report) -> Report {
        let rows = self.0.iter().map(|(entry, reason)| json!({ "entry": entry, "reason": reason }));
        let lines =
            self.0.iter().map(|(entry, reason)| format!("{entry}: not tested, since {reason}"));
        lines.fold(report, Report::line).field("untested", rows.collect::<Value>())
    }
}

impl LabChoice {
    pub fn read(&self, files: &Files) -> Result<Lab> {
        let (program, curve, core) = if let Some(path) = &self.file {
            let (program, curve) = read_program_and_curve(files, path, &self.defines)?;
            let core = self.core.fit(&program.image)?;
            (program, curve, core)
        } else {
            ensure!(self.defines.is_empty(), "`-D` needs a source, not `--curve`");
            let curve = curves::named_or_in_file(files, self.curve.as_deref().unwrap_or_default())?;
            let core = self.core.for_curve(&curve)?;
            (built_in(&curve, core)?, Some(curve), core)
        };
        let shared =
            |sharing, pairs: &[[String; 2]]| pairs.iter().map(|it| (sharing, it.clone())).collect();
        let shares: [Vec<_>; 2] =
            [shared(Sharing::Xor, &self.xor_shares), shared(Sharing::Sum, &self.sum_shares)];
        let defaults = Inputs::on(curve);
        let inputs = Inputs {
            given: values::inputs(&self.inputs, &program.image)?,
            masks: self.mask.clone(),
            shares: shares.concat(),
            message: read_message(files, self.message.as_deref())?.unwrap_or(defaults.message),
            has_low_weight: self.low_weight,
            curve: defaults.curve,
        };
        let engine = match self.engine {
            Kind::Interp => Engine::Interpreter,
            Kind::Jit => Engine::Jit,
            Kind::Rtl => Engine::Rtl,
        };
        Ok(Lab {
            program,
            core,
            inputs,
            entries: self.entry.clone(),
            is_built_in: self.file.is_none(),
            engine,
            seed: self.seed,
        })
    }
}

impl Lab {
    /// The entries that were named, or else those that touch a secret. If none does, all of them.
    pub fn subjects(&self) -> Result<(Vec<Subject<'_>>, Untested<'_>)> {
        let subject =
            |name: &String| Ok(Subject::new(&self.program, self.core, name, &self.inputs)?);
        if !self.entries.is_empty() {
            return Ok((
                self.entries.iter().map(subject).collect::<Result<_>>()?,
                Untested::default(),
            ));
        }
        let (mut secret, mut public) = (Vec::new(), Vec::new());
        for entry in self.program.image.entries() {
            let subject = subject(&entry.name)?;
            let has_secrets = subject.has_secrets().map_err(|error| self.with_remedy(error))?;
            if has_secrets { &mut secret } else { &mut public }.push(subject);
        }
        ensure!(secret.len() + public.len() > 0, "the program has no `.entry`");
        if secret.is_empty() {
            return Ok((public, Untested::default()));
        }
        Ok((
            secret,
            Untested(public.iter().map(|it| (it.entry(), "it touches no secret")).collect()),
        ))
    }

    /// Why an entry that nobody has named is known to leak, if it is.
    pub fn exception(&self, entry: &str) -> Option<&'static str> {
        let applies = self.is_built_in && self.entries.is_empty() && self.core.is_vault();
        exception(self.inputs.curve.as_ref().filter(|_| applies)?, entry)
    }

    /// Carries out a test, and shows its progress on standard error if that is a terminal.
    pub fn conduct<T>(
        &self,
        subject: &Subject,
        test: impl FnOnce(&Bench) -> Result<T, Error>,
    ) -> Result<T> {
        let bar = report::progress_bar("{msg} [{bar:30}] {pos}/{len}, {eta} left");
        let progress = |news: Progress| match news {
            Progress::Building(step) => report::tell(step),
            Progress::Begun(title, runs) => {
                bar.reset();
                bar.set_length(runs);
                bar.set_message(format!("{}, {title}", subject.entry()));
                if bar.is_hidden() {
                    report::tell(&format!("{}, {title}: {runs} runs", subject.entry()));
                }
            }
            Progress::Ran => bar.inc(1),
        };
        test(&Bench { engine: self.engine, seed: self.seed, progress: &progress })
            .map_err(|it| self.with_remedy(it))
    }

    fn with_remedy(&self, error: Error) -> anyhow::Error {
        match &error {
            Error::Trap { trap, .. } => {
                anyhow!(
                    "{error}; `--in NAME=VALUE` gives an input a value{}",
                    self.program.locate(trap.address)
                )
            }
            Error::Engine(ecc19_isa::EngineError::Unreduced { address, .. }) => {
                anyhow!("{error}{}", self.program.locate(*address))
            }
            Error::NoSecret(_) => anyhow!(
                "{error}; declare one as `.input NAME, secret`, or use `--in` to lead the run to it"
            ),
            _ => error.into(),
        }
    }
}
