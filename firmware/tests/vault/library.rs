//! The vault's microcode as a library for a user's source.

use std::collections::BTreeSet;

use ecc19_emulator::Interpreter;
use ecc19_firmware::{
    Refusal,
    vault::{Vault, default_rom},
};
use ecc19_isa::Word;
use num_bigint::BigUint;

use crate::bench::{Bench, CURVES, ROOT, assemble_on, core, noise, wiring};

fn with_program(curve: &str, program: &str) -> Bench {
    let assembly = assemble_on(curve, &format!(".include \"vault.e19\"\n{program}"));
    Bench::on(Vault::from_assembly(assembly), Interpreter::wired(core(), wiring(ROOT, noise())))
}

#[test]
fn the_default_rom_is_what_a_source_of_two_lines_gives() {
    let sources = CURVES.map(|name| assemble_on(name, ".include \"vault.e19\"").image.to_bytes());
    let images: Vec<_> = default_rom().unwrap().iter().map(|image| image.to_bytes()).collect();
    assert!(images == sources);
}

#[test]
fn every_image_leaves_room_and_a_smaller_comb_leaves_more() {
    for name in CURVES {
        assemble_on(
            name,
            ".include \"vault.e19\"\n.scratch mine, 40\n.repeat 1800\nHALT\n.endrepeat",
        );
        assemble_on(name, ".equ COMB_TEETH, 4\n.include \"vault.e19\"\n.scratch mine, 150");
    }
}

/// The host may run any entry, so each new one needs a look at what it takes and gives.
#[test]
fn the_entries_are_the_documented_ones() {
    let page = include_str!("../../../docs/firmware.md").split_once("## The vault").unwrap().1;
    let rows = page.split_once("| Entry |").unwrap().1.lines().skip(2);
    let first_cells = rows.map_while(|row| row.split('|').nth(1));
    let documented: BTreeSet<_> =
        first_cells.flat_map(|it| it.split('`').skip(1).step_by(2)).collect();
    let rom = default_rom().unwrap();
    let entries = rom.iter().flat_map(|image| image.entries()).map(|entry| entry.name.as_str());
    assert_eq!(entries.collect::<BTreeSet<_>>(), documented);
}

#[test]
#[should_panic(expected = "is the library's")]
fn a_program_cannot_take_a_label_of_the_library() {
    with_program("X25519", ".entry steal\nbegin_derivation text(\"ecc19 sealing key\")\nHALT");
}

#[test]
fn shifts_go_any_distance() {
    let number = BigUint::from_bytes_be(&ROOT) | BigUint::from(1u8) << 255u8;
    for bits in [0u8, 1, 7, 8, 9, 100, 255] {
        let program = format!(
            ".input x\n.output left\n.output right\n.entry shift\nLOAD r1, x\n\
             shift_left r2, r1, {bits}\nshift_right r1, r1, {bits}\nSTORE r2, left\nSTORE r1, right\nHALT"
        );
        let inputs = [("x", &Word::from_biguint(&number).unwrap())];
        let outputs = with_program("five", &program).run("shift", &inputs).unwrap();
        assert_eq!(outputs["left"].to_biguint(), (&number << bits) % (BigUint::from(1u8) << 256));
        assert_eq!(outputs["right"].to_biguint(), &number >> bits);
    }
}

#[test]
fn an_entry_that_forgets_its_masks_opens_no_key() {
    let mut bench = with_program("X25519", ".entry hasty\nunseal\nHALT");
    let key = bench.generate();
    assert_eq!(bench.run("hasty", &key.inputs()), Err(Refusal::Unprotected));
}
