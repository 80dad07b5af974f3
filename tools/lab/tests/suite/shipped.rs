//! `vault` passes, and `standard` does not.

use ecc19_firmware::Library;
use ecc19_lab::{
    Engine::*,
    Sharing,
    faults::Effect,
    leakage::{Report, Sorting},
};

use crate::Rig;

/// Between them they run every routine that touches a secret.
const OPERATIONS: [(&str, &str); 7] = [
    ("P-256", "sign"),
    ("secp256k1", "schnorr_sign"),
    ("secp256k1", "ecdh"),
    ("Ed25519", "sign"),
    ("Ed25519", "generate"),
    ("X25519", "import"),
    ("X25519", "agree"),
];

#[track_caller]
fn assert_clean(report: &Report) {
    assert!(report.leaks.is_empty(), "{}: {:#?}", report.entry, report.leaks);
    assert!(report.is_controlled() && report.zero_masks.is_some(), "{}", report.entry);
}

#[test]
fn no_point_of_the_vaults_firmware_leaks() {
    for (curve, entry) in OPERATIONS {
        let report = Rig::built_in(curve, "vault").leakage(entry, Jit, 128);
        assert_clean(&report);
        assert!(report.sorted_points > 2_000, "{curve} {entry}");
        // Only the verification of a signature is much public work.
        let exempt = report
            .exempt
            .routines
            .iter()
            .filter(|it| !it.0.contains("multipl") || it.0.contains("secret"));
        assert!(exempt.map(|it| it.1).sum::<u64>() < report.points / 50, "{:?}", report.exempt);
    }
}

#[test]
fn a_secret_that_stays_in_the_secret_unit_is_controlled_on_the_rtl_alone() {
    let rig = Rig::built_in("X25519", "vault");
    let emulated = rig.leakage("fingerprint", Interpreter, 64);
    assert!(emulated.is_controlled() && emulated.zero_masks.is_none());
    let simulated = rig.leakage("fingerprint", Rtl, 64);
    assert_clean(&simulated);
    assert!(simulated.t == rig.leakage("fingerprint", Rtl, 64).t, "the seed decides every toggle");
}

#[test]
fn no_fault_escapes_the_vaults_firmware() {
    for (curve, entry) in OPERATIONS {
        let report = Rig::built_in(curve, "vault").faults(entry, Jit, 300);
        assert!(report.is_clean(), "{curve} {entry}: {report:#?}");
        let bad_inputs = match entry {
            "generate" | "import" => 0,
            "sign" if curve == "P-256" => 1,
            _ => 2,
        };
        assert_eq!(report.refused.len(), bad_inputs, "{curve} {entry}");
        assert!(report.skips > 500 && report.count(Effect::Stopped) > 500, "{curve} {entry}");
    }
}

#[test]
fn the_vaults_verilog_neither_leaks_nor_lets_a_flip_escape_as_it_opens_a_key() {
    let rig = Rig::built_in("X25519", "vault");
    assert_clean(&rig.leakage("public_key", Rtl, 128));
    let report = rig.faults("public_key", Rtl, 200);
    assert!(report.escapes.is_empty() && report.count(Effect::Stopped) > 20, "{report:#?}");
}

#[test]
fn the_secret_unit_leaks_only_without_its_own_masks() {
    let mut rig =
        Rig::of(include_str!("../../../../dev/xtask/src/hardening/secret_unit.e19"), &Library);
    rig.inputs.shares = vec![(Sharing::Xor, ["key_a", "key_b"].map(String::from))];
    rig.inputs.masks = ["first_mask", "second_mask"].map(String::from).into();
    let report = rig.leakage("main", Rtl, 1000);
    assert_clean(&report);
    assert!(report.zero_masks.unwrap().channels.contains("secret unit's state"));
}

#[test]
fn standard_leaks_and_lets_faults_escape() {
    let rig = Rig::built_in("secp256k1", "standard");
    let report = rig.leakage("sign", Interpreter, 200);
    assert!(report.is_controlled() && report.zero_masks.is_none());
    for sorting in [Sorting::Secret, Sorting::Digit] {
        let mut leaks = report.leaks.iter().filter(|leak| leak.sorting == sorting);
        assert!(leaks.any(|leak| leak.place.starts_with("projective_law.e19:")), "{sorting:?}");
    }
    assert!(rig.faults("sign", Interpreter, 60).escapes.len() > 10);
}

#[test]
fn both_emulators_find_the_very_same() {
    let rig = Rig::built_in("Ed25519", "standard");
    let [interpreted, native] = [Interpreter, Jit].map(|engine| {
        let report = rig.faults("commit", engine, 300);
        let escapes: Vec<_> =
            report.escapes.iter().map(|it| (it.number, it.fault.clone())).collect();
        (rig.leakage("commit", engine, 64).t, report.count(Effect::Stopped), escapes)
    });
    assert!(interpreted == native && !native.2.is_empty());
}
