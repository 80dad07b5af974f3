//! Small programs of a user's, whose findings can be told in advance.

use ecc19_firmware::Library;
use ecc19_isa::Core;
use ecc19_lab::{
    Bench,
    Engine::*,
    Error, Sharing, Subject,
    faults::{self, Effect},
    leakage::{self, Sorting},
};

use crate::{Rig, bench};

/// The code begins at line 7.
fn rig(code: &str) -> Rig {
    let head = ".curve secp256k1\n.input a, secret\n.input b\n.table words, 2, i, 2 ** (100 * i) - 1\n.output result\n.entry main";
    Rig::of(&format!("{head}\n{}", code.replace("; ", "\n")), &Library)
}

fn shared(code: &str) -> Rig {
    let mut rig = rig(code);
    rig.inputs.shares = vec![(Sharing::Sum, ["a", "b"].map(String::from))];
    rig
}

fn lines(rig: &Rig, sorting: Sorting) -> Vec<u32> {
    let leaks =
        rig.leakage("main", Interpreter, 400).leaks.into_iter().filter(|it| it.sorting == sorting);
    let mut lines: Vec<_> =
        leaks.map(|it| it.place.strip_prefix("own.e19:").unwrap().parse().unwrap()).collect();
    lines.sort_unstable();
    lines
}

#[test]
fn shares_leak_where_they_are_joined_and_not_before() {
    let rig = shared("LOAD r1, a; SETX 0; LOAD r2, b; SETX 0; ADDN r3, r1, r2; HALT");
    assert_eq!(lines(&rig, Sorting::Secret), [11]);
    assert!(rig.leakage("main", Interpreter, 64).is_controlled());
}

#[test]
fn a_bare_secret_leaks_and_sound_shares_pass_with_every_seed() {
    let (bare, sound) = (rig("LOAD r1, a; HALT"), shared("LOAD r1, a; SETX 0; LOAD r2, b; HALT"));
    for seed in 0..20 {
        let bench = Bench { seed, ..bench(Interpreter) };
        let [bare, sound] = [&bare, &sound]
            .map(|it| leakage::test(&it.subject("main"), &bench, 100, None).unwrap());
        assert!(
            !bare.leaks.is_empty() && sound.leaks.is_empty() && sound.is_controlled(),
            "{seed}"
        );
    }
}

#[test]
fn a_published_share_does_not_exempt_the_secret() {
    for (published, kept) in [("a", "b"), ("b", "a")] {
        let code = format!(
            "LOAD r1, {published}; .declassify r1; SETX 0; LOAD r2, {kept}; SETX 0; ADDN r3, r1, r2; HALT"
        );
        assert_eq!(lines(&shared(&code), Sorting::Secret), [12], "{published}");
    }
    let mut rig = rig(
        "LOAD r2, b; LOAD r1, a; ADDN r1, r1, r2; .declassify r1; SETX 0; SUBN r3, r1, r2; HALT",
    );
    rig.inputs.masks = vec!["b".into()];
    assert!(lines(&rig, Sorting::Secret).contains(&12));
}

#[test]
fn shares_leak_where_one_follows_the_other() {
    let mut rig = rig("LOAD r1, a; SETX 0; LOAD r1, b; HALT");
    rig.inputs.shares = vec![(Sharing::Xor, ["a", "b"].map(String::from))];
    let report = rig.leakage("main", Interpreter, 64);
    assert_eq!(Vec::from_iter(&report.leaks[0].channels), [&"overwritten value"]);
    assert_eq!(report.leaks.len(), 1);
    rig.core = Core::named("vault").unwrap();
    assert!(rig.leakage("main", Rtl, 64).leaks.iter().any(|it| it.channels.contains("registers")));
}

#[test]
fn a_declassified_result_is_exempt_from_where_it_is_made_and_is_listed() {
    let rig = shared(
        "LOAD r1, a; SETX 0; LOAD r2, b; SETX 0; ADDN r3, r1, r2; .declassify r3; STORE r3, result; HALT",
    );
    let report = rig.leakage("main", Interpreter, 400);
    assert!(report.leaks.is_empty() && report.exempt.routines["main"] > 0, "{report:#?}");
    assert_eq!(
        Vec::from_iter(report.exempt.releases),
        [("own.e19:12".into(), ".declassify r3".into())]
    );
}

#[test]
fn a_fixed_table_that_a_share_reads_is_found_only_by_sorting() {
    let rig =
        shared("LOAD r1, a; SETX 0; SETPTR 9; LT r0, r0; SHIFTBIT r1, 0; LOADX r2, words; HALT");
    assert_eq!((lines(&rig, Sorting::Secret), lines(&rig, Sorting::Digit)), (vec![], vec![12]));
    let rig = shared("LOAD r1, a; LOAD r2, words + 1; SETPTR 9; BIT r1, 0; SEL r3, r2, r0; HALT");
    assert_eq!(lines(&rig, Sorting::Digit), [11]);
}

