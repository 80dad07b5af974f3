//! Finding files, and running other programs.

use std::{
    panic,
    path::{Path, PathBuf},
    process::Command,
    thread,
};

use anyhow::{Context, Result, ensure};
use glob::{Pattern, glob};
use which::which;

/// The workspace's top folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .expect("xtask lies inside the workspace")
}

/// A command that runs in the workspace's top folder.
pub fn command(program: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(root());
    if which("ccache").is_ok() {
        // Verilator's makefiles put this before the compiler.
        command.env("OBJCACHE", "ccache");
    }
    command
}

/// A Maven command on the SpinalHDL project.
pub fn maven(arguments: &[&str]) -> Command {
    let mut command = command("mvn", &["--batch-mode", "--quiet", "--file", "hw/spinal/pom.xml"]);
    command.args(arguments);
    command
}

/// Shows a command, runs it, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    eprintln!("$ {line}");
    let status = command.status().with_context(|| format!("cannot start `{line}`"))?;
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}

/// Does two jobs at once, and fails once both have ended if either has.
pub fn side_by_side(
    first: impl FnOnce() -> Result<()> + Send,
    second: impl FnOnce() -> Result<()>,
) -> Result<()> {
    thread::scope(|scope| {
        let first = scope.spawn(first);
        let second = second();
        first.join().unwrap_or_else(|panic| panic::resume_unwind(panic)).and(second)
    })
}

/// The files under `folder`, at any depth, in the order of their paths.
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let pattern = format!("{}/**/*", Pattern::escape(&folder.to_string_lossy()));
    let paths = glob(&pattern)?.collect::<Result<Vec<_>, _>>()?;
    Ok(paths.into_iter().filter(|path| path.is_file()).collect())
}
