//! Python environments with pinned packages, the lints of all Python, and the package's tests.

use std::{
    env::{self, consts},
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use crate::{
    shell::{self, command, root},
    tools,
};

/// The folder of the package `ecc19`.
pub const BINDINGS: &str = "bindings/python";
/// What its tests need.
pub const PYTEST: &str = "bindings/python/requirements.txt";
const LINTS: &str = "dev/xtask/python-lints.txt";

/// The `bin` folder of a virtual environment that holds the packages of `requirements`, a path
/// from the workspace's top folder. It is made anew whenever that file has changed.
pub fn environment(requirements: &str) -> Result<PathBuf> {
    let wanted = fs::read_to_string(root().join(requirements))
        .with_context(|| format!("cannot read {requirements}"))?;
    let folder = root().join("target/python").join(Path::new(requirements).with_extension(""));
    let (bin, receipt) = (folder.join("bin"), folder.join("installed.txt"));
    // An environment's scripts hold its own path, so one that has moved is outdated too.
    let contents = format!("# {}\n{wanted}", folder.display());
    let is_current = fs::read_to_string(&receipt).is_ok_and(|installed| installed == contents);
    if is_current && bin.join("python").exists() {
        return Ok(bin);
    }

    create(&folder)?;
    let install = ["install", "--quiet", "--disable-pip-version-check", "-r", requirements];
    shell::run(&mut program(&bin, "pip", &install)?)?;
    fs::write(receipt, contents)?;
    Ok(bin)
}

/// Makes an empty virtual environment, in place of whatever `folder` held.
pub fn create(folder: &Path) -> Result<()> {
    let probe = command("python3", &["-c", "import ensurepip, venv"]).output();
    if !probe.is_ok_and(|output| output.status.success()) {
        tools::install_packages(&["python3-venv"])?;
    }
    shell::run(command("python3", &["-m", "venv", "--clear"]).arg(folder))
}

/// A command that runs as if the environment with this `bin` folder had been activated.
pub fn program(bin: &Path, name: &str, arguments: &[&str]) -> Result<Command> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = std::iter::once(bin.to_owned()).chain(env::split_paths(&path));
    let mut command = command(name, arguments);
    command.env("PATH", env::join_paths(folders)?);
    command.env("VIRTUAL_ENV", bin.parent().context("an environment's bin lies inside it")?);
    command.env("PYTHONPYCACHEPREFIX", root().join("target/python/cache"));
    Ok(command)
}

/// Checks the style of all Python, and the types of what `mypy.ini` lists.
pub fn lint() -> Result<()> {
    let bin = environment(LINTS)?;
    shell::run(&mut program(&bin, "ruff", &["format", "--check"])?)?;
    shell::run(&mut program(&bin, "ruff", &["check"])?)?;
    shell::run(&mut program(&bin, "mypy", &[])?)
}

/// Tests the package `ecc19`, and compares its stub with its native module. It compiles nothing:
/// `cargo test --workspace` has left that module and the command beside this program.
pub fn test_package() -> Result<()> {
    let (built, site) = (env::current_exe()?, tempfile::tempdir()?);
    let package = site.path().join("ecc19");
    fs::create_dir(&package)?;
    for file in shell::files_under(&root().join(BINDINGS).join("python/ecc19"))? {
        if file.extension().is_some_and(|it| it == "py" || it == "pyi") {
            fs::copy(&file, package.join(file.file_name().unwrap_or_default()))?;
        }
    }
    let module = format!("{}ecc19_python{}", consts::DLL_PREFIX, consts::DLL_SUFFIX);
    let module = built.with_file_name("deps").join(module);
    fs::copy(&module, package.join("_native.abi3.so"))
        .with_context(|| format!("cannot copy {}, which `cargo test` builds", module.display()))?;

    let mut stubtest = program(&environment(LINTS)?, "stubtest", &["ecc19"])?;
    // It leaves a cache in its working folder.
    shell::run(stubtest.env("PYTHONPATH", site.path()).current_dir(site.path()))?;
    let tests = ["--quiet", "tests", "examples/test_divide.py"];
    let mut pytest = program(&environment(PYTEST)?, "pytest", &tests)?;
    pytest.env("PYTHONPATH", site.path()).env("ECC19", built.with_file_name("ecc19"));
    shell::run(pytest.current_dir(root().join(BINDINGS)))
}
