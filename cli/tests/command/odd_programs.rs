//! Programs with next to nothing in them, under every tool that takes one.

use std::fs::File;

use crate::sandbox::{Sandbox, finish};

const TOOLS: [&str; 4] = [
    "run --trace",
    "run --engine jit --compare",
    "profile --flame f.svg",
    "debug --batch -x script",
];

fn sandbox(code: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("odd.e19", format!(".curve secp256k1\n{code}\n"));
    sandbox.write("script", "list\nstart\nbt\nlist main\nstepi 4294967295\nbt\ninfo registers\nb");
    sandbox.ok("asm odd.e19 -o odd.bin");
    sandbox
}

#[test]
fn a_program_without_an_entry_is_refused() {
    for code in ["", "HALT"] {
        let sandbox = sandbox(code);
        for (tool, file) in TOOLS.iter().flat_map(|tool| [(tool, "odd.e19"), (tool, "odd.bin")]) {
            sandbox.refuses(2, &format!("{tool} --budget 9 {file}"), "no `.entry`");
        }
    }
}

#[test]
fn a_run_that_goes_nowhere_is_a_trap_in_a_source_and_in_an_image() {
    for code in ["CALL 8000", "CALL end\n.routine end\n.endroutine", "RET", "CALL main"] {
        let sandbox = sandbox(&format!(".entry main\n{code}"));
        assert_eq!(sandbox.json(1, "check odd.e19")["findings"][0]["kind"], "trap");
        for tool in TOOLS {
            sandbox.expect(1, &format!("{tool} --budget 0 odd.e19"));
            sandbox.expect(1, &format!("{tool} --budget 4294967295 odd.bin"));
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_standard_output_is_an_error() {
    let sandbox = sandbox(".entry main\nHALT");
    for tool in ["run --trace -", "profile", "debug --ex help", "check"] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let output = finish(2, sandbox.command(&format!("{tool} odd.e19")).stdout(full));
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"), "{tool}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn help_that_cannot_be_written_is_a_failure() {
    let full = std::fs::File::create("/dev/full").unwrap();
    crate::sandbox::finish(2, Sandbox::new().command("--help").stdout(full));
}