#[test]
fn a_secret_branch_is_a_leak_and_a_public_one_at_the_end_is_not() {
    let code = "LOAD r1, a; SETPTR 9; BIT r1, 0; BT end; SETX 1; end: HALT";
    assert_eq!(lines(&rig(code), Sorting::Path), [10]);
    assert!(lines(&rig(&code.replace("BT", ".declassify flag; BT")), Sorting::Path).is_empty());
    let untestable = code.replace("BT", ".declassify flag; BT").replace("HALT", "MOV r2, r1; HALT");
    assert_eq!(lines(&rig(&untestable), Sorting::Path), [11]);
    // Whichever way the fixed secret takes.
    for branch in ["BT", "BF"] {
        let code = format!(
            "LOAD r1, a; SETPTR 9; BIT r1, 0; .declassify flag; {branch} end; MOV r2, r1; end: HALT"
        );
        assert_eq!(lines(&rig(&code), Sorting::Path), [11], "{branch}");
    }
}

#[test]
fn every_escape_replays_and_an_unread_input_counts_apart() {
    let rig = rig("SETX 0; LOAD r1, a; ADDP r2, r1, r1; STORE r2, result; SETX 0; HALT");
    let report = rig.faults("main", Interpreter, 200);
    let skipped: Vec<_> =
        report.escapes.iter().filter(|it| it.fault == "skipped").map(|it| &it.place).collect();
    assert_eq!(skipped, ["own.e19:8", "own.e19:9", "own.e19:10"]);
    // The only live words are the input and the output.
    assert!(
        report.count(Effect::Apart) > 40
            && !report.escapes.iter().any(|it| it.fault.contains("data word"))
    );
    for escape in &report.escapes {
        let again = faults::replay(&rig.subject("main"), &bench(Jit), escape.number).unwrap();
        assert_eq!(
            (&again.fault, &again.place, again.effect),
            (&escape.fault, &escape.place, Effect::Escaped)
        );
    }
}

#[test]
fn the_rtl_shows_a_fixed_table_and_an_unchecked_product() {
    let mut rig = shared(
        "LOAD r1, a; SETX 0; SETPTR 9; LT r0, r0; SHIFTBIT r1, 0; LOADX r2, words; MULP_R_SQR r2, r1; STORE r2, result; HALT",
    );
    rig.core = Core::named("vault").unwrap();
    assert!(rig.leakage("main", Rtl, 200).leaks.iter().any(|it| it.sorting == Sorting::Digit));
    assert!(rig.faults("main", Rtl, 60).escapes.iter().any(|it| it.fault.contains("multiplier")));
}

#[test]
fn the_word_that_mul_cnst_keeps_leaks_at_later_jumps_unless_it_is_public() {
    let leaks_at_jumps = |claim: &str| {
        let mut rig = rig(&format!(
            "LOAD r1, a; MULP_R_SQR r1, r1; {claim}; MUL_CNST r1, r1, 3; LOOP 9; ADDX 1; ENDLOOP; HALT"
        ));
        rig.core = Core::named("vault").unwrap();
        rig.leakage("main", Rtl, 2000).leaks.iter().any(|it| it.text.contains("HALT"))
    };
    assert!(leaks_at_jumps("SETX 0") && !leaks_at_jumps(".declassify r1"));
}

#[test]
fn shares_in_a_binary_field_are_its_elements() {
    let text = ".curve sect163k1\n.input a, secret\n.input b\n.entry main\nLOAD r1, a\nMULP r1, r1, r1\nHALT";
    let mut rig = Rig::of(text, &Library);
    rig.inputs.shares = vec![(Sharing::Xor, ["a", "b"].map(String::from))];
    assert!(rig.leakage("main", Interpreter, 100).leaks.is_empty());
}

#[test]
fn what_cannot_be_tested_is_named() {
    let test =
        |rig: &Rig, traces| leakage::test(&rig.subject("main"), &bench(Interpreter), traces, None);
    assert!(matches!(test(&rig("LOAD r1, b; HALT"), 64), Err(Error::NoSecret(_))));
    assert!(matches!(test(&rig("LOAD r1, a; FAIL 1"), 64), Err(Error::Trap { .. })));
    assert!(matches!(test(&rig("LOAD r1, a; again: JMP again"), 64), Err(Error::TooLong { .. })));
    assert!(matches!(test(&rig("LOAD r1, a; HALT"), 3), Err(Error::Traces)));
    let mut rig = shared("HALT");
    rig.inputs.given = vec![("b".into(), 1.into())];
    assert!(matches!(
        Subject::new(&rig.program, rig.core, "main", &rig.inputs),
        Err(Error::Drawn(_))
    ));
    for (mask, cause) in [("c", "no input `c`"), ("b", "more than one role")] {
        rig.inputs.masks = vec![mask.into()];
        let error = Subject::new(&rig.program, rig.core, "main", &rig.inputs).err().unwrap();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
