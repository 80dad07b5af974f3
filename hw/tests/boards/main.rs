//! The board designs, with stand-ins for the vendors' PLLs.

mod frame;
mod vault;

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
};

use ecc19_hw::{
    Builder, Recipe,
    synthesis::{Board, BoardDesign, Source},
};
use ecc19_isa::{
    CORES, Core,
    registers::{IDENTITY, Register},
    serial::DEFAULT_BAUD,
};

use crate::frame::frame;

const PRIMITIVES: &str = include_str!("primitives.v");

fn design(board: Board) -> BoardDesign {
    let small = Core::named("compact").unwrap().with_memories(1024, 128).unwrap();
    let core = if board == Board::Icebreaker { &small } else { &CORES[0] };
    BoardDesign::new(board, core, board.default_mhz()).unwrap()
}

#[test]
fn every_board_passes_the_lint() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("design.v");
    for design in Board::ALL.map(design).into_iter().chain([vault::design()]) {
        fs::write(&file, [design.source().verilog, PRIMITIVES].concat()).unwrap();
        let output = Command::new(Builder::from_env().unwrap().verilator)
            .args(["--lint-only", "-Wall", "-Wno-DECLFILENAME", "-Wno-UNUSEDSIGNAL"])
            .args(["--top-module", design.source().top])
            .arg(&file)
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
}

#[test]
fn every_port_of_a_board_has_a_pin() {
    for design in Board::ALL.map(design) {
        let (_, pins) = design.files().find(|(name, _)| name.starts_with("pins.")).unwrap();
        let Source { verilog, top } = design.source();
        let (_, module) = verilog.split_once(&format!("module {top} ")).unwrap();
        let (header, _) = module.split_once("\n);").unwrap();
        let ports =
            header.lines().filter_map(|line| line.split_once("put ")?.1.split(' ').next_back());
        let mut ports: Vec<_> = ports.map(|port| port.trim_end_matches(',')).collect();
        let mut placed: Vec<_> = (pins.lines())
            .filter_map(|line| match line.split(' ').collect::<Vec<_>>()[..] {
                ["LOCATE", "COMP", port, ..]
                | ["set_io", port, _]
                | [_, "PACKAGE_PIN", _, _, port] => Some(port),
                _ => None,
            })
            .map(|port| port.trim_matches(['"', ']']))
            .collect();
        ports.sort_unstable();
        placed.sort_unstable();
        assert!(ports.contains(&"uart_rx"));
        assert_eq!(ports, placed);
    }
}

#[test]
fn the_arty_is_reset_by_a_button_that_the_serial_adapter_cannot_reach() {
    let design = design(Board::ArtyA7);
    let (_, pins) = design.files().find(|&(name, _)| name == "pins.xdc").unwrap();
    // BTN0 in Digilent's master file. It is high while pressed.
    assert!(pins.contains("PACKAGE_PIN D9 [get_ports button]"));
    assert!(design.source().verilog.contains(".pressed(button)"));
}

#[test]
fn the_ulx3s_leaves_reset_and_answers_at_its_pins() {
    let design = design(Board::Ulx3s);
    assert_answers(design.source());
}

#[test]
fn so_does_the_icebreaker_whose_part_has_no_lut_ram() {
    let verilog =
        &[design(Board::Icebreaker).source().verilog, include_str!("icebreaker.v")].concat();
    assert!(!verilog.contains("distributed"));
    assert_answers(Source { verilog, top: "icebreaker_bench" });
}

fn assert_answers(Source { verilog, top }: Source<'_>) {
    let recipe = Recipe {
        name: top,
        verilog: &[verilog, PRIMITIVES].concat(),
        top,
        harness: include_str!("ulx3s.cpp"),
    };
    let program = Builder::from_env().unwrap().compile(&recipe, &|_| ()).unwrap();
    let mut bench = Command::new(program)
        .arg(DEFAULT_BAUD.to_string())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let tag = 0x1234_5678;
    bench.stdin.take().unwrap().write_all(&frame(&[tag, Register::Identity as u32], 0)).unwrap();
    let output = bench.wait_with_output().unwrap();
    assert!(output.status.success());

    let reply: String = frame(&[tag, IDENTITY, 1], !0).iter().map(|it| format!(" {it}")).collect();
    // Lit and answering; dark and silent while the button is held; then as before.
    assert_eq!(String::from_utf8(output.stdout).unwrap(), format!("1{reply}\n0\n1{reply}\n"));
}
