use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use clap::Args;
use ecc19_lab::faults::{self, Effect, Injection};
use serde_json::{Value, json};

use crate::{
    files::Files,
    lab::{Lab, LabChoice},
    report::Report,
};

/// Test microcode against skipped instructions and flipped bits; the exit status is 1 if one escapes
#[derive(Args)]
#[command(after_help = "Examples:
  ecc19 faults --curve P-256 --entry sign --engine jit
  ecc19 faults mine.e19 --count 20000")]
pub struct Faults {
    #[command(flatten)]
    lab: LabChoice,

    /// The bits to flip in each entry. An emulator also skips each instruction
    #[arg(long, value_name = "N", default_value_t = 1000)]
    count: u64,

    /// How many of an entry's lines with escapes to show; `--json` has every escape
    #[arg(long, value_name = "COUNT", default_value_t = 20)]
    lines: usize,

    /// Inject only the fault with this number, which an earlier run with the same options has listed
    #[arg(long, value_name = "NUMBER")]
    replay: Option<u64>,
}

const EFFECTS: [(Effect, &str); 4] = [
    (Effect::Escaped, "escaped"),
    (Effect::Stopped, "stopped"),
    (Effect::Harmless, "harmless"),
    (Effect::Apart, "apart"),
];

impl Faults {
    pub fn run(self, files: &Files) -> Result<Report> {
        let lab = self.lab.read(files)?;
        let report = Report::default().field("core", lab.core.name).field("seed", self.lab.seed);
        match self.replay {
            Some(number) => self.replay(&lab, number, report),
            None => self.test(&lab, report),
        }
    }

    fn test(&self, lab: &Lab, mut report: Report) -> Result<Report> {
        let ((subjects, untested), mut results) = (lab.subjects()?, Vec::new());
        for subject in &subjects {
            let result = lab.conduct(subject, |bench| faults::test(subject, bench, self.count))?;
            report = report.line(self.describe(&result));
            results.push(result);
        }
        report = untested.add_to(report);
        for (effect, name) in EFFECTS {
            report = report.field(name, results.iter().map(|it| it.count(effect)).sum::<u64>());
        }
        let entries = results.iter().map(|result| {
            let mut entry = json!({
                "entry": result.entry, "skips": result.skips, "flips": result.flips,
                "refused": result.refused, "accepted": result.accepted,
            });
            EFFECTS
                .into_iter()
                .for_each(|(effect, name)| entry[name] = result.count(effect).into());
            entry
        });
        let escapes = results
            .iter()
            .flat_map(|it| it.escapes.iter().map(|escape| self.json(&it.entry, escape)));
        let report = (report
            .field("injected", results.iter().map(|it| it.skips + it.flips).sum::<u64>()))
        .field("entries", entries.collect::<Value>())
        .field("escapes", escapes.collect::<Value>());
        Ok(if results.iter().all(faults::Report::is_clean) { report } else { report.refuse() })
    }

    fn replay(&self, lab: &Lab, number: u64, mut report: Report) -> Result<Report> {
        let (subjects, _) = lab.subjects()?;
        ensure!(subjects.len() == 1, "`--replay` is for one entry: choose it with `--entry`");
        let subject = &subjects[0];
        let injection = lab.conduct(subject, |bench| faults::replay(subject, bench, number))?;
        for (effect, name) in EFFECTS {
            report = report.field(name, u64::from(injection.effect == effect));
            if injection.effect == effect {
                report = report.line(format_args!(
                    "{name}: {}\n  {}",
                    words(&injection),
                    injection.text
                ));
            }
        }
        let escape =
            (injection.effect == Effect::Escaped).then(|| self.json(subject.entry(), &injection));
        let report = report.field("injected", 1).field("escapes", Value::from_iter(escape.clone()));
        Ok(if escape.is_some() { report.refuse() } else { report })
    }

    fn describe(&self, result: &faults::Report) -> String {
        let faults::Report { entry, skips, flips, escapes, refused, accepted, .. } = result;
        let counts = EFFECTS.map(|(effect, name)| format!("{} {name}", result.count(effect)));
        let mut places: BTreeMap<_, Vec<_>> = BTreeMap::new();
        escapes.iter().for_each(|escape| places.entry(&escape.place).or_default().push(escape));
        let mut places: Vec<_> = places.into_values().collect();
        places.sort_by_key(|escapes| std::cmp::Reverse(escapes.len()));
        let mut lines =
            vec![format!("{entry}: {skips} skips and {flips} flips: {}", counts.join(", "))];
        lines.extend(
            (!refused.is_empty()).then(|| format!("  also tried with {}", refused.join(", "))),
        );
        lines.extend(accepted.iter().map(|it| format!("  it accepts {it}, with no fault at all")));
        lines.extend(places.iter().take(self.lines).map(|escapes| {
            let (first, count, seed) = (escapes[0], escapes.len(), self.lab.seed);
            let replay = format!("--entry {entry} --seed {seed} --replay {}", first.number);
            format!(
                "  {}; {count} at this line\n      {}\n      {replay}",
                words(first),
                first.text
            )
        }));
        lines.extend((places.len() > self.lines).then(|| "  `--lines` shows more".into()));
        lines.join("\n")
    }

    fn json(
        &self,
        entry: &str,
        Injection { number, fault, place, text, mischief, .. }: &Injection,
    ) -> Value {
        json!({
            "entry": entry, "place": place, "text": text, "fault": fault, "inputs": mischief,
            "seed": self.lab.seed, "replay": number,
        })
    }
}

fn words(Injection { place, fault, mischief, .. }: &Injection) -> String {
    format!("{place}: {fault}{}", mischief.map_or_else(String::new, |it| format!(", with {it}")))
}
