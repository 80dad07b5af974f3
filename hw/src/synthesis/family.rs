//! The families of FPGAs that open tools route for, each by one part.

use ecc19_isa::Core;
use serde::{Deserialize, Serialize};

use super::tools::{ECPPACK, ICEPACK, NEXTPNR_ECP5, NEXTPNR_ICE40, NEXTPNR_NEXUS, Tool};

/// A family of Lattice's FPGAs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// The ECP5 85F of the ULX3S.
    Ecp5,
    /// The iCE40 UP5K of the iCEBreaker.
    Ice40,
    /// The CrossLink-NX 40.
    Nexus,
}

/// One of nextpnr's ways to place a design.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Placer {
    /// Solves for the shortest wires, and spreads the cells by cutting. Every family has it.
    Heap,
    /// Lets the cells repel each other like charges, so that a large design routes sooner.
    Static,
}

impl Placer {
    /// Both placers.
    pub const ALL: [Self; 2] = [Self::Heap, Self::Static];

    /// The name that `--placer` takes, here and in nextpnr.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Heap => "heap",
            Self::Static => "static",
        }
    }
}

/// How the tools are used for one family.
pub(super) struct Recipe {
    pub synthesis: &'static str,
    pub nextpnr: &'static Tool,
    /// The part, by name and as nextpnr's options.
    pub device: &'static str,
    pub device_options: &'static str,
    /// Those that this nextpnr has, with the default first.
    pub placers: &'static [Placer],
    /// The option that names a file of pins.
    pub pins_option: &'static str,
    /// What nextpnr calls LUTs, flip-flops, multipliers and block RAMs.
    pub cells: [&'static str; 4],
    pub packing: Option<Packing>,
}

/// From a routed design to a bitstream.
pub(super) struct Packing {
    /// The option with which nextpnr writes that design.
    pub routed_option: &'static str,
    pub tool: &'static Tool,
    pub options: &'static [&'static str],
}

impl Family {
    /// The placer that is used for `core` unless another is asked for. `static` leaves `vault` too
    /// congested for the router.
    pub const fn default_placer(self, core: &Core) -> Placer {
        if core.is_vault() { Placer::Heap } else { self.recipe().placers[0] }
    }

    pub(super) const fn recipe(self) -> Recipe {
        match self {
            Self::Ecp5 => Recipe {
                synthesis: "synth_ecp5 -nowidelut",
                nextpnr: &NEXTPNR_ECP5,
                device: "LFE5U-85F-6BG381C",
                device_options: "--85k --package CABGA381 --speed 6",
                placers: &[Placer::Static, Placer::Heap],
                pins_option: "--lpf",
                // Logic, carry chains and LUT RAM all occupy the first kind of cell.
                cells: ["TRELLIS_COMB", "TRELLIS_FF", "MULT18X18D", "DP16KD"],
                packing: Some(Packing {
                    routed_option: "--textcfg",
                    tool: &ECPPACK,
                    options: &["--compress"],
                }),
            },
            Self::Ice40 => Recipe {
                synthesis: "synth_ice40 -dsp",
                nextpnr: &NEXTPNR_ICE40,
                device: "iCE40UP5K-SG48",
                device_options: "--up5k --package sg48",
                placers: &[Placer::Heap, Placer::Static],
                pins_option: "--pcf",
                // A logic cell is a LUT and a flip-flop, and counts if either is used.
                cells: ["ICESTORM_LC", "ICESTORM_LC", "ICESTORM_DSP", "ICESTORM_RAM"],
                packing: Some(Packing { routed_option: "--asc", tool: &ICEPACK, options: &[] }),
            },
            Self::Nexus => Recipe {
                synthesis: "synth_nexus -noccu2",
                nextpnr: &NEXTPNR_NEXUS,
                device: "LIFCL-40-9BG400C",
                device_options: "--device LIFCL-40-9BG400C",
                placers: &[Placer::Heap],
                pins_option: "--pdc",
                cells: ["OXIDE_COMB", "OXIDE_FF", "MULT18_CORE", "OXIDE_EBR"],
                packing: None,
            },
        }
    }
}
