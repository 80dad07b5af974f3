//! Each limit admits what it states and refuses more, on a test thread's small stack.

use ecc19_assembler::{Source, limits::*};
use ecc19_isa::{CORES, Core};

use crate::{assemble, assert_refused, on_secp256k1};

fn largest(size: impl Fn(&Core) -> u32) -> u32 {
    CORES.iter().map(size).max().unwrap()
}

#[test]
fn a_program_too_long_for_every_core_is_refused_at_its_first_word_too_many() {
    let fill = format!(".repeat {}\nHALT\n.endrepeat\n", largest(|core| core.code_words));
    on_secp256k1(&fill).unwrap();
    let error = assert_refused(on_secp256k1(&(fill + "RET\nHALT")), "instructions");
    assert_eq!(error.span().text(), "RET");
}

#[test]
fn data_too_large_for_every_core_is_refused_at_its_first_word_too_many() {
    let words = largest(|core| core.data_words);
    on_secp256k1(&format!(".output last\n.scratch s, {words} - 1")).unwrap();
    let result = on_secp256k1(&format!(".output last\n.scratch s, {words}"));
    assert_eq!(assert_refused(result, "data words").span().text(), ".output last");
}

#[test]
fn expressions_nest_to_the_limit() {
    let shapes = [("(", ")"), ("-", ""), ("abs(", ")"), ("", "+1"), ("1**", ""), ("0?0:", "")];
    for (before, after) in shapes {
        let nested = |depth: usize| {
            on_secp256k1(&format!(
                ".equ X, {}1{}",
                before.repeat(depth - 1),
                after.repeat(depth - 1)
            ))
        };
        nested(MAX_EXPRESSION_DEPTH).unwrap();
        for depth in [MAX_EXPRESSION_DEPTH + 1, 100_000] {
            let error = assert_refused(nested(depth), "an expression nests at most");
            assert!(error.to_string().len() < 500, "a report shows only part of a long line");
        }
    }
}

#[test]
fn blocks_nest_to_the_limit() {
    let nested = |depth: usize, body: &str| {
        format!("{}{body}\n{}", ".repeat 1\n".repeat(depth), ".endrepeat\n".repeat(depth))
    };
    on_secp256k1(&nested(MAX_BLOCK_DEPTH, "HALT")).unwrap();
    assert_refused(on_secp256k1(&nested(100_000, "")), "blocks nest at most");
    let recursion = format!(".macro m\n{}.endmacro\nm", nested(MAX_BLOCK_DEPTH - 1, "m"));
    assert_refused(on_secp256k1(&recursion), "blocks nest at most");
    // The deepest evaluation inside the deepest expansion.
    let deepest = nested(MAX_BLOCK_DEPTH, ".func f(), sum(i, 1, abs(f()))\n.const c, f()");
    assert_refused(on_secp256k1(&deepest), "evaluation nests at most");
}

#[test]
fn includes_nest_to_the_limit() {
    let chain = |depth: usize| {
        let find = |_: &str, from: &str| {
            let text = if from.len() < depth { ".include \"next\"" } else { ".curve secp256k1" };
            Ok(Source::new(format!("{from}+"), text))
        };
        ecc19_assembler::assemble(&Source::new("+", ".include \"next\""), &find, &[])
    };
    chain(MAX_INCLUDE_DEPTH).unwrap();
    assert_refused(chain(MAX_INCLUDE_DEPTH + 1), "includes nest at most");
}

#[test]
fn long_texts_are_refused() {
    let padded = |bytes: usize| assemble(&(" ".repeat(bytes - 11) + ".curve k256"));
    padded(MAX_SOURCE_BYTES).unwrap();
    assert_refused(padded(MAX_SOURCE_BYTES + 1), "bytes");
    assert_refused(on_secp256k1(&format!(".equ X, {}", "9".repeat(2_000))), "4096 bits");
    assert_refused(on_secp256k1(&format!(".equ X, {}", "9".repeat(2_000_000))), "4096 bits");
    assert_refused(on_secp256k1(&format!(".input {}", "x".repeat(256))), "255 characters");
}

#[test]
fn endless_work_is_refused() {
    let sources = [
        ".equ X, sum(i, 2**100, 0)",
        ".equ X, sum(i, 2**100, pow(3, 2**4095 - i, 2**4095))",
        ".equ X, sum(i, 2**100, inv(3**2000, 2**4095))",
        ".equ X, sum(i, 2**100, point_x(n / (i + 2)))",
        ".func f(k), k ? f(k - 1) + f(k - 1) : 1\n.equ X, f(100)",
        ".macro m k\n.if k\nm k - 1\nm k - 1\n.endif\n.endmacro\nm 39",
        ".repeat 1000\n.repeat 1000\n.repeat 1000\n.endrepeat\n.endrepeat\n.endrepeat",
        "here:\n.set X, here - here\n.repeat 100\n.set X, X + X\n.endrepeat\n.if X\n.endif",
    ];
    for source in sources {
        assert_refused(on_secp256k1(source), "steps");
    }
}
