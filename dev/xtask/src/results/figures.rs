//! All that is known of today's designs. A figure that has not been measured is `None`.

use std::collections::BTreeMap;

use anyhow::Result;
use ecc19_hw::synthesis::Area;

use super::{
    cycles::{self, Counts, Operation, SECP256K1},
    designs::{Subject, Target, VAULT, VAULT_BOARD},
    host::Host,
    record::{Finding, Measurement, Record},
    sustained,
};

#[derive(Default)]
pub struct Figures {
    pub counts: Vec<Counts>,
    pub measurements: BTreeMap<(String, Target), Measurement>,
    pub host: Option<Host>,
}

impl Figures {
    /// Counts the cycles, and takes from `record` what it has on the present Verilog.
    pub fn gather(record: &Record, host: Option<Host>) -> Result<Self> {
        let mut measurements = BTreeMap::new();
        for subject in Subject::all() {
            for &target in subject.targets() {
                let current = record.current(&subject, target)?.cloned();
                measurements.extend(current.map(|it| ((subject.name.clone(), target), it)));
            }
        }
        Ok(Self { counts: cycles::count()?, measurements, host })
    }

    pub fn measurement(&self, design: &str, target: Target) -> Option<&Measurement> {
        self.measurements.get(&(design.into(), target))
    }

    pub fn area(&self, design: &str, target: Target) -> Option<Area> {
        match self.measurement(design, target)?.finding {
            Finding::Fpga { area, .. } => Some(area),
            _ => None,
        }
    }

    /// In the 7-series.
    pub fn luts(&self, design: &str) -> Option<f64> {
        Some(self.area(design, Target::Xc7)?.luts as f64)
    }

    /// On the ECP5.
    pub fn mhz(&self, design: &str) -> Option<f64> {
        self.mhz_on(if design == VAULT { VAULT_BOARD } else { design }, Target::Ecp5)
    }

    pub fn mhz_on(&self, design: &str, target: Target) -> Option<f64> {
        match self.measurement(design, target)?.finding {
            Finding::Fpga { mhz, .. } => mhz,
            _ => None,
        }
    }

    /// Why the design has no place on a part, if routing has shown that.
    pub fn unfit(&self, design: &str, target: Target) -> Option<&str> {
        match &self.measurement(design, target)?.finding {
            Finding::Unfit { unfit } => Some(unfit),
            _ => None,
        }
    }

    pub fn cycles(&self, design: &str, curve: &str, operation: Operation) -> Option<f64> {
        let counts = self.counts.iter().find(|it| it.design == design && it.curve == curve)?;
        Some(*counts.cycles.get(&operation)? as f64)
    }

    pub fn ms(&self, design: &str, curve: &str, operation: Operation) -> Option<f64> {
        Some(ms(self.cycles(design, curve, operation)?, self.mhz(design)?))
    }

    /// A cluster's cycles from one result to the next.
    pub fn sustained(&self, design: &str, curve: &str, operation: &str) -> Option<f64> {
        match &self.measurement(design, Target::Rtl)?.finding {
            Finding::Sustained { sustained } => {
                Some(*sustained.get(&sustained::key(curve, operation))? as f64)
            }
            _ => None,
        }
    }

    /// A cluster's operations a second on the ECP5.
    pub fn per_second(&self, design: &str, curve: &str, operation: &str) -> Option<f64> {
        Some(1e6 * self.mhz(design)? / self.sustained(design, curve, operation)?)
    }

    /// The rate of verification of a cluster of `standard`, over that of as many clusters of one.
    pub fn share_of_linear(&self, cluster: &Subject) -> Option<f64> {
        let cycles = |it: &Subject| self.sustained(&it.name, SECP256K1, "verify");
        Some(cycles(&Subject::scaling(1))? / cycles(cluster)? / f64::from(cluster.cores?))
    }
}

/// The milliseconds that `cycles` take at a clock.
pub fn ms(cycles: f64, mhz: f64) -> f64 {
    cycles / mhz / 1000.0
}

#[cfg(test)]
impl Figures {
    /// A design that signs on secp256k1 and does nothing else.
    pub fn of_signer(design: &str, cycles: u64, luts: u64, mhz: Option<f64>) -> Self {
        let measurement = |target| {
            let finding = Finding::Fpga { area: Area { luts, ..Area::default() }, mhz };
            let (verilog_sha256, device, tools) = Default::default();
            (
                (design.into(), target),
                Measurement { verilog_sha256, device, tools, placer: None, finding },
            )
        };
        let (curve, cycles) = (SECP256K1.into(), [(Operation::Sign, cycles)].into());
        Self {
            counts: vec![Counts { design: design.into(), curve, cycles }],
            measurements: [Target::Xc7, Target::Ecp5].map(measurement).into(),
            host: None,
        }
    }
}
