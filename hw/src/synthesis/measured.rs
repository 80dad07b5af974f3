//! A core as it is measured on each family.

use super::{Family, Source, SynthesisError, board::RESET};
use crate::{Design, Interface, verilog::without_lut_ram};

const TOP: (&str, &str) = ("ecc19_measured", include_str!("../../boards/measured.v"));
const NEXUS_PINS: &str = include_str!("../../boards/measured.pdc");
/// What the oscillator of a CrossLink-NX divides, by one more than its setting.
const OSCILLATOR_MHZ: f64 = 450.0;

/// A design with what one family needs around it.
#[derive(Clone, Debug)]
pub struct Measured {
    pub(super) family: Family,
    pub(super) design: Design,
    pub(super) pins: Option<(&'static str, &'static str)>,
    verilog: String,
    top: String,
}

impl Measured {
    /// On the ECP5 that is [`Design::for_measurement`]. On the others the core is on a serial line:
    /// the iCE40 has too few pins for a bus, and nextpnr chooses none for a CrossLink-NX. There it
    /// takes the clock to aim for, `mhz`, from the setting of the part's own oscillator.
    pub fn new(design: Design, family: Family, mhz: f64) -> Result<Self, SynthesisError> {
        if family == Family::Ecp5 {
            let design = design.for_measurement();
            return Ok(Self {
                family,
                pins: None,
                verilog: design.verilog(),
                top: design.top_module(),
                design,
            });
        } else if design.core().is_vault() {
            return Err(SynthesisError::VaultElsewhere(family.recipe().device));
        }
        let design = design.on(Interface::Uart);
        let definition = format!("`define ECC19_CORE {}\n", design.top_module());
        let verilog = [&definition, &design.verilog(), RESET, TOP.1].join("\n");
        let (pins, verilog) = match family {
            Family::Nexus => {
                let setting = (OSCILLATOR_MHZ / mhz).ceil() - 1.0;
                let oscillator = format!("`define ECC19_OSCILLATOR_DIVIDE \"{setting}\"\n");
                (Some(("pins.pdc", NEXUS_PINS)), oscillator + &verilog)
            }
            Family::Ecp5 | Family::Ice40 => (None, without_lut_ram(&verilog)),
        };
        Ok(Self { family, design, pins, verilog, top: TOP.0.into() })
    }

    /// The Verilog, all but the vendor's oscillator.
    pub fn source(&self) -> Source<'_> {
        Source { verilog: &self.verilog, top: &self.top }
    }
}
