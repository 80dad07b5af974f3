//! `profile`, and `run` with `--trace`, `--wave` and `--compare`.

use std::{fs, os::unix::fs::PermissionsExt};

use ecc19_isa::{CORES, FieldKind};
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const SQUARE: &str = "\
.curve secp256k1
.input a
.output b
.entry main
    LOAD r1, a
    MULP r2, r1, r1
    ADDP r3, r1, r1
    ADDP r4, r2, r2
    STORE r3, b
    HALT
";

/// Calls, recursion, a loop, the flag, an inversion and products that compete with it.
const BUSY: &str = "\
.input a
.output b
.entry main
    LOAD r1, a
    INVP r5, r1
    LOOP 200
    CALL outer
    ENDLOOP
    INVP r6, r1
    STORE r6, b
    CALL again
    MULP r2, r1, r1
    HALT
outer:
    MULP r2, r1, r1
    MULP r3, r1, r1
    CALL inner
    RET
inner:
    ADDP r4, r3, r2
    RET
again:
    EQ r1, r7
    BT done
    MOV r7, r1
    CALL again
done:
    RET
";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("main.e19", SQUARE);
    sandbox
}

fn sum(rows: &Value, key: &str) -> u64 {
    rows.as_array().unwrap().iter().map(|row| row[key].as_u64().unwrap()).sum()
}

fn numbers(object: &Value) -> impl Iterator<Item = u64> {
    object.as_object().unwrap().values().map(|value| value.as_u64().unwrap())
}

fn mode(sandbox: &Sandbox, name: &str) -> u32 {
    fs::metadata(sandbox.path(name)).unwrap().permissions().mode() & 0o777
}

#[test]
fn an_instruction_that_the_budget_refuses_is_not_executed() {
    let sandbox = sandbox();
    for (status, budget) in [(1, 2), (1, 5), (0, 6)] {
        let profile = sandbox.json(status, &format!("profile main.e19 --in a=5 --budget {budget}"));
        assert_eq!(sum(&profile["lines"], "executed"), budget);
    }
}

#[test]
fn the_parts_sum_to_the_run_on_every_core() {
    let sandbox = Sandbox::new();
    for core in CORES {
        let curve = match core.field {
            FieldKind::Prime => "secp256k1".into(),
            FieldKind::Binary => format!("sect{}k1", core.max_bits),
        };
        sandbox.write("main.e19", format!(".curve {curve}\n{BUSY}"));
        sandbox.ok("asm main.e19 -o image");
        for (status, what) in [(0, "main.e19"), (0, "image"), (1, "main.e19 --budget 6")] {
            let arguments = format!("{what} --in a=5 --core {}", core.name);
            let cycles = sandbox.json(status, &format!("run {arguments}"))["cycles"].as_u64();
            let profile = sandbox.json(status, &format!("profile {arguments}"));
            let (issues, stalled) = (profile["issues"].as_u64().unwrap(), &profile["stalls"]);
            let totals = [
                profile["cycles"].as_u64().unwrap(),
                profile["routines"][0]["total"].as_u64().unwrap(),
                sum(&profile["routines"], "self"),
                sum(&profile["lines"], "cycles"),
                issues + sum(&profile["lines"], "stalled"),
                issues + numbers(stalled).sum::<u64>(),
            ];
            assert_eq!(totals.map(Some), [cycles; 6], "{arguments}");
            assert!(numbers(&profile["units"]).all(|busy| Some(busy) <= cycles), "{arguments}");
        }
    }
}

#[test]
fn stalls_and_units_are_those_of_the_rules() {
    // LOAD issues in cycle 0 and MULP in 4. Its product is delivered in 26 and usable in 30.
    let profile = sandbox().json(0, "profile main.e19 --in a=5");
    assert_eq!(profile["cycles"], 36);
    assert_eq!(profile["issues"], 6);
    assert_eq!(profile["stalls"], json!({"register": 3, "product": 24, "drain": 3}));
    assert_eq!(profile["units"]["multiplier"], 18);
    assert_eq!(profile["units"]["adder"], 3);
    let line = json!({
        "place": "main.e19:8", "text": "ADDP r4, r2, r2", "executed": 1, "cycles": 25, "stalled": 24,
    });
    assert_eq!(profile["lines"][0], line);
}

