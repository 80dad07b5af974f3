//! A reader's shell, with the `ecc19` under test on its search path.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;

use crate::page::root;

/// Stops at the first failure, and leaves no job behind.
const PRELUDE: &str = "set -euo pipefail; trap 'kill $(jobs -p) 2> /dev/null || true' EXIT";

pub struct Shell {
    folder: PathBuf,
    /// Holds each script's input and output, and what `cargo install` installs.
    scratch: TempDir,
}

impl Shell {
    /// In a new folder that holds only the README and the examples.
    pub fn with_examples() -> Self {
        let scratch = tempfile::tempdir().unwrap();
        let shell = Self { folder: scratch.path().join("work"), scratch };
        fs::create_dir(&shell.folder).unwrap();
        shell.prepare(r#"cp -R "$CHECKOUT/README.md" "$CHECKOUT/examples" ."#)
    }

    /// In a clone of the last commit. The pages take turns in one, which keeps what it has built.
    pub fn in_clone() -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("manual");
        fs::create_dir_all(&folder).unwrap();
        Self { folder, scratch: tempfile::tempdir().unwrap() }.prepare(
            r#"git init --quiet
               git fetch "$CHECKOUT" HEAD
               git reset --hard FETCH_HEAD
               git clean --force -d"#,
        )
    }

    fn prepare(self, script: &str) -> Self {
        let (succeeded, output) = self.run(script, "");
        assert!(succeeded, "{output}");
        self
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Whether a script succeeds on this input, and all that it prints.
    pub fn run(&self, script: &str, input: &str) -> (bool, String) {
        let scratch = self.scratch.path();
        let built = Path::new(env!("CARGO_BIN_EXE_ecc19")).parent().unwrap();
        let path = env::var_os("PATH").unwrap();
        let path = [scratch.join("bin"), built.into()].into_iter().chain(env::split_paths(&path));
        fs::write(scratch.join("input"), input).unwrap();
        // A pipe would stay open for as long as a background job does.
        let output = fs::File::create(scratch.join("output")).unwrap();
        let status = Command::new("bash")
            .args(["-c", &format!("{PRELUDE}\n{script}")])
            .current_dir(&self.folder)
            .env("CHECKOUT", root())
            .env("CARGO_INSTALL_ROOT", scratch)
            .env("PATH", env::join_paths(path).unwrap())
            .stdin(fs::File::open(scratch.join("input")).unwrap())
            .stdout(output.try_clone().unwrap())
            .stderr(output)
            .status()
            .unwrap();
        let output = fs::read(scratch.join("output")).unwrap();
        (status.success(), String::from_utf8_lossy(&output).into())
    }
}
