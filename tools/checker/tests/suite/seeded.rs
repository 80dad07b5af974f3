//! One fault at a time, put into the real firmware, must be reported at its line.

use ecc19_assembler::{Source, assemble};
use ecc19_checker::{Finding, Kind, check};
use ecc19_firmware::library;
use ecc19_isa::CORES;

/// Replaces the first `old` in a file of the library with `new`. Returns the findings of `kind` on
/// the line that `new` marks with `; HERE`, of which there must be one.
fn seed(file: &str, old: &str, new: &str, kind: Kind) -> Finding {
    let includes = |name: &str, _: &str| {
        let mut source = library(name).ok_or("no such file")?;
        if name == file {
            assert!(source.text.contains(old), "{file} has no `{old}`");
            source.text = source.text.replacen(old, new, 1);
        }
        Ok::<_, String>(source)
    };
    let text = ".curve secp256k1\n.equ LOW_S, 1\n.include \"weierstrass.e19\"";
    let assembly = assemble(&Source::new("seeded", text), &includes, &[]).unwrap();
    let findings = check(&assembly, &CORES[0]).findings;
    let is_marked = |it: &&Finding| {
        let calls = it.origin.frames().map(|frame| &frame.span);
        it.kind == kind
            && calls.chain([&it.origin.span]).any(|at| at.line_text().ends_with("; HERE"))
    };
    let list: Vec<_> = findings.iter().map(ToString::to_string).collect();
    findings.iter().find(is_marked).unwrap_or_else(|| panic!("{}", list.join("\n"))).clone()
}

fn note_lines(finding: &Finding) -> Vec<String> {
    let words = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    finding.notes.iter().map(|(origin, _)| words(origin.span.line_text())).collect()
}

#[test]
fn a_branch_on_a_bit_of_the_nonce_comes_with_its_chain() {
    let old = "    read_key    d\n";
    let new = "MOV TEMP, k_inverse\nSETPTR 0\nBIT TEMP, 0\nBT on ; HERE\non: read_key d\n";
    let chain = note_lines(&seed("ecdsa.e19", old, new, Kind::Secret));
    assert_eq!(chain.len(), 4, "{chain:?}");
    assert_eq!(chain[0], "LOAD COMB_SCALAR, nonce");
    assert!(chain[1].starts_with("INVN k_inverse"));
    assert_eq!(chain[2..], ["MOV TEMP, k_inverse", "BIT TEMP, 0"]);
}

#[test]
fn a_branch_on_a_point_that_a_secret_digit_chose() {
    let old = "    .schedule\n        .temp t0, t1, t2, t3, t4, t5,";
    let new = "EQ QX, ZERO\nBT on ; HERE\non: .schedule\n.temp t0, t1, t2, t3, t4, t5,";
    seed("projective_law.e19", old, new, Kind::Secret);
}

#[test]
fn a_release_that_is_missing() {
    let old = "    .declassify flag                    ; shows only whether there is a key\n    fail_if     FAIL_NO_KEY";
    seed("keys.e19", old, "fail_if FAIL_NO_KEY ; HERE", Kind::Secret);
}

#[test]
fn a_secret_that_passes_through_memory() {
    let old = "    STORE       QX, secret_result\n";
    let new = "STORE QX, secret_result\nLOAD QY, secret_result\nEQ QY, ZERO\nBT on ; HERE\non:\n";
    seed("ecdh.e19", old, new, Kind::Secret);
}

#[test]
fn the_wrong_modulus() {
    seed("ecdsa_sign.e19", "ADDN        s, s, z", "ADDP s, s, z ; HERE", Kind::Modulus);
    seed("jacobian.e19", "MULP        mm, m, m", "MULN mm, m, m ; HERE", Kind::Modulus);
}

#[test]
fn an_input_whose_range_is_not_checked() {
    let old = "    require_scalar COMB_SCALAR, TEMP, FAIL_NONCE_RANGE\n    INVN        k_inverse, COMB_SCALAR  ; runs beside the comb";
    seed("ecdsa.e19", old, "INVN k_inverse, COMB_SCALAR ; HERE", Kind::Unreduced);
    let old = "MULN        z, z, k_inverse         ; z/k, plain";
    seed("ecdsa_sign.e19", old, "MULN z, k_inverse, z ; HERE", Kind::Unreduced);
}

#[test]
fn different_powers_of_r() {
    let old = "    LOAD        TEMP, mont_b\n    ADDP        result, result, TEMP";
    seed("point.e19", old, "LOAD TEMP, plain_one\nADDP result, result, TEMP ; HERE", Kind::Form);
    let old = "    MULN        r, PX, one\n    ADDN        s, s, z";
    let new = "MULN r, PX, one\nMULN_R_SQR z, z\nADDN s, s, z ; HERE";
    seed("ecdsa_sign.e19", old, new, Kind::Form);
}

#[test]
fn a_read_before_any_write() {
    let old = "    LOAD        limit, require_low_s\n    require_scalar r, order, FAIL_R_RANGE";
    seed("ecdsa_checks.e19", old, "require_scalar r, r30, FAIL_R_RANGE ; HERE", Kind::Unwritten);
    let old = "    CALL        odd_multiples_begin\n";
    let new = "LOAD TEMP, multiples_x ; HERE\nCALL odd_multiples_begin\n";
    seed("window.e19", old, new, Kind::Unwritten);
}

#[test]
fn a_register_that_is_live_across_a_call_that_clobbers_it() {
    let old = "    CALL        projective_to_affine\n";
    let new = "MOV TEMP + 3, PX\nCALL projective_to_affine\nSTORE TEMP + 3, public_x ; HERE\n";
    let finding = seed("keys.e19", old, new, Kind::Unwritten);
    assert_eq!(note_lines(&finding), ["CALL projective_to_affine"]);
}

#[test]
fn code_that_no_path_reaches() {
    let old = "    JMP         jacobian_double\n";
    seed("jacobian.e19", old, "JMP jacobian_double\nRET ; HERE\n", Kind::Unreachable);
}

#[test]
fn a_call_stack_that_overflows() {
    let old = "    JMP         jacobian_double\n";
    let new = "CALL jacobian_add_vartime ; HERE\nRET\n";
    assert!(seed("jacobian.e19", old, new, Kind::Trap).message.contains("call stack overflow"));
}

#[test]
fn broken_contracts() {
    let old = "MULP        QY, QY, inverse";
    let says = |new, words| {
        let message = seed("projective.e19", old, new, Kind::Contract).message;
        assert!(message.contains(words), "{message}");
    };
    says("MULP USER, QY, inverse ; HERE", "writes r27");
    says("MULP QY, QY, USER ; HERE", "reads r27");
    says("MULP ZERO, QY, inverse ; HERE", "declared `.zero`");
    let old = "    MOV         PY, QY\n    RET";
    let message = seed("projective.e19", old, "RET ; HERE", Kind::Contract).message;
    assert!(message.contains("without writing r2"), "{message}");
}
