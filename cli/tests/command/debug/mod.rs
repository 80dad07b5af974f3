//! `ecc19 debug`: stepping and stopping, and what the other tests share.

mod labels;
mod scripts;
mod terminal;

use std::fs::File;

use crate::sandbox::{Sandbox, finish};

const POWER: &str = "\
.curve secp256k1
.input base
.output result
.reg value, r1
.macro square value
    MULP value, value, value
    MOV r9, value
.endmacro
.entry main
    LOAD value, base
    MULP_R_SQR r2, value
    CALL fourth
    STORE r2, result
    HALT
; r2 = r2^4
.routine fourth
    square r2
    square r2
    RET
.endroutine
";

const DEBUG: &str = "debug power.e19 --in base=3";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("power.e19", POWER);
    sandbox
}

/// Gives the commands of a transcript, which begin with `> `, and expects the rest as the answers.
#[track_caller]
fn replay(sandbox: &Sandbox, status: i32, arguments: &str, transcript: &str) {
    let lines = transcript.lines().map(str::trim).filter(|line| !line.is_empty());
    let (commands, answers): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with('>'));
    sandbox.write("input", commands.iter().map(|it| format!("{}\n", &it[1..])).collect::<String>());
    let input = File::open(sandbox.path("input")).unwrap();
    let output = finish(status, sandbox.command(arguments).stdin(input)).stdout;
    let output = String::from_utf8(output).unwrap();
    let squeeze = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    let expected: Vec<_> = answers.into_iter().map(squeeze).collect();
    assert_eq!(output.lines().map(squeeze).collect::<Vec<_>>(), expected);
}

#[test]
fn steps_go_into_and_over_calls_and_macros() {
    let transcript = "
        > start
        main at power.e19:10
        => 10 LOAD value, base
        > n 2
        => 12 CALL fourth
        > s
        fourth at power.e19:17
        => 17 square r2
        > p value
        value = 0x3
        > next
        => 18 square r2
        > step
        square at power.e19:6
        => 6 MULP value, value, value
        > print/dp value
        value = 9
        > bt
        #0 macro square at power.e19:6
        #1 fourth at power.e19:18
        #2 main at power.e19:12
        > fin
        fourth at power.e19:19
        => 19 RET
        >
        main at power.e19:13
        => 13 STORE r2, result
        > start
        main at power.e19:10
        => 10 LOAD value, base
        > next 3
        => 13 STORE r2, result
        > p/p R2
        R2 = 0x51";
    replay(&sandbox(), 0, DEBUG, transcript);
}

#[test]
fn breakpoints_and_watchpoints_stop_a_run() {
    let sandbox = sandbox();
    let cycles = &sandbox.json(0, "run power.e19 --in base=3")["cycles"];
    let transcript = format!(
        "> b main
        Breakpoint 1: main at power.e19:10
        > break power.e19:7
        Breakpoint 2: square at power.e19:7 (2 locations)
        > b 15
        Breakpoint 3: fourth at power.e19:17
        > watch/dp result
        Watchpoint 4: result
        > d 3
        > r
        Breakpoint 1
        main at power.e19:10
        => 10 LOAD value, base
        > c
        Breakpoint 2
        square at power.e19:7
        => 7 MOV r9, value
        >
        Breakpoint 2
        square at power.e19:7
        => 7 MOV r9, value
        > cont
        Watchpoint 4: result
        Old value = 0
        New value = 81
        main at power.e19:14
        => 14 HALT
        > i b
        Breakpoint 1: main at power.e19:10, hits: 1
        Breakpoint 2: square at power.e19:7 (2 locations), hits: 2
        Watchpoint 4: result, hits: 1
        > delete
        > run
        Halted after {cycles} cycles.
        > quit
        > nonsense"
    );
    replay(&sandbox, 0, DEBUG, &transcript);
}

#[test]
fn an_image_is_debugged_by_address_and_a_trap_can_be_examined() {
    let sandbox = sandbox();
    sandbox.ok("asm power.e19 -o power.bin");
    let transcript = "
        > b *2
        Breakpoint 1: main at *2
        > run
        Breakpoint 1
        main at *2
        => 2 CALL 5
        > si
        @5 at *5
        => 5 MULP r2, r2, r2
        > bt
        #0 @5 at *5
        #1 main at *2
        > p base
        base = 0x3";
    replay(&sandbox, 0, "debug power.bin --in base=3", transcript);
    sandbox.refuses(2, "debug power.bin --in base=3 --ex finish", "not being run");

    let report = sandbox.json(1, &format!("{DEBUG} --budget 3 --ex run --ex bt"));
    let lines = report["transcript"].as_array().unwrap();
    assert!(lines[0].as_str().unwrap().starts_with("Trap: "));
    assert_eq!(lines.last().unwrap(), "#2  main at power.e19:12");
}
