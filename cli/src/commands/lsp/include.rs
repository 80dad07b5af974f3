//! From an `.include` line to its file.

use ecc19_assembler::lines;
use lsp_types::{Location, Range, TextDocumentPositionParams};

use super::{
    text,
    workspace::{Workspace, name_of_path},
};
use crate::program;

/// The start of the file that the cursor's line includes. The text need not assemble.
pub fn target(workspace: &Workspace, at: &TextDocumentPositionParams) -> Option<Location> {
    let document = workspace.at(&at.text_document.uri)?;
    let (_, line) = lines(&document.source.text).nth(at.position.line as usize)?;
    let (file, _) = text::operands(line, ".include")?.strip_prefix('"')?.split_once('"')?;
    let beside = document.path.as_ref().and_then(|path| Some(path.parent()?.join(file)));
    let name = match beside.map(|path| (path.is_file(), name_of_path(&path))) {
        Some((is_saved, name)) if is_saved || workspace.named(&name).is_some() => name,
        _ => program::library(file, &document.source.name).ok()?.name,
    };
    Some(Location::new(workspace.uri_of(&name)?, Range::default()))
}
