//! The Rust tests, two programs at a time. Each ends with a few long tests that leave a processor idle.

use std::{collections::BTreeSet, io::Write, sync::Mutex, time::Instant};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::shell::{self, command};

/// With `--workspace` every suite gets the same features, and so the same build.
const TEST: [&str; 3] = ["test", "--locked", "--workspace"];
/// Its tests wait for a simulated board by the clock, so it has the processors to itself.
const TIMED: &str = "--test=board";

pub fn run() -> Result<()> {
    shell::run(command("cargo", &TEST).arg("--no-run"))?;
    let mut suites = suites()?;
    suites.remove(TIMED);
    let queue = Mutex::new(suites.into_iter());
    let next = || queue.lock().ok()?.next();
    // A lane goes on after a failure, so that one run shows them all.
    let lane = || {
        let results: Vec<_> = std::iter::from_fn(next).map(|suite| run_one(&suite)).collect();
        results.into_iter().collect()
    };
    shell::side_by_side(lane, lane)?;
    run_one(TIMED)
}

/// The options of `cargo test` that together select every test.
fn suites() -> Result<BTreeSet<String>> {
    let output = command("cargo", &["metadata", "--no-deps", "--format-version=1"]).output()?;
    let metadata: Value = serde_json::from_slice(&output.stdout)?;
    let packages = metadata["packages"].as_array().context("cargo lists no packages")?;
    let targets = packages.iter().filter_map(|it| it["targets"].as_array()).flatten();
    let names = targets.filter(|it| it["kind"][0] == "test").filter_map(|it| it["name"].as_str());
    let others = ["--bins", "--doc", "--lib"].map(String::from);
    Ok(names.map(|name| format!("--test={name}")).chain(others).collect())
}

/// Shows a suite's output in one piece.
fn run_one(suite: &str) -> Result<()> {
    let start = Instant::now();
    let output = command("cargo", &TEST).arg(suite).output()?;
    let title = format!("$ cargo test {suite}, in {} s\n", start.elapsed().as_secs());
    std::io::stdout().write_all(&[title.into(), output.stderr, output.stdout].concat())?;
    ensure!(output.status.success(), "`cargo test --workspace {suite}` failed");
    Ok(())
}
