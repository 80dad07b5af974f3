//! The ROM and the root secret of a design.

use serde_json::Value;

use crate::{CURVES, DEVICE, ROOT, sandbox::Sandbox};

pub fn curves(listing: &Value) -> Vec<&str> {
    let images = listing["images"].as_array().unwrap();
    images.iter().map(|image| image["curve"].as_str().unwrap()).collect()
}

#[test]
fn the_written_images_make_the_default_rom_again() {
    let sandbox = Sandbox::new();
    let listing = sandbox.json(0, "rom -o rom");
    assert_eq!(curves(&listing), CURVES);
    let file = |number: usize| listing["images"][number]["file"].as_str().unwrap();
    assert_eq!(file(1), "rom/1-P-256.bin");
    let verilog = |options: &str| {
        assert_eq!(sandbox.json(0, &format!("verilog -o out.v {options}"))["top"], "ecc19_vault");
        sandbox.read("out.v")
    };
    let default = verilog("--core vault");
    assert!(
        default == verilog(&format!("--rom {} --rom {}", file(0), [1, 2, 3].map(file).join(" ")))
    );
    assert!(default != verilog(&format!("--rom {}", file(0))));

    let chosen = sandbox.json(0, "rom --curve brainpoolP256r1 --curve prime256v1");
    assert_eq!(curves(&chosen), ["brainpoolP256r1", "P-256"]);
    assert_eq!(chosen["images"][1]["checksum"], listing["images"][1]["checksum"]);
    sandbox.refuses(2, "rom --curve P-384", "P-384");
    sandbox.ok("rom -o rom");
    sandbox.refuses(2, "rom --curve P-256 -o rom", "is an image of another ROM");
}

#[test]
fn a_boards_sources_hold_its_root_secret_and_are_private() {
    let sandbox = Sandbox::with_roots();
    let report = sandbox.expect(0, &format!("synth --board ulx3s --sources out {DEVICE}"));
    let [files, notes] = [report.stdout, report.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(files.lines().any(|file| sandbox.text(file).contains(ROOT)));
    assert!(files.lines().all(|file| sandbox.is_private(file)));
    assert!(notes.contains("holds the root secret") && !notes.contains(ROOT));
    for command in
        ["synth --board ulx3s --sources out --root-secret other", "verilog -o out/design.v"]
    {
        sandbox.refuses(2, command, "never replaced");
    }
}

#[test]
fn options_that_do_not_suit_the_core_are_told_what_to_do() {
    let sandbox = Sandbox::with_roots();
    sandbox.write("wide.e19", ".curve P-521\n.entry main\nHALT");
    sandbox.ok("asm wide.e19 -o wide");
    sandbox.ok("rom --curve X25519 -o .");
    for (arguments, cause) in [
        ("board --core vault", "needs `--root-secret FILE`, and there is no default"),
        ("board --rom 0-X25519.bin", "needs `--root-secret FILE`"),
        ("synth --core vault --board ulx3s -o out", "needs `--root-secret FILE`"),
        ("synth --target xc7 --root-secret root", "add `--board`"),
        ("synth --board arty-a7 --sources out --root-secret root", "no entropy source"),
        ("board --core fast --root-secret root", "is for core `vault`, not for `fast`"),
        ("verilog --core fast --rom 0-X25519.bin -o out", "`--rom` is for core `vault`"),
        ("verilog --preload 0-X25519.bin -o out", "give `--rom IMAGE` in the place of `--preload`"),
        ("board --root-secret root --preload 0-X25519.bin", "in the place of `--preload`"),
        ("verilog --rom wide -o out", "cannot put `wide` in the ROM"),
        ("verilog --rom wide.e19 -o out", "not an ecc19 image"),
    ] {
        sandbox.refuses(2, arguments, cause);
        assert!(!sandbox.path("out").exists());
    }
}
