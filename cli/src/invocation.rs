//! The arguments that name one run of a program, which several commands share.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use ecc19_curves::Curve;
use ecc19_firmware::{
    Error,
    vault::{SEALED_INPUT, SealedKey},
};
use ecc19_isa::{
    Action, CodeAddress, DEFAULT_BUDGET, FieldKind, Image, Port, Trap,
    image::{element, element_name},
};
use ecc19_keys::OwnKey;
use ecc19_program::{Interface, InterfaceError, Job, Outside};
use num_bigint::BigInt;

use crate::{
    engine::Engines,
    files::Files,
    keys::{KeyOptions, KeyReader, cannot_use, refuses_seal},
    program::{Defines, read_program},
    values,
};

/// A program's message is held in memory, since the tools may run it many times.
const MAX_MESSAGE_BYTES: usize = 4 << 20;

/// What `--message` names, if it is given.
pub fn read_message(files: &Files, path: Option<&Path>) -> Result<Option<Vec<u8>>> {
    let read = |path| Ok(files.read(path, "a program's message", MAX_MESSAGE_BYTES)?.to_vec());
    path.map(read).transpose()
}

#[derive(Args)]
pub struct Invocation {
    /// A source or an image
    file: PathBuf,

    /// Where to start, if the program has several entries
    #[arg(long)]
    entry: Option<String>,

    /// An input, in decimal or `0x` hex, with commas between an array's words; give each one that the entry can read
    #[arg(long = "in", value_name = "NAME=VALUE")]
    inputs: Vec<String>,

    /// A private key file for the key slot, which MUL_PRV_KEY reads; or a sealed key for `unseal`
    #[arg(long, allow_hyphen_values = true)]
    key: Option<PathBuf>,

    #[command(flatten)]
    keys: KeyOptions,

    /// The file that each MESSAGE instruction reads [default: no bytes]
    #[arg(long, value_name = "FILE")]
    message: Option<PathBuf>,

    /// Give an emulated vault the same predictable entropy on every run, for testing
    #[arg(long, value_name = "N")]
    entropy_seed: Option<u64>,

    /// Trap rather than execute more instructions than this
    #[arg(long, value_name = "COUNT", default_value_t = DEFAULT_BUDGET)]
    budget: u32,

    #[command(flatten)]
    defines: Defines,
}

impl Invocation {
    /// The run, and its curve if a key, `--curve` or a built-in name gives that.
    pub fn read(&self, files: &Files, engines: &Engines) -> Result<(Job, Option<Curve>)> {
        let paths = self.key.iter().chain([&self.file]).chain(&self.message);
        let keys = self.keys.reader(files, &paths.map(PathBuf::as_path).collect::<Vec<_>>())?;
        let program = read_program(files, &self.file, &self.defines)?;
        let image = &program.image;
        let mut given = values::inputs(&self.inputs, image)?;
        let interface = Interface::of(image, self.entry.as_deref()).map_err(with_option)?;
        let key = self.read_key(&keys, image)?;
        if let Some(OwnKey::Sealed(key)) = &key {
            engines.require_device()?;
            add_sealed_key(&mut given, key, &interface)?;
        }
        let inputs = interface.words(given).map_err(with_option)?;
        let scalar = match &key {
            Some(OwnKey::Plain(key)) => Some(key.checked_scalar_vartime()?),
            _ => None,
        };
        let curve = (key.as_ref().map(OwnKey::curve).or(keys.curve()))
            .or_else(|| Curve::builtin(&image.program().curve));
        if let Some(key) = &key {
            let (ours, theirs) = (&image.program().curve, key.curve());
            let is_same = theirs.moduli().is_same(image.moduli());
            ensure!(is_same, "the key is on {}, but the program is for {ours}", theirs.name());
        }
        let entry = interface.entry.to_owned();
        let has_key = scalar.is_some() || !interface.uses_key;
        ensure!(has_key, "entry `{entry}` uses MUL_PRV_KEY, so it needs `--key` with a plain key");
        let outside = self.outside(files, engines, image)?;
        let job = Job { program, entry, budget: self.budget, inputs, key: scalar, outside };
        Ok((job, curve.cloned()))
    }

