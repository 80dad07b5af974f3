//! What is proved of which design.

use std::fmt;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use ecc19_hw::{Design, Interface};
use ecc19_isa::{CORES, Core, Datapath, FieldKind};

use super::{
    buses,
    harnesses::{self, Harness},
    vault,
};

/// A proof, which makes claims about several designs.
#[derive(Clone, Copy, ValueEnum)]
pub enum Name {
    /// Every Kogge-Stone adder equals `+` at its full width.
    Adders,
    /// The key affects the bus only as the operand of MUL_PRV_KEY.
    Key,
    /// Data memory affects the bus only at declared outputs, between runs.
    Outputs,
    /// `vault` runs only a whole image of its ROM, from one of its entries.
    Rom,
    /// The root secret affects the bus only through whole permutations of Ascon.
    Root,
    /// The AXI4-Lite handshakes obey the protocol.
    Axi,
    /// The Wishbone handshakes obey the protocol.
    Wishbone,
    /// The APB transfers obey the protocol.
    Apb,
    /// The AHB-Lite transfers obey the protocol.
    Ahb,
}

impl Name {
    pub(super) fn claims(self) -> Vec<Claim> {
        CORES.iter().flat_map(|core| self.claims_about(core)).collect()
    }

    fn claims_about(self, core: &'static Core) -> Vec<Claim> {
        use {buses::*, harnesses::*, vault::*};
        let on = |interface, harness| Claim { harness, core, interface };
        let plain = |harness| on(Interface::Axi, harness);
        let parallel = Interface::ALL.into_iter().filter(|&it| it != Interface::Uart);
        let on_parallel_buses = |harness| parallel.map(|it| on(it, harness)).collect();
        let on_every_bus = |harness| Interface::ALL.map(|it| on(it, harness));
        match (self, core.field, core.datapath) {
            (Self::Adders, FieldKind::Binary, _) => vec![plain(&BINARY_UNIT)],
            (Self::Adders, _, Datapath::Fabric) => vec![plain(&MODULAR_ADDER), plain(&INVERTER)],
            (Self::Adders, _, Datapath::Dsp) => {
                vec![plain(&MODULAR_ADDER), plain(&DSP_MULTIPLIER)]
            }
            // The one has no Kogge-Stone adder, and the other no instruction that uses a key.
            (Self::Adders, _, Datapath::DigitSerial) | (Self::Key, FieldKind::Binary, _) => vec![],
            (Self::Key, _, Datapath::DigitSerial) => on_parallel_buses(&KEY_IN_DIGITS),
            (Self::Key, ..) => on_parallel_buses(&KEY_IN_WORDS),
            (Self::Outputs, ..) => vec![plain(&OUTPUTS)],
            (Self::Rom | Self::Root, ..) if !core.is_vault() => vec![],
            (Self::Rom, ..) => [plain(&ROM)].into_iter().chain(on_every_bus(&BRIDGE)).collect(),
            (Self::Root, ..) => on_every_bus(&ROOT).into(),
            (Self::Axi, ..) => vec![plain(&AXI)],
            (Self::Wishbone, ..) => vec![on(Interface::Wishbone, &WISHBONE)],
            (Self::Apb, ..) => vec![on(Interface::Apb, &APB)],
            (Self::Ahb, ..) => vec![on(Interface::Ahb, &AHB)],
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.to_possible_value().expect("no proof is hidden").get_name())
    }
}

/// That a harness's assertions hold of one design.
pub struct Claim {
    pub harness: &'static Harness,
    pub core: &'static Core,
    pub interface: Interface,
}

impl Claim {
    pub fn design(&self) -> Design {
        Design::new(self.core, self.interface)
    }

    pub fn title(&self) -> String {
        format!("{}/{}", self.harness.name, self.design().top_module())
    }

    /// The harness's faults that are written for this design.
    pub fn faults(&self) -> impl Iterator<Item = &'static Fault> {
        let top = self.design().top_module();
        self.harness.faults.iter().filter(move |fault| fault.top_module == top)
    }
}

/// A deliberate change to a design's text, which makes a claim false.
pub struct Fault {
    pub meaning: &'static str,
    pub top_module: &'static str,
    pub right: &'static str,
    pub wrong: &'static str,
}

impl Fault {
    pub fn apply(&self, verilog: &str) -> Result<String> {
        let (right, count) = (self.right, verilog.matches(self.right).count());
        ensure!(
            count == 1,
            "a fault needs `{right}` once in {}, not {count} times",
            self.top_module
        );
        Ok(verilog.replace(right, self.wrong))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_harness_has_faults_and_each_fits_a_design() {
        let claims: Vec<_> = Name::value_variants().iter().flat_map(|name| name.claims()).collect();
        for Claim { harness, .. } in &claims {
            let mut applied = 0;
            for claim in claims.iter().filter(|claim| claim.harness.script == harness.script) {
                for fault in claim.faults().filter(|_| claim.harness.name == harness.name) {
                    fault.apply(&claim.design().verilog()).unwrap();
                    applied += 1;
                }
            }
            assert!(applied > 0 && applied == harness.faults.len(), "{}", harness.name);
        }
    }
}
