use anyhow::Result;
use clap::Args;
use ecc19_bench::{OPERATIONS, Trial};
use serde_json::{Value, json};

use crate::{
    engine::EngineChoice,
    files::Files,
    report::Report,
    workloads::{self, Stage},
};

/// Run every curve on built-in input, and compare with RustCrypto and dalek
#[derive(Args)]
#[command(after_help = "Examples:\n  ecc19 demo\n  ecc19 demo --curve P-256 --engine rtl")]
pub struct Demo {
    /// Only this curve: a built-in one, or a file with a `.defcurve`
    #[arg(long, value_name = "NAME|FILE")]
    curve: Option<String>,

    #[command(flatten)]
    engine: EngineChoice,
}

/// A line of the table.
struct Row {
    name: String,
    /// Or why the chosen core cannot run it.
    trial: Result<Trial, &'static str>,
}

impl Demo {
    pub fn run(self, files: &Files) -> Result<Report> {
        let stage = Stage::new(self.engine.read(files)?)?;
        let mut rows = Vec::new();
        let workloads = workloads::chosen(files, self.curve.as_deref())?;
        for workload in workloads.iter().filter(|workload| stage.lists(workload)) {
            let trial = match stage.start(workload) {
                Ok((workload, mut engine, _)) => Ok(Trial::run(&mut engine, &workload)?),
                Err(error) => {
                    Err(workloads::lack(&error).filter(|_| self.curve.is_none()).ok_or(error)?)
                }
            };
            rows.push(Row { name: workload.name(), trial });
        }
        Ok(report(&rows))
    }
}

/// The answer is no unless every check of every trial holds.
fn report(rows: &[Row]) -> Report {
    let mut report = Report::default().line("Clock cycles of each operation, run as microcode.");
    report = report.line("").line(line("curve", "core", OPERATIONS.map(String::from), "result"));
    report = rows.iter().fold(report, |report, row| report.line(row.text()));

    let trials = || rows.iter().filter_map(|row| Some((&row.name, row.trial.as_ref().ok()?)));
    let cycles = trials().map(|(_, trial)| trial.total_cycles);
    let failure = trials().find_map(|(name, trial)| Some((name, trial.failures.first()?)));
    let report = report
        .field("table", rows.iter().map(Row::json).collect::<Value>())
        .field("core", trials().next().map(|(_, trial)| trial.core))
        .field("cycles", cycles.sum::<u64>())
        .field("valid", failure.is_none());
    match failure {
        None => report,
        Some((name, failure)) => report.refuse().field("error", format!("{name}: {failure}")),
    }
}

fn line(name: &str, core: &str, cycles: [String; OPERATIONS.len()], result: &str) -> String {
    let cycles = cycles.map(|count| format!("{count:>9}")).concat();
    format!("{name:<26}{core:<8}{cycles}  {result}")
}

impl Row {
    fn text(&self) -> String {
        let cell = |count: Option<u64>| count.map_or_else(|| "-".into(), |it| it.to_string());
        let Trial { core, cycles, oracle, failures, .. } = match &self.trial {
            Ok(trial) => trial,
            Err(lack) => return line(&self.name, "-", OPERATIONS.map(|_| cell(None)), lack),
        };
        let result = match oracle {
            _ if !failures.is_empty() => format!("FAILED: {}", failures.join("; ")),
            Some(oracle) => format!("agrees with {oracle}"),
            None => "no oracle: self-checked only".into(),
        };
        line(&self.name, core, cycles.map(cell), &result)
    }

    fn json(&self) -> Value {
        let Trial { core, cycles, oracle, failures, .. } = match &self.trial {
            Ok(trial) => trial,
            Err(lack) => return json!({ "curve": self.name, "error": lack }),
        };
        let valid = failures.is_empty();
        let mut row = json!({ "curve": self.name, "core": core, "oracle": oracle, "valid": valid });
        for (operation, cycles) in OPERATIONS.into_iter().zip(cycles) {
            if let Some(cycles) = cycles {
                row[operation] = json!({ "cycles": cycles });
            }
        }
        row
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_check_makes_the_answer_no() {
        let mut trial = Trial::default();
        (trial.oracle, trial.failures) = (Some("k256"), vec!["it differs".into()]);
        let (status, text, json) =
            report(&[Row { name: "K".into(), trial: Ok(trial) }]).into_parts();
        assert_eq!(
            (status, &json["valid"], &json["error"]),
            (1, &false.into(), &"K: it differs".into())
        );
        assert!(text.contains("FAILED") && !text.contains("agrees"), "{text}");
    }
}