#[test]
fn a_total_holds_the_callees_and_recursion_counts_once() {
    let sandbox = Sandbox::new();
    sandbox.write("main.e19", format!(".curve secp256k1\n{BUSY}"));
    let profile = sandbox.json(0, "profile main.e19 --in a=5 --flame out.svg");
    let cycles = |name: &str, key: &str| {
        let mut routines = profile["routines"].as_array().unwrap().iter();
        routines.find(|it| it["name"] == name).unwrap()[key].as_u64().unwrap()
    };
    assert_eq!(cycles("outer", "total"), cycles("outer", "self") + cycles("inner", "total"));
    assert_eq!(cycles("again", "total"), cycles("again", "self"));
    let frame = format!("<title>outer ({} cycles", cycles("outer", "total"));
    assert!(sandbox.text("out.svg").replace(',', "").contains(&frame));
    sandbox.refuses(2, "profile main.e19 --in a=5 --flame main.e19", "is an input");
}

#[test]
fn a_flame_graph_has_one_box_for_each_chain_of_calls_in_order_of_name() {
    let sandbox = Sandbox::new();
    let code = "CALL add2\nCALL add\nHALT\nadd: CALL mul\nRET\nadd2: RET\nmul: RET";
    sandbox.write("main.e19", format!(".curve secp256k1\n.entry main\n{code}"));
    sandbox.ok("profile main.e19 --flame out.svg");
    let svg = sandbox.text("out.svg");
    let boxes = svg.split("<g><title>").skip(1).map(|it| it.split(' ').next().unwrap());
    assert_eq!(boxes.filter(|it| it.starts_with("add")).collect::<Vec<_>>(), ["add", "add2"]);
}

#[test]
fn a_trace_lists_each_instruction_in_a_private_file() {
    let sandbox = sandbox();
    sandbox.write("trace", "an older file that anyone can read");
    assert_eq!(sandbox.ok("run main.e19 --in a=5 --trace trace"), "b = 0xa\n");
    assert_eq!(mode(&sandbox, "trace"), 0o600);
    let trace = sandbox.text("trace");
    let rows: Vec<_> =
        trace.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(rows.len(), 7);
    assert_eq!(rows[3], "5 2 main.e19:7 ADDP r3, r1, r1 r3 = 0xa");
    assert_eq!(rows[6], "32 5 main.e19:10 HALT");
    assert_eq!(sandbox.ok("run main.e19 --in a=5 --trace"), trace + "b = 0xa\n");
}

#[test]
fn a_wave_shows_the_run_and_is_private() {
    let sandbox = sandbox();
    let run = "run main.e19 --in a=0x5a5a5a --engine rtl --core compact --compare --wave out.vcd";
    let report = sandbox.json(0, run);
    assert_eq!(report["outputs"]["b"], "0xb4b4b4");
    assert_eq!(report.get("difference"), Some(&Value::Null));
    assert_eq!(mode(&sandbox, "out.vcd"), 0o600);

    let wave = sandbox.text("out.vcd");
    assert!(wave.contains("$enddefinitions") && wave.contains(" probe_value "));
    assert!(wave.contains(&format!("{:0256b} ", 0xb4b4b4)));
    let edges = wave.lines().filter(|line| line.starts_with('#')).count() as u64;
    assert!(edges > 2 * report["cycles"].as_u64().unwrap());
}

#[test]
fn an_unreduced_operand_is_the_same_error_on_every_engine() {
    let sandbox = sandbox();
    let unreduced = format!("run main.e19 --in a=0x{} --core compact", "f".repeat(64));
    let message = sandbox.refuses(1, &unreduced, "is not below p");
    assert!(message.contains("main.e19:6") && message.contains("MULP r2, r1, r1"), "{message}");
    for engine in ["jit", "rtl", "rtl --compare", "jit --compare"] {
        sandbox.refuses(1, &format!("{unreduced} --engine {engine}"), &message);
    }
    sandbox.refuses(0, "run main.e19 --in a=5 --compare --engine jit", "engine agrees");
}

#[test]
fn options_that_cannot_work_are_refused() {
    let sandbox = sandbox();
    for (options, cause) in [
        ("--wave out", "needs `--engine rtl`"),
        ("--compare", "beside the interpreter"),
        ("--engine jit --trace", "add `--compare`"),
        ("--engine rtl --compare --trace out --wave ./out", "a file each"),
        ("--engine rtl --wave -", "must name a file"),
        ("--trace main.e19", "is an input"),
    ] {
        sandbox.refuses(2, &format!("run main.e19 --in a=5 {options}"), cause);
    }
    assert!(sandbox.json(2, "run main.e19 --in a=5 --trace")["error"].is_string());
    assert_eq!(sandbox.text("main.e19"), SQUARE);
}
