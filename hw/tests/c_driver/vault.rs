//! The core, the ROM and the files for `vault.c`.

use std::{fs, process::Command};

use ecc19_emulator::{Entropy, Wiring};
use ecc19_hw::Simulation;
use ecc19_isa::{CORES, Core};
use sha2::{Digest, Sha256, Sha512};

use crate::{compile_checked, converse, converse_over, host::toy_bytes, image, model};

#[test]
fn reads_the_rom_and_streams_messages() {
    let folder = tempfile::tempdir().unwrap();
    compile_checked(folder.path(), "vault");
    let [other, probe, last, absent] = ["secp256k1", "P-256", "X25519", "Ed25519"]
        .map(|curve| image(curve, include_str!("../vault_driver/probe.e19")));
    let text = toy_bytes(18, 300);
    let digests = |length| {
        let prefix = &text[..length];
        [&Sha256::digest(prefix)[..], &Sha512::digest(prefix)[..32]].concat()
    };
    for (name, bytes) in [
        ("other", other.to_bytes()),
        ("probe", probe.to_bytes()),
        ("absent", absent.to_bytes()),
        ("widened", image("P-224, 256", ".entry main\nHALT").to_bytes()),
        ("digests", (0..=text.len()).flat_map(digests).collect()),
        ("text", text.clone()),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
    }

    let mut program = Command::new(folder.path().join("vault"));
    converse(program.current_dir(&folder), &CORES[0]);
    let core = Core::named("vault").unwrap();
    let wiring = Wiring { root: "19".repeat(32).parse().unwrap(), entropy: Entropy::seeded(1) };
    let mut bus = Simulation::wired(&model(core), 1, wiring).unwrap();
    bus.fill_rom(&[other, probe, last]).unwrap();
    converse_over(bus, &mut program, core);
}
