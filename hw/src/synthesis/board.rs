//! A core with the clock, the reset and the pins of a board.

use std::fmt;

use ecc19_emulator::RootSecret;
use ecc19_isa::{Core, Image, serial::DEFAULT_BAUD};

use super::{
    DESIGN_FILE, Family, Source, SynthesisError,
    artix::{ARTIX_35T, ARTIX_100T, Part},
    clock::{Limits, Pll},
};
use crate::{Design, DesignError, Interface, verilog::without_lut_ram};

pub(super) const RESET: &str = include_str!("../../boards/reset.v");
/// The module that gives `vault` its root secret and its entropy on the ULX3S, and its Verilog.
const VAULT: (&str, &str) = (
    "ecc19_ulx3s_vault",
    concat!(
        include_str!("../../boards/ulx3s/entropy.v"),
        include_str!("../../boards/ulx3s/vault.v")
    ),
);
const VIVADO_SCRIPT: &str = include_str!("../../boards/arty-a7/build.tcl");

/// A development board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    /// The ULX3S 85F, with an ECP5.
    Ulx3s,
    /// The Arty A7-35T, with an Artix-7. Its files have not been tried in Vivado.
    ArtyA7,
    /// The same board with a larger part, the Arty A7-100T.
    ArtyA7_100T,
    /// The iCEBreaker, with an iCE40 UP5K. Only `compact` with small memories fits it.
    Icebreaker,
}

struct Description {
    name: &'static str,
    top_module: &'static str,
    top: &'static str,
    /// The constraints, with their file's name.
    pins: (&'static str, &'static str),
    /// The part, if Vivado builds for it. nextpnr needs none here: it tells a misfit itself.
    artix: Option<Part>,
    /// The family, if open tools build for it.
    family: Option<Family>,
    pll: Limits,
    default_mhz: f64,
}

impl Board {
    /// Every board.
    pub const ALL: [Self; 4] = [Self::Ulx3s, Self::ArtyA7, Self::ArtyA7_100T, Self::Icebreaker];

    /// The name that `--board` takes.
    pub const fn name(self) -> &'static str {
        self.description().name
    }

    /// The board with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|board| board.name().eq_ignore_ascii_case(name))
    }

    /// Whether the open tools cannot route for it.
    pub const fn needs_vivado(self) -> bool {
        self.family().is_none()
    }

    /// The family of its FPGA, if they can.
    pub const fn family(self) -> Option<Family> {
        self.description().family
    }

    /// The clock of a design for which none is chosen.
    pub const fn default_mhz(self) -> f64 {
        self.description().default_mhz
    }

    pub(super) const fn pins_file(self) -> &'static str {
        self.description().pins.0
    }

    pub(super) const fn pll(self) -> Limits {
        self.description().pll
    }

    const fn description(self) -> Description {
        match self {
            Self::Ulx3s => Description {
                name: "ulx3s",
                top_module: "ecc19_ulx3s",
                top: include_str!("../../boards/ulx3s/top.v"),
                pins: ("pins.lpf", include_str!("../../boards/ulx3s/pins.lpf")),
                artix: None,
                family: Some(Family::Ecp5),
                pll: Limits { reference_mhz: 25.0, vco_mhz: 400.0..=800.0, divides_by: |_| true },
                default_mhz: 50.0,
            },
            Self::ArtyA7 => Description {
                name: "arty-a7",
                top_module: "ecc19_arty_a7",
                top: include_str!("../../boards/arty-a7/top.v"),
                pins: ("pins.xdc", include_str!("../../boards/arty-a7/pins.xdc")),
                artix: Some(ARTIX_35T),
                family: None,
                pll: Limits { reference_mhz: 25.0, vco_mhz: 800.0..=1600.0, divides_by: |_| true },
                default_mhz: 50.0,
            },
            Self::Icebreaker => Description {
                name: "icebreaker",
                top_module: "ecc19_icebreaker",
                top: include_str!("../../boards/icebreaker/top.v"),
                pins: ("pins.pcf", include_str!("../../boards/icebreaker/pins.pcf")),
                artix: None,
                family: Some(Family::Ice40),
                // The PLL's output is specified from 16 MHz up, so it never divides by 64.
                pll: Limits {
                    reference_mhz: 12.0,
                    vco_mhz: 533.0..=1066.0,
                    divides_by: |it| [2, 4, 8, 16, 32].contains(it),
                },
                default_mhz: 24.0,
            },
            Self::ArtyA7_100T => Description {
                name: "arty-a7-100t",
                artix: Some(ARTIX_100T),
                ..Self::ArtyA7.description()
            },
        }
    }
}

