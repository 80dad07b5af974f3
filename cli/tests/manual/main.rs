//! The manual against the product: each page's commands run, and what it names exists.
//!
//! | Block | Meaning |
//! |---|---|
//! | `sh` | A script that must succeed |
//! | `sh long` | The same, but it needs a checkout or minutes, so only `cargo xtask release` runs it |
//! | `console` | Commands after `$ `, each with what it prints. A line `...` stands for any lines |
//! | `asm` that begins with `; NAME.e19` | That file |

mod page;
mod references;
mod shell;
mod transcript;

use std::fs;

use libtest_mimic::{Arguments, Trial};

use crate::{
    page::{Block, Page},
    shell::Shell,
};

fn main() {
    let mut trials = Vec::new();
    for page in Page::all() {
        let trial = |what: &str, test: fn(&Page)| {
            let page = page.clone();
            Trial::test(format!("{}::{what}", page.name), move || {
                test(&page);
                Ok(())
            })
        };
        trials.push(trial("references", references::check));
        if page.blocks.iter().any(Block::is_quick_command) {
            trials.push(trial("commands", |page| run(page, &Shell::with_examples(), false)));
        }
        if page.blocks.iter().any(Block::is_long) {
            let long = trial("long", |page| run(page, &Shell::in_clone(), true));
            trials.push(long.with_ignored_flag(true));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}

/// Follows a page from top to bottom in one folder.
fn run(page: &Page, shell: &Shell, with_long: bool) {
    for block in page.blocks.iter().filter(|block| with_long || !block.is_long()) {
        match block {
            Block::File { name, text } => fs::write(shell.folder().join(name), text).unwrap(),
            Block::Script { text, .. } => {
                let (succeeded, output) = shell.run(text, "");
                assert!(succeeded, "{text}\nfailed after printing:\n{output}");
            }
            Block::Transcript(text) => transcript::check(shell, text),
        }
    }
}
