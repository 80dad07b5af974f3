use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use ecc19_profiler::{Cost, Line, Routine};
use serde_json::{Value, json};

use crate::{
    engine::DeviceChoice,
    files::{Files, Output},
    invocation::Invocation,
    program::{report_fault, report_trap},
    report::Report,
};

/// Show where the cycles of a run go
#[derive(Args)]
#[command(after_help = "Example:\n  ecc19 profile multiply.e19 --in a=6 --in b=7 --flame run.svg")]
pub struct Profile {
    #[command(flatten)]
    invocation: Invocation,

    #[command(flatten)]
    device: DeviceChoice,

    /// How many of the costliest lines to show; `--json` has them all
    #[arg(long, value_name = "COUNT", default_value_t = 20)]
    lines: usize,

    /// Draw a flame graph in this SVG file
    #[arg(long, value_name = "OUTPUT")]
    flame: Option<PathBuf>,
}

impl Profile {
    pub fn run(self, files: &Files) -> Result<Report> {
        let device = self.device.read(files)?;
        let (job, _) = self.invocation.read(files, &device)?;
        let program = &job.program;
        let core = device.core.fit(&program.image)?;
        let flame = self.flame.as_ref().map(|path| files.output(path)).transpose()?;
        ensure!(!flame.as_ref().is_some_and(Output::is_stdout), "`--flame` must name a file");

        let profile = match ecc19_profiler::Profile::of(&job, core) {
            Ok(profile) => profile,
            Err(error) => return report_fault(program, core, error),
        };
        profile.trap.map_or(Ok(()), |trap| self.invocation.check_seal(&job, trap))?;
        if let Some(flame) = flame {
            let title = format!("{}: {} cycles on core {}", job.entry, profile.cycles, core.name);
            let mut svg = Vec::new();
            profile.write_flame_graph(&title, &mut svg)?;
            flame.write(&svg)?;
        }

        let stalls = profile.stalls.iter().map(|&(cause, cycles)| (cause.name(), cycles));
        let report = Report::default()
            .line(profile.tables(self.lines))
            .field("routines", profile.routines.iter().map(routine).collect::<Value>())
            .field("lines", profile.lines.iter().map(line).collect::<Value>())
            .field("issues", profile.issues)
            .field("stalls", stalls.collect::<Value>())
            .field("units", profile.units.iter().copied().collect::<Value>());
        let report = match profile.trap {
            Some(trap) => report_trap(program, report, trap),
            None => report,
        };
        Ok(report.cycles(core, profile.cycles))
    }
}

fn routine(Routine { name, own, total }: &Routine) -> Value {
    json!({ "name": name, "self": own, "total": total })
}

fn line(Line { place, text, cost }: &Line) -> Value {
    let Cost { executed, cycles, stalled } = cost;
    json!({ "place": place, "text": text, "executed": executed, "cycles": cycles, "stalled": stalled })
}
