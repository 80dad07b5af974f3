//! Damaged sources get an image or a report, never a panic.

use std::panic::catch_unwind;

use ecc19_assembler::disassemble;
use fastrand::Rng;

use crate::{assemble, cases};

const MUTANTS_PER_CASE: u64 = 60;

/// Words and single other characters, without the comments.
fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    for line in text.lines().map(|line| line.split(';').next().unwrap()).filter(|l| !l.is_empty()) {
        let mut start = 0;
        for (at, other) in line.match_indices(|c: char| !c.is_alphanumeric() && c != '_') {
            tokens.extend([&line[start..at], other]);
            start = at + other.len();
        }
        tokens.extend([&line[start..], "\n"]);
    }
    tokens.retain(|token| !token.is_empty());
    tokens.dedup_by(|one, other| *one == " " && *other == " ");
    tokens
}

fn mutate(text: &str, vocabulary: &[&str], random: &mut Rng) -> String {
    let mut tokens = tokens(text);
    for _ in 0..random.usize(1..4) {
        let (at, other) = (random.usize(..tokens.len()), random.usize(..tokens.len()));
        let token = vocabulary[random.usize(..vocabulary.len())];
        // Replacing like with like gets more mutants past the parser.
        let class = |token: &str| token.chars().next().map(|c| (c.is_numeric(), c.is_alphabetic()));
        let like = vocabulary.iter().cycle().skip(random.usize(..vocabulary.len()));
        let like = like.take(vocabulary.len()).find(|token| class(token) == class(tokens[at]));
        match random.u8(..8) {
            0 => tokens[at] = "",
            1 => tokens.insert(at, token),
            2 => tokens.swap(at, other),
            3 => tokens[at] = ["é", "\0", "\u{feff}", "\u{a0}", "\r", "𝔽", "\""][other % 7],
            _ => tokens[at] = like.unwrap_or(&token),
        }
    }
    tokens.concat()
}

#[test]
fn no_mutant_of_a_case_panics() {
    let cases = cases::all();
    let vocabulary: Vec<_> = cases.iter().flat_map(|case| tokens(&case.text)).collect();
    let mut accepted = 0;
    for (index, case) in (0..).zip(&cases) {
        for seed in index * MUTANTS_PER_CASE..(index + 1) * MUTANTS_PER_CASE {
            let text = mutate(&case.text, &vocabulary, &mut Rng::with_seed(seed));
            let outcome = catch_unwind(|| assemble(&text).map_err(|error| error.to_string()));
            if let Ok(assembly) = outcome.unwrap_or_else(|_| panic!("seed {seed}:\n{text}")) {
                let again = assemble(&disassemble(&assembly.image)).unwrap();
                assert_eq!(again.image, assembly.image, "seed {seed}:\n{text}");
                accepted += 1;
            }
        }
    }
    assert!(accepted > cases.len(), "only {accepted} mutants reach the last pass");
}
