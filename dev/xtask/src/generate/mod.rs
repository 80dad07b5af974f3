//! The files that are derived from the tables in `isa`, and from the microcode.
//! They are committed, so that building needs only Rust, and checked for staleness. Nothing here
//! needs a file that it writes.

mod c_header;
pub mod fusesoc;
mod library;
mod manual;
mod ports;
mod scala;
mod serial;
mod textmate;

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use ecc19_isa::{FieldKind, Slot, Spec};

use crate::{
    shell::{self, maven, root},
    tools,
};

const VERILOG_FOLDER: &str = "hw/verilog";
const NOTICE: &str = "Generated from the isa crate by `cargo xtask generate`. Do not edit.";
const LIBRARY_NOTICE: &str = "Generated from the microcode by `cargo xtask generate`. Do not edit.";

/// Each generated table or page, by its path.
fn tables() -> Result<Vec<(String, String)>> {
    let scala = |name, body| {
        let path = format!("hw/spinal/src/main/scala/ecc19/generated/{name}.scala");
        (path, format!("// {NOTICE}\npackage ecc19.generated\n\n{body}"))
    };
    let page = |name, body| (format!("docs/{name}.md"), format!("<!-- {NOTICE} -->\n{body}"));
    Ok(vec![
        scala("Isa", scala::isa()),
        scala("Cores", scala::cores()),
        scala("RegisterMap", scala::register_map()),
        scala("Serial", serial::scala()),
        ("ecc19.core".into(), fusesoc::core_file(NOTICE)),
        ("editors/ecc19.tmLanguage.json".into(), textmate::grammar(NOTICE)),
        page("isa", manual::instruction_set()),
        page("registers", manual::register_map()),
        ("driver/c/ecc19_map.h".into(), format!("/* {NOTICE} */\n{}", c_header::map())),
        ("docs/library.md".into(), format!("<!-- {LIBRARY_NOTICE} -->\n{}", library::page()?)),
    ])
}

pub fn run(tables_only: bool) -> Result<()> {
    tables()?.iter().try_for_each(|(path, text)| write(path.as_ref(), text))?;
    if tables_only {
        return Ok(());
    }
    let verilog = verilog()?;
    for path in leftovers(&verilog)? {
        fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
    }
    verilog.iter().try_for_each(|(path, text)| write(path, text))
}

/// Fails if a table or a page is stale.
pub fn check_tables() -> Result<()> {
    tables()?.iter().try_for_each(|(path, text)| check(path.as_ref(), text))
}

/// Fails if any Verilog is stale, or is no longer generated.
pub fn check_verilog() -> Result<()> {
    let verilog = verilog()?;
    if let Some(path) = leftovers(&verilog)?.first() {
        bail!("{} is left over: run `cargo xtask generate`", path.display());
    }
    verilog.iter().try_for_each(|(path, text)| check(path, text))
}

/// Runs SpinalHDL, and gives each file's text by the path where it belongs.
fn verilog() -> Result<BTreeMap<PathBuf, String>> {
    const DRAFTS: &str = "hw/spinal/target/verilog";
    let drafts = root().join(DRAFTS);
    if drafts.exists() {
        fs::remove_dir_all(&drafts)?;
    }
    tools::install(&[tools::SCALA])?;
    shell::run(&mut maven(&["compile", "exec:java", &format!("-Dexec.args={DRAFTS}")]))?;
    let read = |draft: PathBuf| {
        let path = root().join(VERILOG_FOLDER).join(draft.strip_prefix(&drafts)?);
        Ok((path, fs::read_to_string(draft)?))
    };
    shell::files_under(&drafts)?.into_iter().map(read).collect()
}

/// The files in the folder of Verilog that are not part of `verilog`, such as a removed core's.
fn leftovers(verilog: &BTreeMap<PathBuf, String>) -> Result<Vec<PathBuf>> {
    let present = shell::files_under(&root().join(VERILOG_FOLDER))?;
    Ok(present.into_iter().filter(|path| !verilog.contains_key(path)).collect())
}

/// An unchanged file keeps its time, so that nothing is compiled again for it.
fn write(path: &Path, text: &str) -> Result<()> {
    if holds(path, text) {
        return Ok(());
    }
    let path = root().join(path);
    fs::create_dir_all(path.parent().context("a generated file lies in a folder")?)?;
    fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))
}

fn holds(path: &Path, text: &str) -> bool {
    fs::read_to_string(root().join(path)).is_ok_and(|present| present == text)
}

fn check(path: &Path, text: &str) -> Result<()> {
    ensure!(holds(path, text), "{} is stale: run `cargo xtask generate`", path.display());
    Ok(())
}

/// One line for each item.
fn lines<T>(items: impl IntoIterator<Item = T>, line: impl FnMut(T) -> String) -> String {
    items.into_iter().map(line).collect::<Vec<_>>().join("\n")
}

/// The items, with commas between them.
fn list<T>(items: impl IntoIterator<Item = T>, item: impl FnMut(T) -> String) -> String {
    items.into_iter().map(item).collect::<Vec<_>>().join(", ")
}

/// Every slot, in the order of their addresses.
fn slots() -> impl Iterator<Item = Slot> {
    Slot::OF_IMAGE.into_iter().chain([Slot::Key])
}

/// The kinds of field whose programs have an instruction.
fn fields_of(spec: &Spec) -> impl Iterator<Item = FieldKind> {
    FieldKind::ALL.into_iter().filter(|&field| spec.feature.exists_in(field))
}

/// One bit of an encoding: `0`, `1`, or `-` within an operand.
fn pattern_bit(spec: &Spec, position: u32) -> char {
    match (spec.mask() >> position & 1, spec.pattern >> position & 1) {
        (0, _) => '-',
        (_, 0) => '0',
        _ => '1',
    }
}
