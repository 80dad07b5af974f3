mod flame;
mod tally;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use serde_json::{Value, json};

use self::tally::{Cost, Line, Routine, Tally};
use crate::{
    engine::CoreChoice,
    files::{Files, Output},
    program::{Invocation, Routines},
    report::Report,
};

/// Show where the cycles of a run go
#[derive(Args)]
#[command(after_help = "Example:\n  ecc19 profile multiply.e19 --in a=6 --in b=7 --flame run.svg")]
pub struct Profile {
    #[command(flatten)]
    invocation: Invocation,

    #[command(flatten)]
    core: CoreChoice,

    /// How many of the costliest lines to show; `--json` has them all
    #[arg(long, value_name = "COUNT", default_value_t = 20)]
    lines: usize,

    /// Draw a flame graph in this SVG file
    #[arg(long, value_name = "OUTPUT")]
    flame: Option<PathBuf>,
}

impl Profile {
    pub fn run(self, files: &Files) -> Result<Report> {
        let job = self.invocation.read(files)?;
        let program = &job.program;
        let core = self.core.fit(&program.image)?;
        let flame = self.flame.as_ref().map(|path| files.output(path)).transpose()?;
        ensure!(!flame.as_ref().is_some_and(Output::is_stdout), "`--flame` must name a file");

        let names = Routines::new(program);
        let mut tally = Tally::new(&names);
        let outcome = match job.watch(core, |event| tally.add(event)) {
            Ok(outcome) => outcome,
            Err(error) => return program.report_fault(core, error),
        };
        let cycles = outcome.cycles;
        if let Some(flame) = flame {
            let title = format!("{}: {cycles} cycles on core {}", job.entry, core.name);
            flame.write(flame::svg(&title, &tally.stacks).as_bytes())?;
        }

        let tables = Tables { cycles };
        let report = tables.routines(Report::default(), &tally.routines());
        let report = tables.lines(report.line(""), &tally.lines(program), self.lines);
        let report = tables.stalls(report.line(""), &tally);
        let report = tables.units(report.line(""), &tally);
        let report = match outcome.result {
            Ok(_) => report,
            Err(trap) => program.report_trap(report, trap),
        };
        Ok(report.cycles(core, cycles))
    }
}

/// Adds the parts of a profile to a report, as text and as JSON.
struct Tables {
    /// The whole run's.
    cycles: u64,
}

impl Tables {
    /// A number of cycles and its share of the run, in 17 columns.
    fn share(&self, cycles: u64) -> String {
        format!("{cycles:10} {:5.1}%", 100.0 * cycles as f64 / self.cycles as f64)
    }

    fn routines(&self, mut report: Report, routines: &[Routine]) -> Report {
        report = report.line(format_args!("{:>10}{:>17}         routine", "total", "self"));
        for Routine { name, own, total } in routines {
            report =
                report.line(format_args!("{}{}  {name}", self.share(*total), self.share(*own)));
        }
        let json = |it: &Routine| json!({"name": it.name, "self": it.own, "total": it.total});
        report.field("routines", routines.iter().map(json).collect::<Value>())
    }

    fn lines(&self, mut report: Report, lines: &[Line], limit: usize) -> Report {
        let (shown, others) = lines.split_at(limit.min(lines.len()));
        let width = shown.iter().map(|line| line.place.chars().count()).max().unwrap_or(0);
        let row = |Cost { executed, cycles, stalled }| {
            format!("{}{stalled:10}{executed:10}", self.share(cycles))
        };
        report = report.line(format_args!("{:>10}{:>17}  executed  line", "cycles", "stalled"));
        for Line { place, text, cost } in shown {
            report = report.line(format_args!("{}  {place:width$}  {text}", row(*cost)));
        }
        if !others.is_empty() {
            let mut rest = Cost::default();
            others.iter().for_each(|line| rest.add(line.cost));
            report = report.line(format_args!("{}  ({} more)", row(rest), others.len()));
        }
        let json = |Line { place, text, cost }: &Line| {
            let Cost { executed, cycles, stalled } = cost;
            json!({
                "place": place, "text": text,
                "executed": executed, "cycles": cycles, "stalled": stalled,
            })
        };
        report.field("lines", lines.iter().map(json).collect::<Value>())
    }

    fn stalls(&self, mut report: Report, tally: &Tally) -> Report {
        let stalls = tally.stalls();
        report = report.line(format_args!("{:>10}         cause", "cycles"));
        let issue = ("issue", "no stall: an instruction starts", tally.issues);
        let causes = stalls.iter().map(|&(it, cycles)| (it.name(), it.description(), cycles));
        for (name, meaning, cycles) in [issue].into_iter().chain(causes) {
            report = report.line(format_args!("{}  {name:10}  {meaning}", self.share(cycles)));
        }
        let stalls = stalls.into_iter().map(|(cause, cycles)| (cause.name(), cycles));
        report.field("issues", tally.issues).field("stalls", stalls.collect::<Value>())
    }

    fn units(&self, mut report: Report, tally: &Tally) -> Report {
        report = report.line(format_args!("{:>10}         unit", "busy"));
        for (name, cycles) in tally.units() {
            report = report.line(format_args!("{}  {name}", self.share(cycles)));
        }
        report.field("units", tally.units().collect::<Value>())
    }
}
