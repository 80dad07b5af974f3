//! A native model of an image on a core: its IR, and the C header of its one entry.

use ecc19_assembler::export::c_prefix;
use ecc19_isa::{Core, Feature, Image, Misfit};

use crate::ir::{self, Caller, MODULO_N, Template, UNREDUCED};

/// `struct ecc19_model_outcome` of the header.
#[repr(C)]
#[derive(Default)]
pub(crate) struct Ending {
    pub cycles: u64,
    pub cause: u32,
    pub address: u32,
    pub code: u32,
}

/// Why an image has no model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError {
    /// The core cannot run the image.
    #[error(transparent)]
    Misfit(#[from] Misfit),
    /// The image uses ports.
    #[error(
        "the program uses ports, and a model for C has no secret unit, hash unit or entropy \
         source behind them; run it on the JIT engine instead"
    )]
    Ports,
}

/// An image with the timing of a core.
pub struct Model<'a> {
    image: &'a Image,
    core: Core,
    prefix: String,
}

impl<'a> Model<'a> {
    /// The model's names in C are made from `name`, which may be any text.
    pub fn new(image: &'a Image, core: &Core, name: &str) -> Result<Self, ModelError> {
        core.admit(image.needs())?;
        if image.needs().features.contains(Feature::Ports) {
            return Err(ModelError::Ports);
        }
        Ok(Self { image, core: *core, prefix: c_prefix(name) })
    }

    /// A module for LLVM 14 or later, on any little-endian target.
    pub fn ir(&self) -> String {
        ir::module(self.image, &self.core, &format!("{}_run", self.prefix), Caller::Header)
    }

    /// The declarations for C and C++.
    pub fn header(&self) -> String {
        let Self { image, core, prefix } = self;
        let constant = |kind: &str, name: &str, value: usize| {
            let name: String = name.chars().map(in_c).collect();
            format!("    {prefix}_{kind}_{name} = {value},\n")
        };
        let entries = image.entries().iter();
        let entries = entries.map(|it| constant("entry", &it.name, it.address.0 as usize));
        let ports =
            [("input", image.inputs()), ("output", image.outputs())].map(|(kind, ports)| {
                ports.iter().enumerate().map(move |(place, port)| (kind, port, place))
            });
        let ports = ports.into_iter().flatten();
        let ports = ports.map(|(kind, port, place)| constant(kind, &port.name, place));
        Template::default()
            .with("NAME", prefix)
            .with("CORE", core)
            .with("LIMBS", image.precision().grains())
            .with("INPUTS", image.inputs().len())
            .with("OUTPUTS", image.outputs().len())
            .with("UNREDUCED", UNREDUCED)
            .with("MODULO_N", format_args!("{MODULO_N:#x}"))
            .with("PLACES", entries.chain(ports).collect::<String>())
            .fill(include_str!("model.h"))
    }
}

/// A character of a name, or its code if C has no place for it, so that different names stay apart.
fn in_c(character: char) -> String {
    match character {
        'a'..='z' | 'A'..='Z' | '0'..='9' | '_' => character.into(),
        other => format!("_x{:02x}", u32::from(other)),
    }
}
