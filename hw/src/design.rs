//! A core with its bus, as one Verilog file.

use ecc19_isa::{Core, Image};

use crate::{
    DesignError, name, preload,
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
    name: Option<String>,
}

impl Design {
    /// A core that starts with no image. The ROM of `vault` is empty. `core` may be a variant, and may
    /// have [other sizes](Core::with_memories).
    pub const fn new(core: &Core, interface: Interface) -> Self {
        Self { core: *core, interface, preload: None, rom: None, shifts_root: false, name: None }
    }

    /// The same core, which now loads `image` by itself after every reset.
    pub fn preloaded(self, image: Image) -> Result<Self, DesignError> {
        if self.core.is_vault() {
            return Err(DesignError::NoPreload(self.core.name));
        }
        self.core.admit(image.needs())?;
        Ok(Self { preload: Some(image), ..self })
    }

    /// The same `vault`, whose ROM now holds `images`, numbered from 0.
    pub fn with_rom(self, images: &[Image]) -> Result<Self, DesignError> {
        Ok(Self { rom: Some(Rom::new(&self.core, images)?), ..self })
    }

    /// The same design with this top module. The names of all its other modules start with `name` and
    /// `_`, so designs of different names can stand side by side.
    pub fn named(self, name: &str) -> Result<Self, DesignError> {
        let ports = verilog::ports_of(file(self.core.original().name, self.interface.name()));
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

    /// The core.
    pub const fn core(&self) -> &Core {
        &self.core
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
        let modules = &verilog::core(&self.core);
        let bridge = modules_of(file(SHARED, &format!("{bus}_bridge")));
        let parts = match &self.preload {
            None if self.core.is_vault() => [
                file(core, if self.shifts_root { "measured" } else { bus }),
                bridge,
                modules,
                &self.rom.as_ref().unwrap_or(&Rom::default()).module(&prefix),
            ]
            .concat(),
            None => [file(core, bus), bridge, modules].concat(),
            Some(image) => [
                file(SHARED, &format!("{bus}_preloaded")),
                bridge,
                file(core, "preloaded"),
                &preload::script_module(&prefix, &self.core, image),
                modules,
            ]
            .concat(),
        };
        let design = change_prefix(&parts, &verilog::prefix(SHARED), &prefix);
        let Some(name) = &self.name else { return design };
        change_prefix(&change_prefix(&design, &self.generated_top(), &prefix), &prefix, name)
    }

    fn prefix(&self) -> String {
        verilog::prefix(self.core.original().name)
    }
}
