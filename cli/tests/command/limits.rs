//! Past each limit of `docs/limits.md` comes a refusal that names it, under caps on memory and time.

#![cfg(target_os = "linux")]

use ecc19_assembler::limits::*;
use ecc19_isa::{
    CALL_DEPTH, DEFAULT_BUDGET, LOOP_DEPTH, MAX_CODE_WORDS, MAX_DATA_WORDS, Precision,
    image::MAX_NAME_BYTES,
};

use crate::sandbox::{Sandbox, finish};

/// 1 GiB of address space, and 20 seconds of a processor.
const CAPS: &str = "ulimit -v 1048576 && ulimit -t 20";

/// Runs a shell command, in which `ecc19` is the one under test.
#[track_caller]
fn assert_capped(sandbox: &Sandbox, status: i32, line: &str, cause: &str) {
    let script = format!("{CAPS} && ecc19() {{ \"$0\" \"$@\"; }} && {line}");
    let mut shell = sandbox.program("sh", "-c");
    let output = finish(status, shell.args([&script, env!("CARGO_BIN_EXE_ecc19")]));
    let message = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(message.contains(cause), "`{cause}` is missing from:\n{message}");
    assert!(message.len() < 1 << 16, "the message is a flood");
}

fn with_source(text: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("main.e19", format!(".curve secp256k1\n{text}\n"));
    sandbox
}

#[track_caller]
fn assert_source_refused(text: &str, cause: &str) {
    assert_capped(&with_source(text), 2, "ecc19 asm main.e19 -o out", cause);
}

#[test]
fn the_manual_states_the_limits_that_hold() {
    let page = include_str!("../../../docs/limits.md").replace(',', "");
    let rows: [(&str, u64); 15] = [
        ("A source with its includes in MiB", MAX_SOURCE_BYTES as u64 >> 20),
        ("Characters in a name", MAX_NAME_BYTES as u64),
        ("Bits in an integer", MAX_INTEGER_BITS),
        ("Nesting of includes", MAX_INCLUDE_DEPTH as u64),
        ("Nesting of macro calls", MAX_MACRO_DEPTH as u64),
        ("Nesting of blocks", MAX_BLOCK_DEPTH as u64),
        ("Nesting of an expression", MAX_EXPRESSION_DEPTH as u64),
        ("Nesting of evaluation", MAX_EVALUATION_DEPTH as u64),
        ("Steps", MAX_STEPS),
        ("Instructions", MAX_CODE_WORDS.into()),
        ("Data words", MAX_DATA_WORDS.into()),
        ("Bits in a modulus", Precision::MAX.bits().into()),
        ("Nesting of `CALL`", CALL_DEPTH as u64),
        ("Nesting of `LOOP`", LOOP_DEPTH as u64),
        ("Instructions executed", DEFAULT_BUDGET.into()),
    ];
    for (what, limit) in rows {
        assert!(page.contains(&format!("| {what} | {limit} |")), "{what} should be {limit}");
    }
}

#[test]
fn endless_input_is_refused() {
    let cause = format!("the limit is {} KiB", MAX_SOURCE_BYTES >> 10);
    let lines = ["asm /dev/zero -o out", "disasm /dev/zero", "run /dev/zero", "check /dev/zero"];
    for line in lines {
        assert_capped(&Sandbox::new(), 2, &format!("ecc19 {line}"), &cause);
    }
    assert_capped(&Sandbox::new(), 2, "yes HALT | ecc19 asm - -o out", &cause);
    assert_source_refused(".include \"/dev/zero\"", "cannot include");
}

#[test]
fn includes_count_towards_size_and_depth_but_a_cycle_ends() {
    let sandbox = with_source(".include \"0\"");
    let assemble = "ecc19 asm main.e19 -o out";
    sandbox.write("0", ".include \"./0\"\n.include \"main.e19\"\nHALT");
    assert_capped(&sandbox, 0, assemble, "1 instruction");
    sandbox.write("0", " ".repeat(MAX_SOURCE_BYTES));
    assert_capped(&sandbox, 2, assemble, &format!("at most {MAX_SOURCE_BYTES} bytes"));
    for depth in 0..=MAX_INCLUDE_DEPTH {
        sandbox.write(&depth.to_string(), format!(".include \"{}\"", depth + 1));
    }
    assert_capped(&sandbox, 2, assemble, &format!("nest at most {MAX_INCLUDE_DEPTH} deep"));
}

