//! Putting one design through one flow.

use std::{collections::BTreeMap, fs};

use anyhow::Result;
use ecc19_hw::synthesis::{CellLibrary, Figures, Flow, Routing, Source, SynthesisError, Tools};

use super::{
    WORK_FOLDER,
    designs::{Kind, Subject, Target},
    record::{Finding, Measurement, fingerprint},
    sustained,
};
use crate::{
    eda::{self, LIBRARY, NAND},
    shell::root,
};

/// Measures `verilog`, the text of `subject`, and leaves the tools' files in the work folder.
pub fn run(tools: &Tools, subject: &Subject, verilog: &str, target: Target) -> Result<Measurement> {
    let folder = root().join(WORK_FOLDER).join(&subject.name).join(target.name());
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let progress = |step: &str| eprintln!("{} on {}: {step}", subject.name, target.name());
    let flow = Flow { tools, keep: Some(&folder), progress: &progress };
    let source = Source { verilog, top: &subject.on_axi().top_module() };
    let measurement = |device: &str, versions: BTreeMap<&str, String>, finding| Measurement {
        verilog_sha256: fingerprint(verilog),
        device: device.into(),
        tools: versions.into_iter().map(|(tool, version)| (tool.into(), version)).collect(),
        placer: None,
        finding,
    };

    let routing = Routing::default();
    let figures = match (target, target.family(), subject.kind) {
        (.., Kind::Board(board)) => {
            flow.bitstream(&subject.on_board(board)?, routing.placement).map(|(figures, _)| figures)
        }
        (_, Some(family), _) => flow.route(&subject.on_family(family)?, routing),
        (Target::Rtl, ..) => {
            let finding = Finding::Sustained { sustained: sustained::measure(subject, &progress)? };
            return Ok(measurement("Verilator", BTreeMap::new(), finding));
        }
        (Target::Asic, ..) => {
            let library = CellLibrary { liberty: &eda::liberty()?, nand: NAND };
            let (gates, versions) = flow.gates(source, library)?;
            return Ok(measurement(LIBRARY, versions, Finding::Asic(gates)));
        }
        _ => flow.xc7(source),
    };
    match figures {
        Ok(Figures { device, area, mhz, placer, versions, .. }) => {
            Ok(Measurement { placer, ..measurement(device, versions, Finding::Fpga { area, mhz }) })
        }
        Err(error @ (SynthesisError::DoesNotFit { .. } | SynthesisError::TooSlow { .. })) => {
            let finding = Finding::Unfit { unfit: error.to_string() };
            Ok(measurement(&target.name(), BTreeMap::new(), finding))
        }
        Err(error) => Err(error.into()),
    }
}
