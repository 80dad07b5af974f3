//! The reference page of the microcode library, from the comments in its files.

use std::fs;

use anyhow::{Result, ensure};

use crate::shell::{self, root};

const INTRODUCTION: &str = "\
# The library

These are the routines and macros that a source gets by including a file of `firmware/microcode`. Each file includes what it
needs. [firmware.md](firmware.md#routines-to-include) shows how to call them, and describes the entries and
[the vault's macros](firmware.md#your-own-entries).

Under a routine's header stands its [contract](checker.md#annotations), which `ecc19 check` enforces. A name that ends in
`_vartime` branches on its operands: keep secrets from it.
";

const CONTRACT: [&str; 5] = [".in ", ".out ", ".clobbers ", "clobbers_temporaries", "clobbers_all"];

pub fn page() -> Result<String> {
    let mut paths = shell::files_under(&root().join("firmware/microcode"))?;
    paths.sort();
    let (mut index, mut sections) = (String::new(), String::new());
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let text = fs::read_to_string(&path)?;
        let lines: Vec<_> = text.lines().collect();
        // A file with entries is a program, and the vault's own files are no interface.
        if name.starts_with("vault") || lines.iter().any(|line| line.starts_with(".entry")) {
            continue;
        }
        let items = items(&name, &lines)?;
        if items.is_empty() {
            continue;
        }
        let names = super::list(&items, |item| format!("`{}`", item.name()));
        index += &format!("| [`{name}`](#{}) | {names} |\n", name.replace('.', ""));
        let opening = lines.iter().map_while(|line| comment(line));
        sections += &format!("\n## {name}\n{}", listing(opening));
        for Item { kind, signature, text } in items {
            sections += &format!("\n**{kind} `{signature}`**\n{}", listing(text.into_iter()));
        }
    }
    Ok(format!("{INTRODUCTION}\n| File | Provides |\n|---|---|\n{index}{sections}"))
}

struct Item<'a> {
    kind: &'static str,
    /// The name, and a macro's parameters.
    signature: &'a str,
    /// The header, and a routine's contract.
    text: Vec<&'a str>,
}

impl Item<'_> {
    fn name(&self) -> &str {
        self.signature.split(' ').next().unwrap_or_default()
    }
}

/// What is defined at the start of a line. An indented definition is local.
fn items<'a>(file: &str, lines: &[&'a str]) -> Result<Vec<Item<'a>>> {
    let mut items = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let (kind, signature) = match line.split_once(' ') {
            Some((".routine", rest)) => ("Routine", rest.trim()),
            Some((".macro", rest)) => ("Macro", rest.trim()),
            _ => continue,
        };
        let above = lines[..at].iter().rev().skip_while(|line| line.starts_with(".reg"));
        let mut text: Vec<_> = above.map_while(|line| comment(line)).collect();
        ensure!(!text.is_empty(), "{file}:{}: `{signature}` has no header", at + 1);
        text.reverse();
        let body = lines[at..].iter().take_while(|line| !line.starts_with(".end"));
        let is_contract = |line: &&str| CONTRACT.iter().any(|start| line.starts_with(start));
        let contract: Vec<_> = body.map(|line| line.trim()).filter(is_contract).collect();
        if kind == "Routine" && !contract.is_empty() {
            text.push("");
            text.extend(contract);
        }
        items.push(Item { kind, signature, text });
    }
    Ok(items)
}

fn comment(line: &str) -> Option<&str> {
    line.strip_prefix("; ").or_else(|| line.strip_prefix(';'))
}

fn listing<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    format!("\n```text\n{}\n```\n", super::lines(lines, String::from))
}
