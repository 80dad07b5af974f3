//! The Verilog that users get, beside their own.

use std::{collections::BTreeMap, fs, process::Command};

use ecc19_hw::{
    Builder, Design, DesignError, Interface,
    synthesis::{Board, BoardDesign},
};
use ecc19_isa::{CORES, Core};

#[test]
fn verilator_takes_a_design_whether_or_not_its_neighbours_have_a_time_scale() {
    let compact = Core::named("compact").unwrap();
    let design = Design::new(compact, Interface::Axi);
    let board = BoardDesign::new(Board::ArtyA7, compact, 50.0).unwrap();
    let file = |name| {
        let path = format!("{}/verilog/{name}.v", env!("CARGO_MANIFEST_DIR"));
        fs::read_to_string(path).unwrap()
    };
    let folder = tempfile::tempdir().unwrap();
    // FuseSoC and LiteX take the files one by one.
    let files =
        ["compact/core", "compact/wishbone", "shared/wishbone_bridge", "shared/uart_bridge"]
            .map(file);
    for verilog in files.into_iter().chain([design.verilog(), board.source().verilog.into()]) {
        assert!(verilog.find("\n`timescale ").unwrap() < verilog.find("\nmodule ").unwrap());
        fs::write(folder.path().join("ours.v"), verilog).unwrap();
        for scale in ["", "`timescale 1ns / 1ps"] {
            fs::write(folder.path().join("theirs.v"), format!("{scale}\nmodule top; endmodule"))
                .unwrap();
            for order in [["ours.v", "theirs.v"], ["theirs.v", "ours.v"]] {
                let output = Command::new(Builder::from_env().unwrap().verilator)
                    .args(["--lint-only", "--top-module", "top"])
                    .args(order)
                    .current_dir(&folder)
                    .output()
                    .unwrap();
                assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            }
        }
    }
}

/// Two files may both hold a module only if they are for one core, and then it has one meaning.
#[test]
fn designs_agree_on_every_module_that_they_have_in_common() {
    let mut modules = BTreeMap::new();
    for core in CORES {
        for interface in Interface::ALL {
            let verilog = Design::new(core, interface).verilog();
            for rest in verilog.split("\nmodule ").skip(1) {
                let (name, _) = rest.split_once(' ').unwrap();
                let (text, _) = rest.split_once("\nendmodule").unwrap();
                let found = (core.name, text.to_owned());
                assert!(
                    *modules.entry(name.to_owned()).or_insert(found.clone()) == found,
                    "{name}"
                );
            }
        }
    }
}

#[test]
fn designs_of_different_names_compile_together_at_any_sizes() {
    let compact = Core::named("compact").unwrap();
    // The second name goes on from the first, and the third from the generated one.
    let choices = [
        ("ecc", Interface::Uart, compact.with_memories(2, 2)),
        ("ecc_2", Interface::Apb, compact.with_memories(777, 93)),
        ("ecc19_compact_3", Interface::Ahb, compact.with_memories(8192, 1024)),
        ("narrow", Interface::Axi, Core::named("standard-1").unwrap().with_memories(1024, 128)),
    ];
    let folder = tempfile::tempdir().unwrap();
    let mut lint = Command::new(Builder::from_env().unwrap().verilator);
    lint.args(["--lint-only", "-Wno-PINMISSING", "--top-module", "top", "top.v"])
        .current_dir(&folder);
    let mut instances = String::new();
    for (name, interface, core) in choices {
        let verilog = Design::new(&core.unwrap(), interface).named(name).unwrap().verilog();
        assert!(verilog.split("\nmodule ").skip(1).all(|module| module.starts_with(name)));
        fs::write(folder.path().join(format!("{name}.v")), verilog).unwrap();
        lint.arg(format!("{name}.v"));
        instances += &format!("{name} of_{name} ();\n");
    }
    fs::write(folder.path().join("top.v"), format!("module top;\n{instances}endmodule\n")).unwrap();
    let output = lint.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn a_name_that_would_break_the_verilog_is_refused() {
    let long = "a".repeat(101);
    for name in [
        "",
        "1st",
        "my-core",
        "a b",
        "a;endmodule",
        "é",
        "module",
        "logic",
        "TOP",
        "clk",
        "s_axi_rdata",
        &long,
    ] {
        let refusal = Design::new(&CORES[0], Interface::Axi).named(name).unwrap_err();
        assert!(matches!(refusal, DesignError::Name(..)), "{name}");
    }
}
