//! A core with its bus, as one Verilog file.

use ecc19_isa::{CORES, Core, Image, Misfit};

use crate::preload;

/// The way in which a host reaches a core.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interface {
    /// AXI4-Lite.
    Axi,
    /// Classic Wishbone B4.
    Wishbone,
    /// A serial line.
    Uart,
}

impl Interface {
    /// Every interface.
    pub const ALL: [Self; 3] = [Self::Axi, Self::Wishbone, Self::Uart];

    /// The name that `--bus` takes, which is also that of the interface's Verilog file.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Axi => "axi",
            Self::Wishbone => "wishbone",
            Self::Uart => "uart",
        }
    }

    /// The interface with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|interface| interface.name().eq_ignore_ascii_case(name))
    }
}

/// The generated files of one core.
struct Files {
    name: &'static str,
    core: &'static str,
    preloaded: &'static str,
    /// In the order of [`Interface::ALL`].
    tops: [&'static str; 3],
}

macro_rules! files {
    ($($name:literal),*) => {
        [$(Files {
            name: $name,
            core: files!(@read $name "core"),
            preloaded: files!(@read $name "preloaded"),
            tops: [files!(@read $name "axi"), files!(@read $name "wishbone"), files!(@read $name "uart")],
        }),*]
    };
    (@read $name:literal $file:literal) => {
        include_str!(concat!("../verilog/", $name, "/", $file, ".v"))
    };
}

static FILES: [Files; CORES.len()] =
    files!["standard", "wide", "fast", "compact", "gf163", "gf233", "gf283"];

/// A core, its bus and, if wanted, the image that it starts with.
#[derive(Clone, Debug)]
pub struct Design {
    core: Core,
    interface: Interface,
    preload: Option<Image>,
}

impl Design {
    /// A core that starts with no image.
    pub const fn new(core: &Core, interface: Interface) -> Self {
        Self { core: *core, interface, preload: None }
    }

    /// The same core, which now loads `image` by itself after every reset.
    pub fn preloaded(self, image: Image) -> Result<Self, Misfit> {
        self.core.admit(image.needs())?;
        Ok(Self { preload: Some(image), ..self })
    }

    /// The core.
    pub const fn core(&self) -> &Core {
        &self.core
    }

    /// The name of the one top module.
    pub fn top_module(&self) -> String {
        match self.interface {
            Interface::Axi => self.prefix(),
            other => format!("{}_{}", self.prefix(), other.name()),
        }
    }

    /// The whole design.
    ///
    /// # Panics
    ///
    /// If the core is not one of [`CORES`]. A variant of one has its name, but not its Verilog.
    pub fn verilog(&self) -> String {
        let files = FILES.iter().find(|files| files.name == self.core.name);
        let files = files.filter(|_| CORES.contains(&self.core)).expect("the core is one of CORES");
        let top = files.tops[self.interface as usize];
        let Some(image) = &self.preload else { return [top, files.core].concat() };
        // A preloaded core has the ports of a plain one, and takes its place.
        let prefix = self.prefix();
        let top = top.replace(&format!("{prefix}_Core "), &format!("{prefix}_Preloaded "));
        let script = preload::script_module(&prefix, &self.core, image);
        [&top, files.preloaded, &script, files.core].concat()
    }

    fn prefix(&self) -> String {
        format!("ecc19_{}", self.core.name)
    }
}