#[test]
fn deep_nesting_is_refused() {
    let nestings = [
        (".macro m\nm\n.endmacro\nm".into(), MAX_MACRO_DEPTH),
        (".scope\n".repeat(100_000), MAX_BLOCK_DEPTH),
        (format!(".equ X, {}", "(".repeat(1_000_000)), MAX_EXPRESSION_DEPTH),
        (".func f(x), f(x)\n.const c, f(1)".into(), MAX_EVALUATION_DEPTH),
        ("LOOP 2\n".repeat(99) + "HALT\n" + &"ENDLOOP\n".repeat(99), LOOP_DEPTH),
    ];
    for (text, limit) in nestings {
        assert_source_refused(&text, &format!("at most {limit} deep"));
    }
}

#[test]
fn huge_integers_are_refused() {
    let cause = format!("{MAX_INTEGER_BITS} bits");
    for value in ["2 ** 2 ** 40", "9 ** 9 ** 9", "1 << (1 << 4000)", &"9".repeat(1_000_000)] {
        assert_source_refused(&format!(".equ X, {value}"), &cause);
    }
    let sandbox = with_source(".input x\n.entry main\nLOAD r1, x\nHALT");
    let huge = "9".repeat(100_000);
    assert_capped(&sandbox, 2, &format!("ecc19 asm main.e19 -o out -D X={huge}"), &cause);
    assert_capped(&sandbox, 2, &format!("ecc19 run main.e19 --in x={huge}"), "256");
}

#[test]
fn bombs_are_refused() {
    let bombs = [
        ".macro m k\n.if k\nm k - 1\nm k - 1\n.endif\n.endmacro\nm 39",
        ".repeat 999\n.repeat 999\n.repeat 999\n.endrepeat\n.endrepeat\n.endrepeat",
        ".repeat 9999\n.repeat 9999\n.equ X, 1 << 4095\n.endrepeat\n.endrepeat",
        &format!(".repeat 99999\n.zero r1{}\n.endrepeat", ", r1".repeat(3000)),
    ];
    for bomb in bombs {
        assert_source_refused(bomb, &format!("{MAX_STEPS} steps"));
    }
    assert_source_refused(".repeat 9999\nHALT\n.endrepeat", &format!("{MAX_CODE_WORDS} instr"));
    assert_source_refused(".table t, 2**64, i, i", &format!("{MAX_DATA_WORDS} data words"));
}

#[test]
fn the_longest_lines_are_refused() {
    let filled = |piece: &str| piece.repeat((MAX_SOURCE_BYTES - 99) / piece.len());
    assert_source_refused(&filled("x"), &format!("{MAX_NAME_BYTES} characters"));
    assert_source_refused(&format!(".const c{}", filled(",1")), "data words");
    assert_source_refused(&filled("a:"), "already defined");
    assert_source_refused(&filled("a\n"), "neither an instruction nor a macro");
}

#[test]
fn an_endless_run_traps_at_its_budget() {
    let sandbox = with_source(".entry main\nJMP main");
    assert_capped(&sandbox, 1, "ecc19 run main.e19 --engine interp", "budget");
    assert_capped(&sandbox, 2, "ecc19 run main.e19 --budget 4294967296", &u32::MAX.to_string());
}

#[test]
fn the_largest_firmware_leaves_nine_tenths_of_the_steps() {
    const STEPS_PER_TURN: u64 = 32;
    let turns = MAX_STEPS / 10 * 9 / STEPS_PER_TURN;
    let firmware = [
        ("secp256k1", "weierstrass"),
        ("P-521", "weierstrass"),
        ("Ed25519", "ed25519"),
        ("Ed448", "ed448"),
        ("sect283r1", "binary"),
    ];
    let sandbox = Sandbox::new();
    for (curve, file) in firmware {
        let text = format!(".curve {curve}\n.include \"{file}.e19\"\n.repeat {turns}\n.endrepeat");
        sandbox.write("main.e19", text);
        assert_capped(&sandbox, 0, "ecc19 asm main.e19 -o out", "instructions");
    }
}

#[test]
fn includes_may_outnumber_the_files_that_a_process_can_hold_open() {
    let includes: String = (0..100).map(|index| format!(".include \"{index}.e19\"\n")).collect();
    let sandbox = with_source(&format!(".entry main\n{includes}HALT"));
    (0..100).for_each(|index| sandbox.write(&format!("{index}.e19"), "SETX 0\n"));
    assert_capped(&sandbox, 0, "ulimit -n 32 && ecc19 asm main.e19 -o out", "101 instructions");
}
