use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{
    Args, ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};
use ecc19_hw::{
    Interface,
    synthesis::{
        Area, Board, BoardDesign, Family, Figures, Flow, Measured, Placement, Placer, Routing,
        Source, SynthesisError, Tools, YOSYS_VERSION,
    },
};
use serde_json::Value;

use crate::{
    design::{Contents, DesignChoice},
    engine::RootChoice,
    files::{Files, Output},
    report::{self, Report},
};

const EXAMPLES: &str = "\
Examples:
  ecc19 synth --core standard --target xc7
  ecc19 synth --core standard --target ecp5 --board ulx3s -o ecc19.bit
  ecc19 synth --core fast --cores 2 --target ecp5
  ecc19 synth --core compact --code-words 1024 --data-words 128 --board icebreaker -o ecc19.bin
  ecc19 synth --core vault --root-secret root.hex --board ulx3s -o token.bit
  ecc19 synth --core standard --board arty-a7 --sources arty";

/// Measure a core's area and clock, or build it for a board
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Synth {
    #[command(flatten)]
    design: DesignChoice,

    /// The family of FPGAs [default: that of the board]
    #[arg(long, required_unless_present = "board", ignore_case = true)]
    target: Option<Target>,

    /// Build the core for this board's serial port, and not on AXI4-Lite
    #[arg(long, value_parser = board_parser(), ignore_case = true)]
    board: Option<Board>,

    /// The clock that a board must meet, or that the router aims for [default: 50, and 24 on the iCEBreaker]
    #[arg(long, value_name = "N")]
    mhz: Option<f64>,

    /// nextpnr's placer [default: static on the ECP5, but heap for `vault` and on other parts]
    #[arg(long, value_parser = placer_parser(), ignore_case = true)]
    placer: Option<Placer>,

    /// The seed of the placer
    #[arg(long, value_name = "N", default_value_t = Placement::default().seed)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=i64::from(i32::MAX)))]
    seed: u32,

    #[command(flatten)]
    root: RootChoice,

    /// Where to write the board's bitstream
    #[arg(short, long, value_name = "FILE", requires = "board")]
    output: Option<PathBuf>,

    /// Run no tool: write the board's Verilog, constraints and script to this folder
    #[arg(long, value_name = "FOLDER", requires = "board")]
    #[arg(conflicts_with_all = ["output", "keep", "placer", "seed"])]
    sources: Option<PathBuf>,

    /// Leave the tools' logs and netlists in this new or empty folder
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Target {
    /// Xilinx 7-series: area, from Yosys
    Xc7,
    /// Lattice ECP5 85F: area and clock, from Yosys and nextpnr
    Ecp5,
    /// Lattice iCE40 UP5K: the same, with the core on a serial line
    Ice40,
    /// Lattice CrossLink-NX 40: the same, with the core on a serial line
    Nexus,
}

impl Target {
    const fn family(self) -> Option<Family> {
        match self {
            Self::Xc7 => None,
            Self::Ecp5 => Some(Family::Ecp5),
            Self::Ice40 => Some(Family::Ice40),
            Self::Nexus => Some(Family::Nexus),
        }
    }
}

impl Synth {
    pub fn run(self, files: &Files) -> Result<Report> {
        ensure!(
            self.board.is_some() || !self.root.is_named(),
            "only a board's design holds a root secret: add `--board`, or leave `--root-secret` out"
        );
        let contents = self.design.read(files, &self.root)?;
        let core = contents.core;
        let tools = Tools::from_env();
        let flow = Flow { tools: &tools, keep: self.keep.as_deref(), progress: &report::tell };
        let report = match self.board {
            Some(board) => self.build(files, &flow, board, contents)?,
            None => self.measure(&flow, contents)?,
        };
        Ok(report.field("core", core.name))
    }

    const fn placement(&self) -> Placement {
        Placement { placer: self.placer, seed: self.seed }
    }

    fn measure(&self, flow: &Flow<'_>, contents: Contents) -> Result<Report> {
        let design = contents.design(Interface::Axi)?.for_measurement();
        let mhz = self.mhz.unwrap_or(Routing::default().mhz);
        let routing = Routing { mhz, placement: self.placement() };
        Ok(tabulate(match self.target.and_then(Target::family) {
            Some(family) => flow.route(&Measured::new(design, family, routing.mhz)?, routing)?,
            None => {
                ensure!(
                    routing == Routing::default(),
                    "nothing is routed for `xc7`, so `--mhz`, `--placer` and `--seed` have no effect"
                );
                flow.xc7(Source { verilog: &design.verilog(), top: &design.top_module() })?
            }
        }))
    }

    fn build(
        &self,
        files: &Files,
        flow: &Flow<'_>,
        board: Board,
        contents: Contents,
    ) -> Result<Report> {
        let (name, mhz) = (board.name(), self.mhz.unwrap_or(board.default_mhz()));
        let agrees = self.target.is_none_or(|target| target.family() == board.family());
        ensure!(agrees, "the board `{name}` has an FPGA of another family; leave `--target` out");
        let design = match contents.root()? {
            Some(root) => BoardDesign::wired(board, &contents.core, mhz, &contents.rom, root),
            None => BoardDesign::new(board, &contents.core, mhz),
        };
        let design =
            design.and_then(|it| contents.cores.into_iter().try_fold(it, BoardDesign::clustered));
        let design = design.map_err(|error| match error {
            SynthesisError::DoesNotFit { .. } => {
                let cores = if contents.cores.is_some() { " or fewer `--cores`" } else { "" };
                let larger = format!(", or `--board {}`", Board::ArtyA7_100T.name());
                let larger = if board == Board::ArtyA7 { &larger } else { "" };
                anyhow!("{error}; choose a smaller core{cores}{larger}")
            }
            other => other.into(),
        })?;
        let design = contents.preload.into_iter().try_fold(design, BoardDesign::preloaded)?;

        let report = match (&self.sources, board.family()) {
            (Some(folder), _) => write_sources(files, &design, folder)?,
            (None, None) => {
                bail!("only Vivado builds for `{name}`; `--sources FOLDER` writes what it needs")
            }
            (None, Some(_)) => {
                let path = self.output.as_ref().context("name the bitstream with `-o FILE`")?;
                let output = output_for(files, &design, path)?;
                let (figures, bitstream) = flow.bitstream(&design, self.placement())?;
                let is_piped = output.is_stdout();
                output.write(&bitstream)?;
                if is_piped { Report::default() } else { tabulate(figures) }
            }
        };
        let clock = hundredths(design.mhz());
        let report = report.field("board", name).field("clock_mhz", clock);
        let report = report.note(format_args!("the board clocks the core at {clock} MHz"));
        Ok(match design.is_secret() {
            true => report.note("this design holds the root secret: guard it as you guard that"),
            false => report,
        })
    }
}

fn output_for(files: &Files, design: &BoardDesign, path: &Path) -> Result<Output> {
    if design.is_secret() { files.private_output(path) } else { files.output(path) }
}

fn write_sources(files: &Files, design: &BoardDesign, folder: &Path) -> Result<Report> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make `{}`", folder.display()))?;
    design.files().try_for_each(|(name, text)| ensure_replaceable(&folder.join(name), text))?;
    let outputs = design
        .files()
        .map(|(name, text)| Ok((output_for(files, design, &folder.join(name))?, text)));
    for (output, text) in outputs.collect::<Result<Vec<_>>>()? {
        output.write(text.as_bytes())?;
    }
    let report = (design.files().map(|(name, _)| folder.join(name)))
        .fold(Report::default(), |report, path| report.line(path.display()))
        .field("top", design.source().top);
    Ok(match design.board().needs_vivado() {
        true => report.note("these files are untried: they have not been through Vivado"),
        false => report,
    })
}

