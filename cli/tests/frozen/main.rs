//! What release 1 promised. The files in `1/` are never edited: a failure here is a broken promise.
//!
//! A later release that adds to the format, the language or the command adds a folder of its own.

mod bus;
mod library;
#[expect(dead_code, reason = "another suite uses the rest")]
#[path = "../command/sandbox.rs"]
mod sandbox;

use std::fs;

use serde_json::Value;

use crate::sandbox::{ENGINES, Sandbox};

/// A copy of the samples.
fn samples() -> Sandbox {
    let sandbox = Sandbox::new();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen/1")).unwrap() {
        let file = file.unwrap();
        sandbox.write(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap());
    }
    sandbox
}

/// The lines of a list, without its comments.
fn lines(list: &str) -> impl Iterator<Item = &str> {
    list.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Whether `found` has all that `promised` has. A promised `null` stands for any value.
fn keeps(promised: &Value, found: &Value) -> bool {
    match promised {
        Value::Null => true,
        Value::Object(fields) => {
            fields.iter().all(|(key, value)| found.get(key).is_some_and(|it| keeps(value, it)))
        }
        Value::Array(items) => {
            let mut items = items.iter().enumerate();
            items.all(|(index, item)| found.get(index).is_some_and(|it| keeps(item, it)))
        }
        _ => promised == found,
    }
}

/// Runs the commands of a list, each in every way that `spell` gives.
fn replay(list: &str, spell: impl Fn(&str) -> Vec<String>) {
    let sandbox = samples();
    let lines: Vec<_> = lines(list).collect();
    for exchange in lines.chunks(2) {
        let (status, promised) = exchange[1].trim().split_once(' ').unwrap();
        for arguments in spell(exchange[0]) {
            let found = sandbox.json(status.parse().unwrap(), &arguments);
            let promised = serde_json::from_str(promised).unwrap();
            assert!(keeps(&promised, &found), "{arguments}\ngave {found}\nnot  {promised}");
        }
    }
}

#[test]
fn sources_assemble_to_the_same_bytes() {
    let sandbox = samples();
    for name in ["prime", "polynomial", "language"] {
        sandbox.ok(&format!("asm {name}.e19 -o today.bin"));
        assert!(sandbox.read("today.bin") == sandbox.read(&format!("{name}.bin")), "{name}");
    }
}

#[test]
fn images_give_the_same_results_on_every_engine() {
    replay(include_str!("1/runs.txt"), |run| {
        let on = |engine| format!("run {} --engine {engine}", run.replacen(' ', ".bin ", 1));
        ENGINES.map(on).into()
    });
}

/// The firmware that a source includes may improve, so its bytes are not promised.
#[test]
fn sources_give_the_same_results() {
    replay(include_str!("1/runs.txt"), |run| {
        vec![format!("run {}", run.replacen(' ', ".e19 ", 1))]
    });
}

#[test]
fn commands_give_the_same_answers() {
    replay(include_str!("1/commands.txt"), |command| vec![command.into()]);
}

#[test]
fn every_option_is_still_offered() {
    for line in lines(include_str!("1/options.txt")) {
        let (subcommand, options) = line.split_once(' ').unwrap();
        let help = Sandbox::new().ok(&format!("{subcommand} --help"));
        for option in options.split(' ') {
            let is_offered = help.split([' ', ',', '\n', ':', ']']).any(|word| word == option);
            assert!(is_offered, "`{subcommand}` has lost `{option}`");
        }
    }
}
