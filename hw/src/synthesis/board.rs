//! A core with the clock, the reset and the pins of a board.

use std::{iter, ops::RangeInclusive};

use ecc19_isa::{Core, Image, Misfit, serial::DEFAULT_BAUD};

use super::{DESIGN_FILE, Source, SynthesisError, clock::Pll};
use crate::{Design, Interface};

const RESET: &str = include_str!("../../boards/reset.v");

/// A development board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    /// The ULX3S 85F, with an ECP5.
    Ulx3s,
    /// The Arty A7, with an Artix-7. Its files have not been tried in Vivado.
    ArtyA7,
}

struct Description {
    name: &'static str,
    top_module: &'static str,
    top: &'static str,
    /// The constraints and scripts, by file name.
    files: &'static [(&'static str, &'static str)],
    vco_mhz: RangeInclusive<f64>,
}

impl Board {
    /// Every board.
    pub const ALL: [Self; 2] = [Self::Ulx3s, Self::ArtyA7];

    /// The name that `--board` takes.
    pub const fn name(self) -> &'static str {
        self.description().name
    }

    /// The board with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|board| board.name().eq_ignore_ascii_case(name))
    }

    const fn description(self) -> Description {
        match self {
            Self::Ulx3s => Description {
                name: "ulx3s",
                top_module: "ecc19_ulx3s",
                top: include_str!("../../boards/ulx3s/top.v"),
                files: &[("pins.lpf", include_str!("../../boards/ulx3s/pins.lpf"))],
                vco_mhz: 400.0..=800.0,
            },
            Self::ArtyA7 => Description {
                name: "arty-a7",
                top_module: "ecc19_arty_a7",
                top: include_str!("../../boards/arty-a7/top.v"),
                files: &[
                    ("pins.xdc", include_str!("../../boards/arty-a7/pins.xdc")),
                    ("build.tcl", include_str!("../../boards/arty-a7/build.tcl")),
                ],
                vco_mhz: 800.0..=1600.0,
            },
        }
    }
}

/// A core on the serial port of a board.
#[derive(Clone, Debug)]
pub struct BoardDesign {
    board: Board,
    pll: Pll,
    design: Design,
    verilog: String,
}

impl BoardDesign {
    /// Gives `core` the fastest clock up to `mhz` that the board's PLL can make.
    pub fn new(board: Board, core: &Core, mhz: f64) -> Result<Self, SynthesisError> {
        let pll = Pll::up_to(mhz, board.description().vco_mhz)?;
        Ok(Self::around(Design::new(core, Interface::Uart), board, pll))
    }

    /// The same design, which now loads `image` by itself after every reset.
    pub fn preloaded(self, image: Image) -> Result<Self, Misfit> {
        Ok(Self::around(self.design.preloaded(image)?, self.board, self.pll))
    }

    fn around(design: Design, board: Board, pll: Pll) -> Self {
        let Pll { multiply, divide } = pll;
        let cycles_per_bit = (pll.mhz() * 1e6 / f64::from(DEFAULT_BAUD)).round();
        let macros = format!(
            "// A clock of {:.3} MHz, and a serial line of {DEFAULT_BAUD} baud.\n\
             `define ECC19_MULTIPLY {multiply}\n\
             `define ECC19_DIVIDE {divide}\n\
             `define ECC19_CYCLES_PER_BIT 16'd{cycles_per_bit}\n\
             `define ECC19_CORE {}\n",
            pll.mhz(),
            design.top_module(),
        );
        let verilog = [&macros, board.description().top, RESET, &design.verilog()].join("\n");
        Self { board, pll, design, verilog }
    }

    /// The board.
    pub const fn board(&self) -> Board {
        self.board
    }

    /// The core's clock.
    pub fn mhz(&self) -> f64 {
        self.pll.mhz()
    }

    /// The Verilog, all but the vendor's PLL.
    pub fn source(&self) -> Source<'_> {
        Source { verilog: &self.verilog, top: self.board.description().top_module }
    }

    /// The name and the text of each file that a build needs.
    pub fn files(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let others = self.board.description().files.iter().copied();
        iter::once((DESIGN_FILE, self.verilog.as_str())).chain(others)
    }
}
