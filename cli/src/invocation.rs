//! The arguments that name one run of a program, which several commands share.

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use ecc19_firmware::SecretKey;
use ecc19_isa::{DEFAULT_BUDGET, FieldKind, Image};
use ecc19_program::{Interface, InterfaceError, Job};

use crate::{
    files::Files,
    keys::{KeyOptions, KeyReader},
    program::{Defines, read_program},
    values,
};

#[derive(Args)]
pub struct Invocation {
    /// A source or an image
    file: PathBuf,

    /// Where to start, if the program has several entries
    #[arg(long)]
    entry: Option<String>,

    /// An input, in decimal or `0x` hex; give each one that the entry can read
    #[arg(long = "in", value_name = "NAME=VALUE")]
    inputs: Vec<String>,

    /// A private key file for the key slot, which MUL_PRV_KEY reads
    #[arg(long, allow_hyphen_values = true)]
    key: Option<PathBuf>,

    #[command(flatten)]
    keys: KeyOptions,

    /// Trap rather than execute more instructions than this
    #[arg(long, value_name = "COUNT", default_value_t = DEFAULT_BUDGET)]
    budget: u32,

    #[command(flatten)]
    defines: Defines,
}

impl Invocation {
    pub fn read(&self, files: &Files) -> Result<Job> {
        let given = values::assignments("--in", &self.inputs)?;
        let paths: Vec<_> = self.key.iter().chain([&self.file]).map(PathBuf::as_path).collect();
        let keys = self.keys.reader(files, &paths)?;
        let program = read_program(files, &self.file, &self.defines)?;
        let interface =
            Interface::of(&program.image, self.entry.as_deref()).map_err(with_option)?;
        let inputs = interface.words(given).map_err(with_option)?;
        let key = self.read_key(&keys, &program.image, &interface)?;
        let entry = interface.entry.to_owned();
        Ok(Job { program, entry, budget: self.budget, inputs, key, outside: Default::default() })
    }

    fn read_key(
        &self,
        keys: &KeyReader,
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
        let key = keys.private(path)?;
        let scalar = key.checked_scalar_vartime()?;
        ensure!(
            key.curve().moduli().is_same(image.moduli()),
            "the key is on {}, but the program is for {}",
            key.curve().name(),
            image.program().curve
        );
        Ok(Some(scalar))
    }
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
        InterfaceError::MissingInputs { entry, names } => {
            let options: Vec<_> = names.iter().map(|name| format!("--in {name}=VALUE")).collect();
            anyhow!("entry `{entry}` needs more inputs: {}", options.join(" "))
        }
        error => error.into(),
    }
}
