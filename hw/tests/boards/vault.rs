//! What the ULX3S design wires to `vault`, and who may see its root secret.

use std::{fs, process::Command};

use ecc19_assembler::{Source, assemble};
use ecc19_emulator::RootSecret;
use ecc19_firmware::Library;
use ecc19_hw::{
    SimulatedBoard,
    synthesis::{Board, BoardDesign, SynthesisError},
};
use ecc19_isa::{Core, Image, entropy::REPETITION_CUTOFF};

use crate::PRIMITIVES;

const ROOT: &str = "0123456789abcdef00112233445566778899aabbccddeeff0f1e2d3c4b5a6978";

fn vault() -> &'static Core {
    Core::named("vault").unwrap()
}

fn rom() -> [Image; 1] {
    let source = Source::new("halt.e19", ".curve P-256\n.entry main\nHALT");
    [assemble(&source, &Library, &[]).unwrap().image]
}

fn wired(board: Board, root: &RootSecret) -> Result<BoardDesign, SynthesisError> {
    BoardDesign::wired(board, vault(), 50.0, &rom(), root)
}

pub fn design() -> BoardDesign {
    wired(Board::Ulx3s, &ROOT.parse().unwrap()).unwrap()
}

/// The root secret and the first bits that the core gets, in a design that `change` has edited.
fn pins(change: impl Fn(&str) -> String) -> (String, String) {
    let verilog = change(design().source().verilog)
        .replace("ECC19_VAULT ecc19_vault_uart", "ECC19_VAULT stand_in")
        .replace("module ecc19_ulx3s (", "module unused (");
    let lut = &PRIMITIVES[PRIMITIVES.find("module LUT4").unwrap()..];
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("all.sv"), [&verilog, lut, include_str!("vault.sv")].concat())
        .unwrap();
    let run = |program, arguments: &[&str]| {
        let output = Command::new(program).args(arguments).current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    run("iverilog", &["-g2012", "-DBITS=200", "-s", "ecc19_ulx3s", "all.sv"]);
    let printed = run("vvp", &["a.out"]);
    let (root, bits) = printed.split_once('\n').unwrap();
    (root.into(), bits.trim_end().into())
}

#[test]
fn the_core_gets_its_root_secret_and_bits_that_only_running_rings_make() {
    let is_stuck = |bits: &str| {
        ["0", "1"].iter().any(|bit| bits.contains(&bit.repeat(REPETITION_CUTOFF as usize)))
    };
    let (root, bits) = pins(str::to_owned);
    assert_eq!(root, ROOT);
    let [zeros, ones] = ['0', '1'].map(|bit| bits.matches(bit).count());
    assert!(zeros + ones == 200 && zeros.min(ones) > 70 && !is_stuck(&bits), "{bits}");

    // One ring stands at 1 and the others at 0, so that each sample has odd parity.
    let (_, bits) = pins(|it| it.replace("taps[ring] = levels[0]", "taps[ring] = ring == 0"));
    assert_eq!(bits, "0".repeat(200));
}

#[test]
fn no_board_has_a_default_or_a_blank_root_secret() {
    let blank = RootSecret::new([0xff; 32]);
    for (error, words) in [
        (BoardDesign::new(Board::Ulx3s, vault(), 50.0).unwrap_err().to_string(), "no default"),
        (SimulatedBoard::new(vault(), None).unwrap_err().to_string(), "no default"),
        (wired(Board::Ulx3s, &blank).unwrap_err().to_string(), "all ones"),
        (SimulatedBoard::wired(vault(), &rom(), blank).unwrap_err().to_string(), "all ones"),
        (wired(Board::ArtyA7, &ROOT.parse().unwrap()).unwrap_err().to_string(), "`ulx3s`"),
        (design().preloaded(rom()[0].clone()).unwrap_err().to_string(), "`--rom IMAGE`"),
    ] {
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_design_says_that_it_is_secret_and_does_not_print_the_secret() {
    assert!(design().is_secret() && !crate::design(Board::Ulx3s).is_secret());
    assert!(design().source().verilog.contains(ROOT));
    assert!(!format!("{:?}", design()).contains(&ROOT[..16]));
}
