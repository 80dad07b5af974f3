//! Short programs: right ones that must pass, and wrong ones that only just differ from them.

use ecc19_assembler::{NoIncludes, Source, assemble};
use ecc19_checker::{Kind, Report, check};
use ecc19_isa::CORES;

const HEAD: &str = ".curve P-256 / .input k, secret / .input u / .const last, p - 1 / .const one, mont(1) \
    / .const squared, mont(mont(1)) / .scratch table, 4 / .scratch after / .entry main \
    / LOAD r1, k / LOAD r2, u / LOAD r3, one";

/// `/` parts the lines.
fn report(body: &str) -> Report {
    let text = format!("{HEAD} / {body}").replace(" / ", "\n");
    check(&assemble(&Source::new("idiom", text), &NoIncludes, &[]).unwrap(), &CORES[0])
}

fn kinds(body: &str) -> Vec<Kind> {
    report(body).findings.iter().map(|it| it.kind).collect()
}

#[test]
fn a_claim_above_a_label_does_not_cover_the_jumps_to_it() {
    let branch = |claim| {
        format!("LT r2, r3 / BT join / MOV r1, r2 / {claim} / LT r1, r3 / BT end / end: HALT")
    };
    assert_eq!(kinds(&branch(".declassify r1 / join:")), [Kind::Secret]);
    assert_eq!(kinds(&branch("join: .declassify r1")), []);
    let turns = |next| {
        format!(".assume r2, p, 1 / top: ADDP r4, r2, r3 / {next} / EQ r4, r3 / BF top / HALT")
    };
    assert_eq!(kinds(&turns("MOV r2, r4")), []);
    assert!(kinds(&turns("LOAD r2, u")).contains(&Kind::Unreduced));
}

#[test]
fn right_programs_pass() {
    for body in [
        "SUBP r0, r3, r3 / SUBN r4, r0, r0 / MULP r5, r3, r0 / ADDP r5, r0, r3 / HALT",
        "LOAD r4, squared / MULP r2, r2, r4 / ADDP r2, r2, r3 / HALT",
        "LOAD r4, last / LT r4, r2 / BT end / ADDP r2, r2, r2 / end: HALT",
        "STORE r2, after / SETX 0 / LOOP 4 / STOREX r1, table / ADDX 1 / ENDLOOP \
         / LOOP 1024 / LOOP 1024 / MOV r4, r3 / ENDLOOP / ENDLOOP \
         / LOAD r4, after / LT r4, r3 / BT end / end: HALT",
    ] {
        assert_eq!(kinds(body), [], "{body}");
    }
}

#[test]
fn an_output_that_an_inner_routine_clobbers_is_no_output() {
    let body = "CALL outer / HALT / .routine outer / .in r3 / .out r4 / CALL inner / RET / .endroutine \
        / .routine inner / .in r3 / .clobbers r4 / MOV r4, r3 / RET / .endroutine";
    assert_eq!(kinds(body), [Kind::Contract]);
}

#[test]
fn jumps_backward_that_close_no_loop_keep_the_upper_bound() {
    let body = "JMP tests / end: HALT / tests: .repeat 12 / LT r2, r3 / BT end / .endrepeat / HALT";
    assert!(report(body).entries[0].1.unwrap().most.is_some());
}

#[test]
fn turns_bound_a_loop_that_a_jump_closes() {
    let most = |body: &str| report(body).entries[0].1.unwrap().most;
    let looped = |turns, body| format!("top: {body} / LT r2, r3 / .turns {turns} / BT top");
    let halting = |turns| looped(turns, "MOV r4, r3") + " / HALT";
    let [one, two, nine] = [1, 2, 9].map(|turns| most(&halting(turns)).unwrap());
    assert!(two > one && nine == one + 8 * (two - one));
    assert_eq!(most("top: LT r2, r3 / BT top / HALT"), None);

    // A loop that is tested at its top runs its body once for each jump, and then goes on.
    let once =
        "MOV r4, r3 / top: LT r2, r3 / BT out / MOV r4, r1 / .turns 1 / JMP top / out: LT r4, r3";
    assert_eq!(kinds(&format!("{once} / BT end / end: HALT")), [Kind::Secret]);

    // An inner loop starts afresh in each turn, also after it was left by another jump.
    let inner = "in: LT r3, r2 / BT out / .turns 5 / BF in / out: MOV r4, r3";
    let [one, two, nine] =
        [1, 2, 9].map(|turns| most(&(looped(turns, inner) + " / HALT")).unwrap());
    assert!(two - one > 5 * 6 && nine == one + 8 * (two - one));

    for misplaced in
        [".turns 3 / HALT", "HALT / .turns 3", "LT r2, r3 / .turns 3 / BT end / end: HALT"]
    {
        assert_eq!(kinds(misplaced), [Kind::Contract], "{misplaced}");
    }
}
