//! The long tests of `vault` for leakage and for faults, and their page.

mod page;
mod record;
mod runs;

use std::{fs, process::Stdio, time::Instant};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use self::{
    record::{Entry, Finding, Record},
    runs::Run,
};
use crate::{
    results::{read_or_default, replace},
    shell::{self, command, root},
    tools,
};

const RECORD: &str = "docs/hardening.json";
const PAGE: &str = "docs/hardening-results.md";

#[derive(clap::Args)]
pub struct Options {
    /// Make only the runs whose command holds this text.
    #[arg(default_value = "", allow_hyphen_values = true)]
    filter: String,
    /// Make no run.
    #[arg(long)]
    page_only: bool,
}

/// Makes each run that the record lacks, and saves it at once, so that the task can be stopped.
pub fn run(options: &Options) -> Result<()> {
    let mut record: Record = read_or_default(&root().join(RECORD))?;
    let mut wanted = record::current(&record)?;
    record.retain(|name, _| {
        wanted.iter().any(|(run, _, found)| found.is_some() && run.arguments() == *name)
    });
    wanted.retain(|(run, _, found)| {
        !options.page_only
            && run.arguments().contains(&options.filter)
            && found.as_ref().is_none_or(|it| !it.suits(run))
    });
    if !wanted.is_empty() {
        tools::install(&[tools::SIMULATION])?;
        tools::install_llvm()?;
        shell::run(&mut command(
            "cargo",
            &["build", "--locked", "--release", "--package", "ecc19"],
        ))?;
    }
    // A copy, so that a build during these hours changes no run.
    let folder = tempfile::tempdir()?;
    let program = folder.path().join("ecc19");
    for (run, fingerprint, _) in wanted {
        if !program.exists() {
            fs::copy(std::env::current_exe()?.with_file_name("../release/ecc19"), &program)?;
        }
        let finding = make(&program.to_string_lossy(), &run)?;
        record.insert(run.arguments(), Entry { fingerprint, finding });
        save(&record)?;
    }
    save(&record).and_then(|()| check())
}

/// Fails if a recorded run has found what it should not, or if the page is stale.
pub fn check() -> Result<()> {
    let rows = record::current(&read_or_default(&root().join(RECORD))?)?;
    for (run, _, finding) in &rows {
        ensure!(
            finding.as_ref().is_none_or(|it| it.suits(run)),
            "`ecc19 {}` has failed",
            run.arguments()
        );
    }
    let is_fresh = fs::read_to_string(root().join(PAGE)).is_ok_and(|it| it == page::text(&rows));
    ensure!(is_fresh, "{PAGE} is stale: run `cargo xtask hardening --page-only`");
    Ok(())
}

fn save(record: &Record) -> Result<()> {
    replace(&root().join(RECORD), &(serde_json::to_string_pretty(record)? + "\n"))?;
    replace(&root().join(PAGE), &page::text(&record::current(record)?))
}

fn make(program: &str, run: &Run) -> Result<Finding> {
    #[derive(Deserialize)]
    struct Answer {
        entries: [Finding; 1],
    }

    let (arguments, start) = (run.arguments(), Instant::now());
    eprintln!("$ ecc19 {arguments}");
    let output = command(program, &["--json"])
        .args(arguments.split(' '))
        .stderr(Stdio::inherit())
        .output()?;
    let text = String::from_utf8_lossy(&output.stdout);
    let Answer { entries: [finding] } =
        serde_json::from_str(&text).with_context(|| format!("the answer was {text}"))?;
    let verdict = if finding.suits(run) { "as it should be" } else { &text };
    println!("{:.0} s: {verdict}", start.elapsed().as_secs_f64());
    Ok(finding)
}
