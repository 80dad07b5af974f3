//! Compiling Verilog into a program that simulates it, once.

mod cache;
mod error;
mod tools;

use std::{
    env,
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
    thread,
};

use ecc19_isa::Core;

pub use self::error::BuildError;
use self::{
    cache::Entry,
    tools::{COMPILER, MAKE, VERILATOR, quoted_for_make},
};
use crate::{Design, Interface, children::Warden, rom};

const HARNESS: &str = include_str!("../../sim/harness.cpp");
const VAULT: &str = include_str!("../../sim/vault.h");
const INSTRUMENTS: &str = include_str!("../../sim/instruments.h");
const STREAMS: &str = include_str!("../../sim/streams.h");
const PROBE: &str = include_str!("../../sim/probe.vlt");

/// Whatever the design does not reset or leaves undefined is random, as it is in silicon.
const VERILATOR_OPTIONS: &str =
    "--cc --exe --prefix Vcore -o model -O3 --x-initial unique --x-assign unique -Wno-fatal";
/// Records every signal, however wide, and the registers but not the large memories.
const WAVE_OPTIONS: &str = "--trace --trace-max-width 4096 --trace-max-array 32";
/// Only the code that runs in every cycle is worth optimising.
const MAKE_OPTIONS: &str = "-f Vcore.mk OPT_FAST=-O2 OPT_SLOW=-O0 OPT_GLOBAL=-O0";

/// A compiled simulation of one core.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Model {
    pub(crate) core: Core,
    pub(crate) program: PathBuf,
}

/// What a simulation program is made from.
#[derive(Clone, Copy, Debug)]
pub struct Recipe<'a> {
    /// A short name, for progress and for the cache.
    pub name: &'a str,
    /// The design.
    pub verilog: &'a str,
    /// Its top module, which the harness knows as the class `Vcore`.
    pub top: &'a str,
    /// The C++ source that drives it.
    pub harness: &'a str,
}

/// The tools that build models, and the folder that keeps them.
#[derive(Clone, Debug)]
pub struct Builder {
    /// The Verilator command.
    pub verilator: OsString,
    /// The GNU make command.
    pub make: OsString,
    /// The C++ compiler.
    pub compiler: OsString,
    /// The folder of finished models. It may be deleted at any time between runs. Each build
    /// removes the models that have not been used for 30 days.
    pub cache: PathBuf,
}

impl Builder {
    /// Takes `VERILATOR`, `MAKE`, `CXX` and `ECC19_CACHE` from the environment. The defaults are
    /// `verilator`, `make` and `c++` on the search path, and `ecc19` in the user's cache folder.
    pub fn from_env() -> Result<Self, BuildError> {
        let setting = |name| env::var_os(name).filter(|value| !value.is_empty());
        let cache = setting("ECC19_CACHE").map(PathBuf::from);
        Ok(Self {
            verilator: setting("VERILATOR").unwrap_or("verilator".into()),
            make: setting("MAKE").unwrap_or("make".into()),
            compiler: setting("CXX").unwrap_or("c++".into()),
            cache: cache
                .or_else(|| Some(dirs::cache_dir()?.join("ecc19")))
                .ok_or(BuildError::NoCache)?,
        })
    }

    /// The model of `verilog`, which has the ports and probes of `core` on AXI4-Lite. An empty ROM
    /// becomes one that [`Simulation::fill_rom`](crate::Simulation::fill_rom) fills.
    pub fn build(
        &self,
        core: &Core,
        verilog: &str,
        progress: &dyn Fn(&str),
    ) -> Result<Model, BuildError> {
        self.build_named(core.name, core, verilog, progress)
    }

    /// As [`Self::build`], for the Verilog of a [cluster](Design::clustered) of such cores.
    pub fn build_cluster(
        &self,
        core: &Core,
        verilog: &str,
        progress: &dyn Fn(&str),
    ) -> Result<Model, BuildError> {
        let options = format!("{VERILATOR_OPTIONS} -CFLAGS -DCLUSTER");
        self.build_with(&format!("{}-cluster", core.name), &options, core, verilog, progress)
    }

    pub(crate) fn build_named(
        &self,
        name: &str,
        core: &Core,
        verilog: &str,
        progress: &dyn Fn(&str),
    ) -> Result<Model, BuildError> {
        self.build_with(name, VERILATOR_OPTIONS, core, verilog, progress)
    }

    /// As [`Self::build`], but a slower model that can record waves. The cache keeps both.
    pub(crate) fn build_for_waves(
        &self,
        core: &Core,
        verilog: &str,
        progress: &dyn Fn(&str),
    ) -> Result<Model, BuildError> {
        let options = format!("{VERILATOR_OPTIONS} {WAVE_OPTIONS}");
        self.build_with(&format!("{}-wave", core.name), &options, core, verilog, progress)
    }

