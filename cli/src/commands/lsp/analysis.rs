//! Assembles an open file, with the editor's buffers in place of the files on the disk.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};

use ecc19_assembler::{
    Assembly, Includes, NoIncludes, Source, assemble, decode_text, limits::MAX_SOURCE_BYTES, lines,
};

use super::{
    diagnostics::Fault,
    text,
    workspace::{Document, Workspace, name_of_path},
};
use crate::{files::Files, program};

/// What the present text of a file gives.
#[derive(Default)]
pub struct Analysis {
    /// Whether it chooses a curve. If not, it is taken to be meant for `.include`.
    pub is_program: bool,
    /// The names of the files that it includes, or would if they existed.
    pub wanted: BTreeSet<String>,
    pub faults: Vec<Fault>,
}

/// An assembly, and the text that each of its sources had.
pub struct Snapshot {
    pub assembly: Assembly,
    pub texts: BTreeMap<String, String>,
}

impl Analysis {
    pub fn of(document: &Document, workspace: &Workspace) -> (Self, Option<Snapshot>) {
        let source = &document.source;
        let buffers = Buffers { workspace, seen: RefCell::default() };
        buffers.seen.borrow_mut().note(source, document.path.clone());
        let result = assemble(source, &buffers, &[]);
        let is_program = buffers.seen.borrow().texts.values().any(|text| chooses_curve(text));
        let (faults, assembly) = match result {
            Ok(assembly) => (Fault::findings(&assembly), Some(assembly)),
            Err(error) if is_program => (vec![Fault::error(&error)], None),
            Err(_) => (Vec::from_iter(syntax_error(source)), on_any_curve(source, &buffers)),
        };
        let Seen { texts, wanted, .. } = buffers.seen.into_inner();
        let snapshot = assembly.map(|assembly| Snapshot { assembly, texts });
        (Self { is_program, wanted, faults }, snapshot)
    }
}

fn chooses_curve(text: &str) -> bool {
    lines(text).any(|(_, line)| text::operands(line, ".curve").is_some())
}

/// The assembler parses a whole file before it acts on the first line. So if that line is an
/// `.error`, any error further down is one of syntax.
fn syntax_error(source: &Source) -> Option<Fault> {
    const STOP: &str = ".error \"\"\n";
    let stopped =
        Source::new(&source.name, STOP.to_owned() + source.text.trim_start_matches('\u{feff}'));
    let error = assemble(&stopped, &NoIncludes, &[]).err()?;
    (error.span().line() > 1).then(|| Fault::error(&error).one_line_up())
}

/// Assembles a file that has no curve as part of a program that has, to learn its names.
fn on_any_curve(source: &Source, buffers: &Buffers) -> Option<Assembly> {
    let program = Source::new("", ".curve secp256k1\n.include \"it\"\n.entry \"-\"\nHALT");
    let includes = |name: &str, from: &str| match from {
        "" => Ok(source.clone()),
        _ => buffers.include(name, from),
    };
    assemble(&program, &includes, &[]).ok()
}

/// Looks where `ecc19 asm` does, but prefers what the editor holds.
struct Buffers<'a> {
    workspace: &'a Workspace,
    seen: RefCell<Seen>,
}

#[derive(Default)]
struct Seen {
    texts: BTreeMap<String, String>,
    /// The path by which each file was first reached.
    paths: BTreeMap<String, Option<PathBuf>>,
    wanted: BTreeSet<String>,
}

impl Seen {
    fn note(&mut self, source: &Source, path: Option<PathBuf>) {
        self.texts.insert(source.name.clone(), source.text.clone());
        self.paths.entry(source.name.clone()).or_insert(path);
    }
}

impl Includes for Buffers<'_> {
    fn include(&self, file: &str, from: &str) -> Result<Source, String> {
        let mut seen = self.seen.borrow_mut();
        let beside = seen.paths.get(from).and_then(|it| Some(it.as_ref()?.parent()?.join(file)));
        let Some(path) = beside else { return program::library(file, from) };
        let name = name_of_path(&path);
        seen.wanted.insert(name.clone());
        let source = match self.workspace.named(&name) {
            Some(document) => document.source.clone(),
            None if path.is_file() => {
                let bytes = Files::new(false).read(&path, "a source", MAX_SOURCE_BYTES);
                Source::new(name, decode_text(&bytes.map_err(|error| format!("{error:#}"))?))
            }
            None => return program::library(file, from),
        };
        seen.note(&source, Some(path));
        Ok(source)
    }
}
