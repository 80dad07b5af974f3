//! Why a design got no figures or no bitstream.

use std::{
    io,
    ops::RangeInclusive,
    path::{Path, PathBuf},
    process::ExitStatus,
};

use crate::DesignError;

/// Why a design got no figures or no bitstream.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SynthesisError {
    /// A tool could not be started.
    #[error("synthesis needs {tool}, but {reason}; {remedy}, or set {variable} to its path")]
    MissingTool {
        /// What is missing.
        tool: &'static str,
        /// What was tried.
        reason: String,
        /// How to get it.
        remedy: String,
        /// The environment variable that names it.
        variable: &'static str,
    },
    /// The family's nextpnr lacks the placer that was asked for.
    #[error("nextpnr has no placer `{placer}` for the {device}")]
    NoSuchPlacer {
        /// The part.
        device: &'static str,
        /// The placer's name.
        placer: &'static str,
    },
    /// A tool reported an error.
    #[error("{tool} failed ({status}):\n{diagnostics}")]
    ToolFailed {
        /// Which tool.
        tool: &'static str,
        /// How it ended.
        status: ExitStatus,
        /// The end of its log.
        diagnostics: String,
    },
    /// A tool's report has another form than expected.
    #[error("cannot read the report of {tool}: {reason}")]
    Report {
        /// Which tool.
        tool: &'static str,
        /// What is wrong with it.
        reason: String,
    },
    /// The netlist has a cell of unknown cost.
    #[error("cannot count the design's area: it has cells of the unknown type `{0}`")]
    UnknownCell(String),
    /// A cell library lacks the cell that is the unit of area.
    #[error("the cell library gives no area for `{0}`")]
    NoSuchCell(String),
    /// The part is too small.
    #[error("the design does not fit the {device}: it needs {shortages}")]
    DoesNotFit {
        /// The part.
        device: &'static str,
        /// Each resource that ran out, with the amounts needed and present.
        shortages: String,
    },
    /// A board design misses its clock.
    #[error(
        "the design reaches {achieved:.2} MHz, short of its clock of {required:.2} MHz, so there \
         is no bitstream; choose a slower clock or another seed"
    )]
    TooSlow {
        /// The fastest clock of the routed design.
        achieved: f64,
        /// The clock that the board would give it.
        required: f64,
    },
    /// No board makes this clock.
    #[error("a clock of {mhz} MHz is outside the range of {} to {} MHz", range.start(), range.end())]
    Clock {
        /// The clock that was asked for.
        mhz: f64,
        /// The clocks on offer.
        range: RangeInclusive<f64>,
    },
    /// The open tools do not route for this board.
    #[error("only Vivado makes a bitstream for the board `{0}`")]
    NeedsVivado(&'static str),
    /// The board has no design for `vault`.
    #[error(
        "the board `{0}` has no entropy source for `vault`; choose `ulx3s`, or wire a source of \
         your own to the Verilog from `ecc19 verilog`"
    )]
    NoEntropySource(&'static str),
    /// The part has no pins for a root secret and entropy, and no room for the core.
    #[error("`vault` does not fit the {0}; measure it with `--target ecp5` or `xc7`")]
    VaultElsewhere(&'static str),
    /// There is no such design.
    #[error(transparent)]
    Design(#[from] DesignError),
    /// The name of the top module is not a plain identifier.
    #[error("{0:?} is not the name of a Verilog module")]
    TopName(String),
    /// A working file or folder could not be read or written.
    #[error("synthesis cannot use `{}`: {reason}", path.display())]
    File {
        /// Which one.
        path: PathBuf,
        /// What went wrong.
        reason: io::Error,
    },
}

impl SynthesisError {
    pub(super) fn file(path: &Path) -> impl Fn(io::Error) -> Self {
        move |reason| Self::File { path: path.into(), reason }
    }
}
