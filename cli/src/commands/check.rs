use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use ecc19_assembler::Origin;
use ecc19_checker::{Cycles, Finding};
use serde_json::{Value, json};

use crate::{
    engine::CoreChoice,
    files::Files,
    program::{self, Defines},
    report::Report,
};

/// Find leaks of secrets, operands in the wrong form and broken contracts, on every path
#[derive(Args)]
#[command(after_help = "Example:\n  ecc19 check ladder.e19 --core fast")]
pub struct Check {
    /// The source
    file: PathBuf,

    #[command(flatten)]
    defines: Defines,

    #[command(flatten)]
    core: CoreChoice,
}

impl Check {
    pub fn run(self, files: &Files) -> Result<Report> {
        let assembly = program::read_source(files, &self.file, &self.defines)?;
        let core = self.core.fit(&assembly.image)?;
        let ecc19_checker::Report { findings, entries, .. } = ecc19_checker::check(&assembly, core);

        let counts = entries.iter().map(|(name, cycles)| (name.as_str(), count(*cycles)));
        let mut report = Report::default()
            .field("core", core.name)
            .field("valid", findings.is_empty())
            .field("findings", findings.iter().map(finding).collect::<Value>())
            .field("entries", counts.collect::<Value>());
        report = findings.iter().fold(report, |report, it| report.line(it).line(""));
        for (name, cycles) in &entries {
            let cycles = cycles.map(|it| format!("{it} on core `{core}`"));
            report =
                report.line(format_args!("{name}: {}", cycles.as_deref().unwrap_or("never halts")));
        }
        Ok(match findings.len() {
            0 => report.line("no findings"),
            1 => report.line("1 finding").refuse(),
            count => report.line(format_args!("{count} findings")).refuse(),
        })
    }
}

fn count(cycles: Option<Cycles>) -> Value {
    cycles.map_or(Value::Null, |Cycles { least, most }| json!({ "least": least, "most": most }))
}

fn finding(Finding { kind, message, origin, notes, .. }: &Finding) -> Value {
    let mut finding = remark(origin, message);
    finding["kind"] = kind.name().into();
    finding["notes"] = notes.iter().map(|(origin, note)| remark(origin, note)).collect();
    finding
}

fn remark(Origin { span, .. }: &Origin, message: &str) -> Value {
    json!({ "file": span.file(), "line": span.line(), "column": span.column(), "message": message })
}
