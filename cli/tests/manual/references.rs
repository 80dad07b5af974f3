//! The files, headings, subcommands and options that a page's prose names.

use std::{path::Path, process::Command};

use crate::page::{Page, root};

pub fn check(page: &Page) {
    let links = page.links.iter().filter(|link| !link.contains("://") && !leads(page, link));
    let spans = page.spans.iter().filter(|span| !is_offered(span));
    let broken: Vec<_> = links.chain(spans).collect();
    assert!(broken.is_empty(), "these name what does not exist: {broken:#?}");
}

/// Whether a link's file and heading exist.
fn leads(page: &Page, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let from = Path::new(&page.name);
    let target = if file.is_empty() { from.into() } else { from.with_file_name(file) };
    let has_anchor = || Page::read(&target).headings.iter().any(|it| anchor_of(it) == anchor);
    root().join(&target).exists() && (anchor.is_empty() || has_anchor())
}

fn anchor_of(heading: &str) -> String {
    let kept = heading.chars().filter(|&it| it.is_alphanumeric() || " -_".contains(it));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

/// Unless a span is an `ecc19` command whose help lacks the subcommand or one of the options.
fn is_offered(span: &str) -> bool {
    let mut words = span.split([' ', '[', ']']);
    let (Some("ecc19"), Some(subcommand)) = (words.next(), words.next()) else { return true };
    if !subcommand.starts_with(|it: char| it.is_lowercase()) {
        return true;
    }
    let help = Command::new(env!("CARGO_BIN_EXE_ecc19")).args(["help", subcommand]).output();
    let help = String::from_utf8(help.unwrap().stdout).unwrap();
    let offers = |option| help.split([' ', ',', '\n']).any(|word| word == option);
    !help.is_empty() && words.filter(|word| word.starts_with('-') && *word != "-").all(offers)
}
