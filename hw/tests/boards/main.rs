//! The board designs, with stand-ins for the vendors' PLLs.

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
};

use ecc19_hw::{
    Builder, Recipe,
    synthesis::{Board, BoardDesign, Routing},
};
use ecc19_isa::{
    CORES,
    registers::{IDENTITY, Register},
    serial::{CRC, DEFAULT_BAUD, ESCAPE, ESCAPE_MASK, FLAG},
};

const PRIMITIVES: &str = include_str!("primitives.v");

fn design(board: Board) -> BoardDesign {
    BoardDesign::new(board, &CORES[0], Routing::default().mhz).unwrap()
}

#[test]
fn every_board_passes_the_lint() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("design.v");
    for design in Board::ALL.map(design) {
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
        let (header, _) = design.source().verilog.split_once("\n);").unwrap();
        let ports =
            header.lines().filter_map(|line| line.split_once("put ")?.1.split(' ').next_back());
        let mut ports: Vec<_> = ports.map(|port| port.trim_end_matches(',')).collect();
        let mut placed: Vec<_> = (pins.lines())
            .filter_map(|line| match line.split(' ').collect::<Vec<_>>()[..] {
                ["LOCATE", "COMP", port, ..] | [_, "PACKAGE_PIN", _, _, port] => Some(port),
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

/// `limbs` on the line. The checksum is changed by `mask`.
fn frame(limbs: &[u32], mask: u32) -> Vec<u8> {
    let mut bytes: Vec<_> = limbs.iter().flat_map(|limb| limb.to_le_bytes()).collect();
    bytes.extend((crc::Crc::<u32>::new(&CRC).checksum(&bytes) ^ mask).to_le_bytes());
    let escaped = bytes.into_iter().flat_map(|byte| match byte {
        FLAG | ESCAPE => vec![ESCAPE, byte ^ ESCAPE_MASK],
        _ => vec![byte],
    });
    [FLAG].into_iter().chain(escaped).chain([FLAG]).collect()
}

#[test]
fn the_ulx3s_leaves_reset_and_answers_at_its_pins() {
    let design = design(Board::Ulx3s);
    let recipe = Recipe {
        name: "ulx3s",
        verilog: &[design.source().verilog, PRIMITIVES].concat(),
        top: design.source().top,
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