    /// Fails if `trap` is the vault's library refusing the sealed key of `--key`.
    pub fn check_seal(&self, job: &Job, trap: Trap) -> Result<()> {
        let (error, is_sealed) = (Error::of_trap(trap), job.key.is_none());
        match &self.key {
            Some(path) if is_sealed && refuses_seal(&error) => {
                Err(anyhow!(error).context(cannot_use(path)))
            }
            _ => Ok(()),
        }
    }

    fn read_key(&self, keys: &KeyReader, image: &Image) -> Result<Option<OwnKey>> {
        let Some(path) = &self.key else { return Ok(None) };
        ensure!(
            image.moduli().field() == FieldKind::Prime,
            "`--key` fills the key slot, which a binary field lacks: there a scalar is a secret \
             input, given with `--in`"
        );
        keys.own(path).map(Some)
    }

    fn outside(&self, files: &Files, engines: &Engines, image: &Image) -> Result<Outside> {
        ensure!(
            self.message.is_none() || uses(image, &[Port::Message]),
            "the program has no MESSAGE instruction, so nothing would read `--message`"
        );
        ensure!(
            self.entropy_seed.is_none() || !engines.is_board(),
            "a board has its own entropy source, so `--entropy-seed` needs an emulated vault"
        );
        ensure!(
            self.entropy_seed.is_none() || uses(image, &[Port::Gather]),
            "the program has no GATHER instruction, so `--entropy-seed` would change nothing"
        );
        let message = read_message(files, self.message.as_deref())?.unwrap_or_default();
        Ok(Outside { root: engines.root.clone(), message, entropy_seed: self.entropy_seed })
    }
}

/// Whether the code has an instruction for one of `ports`.
pub fn uses(image: &Image, ports: &[Port]) -> bool {
    let code = (0..image.needs().code_words).filter_map(|at| image.instruction(CodeAddress(at)));
    code.map(|it| it.op().spec().action)
        .any(|it| ports.iter().any(|&port| it == Action::Port(port)))
}

/// Gives the words of `key` to the inputs that the vault's library declares.
fn add_sealed_key(
    given: &mut Vec<(String, BigInt)>,
    key: &SealedKey,
    interface: &Interface,
) -> Result<()> {
    for (name, word) in key.inputs() {
        let entry = interface.entry;
        ensure!(interface.inputs.contains(&name), "entry `{entry}` opens no sealed key");
        let is_new = given.iter().all(|(other, _)| other != name);
        ensure!(is_new, "`{name}` is given twice: by `--in`, and by the sealed key");
        given.push((name.into(), word.to_biguint().into()));
    }
    Ok(())
}

/// The error, with the option that mends it.
fn with_option(error: InterfaceError) -> anyhow::Error {
    match error {
        InterfaceError::SeveralEntries(names) => {
            anyhow!(
                "the program has several entries; choose one with `--entry`: {}",
                names.join(", ")
            )
        }
        InterfaceError::MissingInputs { entry, names }
            if names.iter().any(|it| it == SEALED_INPUT) =>
        {
            anyhow!("entry `{entry}` opens a sealed key, so it needs `--key` with one")
        }
        InterfaceError::MissingInputs { entry, names } => {
            let is_whole = |array: &str| names.contains(&element_name(array, 0));
            let option = |name: &String| match element(name).filter(|it| is_whole(it.0)) {
                Some((array, _)) => format!("--in {array}=VALUE,..."),
                None => format!("--in {name}=VALUE"),
            };
            let mut options: Vec<_> = names.iter().map(option).collect();
            options.dedup();
            anyhow!("entry `{entry}` needs more inputs: {}", options.join(" "))
        }
        error => error.into(),
    }
}
