//! The password of an encrypted key, from a file or from the terminal.

use std::{
    fs::File,
    io::{self, IsTerminal},
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};
use ecc19_assembler::decode_text;
use zeroize::Zeroizing;

use crate::{
    files::{self, Files},
    firmware::Secret,
    formats::MAX_BYTES,
};

const NO_TERMINAL: &str =
    "it is encrypted, and there is no terminal to ask for its password: give `--password-file`";

/// Where OpenSSL cuts the line that it reads from a file.
const OPENSSL_MAX_BYTES: usize = 1023;

pub enum Password {
    /// The ways to read a file's first line.
    Given(Vec<Secret>),
    Ask,
}

impl Password {
    pub fn read(files: &Files, path: Option<&Path>) -> Result<Self> {
        let Some(path) = path else { return Ok(Self::Ask) };
        // The usual error would repeat a password that was given in the file's place.
        ensure!(files::is_stdin(path) || path.exists(), "`--password-file` names no file");
        let bytes = files.read(path, "a password", MAX_BYTES)?;
        let text = Zeroizing::new(decode_text(&bytes));
        // OpenSSL's `-passout file:` makes a byte order mark or a CR part of the password.
        let raw = bytes.split(|&byte| byte == b'\n').next();
        let lines = [
            text.split(['\r', '\n']).next().map(str::as_bytes),
            raw,
            raw.and_then(|line| line.get(..OPENSSL_MAX_BYTES)),
        ];
        let mut lines: Vec<_> = lines.into_iter().flatten().map(|it| it.to_vec().into()).collect();
        lines.dedup();
        Ok(Self::Given(lines))
    }

    /// What `attempt` makes of the password of the key called `name`. It gives `None` if that is
    /// wrong.
    pub fn unlock<T>(&self, name: &str, attempt: impl Fn(&[u8]) -> Result<Option<T>>) -> Result<T> {
        let candidates = match self {
            Self::Given(lines) => lines,
            Self::Ask => &vec![ask(name)?],
        };
        match candidates.iter().find_map(|password| attempt(password).transpose()) {
            Some(result) => result,
            None => bail!("the password is wrong, or the file is damaged"),
        }
    }
}

/// Asks without echo. A command with neither its input nor its errors on a terminal is taken to run
/// unattended, and must not wait.
fn ask(name: &str) -> Result<Secret> {
    ensure!(io::stdin().is_terminal() || io::stderr().is_terminal(), NO_TERMINAL);
    let mut terminal = rpassword::ConfigBuilder::new();
    // Under `su -c` there is a terminal, but not a controlling one.
    if cfg!(unix) && File::open("/dev/tty").is_err() {
        ensure!(io::stdin().is_terminal(), NO_TERMINAL);
        terminal = terminal.input_file_path("/dev/stdin").output_file_path("/dev/stdin");
    }
    let prompt = format!("Password for {name}: ");
    let password = rpassword::prompt_password_with_config(prompt, terminal.build());
    Ok(password.context("cannot read its password from the terminal")?.into_bytes().into())
}
