use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use ecc19_firmware::SecretKey;
use ecc19_isa::{
    DEFAULT_BUDGET, EngineError, FieldKind, Image, Outputs, Request, Trap, TrapCause, Word,
};
use num_bigint::BigInt;

use crate::{
    curves::CurveOption,
    engine::EngineChoice,
    files::Files,
    firmware::Family,
    formats::key::PrivateKey,
    program::{Defines, Interface, Program},
    report::Report,
    values,
};

/// Run a program and print its outputs
#[derive(Args)]
#[command(after_help = "Example:\n  ecc19 run multiply.e19 --in a=6 --in b=0x7")]
pub struct Run {
    /// A source or an image
    file: PathBuf,

    /// Where to start, if the program has several entries
    #[arg(long)]
    entry: Option<String>,

    /// An input, in decimal or `0x` hex; give each one that the entry can read
    #[arg(long = "in", value_name = "NAME=VALUE")]
    inputs: Vec<String>,

    /// A private key file for the key slot, which MUL_PRV_KEY reads
    #[arg(long)]
    key: Option<PathBuf>,

    #[command(flatten)]
    curve: CurveOption,

    /// Trap rather than execute more instructions than this
    #[arg(long, value_name = "COUNT", default_value_t = DEFAULT_BUDGET)]
    budget: u32,

    #[command(flatten)]
    defines: Defines,

    #[command(flatten)]
    engine: EngineChoice,
}

impl Run {
    pub fn run(self, files: &Files) -> Result<Report> {
        let given = values::assignments("--in", &self.inputs)?;
        let program = Program::read(files, &self.file, &self.defines)?;
        let interface = Interface::of(&program.image, self.entry.as_deref())?;
        let inputs = input_words(&program.image, &interface, &given)?;
        let key = self.read_key(files, &program.image, &interface)?;

        let mut engine = self.engine.start(&program.image)?;
        if let Some(key) = key {
            engine.set_key(key.word())?;
        }
        let inputs: Vec<_> = inputs.iter().map(|(name, word)| (*name, word)).collect();
        let request = Request { entry: interface.entry, inputs: &inputs, budget: self.budget };
        let outcome = match engine.run(&request) {
            Err(error @ EngineError::Unreduced { address, .. }) => {
                let message = format!("{error}{}", program.locate(address));
                let report = Report::default().refuse().note(format_args!("error: {message}"));
                return Ok(report.field("core", engine.core().name).field("error", message));
            }
            outcome => outcome?,
        };
        let report = match outcome.result {
            Ok(outputs) => report_outputs(&program.image, &interface, &outputs),
            Err(trap) => report_trap(&program, trap),
        };
        Ok(report.cycles(engine.core(), outcome.cycles))
    }

    fn read_key(
        &self,
        files: &Files,
        image: &Image,
        interface: &Interface,
    ) -> Result<Option<SecretKey>> {
        let Some(path) = &self.key else {
            let entry = interface.entry;
            ensure!(!interface.uses_key, "entry `{entry}` uses MUL_PRV_KEY, so it needs `--key`");
            return Ok(None);
        };
        ensure!(
            image.moduli().field() == FieldKind::Prime,
            "`--key` fills the key slot, which a binary field lacks: there a scalar is a secret \
             input, given with `--in`"
        );
        let key = PrivateKey::read(files, path, &self.curve.read(files)?)?;
        let is_scalar = Family::of(&key.curve)?.has_sec1_keys();
        ensure!(
            is_scalar,
            "the key slot takes a scalar below n, which an {} key is not",
            key.curve.name()
        );
        ensure!(
            key.curve.moduli() == image.moduli(),
            "the key is on {}, but the program is for {}",
            key.curve.name(),
            image.program().curve
        );
        Ok(Some(SecretKey::from_bytes(&key.curve, &key.secret)?))
    }
}

/// Checks that the inputs are the program's, fit its words, and include all that the entry reads.
fn input_words<'a>(
    image: &Image,
    interface: &Interface,
    given: &'a [(String, BigInt)],
) -> Result<Vec<(&'a str, Word)>> {
    let Interface { entry, inputs: needed, .. } = interface;
    let bits = image.precision().word_bits();
    let mut words = Vec::new();
    for (name, value) in given {
        ensure!(
            image.inputs().iter().any(|port| port.name == *name),
            "the program has no input `{name}`; entry `{entry}` reads: {}",
            if needed.is_empty() { "none".into() } else { needed.join(", ") }
        );
        let value = value.to_biguint().with_context(|| format!("input `{name}` is negative"))?;
        let word = Word::from_biguint(&value).filter(|word| word.fits(bits));
        let too_wide = || EngineError::InputTooWide { name: name.clone(), bits };
        words.push((name.as_str(), word.ok_or_else(too_wide)?));
    }
    let missing = needed.iter().filter(|name| words.iter().all(|(given, _)| given != *name));
    let missing: Vec<_> = missing.map(|name| format!("--in {name}=VALUE")).collect();
    ensure!(missing.is_empty(), "entry `{entry}` needs more inputs: {}", missing.join(" "));
    Ok(words)
}

/// Shows the outputs that the entry can write, and any other that an indexed store has reached.
fn report_outputs(image: &Image, interface: &Interface, outputs: &Outputs) -> Report {
    let shown: Vec<_> = (image.outputs().iter())
        .map(|port| (port.name.as_str(), &outputs[&port.name]))
        .filter(|(name, value)| interface.outputs.contains(name) || **value != Word::default())
        .collect();
    let line = |report: Report, (name, value): &_| report.line(format_args!("{name} = {value:#x}"));
    shown.iter().fold(Report::default(), line).outputs(shown)
}

fn report_trap(program: &Program, trap: Trap) -> Report {
    let report = Report::default().refuse().field("trap", trap.to_string());
    let report = report.note(format_args!("trap: {trap}{}", program.locate(trap.address)));
    match trap.cause {
        TrapCause::Budget => report.note("`--budget` allows a longer run"),
        _ => report,
    }
}