/// Refuses to replace a file that may hold the user's work, since the user named only its folder.
/// Pins and scripts are there to be edited. A board's Verilog is not, and changes with the options.
fn ensure_replaceable(path: &Path, text: &str) -> Result<()> {
    let is_ours = |present: String| present == text || [&present, text].into_iter().all(is_design);
    ensure!(
        !path.is_file() || fs::read_to_string(path).is_ok_and(is_ours),
        "`{}` exists with other contents; delete it, or choose another folder",
        path.display()
    );
    Ok(())
}

fn is_design(text: &str) -> bool {
    text.contains("`define ECC19_CORE ")
}

fn tabulate(Figures { device, area, mhz, versions, .. }: Figures) -> Report {
    let Area { luts, flip_flops, dsps, brams } = area;
    // A whole number of block RAMs is an integer in JSON too.
    let brams = if brams.fract() == 0.0 { Value::from(brams as u64) } else { brams.into() };
    let figures = [
        ("LUTs", "luts", Some(luts.into())),
        ("flip-flops", "flip_flops", Some(flip_flops.into())),
        ("DSPs", "dsps", Some(dsps.into())),
        ("block RAMs", "brams", Some(brams)),
        ("MHz", "mhz", mhz.map(|mhz| hundredths(mhz).into())),
    ];
    let row = |label: &str, value: &dyn std::fmt::Display| format!("{label:<14}{value}");
    let mut report = Report::default().line(row("device", &device)).field("device", device);
    for (label, key, value) in figures {
        if let Some(value) = value {
            report = report.line(row(label, &value)).field(key, value);
        }
    }
    for (tool, version) in &versions {
        report = report.line(row(tool, version));
    }
    if versions.get("yosys").is_some_and(|version| !version.starts_with(YOSYS_VERSION)) {
        report = report.note(format_args!(
            "the published figures are from Yosys {YOSYS_VERSION}; other versions differ widely"
        ));
    }
    report.field("tools", versions.into_iter().collect::<Value>())
}

fn hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

fn placer_parser() -> impl TypedValueParser<Value = Placer> {
    PossibleValuesParser::new(Placer::ALL.map(Placer::name)).try_map(|name| {
        let found = Placer::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(&name));
        found.ok_or("no such placer")
    })
}

fn board_parser() -> impl TypedValueParser<Value = Board> {
    PossibleValuesParser::new(Board::ALL.map(Board::name))
        .try_map(|name| Board::named(&name).ok_or("no such board"))
}
