//! Labels and loops that are neither routines nor macro calls.

use super::replay;
use crate::sandbox::Sandbox;

/// A loop at the start of a macro, a plain label, and no `HALT`.
const COUNTDOWN: &str = "\
.curve secp256k1
.const one, 1
.const three, 3
.macro down x
again:
    SUBP x, x, r2
    EQ x, r0
    BF again
.endmacro
.entry main
    LOAD r1, three
    LOAD r2, one
    down r1
    CALL last
last:
    MOV r3, r1
plain:
    MOV r4, r1
";

#[track_caller]
fn replay_countdown(status: i32, transcript: &str) {
    let sandbox = Sandbox::new();
    sandbox.write("down.e19", COUNTDOWN);
    replay(&sandbox, status, "debug down.e19", transcript);
}

#[test]
fn a_label_in_a_macro_stops_inside_it_on_each_turn() {
    let transcript = "
        > b again
        Breakpoint 1: down at down.e19:6
        > r
        Breakpoint 1
        down at down.e19:6
        => 6 SUBP x, x, r2
        > c
        Breakpoint 1
        down at down.e19:6
        => 6 SUBP x, x, r2
        > p x
        x = 0x2
        > p X
        X = 0
        > p $x
        $x = 0";
    replay_countdown(0, transcript);
}

#[test]
fn a_loop_in_a_macro_does_not_reach_the_call_again() {
    let transcript = "
        > b 13
        Breakpoint 1: main at down.e19:13
        > r
        Breakpoint 1
        main at down.e19:13
        => 13 down r1
        > n
        => 14 CALL last";
    replay_countdown(0, transcript);
}

#[test]
fn a_plain_label_is_no_routine() {
    let transcript = "
        > b plain
        Breakpoint 1: last at down.e19:18
        > r
        Breakpoint 1
        last at down.e19:18
        => 18 MOV r4, r1
        > wh
        #0 last at down.e19:18
        #1 main at down.e19:14
        > ex
        > nonsense";
    replay_countdown(0, transcript);
}

#[test]
fn a_source_keeps_its_lines_after_a_run_off_its_end() {
    let sandbox = Sandbox::new();
    sandbox.write("down.e19", COUNTDOWN);
    sandbox.write("script", "run\nbreak 12");
    let report = sandbox.json(1, "debug down.e19 --batch -x script");
    let lines = report["transcript"].as_array().unwrap();
    assert_eq!(lines.last().unwrap(), "Breakpoint 1: main at down.e19:12");
}
