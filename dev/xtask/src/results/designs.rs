//! The designs that are measured, and their Verilog.

use anyhow::{Context, Result};
use ecc19_emulator::RootSecret;
use ecc19_firmware::vault::default_rom;
use ecc19_hw::{
    Design, Interface,
    synthesis::{Board, BoardDesign, Family, Measured, Routing},
};
use ecc19_isa::{CORES, Core};
use serde::{Deserialize, Serialize};

use super::sustained;

/// The clock that the ULX3S designs must meet.
pub const BOARD_MHZ: f64 = Board::Ulx3s.default_mhz();
/// `compact` with the memories that the small firmware needs.
pub const SMALL: &str = "compact-small";
/// As many of `fast` as an ECP5 85F has multipliers for.
pub const WHOLE_PART: &str = "fast-x2";
pub const VAULT: &str = "vault";
pub const VAULT_BOARD: &str = "vault-ulx3s";

/// What a design is mapped to. The quickest flow comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Target {
    /// Simulation, for the cycles of a cluster.
    Rtl,
    Xc7,
    Ice40,
    Nexus,
    Asic,
    Ecp5,
}

impl Target {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// The family that it is routed for, if it is routed.
    pub const fn family(self) -> Option<Family> {
        match self {
            Self::Rtl | Self::Xc7 | Self::Asic => None,
            Self::Ice40 => Some(Family::Ice40),
            Self::Nexus => Some(Family::Nexus),
            Self::Ecp5 => Some(Family::Ecp5),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A row of the table of cores, on AXI4-Lite.
    Core,
    /// `standard` with another multiplier, on AXI4-Lite.
    Variant,
    /// [`SMALL`].
    Small,
    /// [`WHOLE_PART`].
    Cluster,
    /// A cluster of `standard`, which is only simulated.
    Scaling,
    /// A core on a board.
    Board(Board),
    /// `standard` on AXI4-Lite, in standard cells.
    Gates,
}

/// A design that is measured.
#[derive(Clone)]
pub struct Subject {
    /// On the command line and in the record.
    pub name: String,
    pub core: Core,
    pub cores: Option<u32>,
    pub kind: Kind,
}

pub fn standard() -> Core {
    core("standard")
}

fn core(name: &str) -> Core {
    *Core::named(name).expect("the table has the core")
}

impl Subject {
    pub fn all() -> Vec<Self> {
        let cores = CORES.iter().map(|&core| Self::of(core));
        let variants = Self::sweep().filter(|subject| subject.kind == Kind::Variant);
        let small = core("compact").with_memories(1024, 128).expect("the sizes are in range");
        let others = [
            (SMALL, small, None, Kind::Small),
            (WHOLE_PART, core("fast"), Some(2), Kind::Cluster),
            ("ulx3s", standard(), None, Kind::Board(Board::Ulx3s)),
            (VAULT_BOARD, core(VAULT), None, Kind::Board(Board::Ulx3s)),
            ("icebreaker", small, None, Kind::Board(Board::Icebreaker)),
            ("gates", standard(), None, Kind::Gates),
        ];
        let others =
            others.map(|(name, core, cores, kind)| Self { name: name.into(), core, cores, kind });
        cores.chain(variants).chain(others).chain([1, 2, 4, 8].map(Self::scaling)).collect()
    }

    /// A cluster of so many `standard`.
    pub fn scaling(cores: u32) -> Self {
        Self {
            name: format!("standard-x{cores}"),
            core: standard(),
            cores: Some(cores),
            kind: Kind::Scaling,
        }
    }

    /// `standard` at each number of bits a cycle. One of them is `standard` itself.
    pub fn sweep() -> impl Iterator<Item = Self> {
        Core::sweep().into_iter().copied().map(Self::of)
    }

    fn of(core: Core) -> Self {
        let kind = if CORES.contains(&core) { Kind::Core } else { Kind::Variant };
        Self { name: core.to_string(), core, cores: None, kind }
    }

    pub fn named(name: &str) -> Result<Self> {
        Self::all().into_iter().find(|it| it.name == name).with_context(|| {
            let names: Vec<_> = Self::all().into_iter().map(|subject| subject.name).collect();
            format!("unknown design `{name}`; the designs are: {}", names.join(", "))
        })
    }

    pub fn targets(&self) -> &'static [Target] {
        match self.kind {
            // Its clock is that of its board.
            Kind::Core if self.core.is_vault() => &[Target::Xc7],
            Kind::Core if self.name == "compact" => &[Target::Xc7, Target::Nexus, Target::Ecp5],
            Kind::Core | Kind::Variant => &[Target::Xc7, Target::Ecp5],
            Kind::Small => &[Target::Xc7, Target::Ice40, Target::Ecp5],
            Kind::Cluster => &[Target::Rtl, Target::Xc7, Target::Ecp5],
            Kind::Scaling => &[Target::Rtl],
            Kind::Board(Board::Icebreaker) => &[Target::Ice40],
            Kind::Board(_) => &[Target::Ecp5],
            Kind::Gates => &[Target::Asic],
        }
    }

    pub fn on_axi(&self) -> Design {
        let design = Design::new(&self.core, Interface::Axi);
        self.cores.into_iter().try_fold(design, Design::clustered).expect("such a cluster exists")
    }

    pub fn on_board(&self, board: Board) -> Result<BoardDesign> {
        // Every root secret gives the same figures.
        let (root, mhz) =
            (RootSecret::new(*b"public, and only for measurement"), board.default_mhz());
        Ok(match self.core.is_vault() {
            true => BoardDesign::wired(board, &self.core, mhz, &default_rom()?, &root)?,
            false => BoardDesign::new(board, &self.core, mhz)?,
        })
    }

    pub fn on_family(&self, family: Family) -> Result<Measured> {
        Ok(Measured::new(self.on_axi(), family, Routing::default().mhz)?)
    }

    /// All that a measurement depends on: the design as the tools read it, and any firmware that it runs.
    pub fn verilog(&self, target: Target) -> Result<String> {
        Ok(match (self.kind, target.family()) {
            (Kind::Board(board), _) => self.on_board(board)?.source().verilog.into(),
            _ if self.core.is_vault() => {
                self.on_axi().with_rom(&default_rom()?)?.for_measurement().verilog()
            }
            (_, Some(family)) => self.on_family(family)?.source().verilog.into(),
            _ if target == Target::Rtl => self.on_axi().verilog() + &sustained::firmware(self)?,
            _ => self.on_axi().verilog(),
        })
    }
}
