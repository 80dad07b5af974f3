//! The designs that are measured, and their Verilog.

use anyhow::{Context, Result};
use ecc19_emulator::RootSecret;
use ecc19_firmware::vault::default_rom;
use ecc19_hw::{
    Design, Interface,
    synthesis::{Board, BoardDesign},
};
use ecc19_isa::{CORES, Core};
use serde::{Deserialize, Serialize};

/// The clock that the ULX3S designs must meet.
pub const BOARD_MHZ: f64 = 50.0;
/// The cores whose area alone is measured. The clock of `vault` is that of its board.
const UNROUTED: [&str; 4] = ["wide", "gf163", "gf283", VAULT];
pub const VAULT: &str = "vault";
pub const VAULT_BOARD: &str = "vault-ulx3s";

/// What a design is mapped to. The quickest flow comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Target {
    Xc7,
    Asic,
    Ecp5,
}

impl Target {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A row of the table of cores, on AXI4-Lite.
    Core,
    /// `standard` with another multiplier, on AXI4-Lite.
    Variant,
    /// `standard` or `vault` on the ULX3S.
    Board,
    /// `standard` on AXI4-Lite, in standard cells.
    Gates,
}

/// A design that is measured.
#[derive(Clone)]
pub struct Subject {
    /// On the command line and in the record.
    pub name: String,
    pub core: Core,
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
        let others = [
            ("ulx3s", standard(), Kind::Board),
            (VAULT_BOARD, core(VAULT), Kind::Board),
            ("gates", standard(), Kind::Gates),
        ];
        let others = others.map(|(name, core, kind)| Self { name: name.into(), core, kind });
        cores.chain(variants).chain(others).collect()
    }

    /// `standard` at each number of bits a cycle. One of them is `standard` itself.
    pub fn sweep() -> impl Iterator<Item = Self> {
        Core::sweep().into_iter().copied().map(Self::of)
    }

    fn of(core: Core) -> Self {
        let kind = if CORES.contains(&core) { Kind::Core } else { Kind::Variant };
        Self { name: core.to_string(), core, kind }
    }

    pub fn named(name: &str) -> Result<Self> {
        Self::all().into_iter().find(|it| it.name == name).with_context(|| {
            let names: Vec<_> = Self::all().into_iter().map(|subject| subject.name).collect();
            format!("unknown design `{name}`; the designs are: {}", names.join(", "))
        })
    }

    pub fn targets(&self) -> &'static [Target] {
        match self.kind {
            Kind::Core if UNROUTED.contains(&self.core.name) => &[Target::Xc7],
            Kind::Core | Kind::Variant => &[Target::Xc7, Target::Ecp5],
            Kind::Board => &[Target::Ecp5],
            Kind::Gates => &[Target::Asic],
        }
    }

    pub fn on_axi(&self) -> Design {
        Design::new(&self.core, Interface::Axi)
    }

    pub fn on_board(&self) -> Result<BoardDesign> {
        // Every root secret gives the same figures.
        let root = RootSecret::new(*b"public, and only for measurement");
        Ok(match self.core.is_vault() {
            true => {
                BoardDesign::wired(Board::Ulx3s, &self.core, BOARD_MHZ, &default_rom()?, &root)?
            }
            false => BoardDesign::new(Board::Ulx3s, &self.core, BOARD_MHZ)?,
        })
    }

    /// The whole design, as the tools read it.
    pub fn verilog(&self) -> Result<String> {
        match self.kind {
            Kind::Core if self.core.is_vault() => {
                Ok(self.on_axi().with_rom(&default_rom()?)?.for_measurement().verilog())
            }
            Kind::Core | Kind::Variant | Kind::Gates => Ok(self.on_axi().verilog()),
            Kind::Board => Ok(self.on_board()?.source().verilog.into()),
        }
    }
}