    fn build_with(
        &self,
        name: &str,
        options: &str,
        core: &Core,
        verilog: &str,
        progress: &dyn Fn(&str),
    ) -> Result<Model, BuildError> {
        let top = Design::new(core, Interface::Axi).top_module();
        let (verilog, harness) = prepare(core, verilog, HARNESS);
        let recipe = Recipe { name, verilog: &verilog, top: &top, harness: &harness };
        Ok(Model { core: *core, program: self.compile_with(&recipe, options, progress)? })
    }

    /// The path of the program that `recipe` makes. If the cache lacks it or holds it damaged, it
    /// is built, and `progress` hears of each step.
    ///
    /// A program appears in the cache whole or not at all. Of several processes that want the same
    /// one, the first builds it and the others wait.
    pub fn compile(
        &self,
        recipe: &Recipe<'_>,
        progress: &dyn Fn(&str),
    ) -> Result<PathBuf, BuildError> {
        self.compile_with(recipe, VERILATOR_OPTIONS, progress)
    }

    fn compile_with(
        &self,
        recipe: &Recipe<'_>,
        options: &str,
        progress: &dyn Fn(&str),
    ) -> Result<PathBuf, BuildError> {
        let version = VERILATOR.version(&self.verilator)?;
        let Recipe { name, verilog, top, harness } = *recipe;
        let inputs = [
            verilog,
            top,
            harness,
            PROBE,
            VAULT,
            INSTRUMENTS,
            STREAMS,
            options,
            MAKE_OPTIONS,
            &version,
        ];
        let entry = Entry::new(&self.cache, name, &inputs);
        if entry.renew() {
            return Ok(entry.path());
        }

        let cache_error = |reason| BuildError::Cache { folder: self.cache.clone(), reason };
        let _lock = entry.lock(progress).map_err(cache_error)?;
        if !entry.renew() {
            cache::prune(&self.cache);
            let (warden, folder) = workspace().map_err(BuildError::Workspace)?;
            let built = self.compile_in(recipe, options, &warden, &folder, progress)?;
            entry.install(&built).map_err(cache_error)?;
        }
        Ok(entry.path())
    }

    /// Builds a model inside `folder`, and returns its path.
    fn compile_in(
        &self,
        &Recipe { name, verilog, top, harness }: &Recipe<'_>,
        options: &str,
        warden: &Warden,
        folder: &Path,
        progress: &dyn Fn(&str),
    ) -> Result<PathBuf, BuildError> {
        let (make, compiler) = (MAKE.locate(&self.make)?, COMPILER.locate(&self.compiler)?);
        let sources = [("probe.vlt", PROBE), ("core.v", verilog), ("harness.cpp", harness)];
        let headers = [("vault.h", VAULT), ("instruments.h", INSTRUMENTS), ("streams.h", STREAMS)];
        for (name, text) in sources.into_iter().chain(headers) {
            fs::write(folder.join(name), text).map_err(BuildError::Workspace)?;
        }

        progress(&format!("translating `{name}` with Verilator (first use only)"));
        VERILATOR.run(
            (warden.command(VERILATOR.locate(&self.verilator)?))
                .current_dir(folder)
                .args(options.split(' '))
                .args(["--Mdir", ".", "--top-module", top, "-CFLAGS", &format!("-DTOP={top}")])
                .args(sources.map(|(name, _)| name)),
        )?;

        progress("compiling the simulation");
        let jobs = thread::available_parallelism().map_or(1, usize::from);
        // Verilator's makefile names the tools of the machine on which it was packaged.
        let tools = ["CXX", "LINK"].map(|name| format!("{name}={}", quoted_for_make(&compiler)));
        MAKE.run(
            (warden.command(make))
                .current_dir(folder)
                .args(MAKE_OPTIONS.split(' '))
                .args(tools)
                .args(["AR=ar", &format!("-j{jobs}")]),
        )?;
        Ok(folder.join("model"))
    }
}

/// The Verilog of `core` and a harness from `sim`, as they are compiled together.
pub(crate) fn prepare(core: &Core, verilog: &str, harness: &str) -> (String, String) {
    match core.is_vault() {
        true => (rom::fillable(core, verilog), format!("#define VAULT\n{harness}")),
        false => (verilog.into(), harness.into()),
    }
}

/// A folder to build in. It is not in the cache, whose path may hold a space.
fn workspace() -> io::Result<(Warden, PathBuf)> {
    let (warden, folder) = Warden::with_folder()?;
    if folder.to_string_lossy().contains(char::is_whitespace) {
        return Err(io::Error::other("Verilator's makefiles refuse a path with a space"));
    }
    Ok((warden, folder))
}