/// A core on the serial port of a board.
#[derive(Clone)]
pub struct BoardDesign {
    board: Board,
    pll: Pll,
    pub(super) design: Design,
    verilog: String,
    script: Option<String>,
}

impl BoardDesign {
    /// Gives `core` the fastest clock up to `mhz` that the board's PLL can make. A core that is
    /// too large for an Arty's part is refused, and `vault` needs [`Self::wired`].
    pub fn new(board: Board, core: &Core, mhz: f64) -> Result<Self, SynthesisError> {
        if core.is_vault() {
            return Err(DesignError::NoRoot(core.name).into());
        }
        board.description().artix.map_or(Ok(()), |part| part.admit(core, 1))?;
        let pll = Pll::up_to(mhz, board.pll())?;
        Ok(Self::around(Design::new(core, Interface::Uart), None, board, pll))
    }

    /// As [`Self::new`] for `vault`, with these images in its ROM, a constant root secret and ring
    /// oscillators for entropy. Only the ULX3S has such a design.
    pub fn wired(
        board: Board,
        core: &Core,
        mhz: f64,
        rom: &[Image],
        root: &RootSecret,
    ) -> Result<Self, SynthesisError> {
        let design = Design::new(core, Interface::Uart).with_rom(rom)?;
        if board != Board::Ulx3s {
            return Err(SynthesisError::NoEntropySource(board.name()));
        } else if root.is_blank() {
            return Err(DesignError::BlankRoot.into());
        }
        Ok(Self::around(design, Some(root), board, Pll::up_to(mhz, board.pll())?))
    }

    /// The same design, which now loads `image` by itself after every reset.
    pub fn preloaded(self, image: Image) -> Result<Self, DesignError> {
        Ok(Self::around(self.design.preloaded(image)?, None, self.board, self.pll))
    }

    /// The same design, with a cluster of so many cores.
    pub fn clustered(self, cores: u32) -> Result<Self, SynthesisError> {
        let design = self.design.clustered(cores)?;
        self.board.description().artix.map_or(Ok(()), |part| part.admit(design.core(), cores))?;
        Ok(Self::around(design, None, self.board, self.pll))
    }

    fn around(design: Design, root: Option<&RootSecret>, board: Board, pll: Pll) -> Self {
        let Pll { multiply, divide, mhz } = pll;
        let cycles_per_bit = (mhz * 1e6 / f64::from(DEFAULT_BAUD)).round();
        let mut modules = design.verilog();
        if board.family() == Some(Family::Ice40) {
            modules = without_lut_ram(&modules);
        }
        let mut core = design.top_module();
        if let Some(root) = root {
            let digits = hex::encode(root.expose());
            modules +=
                &format!("`define ECC19_VAULT {core}\n`define ECC19_ROOT_SECRET 256'h{digits}\n");
            modules += VAULT.1;
            core = VAULT.0.into();
        }
        let macros = format!(
            "// A clock of {mhz:.3} MHz, and a serial line of {DEFAULT_BAUD} baud.\n\
             `define ECC19_MULTIPLY {multiply}\n\
             `define ECC19_DIVIDE {divide}\n\
             `define ECC19_CYCLES_PER_BIT 16'd{cycles_per_bit}\n\
             `define ECC19_CORE {core}\n"
        );
        let Description { top, artix, .. } = board.description();
        // The core comes first, so that its time scale holds for the board's modules too.
        let verilog = [&macros, &modules, RESET, top].join("\n");
        let script = artix.map(|part| VIVADO_SCRIPT.replace("@PART@", part.name));
        Self { board, pll, design, verilog, script }
    }

    /// The board.
    pub const fn board(&self) -> Board {
        self.board
    }

    /// The core's clock.
    pub fn mhz(&self) -> f64 {
        self.pll.mhz
    }

    /// Whether the Verilog holds a root secret, as all does that is made from it. Such files are for
    /// their owner alone.
    pub const fn is_secret(&self) -> bool {
        self.design.core().is_vault()
    }

    /// The Verilog, all but the vendor's PLL.
    pub fn source(&self) -> Source<'_> {
        Source { verilog: &self.verilog, top: self.board.description().top_module }
    }

    /// The name and the text of each file that a build needs.
    pub fn files(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let script = self.script.as_deref().map(|script| ("build.tcl", script));
        [(DESIGN_FILE, self.verilog.as_str()), self.board.description().pins]
            .into_iter()
            .chain(script)
    }
}

impl fmt::Debug for BoardDesign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("BoardDesign").field("board", &self.board).field("pll", &self.pll))
            .field("core", &self.design.core().name)
            .finish_non_exhaustive()
    }
}
