//! Both tests fail when a mask or a check is taken out of the library.

use ecc19_assembler::{Includes, Source};
use ecc19_firmware::{Library, Refusal};
use ecc19_lab::{
    Engine::{Interpreter, Jit},
    faults,
    leakage::Sorting,
};

use crate::{Rig, bench};

/// In this file, this text becomes that.
struct Edit(&'static str, &'static str, &'static str);

impl Includes for Edit {
    fn include(&self, name: &str, from: &str) -> Result<Source, String> {
        let mut source = Library.include(name, from)?;
        if name == self.0 {
            assert!(source.text.contains(self.1), "{name} no longer has `{}`", self.1);
            source.text = source.text.replace(self.1, self.2);
        }
        Ok(source)
    }
}

fn rig(curve: &str, edit: &Edit) -> Rig {
    let mut rig = Rig::of(&format!(".curve {curve}, 256\n.include \"vault.e19\""), edit);
    rig.inputs.has_low_weight = true;
    rig
}

#[test]
fn a_missing_mask_is_found_at_its_place() {
    use Sorting::{Digit, Secret};

    let unseparated = Edit("vault_masks.e19", "LT          ZERO, ZERO", "");
    let plain_limb = Edit("vault_scalars.e19", "fresh_mask  gamma", "MOV gamma, ZERO");
    let fixed_table = Edit("vault_comb.e19", "fresh_unit_p scale", "LOAD scale, mont_one");
    let unblinded = Edit("vault_signing.e19", "fresh_unit_n BLIND", "LOAD BLIND, mont_n_one");
    let fixed_z = Edit("vault_ladder.e19", "fresh_unit_p TEMP + 1", "LOAD TEMP + 1, mont_one");
    for (curve, entry, edit, sorting, file) in [
        ("X25519", "import", unseparated, Secret, "vault_keys.e19"),
        ("Ed25519", "sign", plain_limb, Secret, "vault_scalars.e19"),
        ("Ed25519", "sign", fixed_table, Digit, "vault_comb.e19"),
        ("Ed25519", "sign", unblinded, Secret, "vault_signing.e19"),
        ("X25519", "agree", fixed_z, Secret, "vault_ladder.e19"),
    ] {
        let leaks = rig(curve, &edit).leakage(entry, Jit, 400).leaks;
        let is_found =
            leaks.iter().any(|leak| leak.sorting == sorting && leak.place.starts_with(file));
        assert!(is_found, "without `{}`: {leaks:#?}", edit.1);
    }
}

#[test]
fn a_missing_check_lets_faults_escape() {
    let unverified = Edit("vault_ed25519.e19", "require_equal y, TEMP, FAIL_FAULT", "");
    let uncompared =
        Edit("vault_checks.e19", "require_equal TEMP, TEMP + 1, FAIL_FAULT\n        ADD ", "ADD ");
    let unread =
        Edit("vault_checks.e19", "require_equal TEMP, drawn, FAIL_FAULT", "MOV TEMP, drawn");
    for (curve, entry, edit) in [
        ("Ed25519", "sign", unverified),
        ("X25519", "agree", uncompared),
        ("X25519", "generate", unread),
    ] {
        assert!(
            !rig(curve, &edit).faults(entry, Jit, 0).escapes.is_empty(),
            "without `{}`",
            edit.1
        );
    }
}

/// The ladder discards one point of its last swap, so nothing else would miss a store that has strayed.
#[test]
fn a_store_that_strays_into_another_output_ends_the_run() {
    let stray = Edit(
        "vault_x25519.e19",
        "CALL        multiply_by_secret",
        "CALL multiply_by_secret\nLOAD TEMP, product\nSTORE TEMP, result_tag",
    );
    let rig = rig("X25519", &stray);
    let error = faults::test(&rig.subject("agree"), &bench(Interpreter), 0).unwrap_err();
    assert!(error.to_string().contains(&format!("FAIL {} ", Refusal::Fault as u32)), "{error}");
}

#[test]
fn an_entry_that_accepts_a_bad_point_is_named() {
    let unchecked = Edit("vault_ladder.e19", "fail_if     FAIL_ZERO_SECRET", "");
    let report = rig("X25519", &unchecked).faults("agree", Jit, 0);
    assert!(report.accepted == ["a point of small order"] && !report.is_clean(), "{report:#?}");
}

/// The changed sealed key stands for a result that an earlier fault has spoilt.
#[test]
fn one_skipped_instruction_undoes_a_check_only_if_that_is_made_once() {
    let text = ".curve X25519, 256\n.include \"vault_checks.e19\"\n.input key_y\n.const right, 0\n\
        .entry main\nLOAD r1, key_y\nMOV r2, r1\nSHR r2, r2\nSHL r2, r2\nrequire_equal r1, r2, FAIL_FAULT\nHALT";
    for (repeats, escapes) in [(".repeat 2\n        EQ", false), (".repeat 1\n        EQ", true)] {
        let mut rig = Rig::of(text, &Edit("vault_checks.e19", ".repeat 2\n        EQ", repeats));
        rig.inputs.given = vec![("key_y".into(), 6.into())];
        let report = rig.faults("main", Jit, 0);
        let is_of_check = |it: &ecc19_lab::faults::Injection| !it.place.starts_with("own.e19");
        assert_eq!(report.escapes.iter().any(is_of_check), escapes, "{report:#?}");
    }
}
