//! Runs the sources in `tests/cases`, whose comments say what is to come of them.
//!
//! A file is a shared prelude and then cases, each under a `; --- title` line. In a case:
//!
//! | Comment | Expects |
//! |---|---|
//! | `;= A \| B` | the next code words, as instructions or in binary |
//! | `;# 1 0x2` | the next constants |
//! | `;! [text] message` | an error on this line, under `text`, that contains `message` |
//! | `;^` | that this line is among those that led to the error |

use std::{collections::BTreeSet, fs, path::Path};

use ecc19_assembler::{Error, disassemble};
use ecc19_isa::{Image, Instruction};
use num_bigint::BigUint;

use crate::assemble;

const HEADING: &str = "; --- ";

pub struct Case {
    title: String,
    /// The prelude and the case, with blank lines between so that each line keeps its number.
    pub text: String,
}

pub fn all() -> Vec<Case> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases")).unwrap();
    let mut cases = Vec::new();
    for path in folder.map(|entry| entry.unwrap().path()).collect::<BTreeSet<_>>() {
        let file = fs::read_to_string(&path).unwrap();
        let mut parts = file.split(HEADING);
        let mut prelude = parts.next().unwrap().to_owned();
        for part in parts {
            let title = format!("{}: {}", path.display(), part.lines().next().unwrap());
            cases.push(Case { title, text: format!("{prelude}{HEADING}{part}") });
            prelude += &"\n".repeat(part.lines().count());
        }
    }
    assert!(!cases.is_empty());
    cases
}

impl Case {
    /// The text after each `marker`, with the number of its line.
    fn notes(&self, marker: &str) -> Vec<(usize, &str)> {
        let notes = (1..).zip(self.text.lines());
        notes
            .filter_map(|(number, line)| Some((number, line.split_once(marker)?.1.trim())))
            .collect()
    }

    fn check(&self) -> Result<(), String> {
        match (assemble(&self.text), self.notes(";!").first()) {
            (Ok(assembly), None) => self.check_image(&assembly.image),
            (Ok(_), Some(_)) => Err("it assembles".into()),
            (Err(error), Some(&(line, note))) if self.is_expected(&error, line, note) => Ok(()),
            (Err(error), _) => Err(error.to_string()),
        }
    }

    fn is_expected(&self, error: &Error, line: usize, note: &str) -> bool {
        let (text, message) = note.trim_end_matches(" ;^")[1..].split_once("] ").unwrap();
        let frames: BTreeSet<_> = error.frames().iter().map(|frame| frame.span.line()).collect();
        (error.span().line(), error.span().text()) == (line, text)
            && error.message().contains(message)
            && frames.into_iter().eq(self.notes(";^").into_iter().map(|(line, _)| line))
    }

    fn check_image(&self, image: &Image) -> Result<(), String> {
        let program = image.program();
        let words = self.notes(";=").into_iter().flat_map(|(_, note)| note.split(" | "));
        let words: Vec<_> = words.collect();
        let is_word = |(&word, expected): (&u32, &&str)| {
            expected.replace('_', "") == format!("{word:019b}")
                || Instruction::decode(word, program.moduli.field())
                    .is_some_and(|it| it.to_string() == *expected)
        };
        let code_agrees = words.is_empty()
            || words.len() == program.code.len() && program.code.iter().zip(&words).all(is_word);
        let constants = self.notes(";#").into_iter().flat_map(|(_, note)| note.split(' '));
        let listing = disassemble(image);
        if !code_agrees || !constants.map(number).eq(program.constants.iter().cloned()) {
            return Err(format!("it assembles to\n{listing}"));
        }
        match assemble(&listing) {
            Ok(again) if again.image == *image => Ok(()),
            _ => Err(format!("its listing gives another image:\n{listing}")),
        }
    }
}

fn number(text: &str) -> BigUint {
    let (digits, radix) = text.strip_prefix("0x").map_or((text, 10), |digits| (digits, 16));
    BigUint::parse_bytes(digits.as_bytes(), radix).unwrap()
}

#[test]
fn every_case_does_what_its_comments_say() {
    let failure = |case: Case| Some(format!("{}\n{}", case.title, case.check().err()?));
    let failures: Vec<_> = all().into_iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn a_wrong_comment_fails_its_case() {
    let lines =
        ["HALT ;= RET", ".const c, 1 ;# 2", "HALT ;! [HALT] x", "JMP x", "JMP x ;! [y] defined"];
    for line in lines {
        let case = Case { title: line.into(), text: format!(".curve secp256k1\n{line}") };
        assert!(case.check().is_err(), "{line}");
    }
}
