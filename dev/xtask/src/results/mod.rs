//! Measuring the designs, and the page that shows the results.

mod cycles;
mod designs;
mod figures;
mod host;
mod limits;
mod measure;
mod page;
mod record;
mod sustained;
mod variants;

pub use self::{
    page::text::count,
    record::{read_or_default, sha256},
};

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use clap::Args;

use self::{
    designs::{Kind, Subject, Target},
    figures::Figures,
    host::Host,
    record::Record,
};
use crate::{
    eda,
    shell::{self, command, root},
    tools,
};

const RECORD: &str = "docs/results.json";
const README: &str = "README.md";
const HOST_RECORD: &str = "docs/host.json";
/// Holds each flow's files under `NAME/TARGET`.
const WORK_FOLDER: &str = "target/results";

#[derive(Args)]
pub struct Options {
    /// A core, or another design that docs/synthesis.md lists. The default is all of them.
    /// `host`, the engines' speed on this machine, is measured only when it is named.
    names: Vec<String>,
    /// Measure areas and simulate, but route nothing.
    #[arg(long)]
    area_only: bool,
    /// Measure nothing but cycles, and take the rest from the record.
    #[arg(long, conflicts_with_all = ["names", "area_only"])]
    page_only: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let (host, designs): (Vec<_>, Vec<_>) = options.names.iter().partition(|it| *it == host::NAME);
    let subjects = match options.names.is_empty() {
        true => Subject::all(),
        false => designs.iter().map(|name| Subject::named(name)).collect::<Result<_>>()?,
    };
    if !host.is_empty() {
        tools::install_llvm()?;
        Host::measure()?.save(&root().join(HOST_RECORD))?;
    }
    let mut faults = Vec::new();
    if !options.page_only && !subjects.is_empty() {
        faults = measure_all(&subjects, options.area_only)?;
    }
    shell::run(&mut command("cargo", &["build", "--quiet", "--package", "ecc19"]))?;
    let figures = gather()?;
    for (path, text) in files(root(), &figures)? {
        replace(&root().join(path), &text)?;
    }
    faults.extend(subjects.iter().flat_map(|subject| limits::broken_by(&subject.name, &figures)));
    if !host.is_empty() || options.names.is_empty() {
        faults.extend(limits::broken_by_host(&figures));
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

/// Fails if the page, its plot or the README's table is stale, or if its figures break a limit.
/// The `ecc19` command must have been built, as it is by its tests.
pub fn check() -> Result<()> {
    let figures = gather()?;
    let broken = limits::broken_by_any(&figures);
    ensure!(broken.is_empty(), "{}", broken.join("\n"));
    check_page(root(), &figures)
}

fn gather() -> Result<Figures> {
    Figures::gather(&Record::read(&root().join(RECORD))?, Host::read(&root().join(HOST_RECORD))?)
}

/// Each file that shows the figures, with the text that it should have.
fn files(root: &Path, figures: &Figures) -> Result<Vec<(&'static str, String)>> {
    let readme = page::readme::updated(&fs::read_to_string(root.join(README))?, figures)?;
    Ok(page::files(figures)?.into_iter().chain([(README, readme)]).collect())
}

fn check_page(root: &Path, figures: &Figures) -> Result<()> {
    for (path, text) in files(root, figures)? {
        let is_fresh = fs::read_to_string(root.join(path)).is_ok_and(|present| present == text);
        ensure!(is_fresh, "{path} is stale: run `cargo xtask results --page-only`");
    }
    Ok(())
}

/// Makes and saves each measurement that the record lacks, the quickest first. A flow that fails
/// does not stop the others: the result names each one that did.
fn measure_all(subjects: &[Subject], area_only: bool) -> Result<Vec<String>> {
    let (tools, path) = (eda::tools()?, root().join(RECORD));
    let mut jobs = Vec::new();
    for subject in subjects {
        if subject.kind == Kind::Variant {
            variants::check(&subject.core, &subject.verilog(Target::Xc7)?)?;
        }
        let targets = subject.targets().iter().filter(|it| !(area_only && it.family().is_some()));
        jobs.extend(targets.map(|&target| (subject, target)));
    }
    jobs.sort_by_key(|&(.., target)| target);

    let mut failures = Vec::new();
    for (subject, target) in jobs {
        let verilog = subject.verilog(target)?;
        let title = format!("{} on {}", subject.name, target.name());
        if let Some(known) = Record::read(&path)?.find(&subject.name, target, &verilog) {
            println!("{title}, unchanged: {}", serde_json::to_string(&known.finding)?);
            continue;
        }
        match measure::run(&tools, subject, &verilog, target) {
            Ok(measurement) => {
                let finding = serde_json::to_string(&measurement.finding)?;
                Record::save(&path, &subject.name, target, measurement)?;
                println!("{title}: {finding}");
            }
            Err(error) => {
                eprintln!("{title}: {error:#}");
                failures.push(format!("{title} could not be measured"));
            }
        }
    }
    Ok(failures)
}

/// Gives a file new contents, or leaves it as it was.
pub fn replace(path: &Path, text: &str) -> Result<()> {
    let draft = path.with_added_extension(std::process::id().to_string());
    let written = fs::write(&draft, text).and_then(|()| fs::rename(&draft, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_more_cycle_or_an_edited_readme_or_plot_is_stale() {
        let root = tempfile::tempdir().unwrap();
        let root = root.path();
        let figures = |cycles| Figures::of_signer("standard", cycles, 10_000, Some(50.0));
        fs::create_dir(root.join("docs")).unwrap();
        fs::copy(crate::shell::root().join(README), root.join(README)).unwrap();
        for (path, text) in files(root, &figures(18_000)).unwrap() {
            replace(&root.join(path), &text).unwrap();
        }
        check_page(root, &figures(18_000)).unwrap();

        let error = |cycles| check_page(root, &figures(cycles)).unwrap_err().to_string();
        assert_eq!(
            error(18_001),
            "docs/results.md is stale: run `cargo xtask results --page-only`"
        );
        let readme = fs::read_to_string(root.join(README)).unwrap();
        fs::write(root.join(README), readme.replace("| 10,000 |", "| 9,999 |")).unwrap();
        assert!(error(18_000).starts_with("README.md is stale"));
        fs::write(root.join("docs/results.svg"), "<svg/>").unwrap();
        assert!(error(18_000).starts_with("docs/results.svg is stale"));
    }
}
