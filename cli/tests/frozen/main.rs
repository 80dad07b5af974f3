//! What the releases promised. The samples are never edited: a failure here is a broken promise.
//!
//! A release that adds to a format, the language or the command adds a folder of its own.

mod bus;
mod library;
#[expect(dead_code, reason = "another suite uses the rest")]
#[path = "../command/sandbox.rs"]
mod sandbox;

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::Value;

use crate::sandbox::{ENGINES, Sandbox};

/// Each folder, with the sources in it whose bytes are promised.
const RELEASES: [(&str, &[&str]); 2] =
    [("1", &["prime", "polynomial", "language"]), ("2", &["units"])];

fn folder(release: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen").join(release)
}

/// Each release, with the text of its file `name`.
fn lists(name: &str) -> [(&'static str, String); RELEASES.len()] {
    RELEASES.map(|(release, _)| (release, fs::read_to_string(folder(release).join(name)).unwrap()))
}

/// A copy of a release's samples.
fn samples(release: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    for file in fs::read_dir(folder(release)).unwrap() {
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

/// Runs the commands of the lists `name`, each in every way that `spell` gives.
fn replay(name: &str, spell: impl Fn(&str) -> Vec<String>) {
    for (release, list) in lists(name) {
        let sandbox = samples(release);
        let lines: Vec<_> = lines(&list).collect();
        for exchange in lines.chunks(2) {
            let (status, promised) = exchange[1].trim().split_once(' ').unwrap();
            for arguments in spell(exchange[0]) {
                let found = sandbox.json(status.parse().unwrap(), &arguments);
                let promised = serde_json::from_str(promised).unwrap();
                assert!(keeps(&promised, &found), "{arguments}\ngave {found}\nnot  {promised}");
            }
        }
    }
}

#[test]
fn sources_assemble_to_the_same_bytes() {
    for (release, names) in RELEASES {
        let sandbox = samples(release);
        for name in names {
            sandbox.ok(&format!("asm {name}.e19 -o today.bin"));
            assert!(sandbox.read("today.bin") == sandbox.read(&format!("{name}.bin")), "{name}");
        }
    }
}

#[test]
fn images_give_the_same_results_on_every_engine() {
    replay("runs.txt", |run| {
        let on = |engine| format!("run {} --engine {engine}", run.replacen(' ', ".bin ", 1));
        ENGINES.map(on).into()
    });
}

/// The firmware that a source includes may improve, so its bytes are not promised.
#[test]
fn sources_give_the_same_results() {
    replay("runs.txt", |run| vec![format!("run {}", run.replacen(' ', ".e19 ", 1))]);
}

#[test]
fn commands_give_the_same_answers() {
    replay("commands.txt", |command| vec![command.into()]);
}

#[test]
fn every_option_is_still_offered() {
    for line in lists("options.txt").iter().flat_map(|(_, list)| lines(list)) {
        let (subcommand, options) = line.split_once(' ').unwrap();
        let help = Sandbox::new().ok(&format!("{subcommand} --help"));
        for option in options.split(' ') {
            let is_offered = help.split([' ', ',', '\n', ':', ']']).any(|word| word == option);
            assert!(is_offered, "`{subcommand}` has lost `{option}`");
        }
    }
}
