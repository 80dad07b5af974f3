//! A core with its bus, as one Verilog file.

use ecc19_isa::{Core, Image, cluster::MAX_CORES};

use crate::{
    DesignError, cluster, name, preload,
    rom::Rom,
    verilog::{self, SHARED, change_prefix, file, modules_of},
};

/// The way in which a host reaches a core.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interface {
    /// AXI4-Lite.
    Axi,
    /// Classic Wishbone B4.
    Wishbone,
    /// APB4.
    Apb,
    /// AHB-Lite.
    Ahb,
    /// A serial line.
    Uart,
}

impl Interface {
    /// Every interface.
    pub const ALL: [Self; 5] = [Self::Axi, Self::Wishbone, Self::Apb, Self::Ahb, Self::Uart];

    /// The name that `--bus` takes, which is also in the names of the interface's Verilog files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Axi => "axi",
            Self::Wishbone => "wishbone",
            Self::Apb => "apb",
            Self::Ahb => "ahb",
            Self::Uart => "uart",
        }
    }

    /// The interface with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|interface| interface.name().eq_ignore_ascii_case(name))
    }
}

/// A core, its bus, and the images that are built into it.
#[derive(Clone, Debug)]
pub struct Design {
    core: Core,
    interface: Interface,
    preload: Option<Image>,
    rom: Option<Rom>,
    shifts_root: bool,
    cores: Option<u32>,
    name: Option<String>,
}

impl Design {
    /// A core that starts with no image. The ROM of `vault` is empty. `core` may be a variant, and may
    /// have [other sizes](Core::with_memories).
    pub const fn new(core: &Core, interface: Interface) -> Self {
        Self {
            core: *core,
            interface,
            preload: None,
            rom: None,
            shifts_root: false,
            cores: None,
            name: None,
        }
    }

    /// The same core, which now loads `image` by itself after every reset.
    pub fn preloaded(self, image: Image) -> Result<Self, DesignError> {
        if self.core.is_vault() {
            return Err(DesignError::NoPreload(self.core.name));
        }
        self.core.admit(image.needs())?;
        Ok(Self { preload: Some(image), ..self })
    }

    /// So many of the same core behind the one bus, with a queue of jobs. Every bus but the serial
    /// line has two AXI4-Streams beside it.
    pub fn clustered(self, cores: u32) -> Result<Self, DesignError> {
        if self.core.is_vault() {
            return Err(DesignError::NoCluster(self.core.name));
        } else if !(1..=MAX_CORES).contains(&cores) {
            return Err(DesignError::Cores(cores));
        }
        let clustered = Self { cores: Some(cores), ..self };
        // The streams' ports are new, and the top module may have the name of one.
        clustered.name.clone().into_iter().try_fold(clustered, |it, name| it.named(&name))
    }

    /// The same `vault`, whose ROM now holds `images`, numbered from 0.
    pub fn with_rom(self, images: &[Image]) -> Result<Self, DesignError> {
        Ok(Self { rom: Some(Rom::new(&self.core, images)?), ..self })
    }

    /// The same design with this top module. The names of all its other modules start with `name` and
    /// `_`, so designs of different names can stand side by side.
    pub fn named(self, name: &str) -> Result<Self, DesignError> {
        let ports = verilog::ports_of(self.top_level());
        name::check(name, ports).map_err(|fault| DesignError::Name(name.into(), fault))?;
        Ok(Self { name: Some(name.into()), ..self })
    }

    /// The design as its area and its clock are measured: on AXI4-Lite, with every port on a pin.
    ///
    /// There are too few pins for the root secret of `vault`, and synthesis would fold a constant
    /// into the logic. So it comes from the one pin `root_bit`, through a shift register.
    pub fn for_measurement(self) -> Self {
        Self { interface: Interface::Axi, shifts_root: self.core.is_vault(), ..self }
    }

    pub(crate) fn on(self, interface: Interface) -> Self {
        Self { interface, ..self }
    }

    /// The core.
    pub const fn core(&self) -> &Core {
        &self.core
    }

    /// The number of cores, if the design is a cluster.
    pub const fn cores(&self) -> Option<u32> {
        self.cores
    }

    /// The name of the one top module.
    pub fn top_module(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.generated_top())
    }

    fn generated_top(&self) -> String {
        match self.interface {
            Interface::Axi => self.prefix(),
            other => format!("{}_{}", self.prefix(), other.name()),
        }
    }

    /// The whole design.
    pub fn verilog(&self) -> String {
        let (core, bus, prefix) = (self.core.original().name, self.interface.name(), self.prefix());
        let mut parts =
            [self.top_level(), modules_of(file(SHARED, &format!("{bus}_bridge")))].concat();
        if let Some(cores) = self.cores {
            parts += &cluster::module(&prefix, &self.core, cores, self.preload.is_some());
            parts += modules_of(file(SHARED, "front"));
        }
        if let Some(image) = &self.preload {
            parts += file(core, "preloaded");
            parts += &preload::script_module(&prefix, &self.core, image);
        }
        parts += &verilog::core(&self.core);
        if self.core.is_vault() {
            parts += &self.rom.as_ref().unwrap_or(&Rom::default()).module(&prefix);
        }
        let design = change_prefix(&parts, &verilog::prefix(SHARED), &prefix);
        let Some(name) = &self.name else { return design };
        change_prefix(&change_prefix(&design, &self.generated_top(), &prefix), &prefix, name)
    }

    fn top_level(&self) -> &'static str {
        let (core, bus) = (self.core.original().name, self.interface.name());
        match (self.cores, &self.preload) {
            (Some(_), _) => file(SHARED, &format!("{bus}_cluster")),
            (None, Some(_)) => file(SHARED, &format!("{bus}_preloaded")),
            (None, None) => file(core, if self.shifts_root { "measured" } else { bus }),
        }
    }

    fn prefix(&self) -> String {
        verilog::prefix(self.core.original().name)
    }
}
