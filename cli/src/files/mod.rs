//! Every file that a command reads or writes. `-` stands for standard input or output.

mod input;
mod output;
pub mod standard;

use std::{
    cell::{Cell, RefCell},
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use ecc19_keys::looks_like_a_key;
use same_file::{Handle, is_same_file};
use zeroize::Zeroizing;

use self::input::Source;
pub use self::{input::Input, output::Output};

const ONE_STDIN: &str = "only one input can be `-`, which is standard input";

/// Remembers the inputs of a command, so that no output replaces one. Open them all first.
pub struct Files {
    /// The regular files among them. A handle of each could exhaust those that a process may have.
    inputs: RefCell<Vec<PathBuf>>,
    stdin_is_taken: Cell<bool>,
    stdout_is_taken: bool,
}

impl Files {
    /// With `json`, standard output is kept for the report.
    pub fn new(json: bool) -> Self {
        Self { inputs: RefCell::default(), stdin_is_taken: Cell::new(false), stdout_is_taken: json }
    }

    /// Whether standard output is for one JSON object.
    pub fn prints_json(&self) -> bool {
        self.stdout_is_taken
    }

    pub fn open(&self, path: &Path) -> Result<Input> {
        let source =
            self.source(path).with_context(|| format!("cannot read {}", describe(path)))?;
        Ok(Input::new(describe(path), source))
    }

    /// The whole of an input, or `None` if it is longer than `limit` bytes.
    pub fn read_up_to(&self, path: &Path, limit: usize) -> Result<Option<Zeroizing<Vec<u8>>>> {
        // A key fits this buffer, which then never moves and leaves no copy behind.
        let mut bytes = Zeroizing::new(Vec::with_capacity(1 << 13));
        self.open(path)?.read(|input| input.take(limit as u64 + 1).read_to_end(&mut bytes))?;
        Ok((bytes.len() <= limit).then_some(bytes))
    }

    /// The whole of an input. `what` names its kind, for the error if it exceeds `limit` bytes.
    pub fn read(&self, path: &Path, what: &str, limit: usize) -> Result<Zeroizing<Vec<u8>>> {
        self.read_up_to(path, limit)?.with_context(|| {
            format!("{} is too long for {what}: the limit is {} KiB", describe(path), limit >> 10)
        })
    }

    /// An output that takes the place of any file at `path`, except an input or a private key.
    pub fn output(&self, path: &Path) -> Result<Output> {
        // Only a regular file can be lost, and opening a named pipe to identify it would block.
        let is_input = path.is_file() && self.has_read(path);
        ensure!(!is_input, "{} is an input of this command; choose another output", describe(path));
        self.admit(Output::replacing(path)?)
    }

    /// As [`Self::output`], but only its owner can read the file, whoever could read the old one.
    pub fn private_output(&self, path: &Path) -> Result<Output> {
        Ok(self.output(path)?.private())
    }

    /// An output for a secret: a new file that only its owner can read.
    pub fn secret_output(&self, path: &Path) -> Result<Output> {
        self.admit(Output::secret(path)?)
    }

    fn has_read(&self, file: &Path) -> bool {
        let is_stdin = || Ok::<_, io::Error>(Handle::stdin()? == Handle::from_path(file)?);
        (self.stdin_is_taken.get() && is_stdin().unwrap_or(false))
            || self.inputs.borrow().iter().any(|input| is_same_file(input, file).unwrap_or(false))
    }

    fn admit(&self, output: Output) -> Result<Output> {
        let clash = self.stdout_is_taken && output.is_stdout();
        ensure!(!clash, "`--json` prints on standard output, so the output must name a file");
        Ok(output)
    }

    fn source(&self, path: &Path) -> Result<Source> {
        if is_stdin(path) {
            ensure!(!self.stdin_is_taken.replace(true), ONE_STDIN);
            return Ok(Source::Once(Box::new(standard::stdin()?)));
        }
        let file = File::open(path)?;
        let kind = file.metadata()?.file_type();
        ensure!(!kind.is_dir(), "it is a folder");
        Ok(if kind.is_file() {
            self.inputs.borrow_mut().push(path.into());
            Source::Rewindable(Box::new(file))
        } else {
            Source::Once(Box::new(file))
        })
    }
}

/// Refuses two claims on standard input before any is read. [`Files`] only notices the second.
pub fn check_one_stdin<'a>(inputs: impl Iterator<Item = &'a Path>) -> Result<()> {
    ensure!(inputs.filter(|path| is_stdin(path)).count() < 2, ONE_STDIN);
    Ok(())
}

pub fn is_stdin(path: &Path) -> bool {
    ["-", "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"].iter().any(|name| path == *name)
        || is_pipe_of_stdin(path)
}

/// A pipe can be read only once, under whatever names and links it is reached.
#[cfg(unix)]
fn is_pipe_of_stdin(path: &Path) -> bool {
    use std::os::unix::fs::{FileTypeExt, MetadataExt};

    let pipe = |path: &Path| {
        let pipe = path.metadata().ok().filter(|it| it.file_type().is_fifo())?;
        Some((pipe.dev(), pipe.ino()))
    };
    pipe(path).is_some_and(|it| Some(it) == pipe(Path::new("/dev/stdin")))
}

#[cfg(not(unix))]
fn is_pipe_of_stdin(_: &Path) -> bool {
    false
}

/// Where a path leads through its links, or the path itself if it leads nowhere.
pub fn canonical(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

/// How a message names an input. A key that was typed in the place of a file is not repeated.
pub fn describe(path: &Path) -> String {
    if is_stdin(path) {
        "standard input".into()
    } else if !path.exists() && looks_like_a_key(path.as_os_str().as_encoded_bytes()) {
        "an argument that looks like a key or a digest, not a file's name".into()
    } else {
        format!("`{}`", path.display())
    }
}
