//! Programs that would show a secret, trap or mislead under default settings.

use ecc19_assembler::{Assembly, NoIncludes, Source, assemble};
use ecc19_checker::{Kind, check};
use ecc19_emulator::Interpreter;
use ecc19_isa::{CORES, Engine, Request, TrapCause};

/// `/` parts the lines.
fn program(text: &str) -> Assembly {
    let text = format!(".curve P-256 / {text}").replace(" / ", "\n");
    assemble(&Source::new("program", text), &NoIncludes, &[]).unwrap()
}

#[track_caller]
fn assert_findings(text: &str, expected: &[(Kind, &str)]) {
    let findings = check(&program(text), &CORES[0]).findings;
    let found: Vec<_> = findings.iter().map(|it| (it.kind, it.origin.span.text())).collect();
    assert_eq!(found, expected);
}

const KEY_IN_R1: &str =
    ".input a / .input k, secret / .entry main / LOAD r1, a / MUL_PRV_KEY r1, r1";

#[test]
fn a_secret_reaches_an_output_only_if_the_source_says_so() {
    let (plain, secret) = (".output out", ".output out, secret");
    let [plain, secret] = [plain, secret].map(|output| format!("{output} / {KEY_IN_R1}"));
    let leak = [(Kind::Secret, "STORE r1, out")];
    assert_findings(&format!("{plain} / STORE r1, out / HALT"), &leak);
    assert_findings(&format!("{plain} / LOAD r1, k / STORE r1, out / HALT"), &leak);
    assert_findings(&format!("{plain} / .declassify r1 / STORE r1, out / HALT"), &[]);
    assert_findings(&format!("{secret} / STORE r1, out / HALT"), &[]);
    let [plain, secret] = [plain, secret].map(|head| program(&format!("{head} / HALT")).image);
    assert_eq!(plain.to_bytes(), secret.to_bytes());
}

#[test]
fn an_indexed_store_shows_its_value_and_its_index() {
    let head = format!(".scratch cell / .output out / .output next / {KEY_IN_R1} / SETX 0");
    assert_findings(&format!("{head} / STOREX r1, cell / HALT"), &[]);
    let leak = [(Kind::Secret, "STOREX r1, cell")];
    assert_findings(&format!("{head} / ADDX 1 / STOREX r1, cell / HALT"), &leak);
    let choice = "LOAD r2, a / EQ r2, r2 / SETPTR 0 / SHIFTBIT r1, 0 / STOREX r2, out / HALT";
    assert_findings(&format!("{head} / {choice}"), &[(Kind::Secret, "STOREX r2, out")]);
}

#[test]
fn only_an_indexed_load_may_read_an_output_that_is_still_zero() {
    let head = ".output out / .entry main / SETX 0";
    assert_findings(&format!("{head} / LOADX r1, out / HALT"), &[]);
    assert_findings(&format!("{head} / LOAD r1, out / HALT"), &[(Kind::Unwritten, "LOAD r1, out")]);
}

#[test]
fn a_load_must_not_reach_an_input_that_a_run_may_leave_out() {
    let head = ".const table, 1, 2 / .input a / .entry main / SETX 2";
    assert_findings(&format!("{head} / LOADX r1, table / HALT"), &[]);
    let hidden = format!("{head} / CALL fetch / HALT / fetch: LOADX r1, table / RET");
    assert_findings(&hidden, &[(Kind::Unwritten, "LOADX r1, table")]);
}

#[test]
fn the_budget_is_a_finding_just_where_a_run_exhausts_it() {
    for (turns, fits) in [(997, true), (998, false)] {
        // 1 + 1000·(3 + 714·14) + 1 + turns + 1 instructions.
        let text = format!(
            ".entry main / LOOP 1000 / SETX 0 / LOOP 714 / .repeat 13 / SETX 0 / .endrepeat \
             / ENDLOOP / ENDLOOP / LOOP {turns} / ENDLOOP / HALT"
        );
        assert_findings(&text, if fits { &[] } else { &[(Kind::Budget, "LOOP 1000")] });
        let mut engine = Interpreter::new(&CORES[0]);
        engine.load(&program(&text).image).unwrap();
        let trap = engine.run(&Request::new("main", &[])).unwrap().result.err();
        assert_eq!(trap.map(|it| it.cause), (!fits).then_some(TrapCause::Budget));
    }
}

#[test]
fn an_entry_must_have_a_way_to_end_within_the_budget() {
    let head = ".input a / .entry main / LOAD r1, a / EQ r1, r1";
    let long =
        |body| format!("LOOP 1024 / LOOP 1024 / LOOP 1024 / {body} / ENDLOOP / ENDLOOP / ENDLOOP");
    let exhausts = [(Kind::Budget, "LOAD r1, a")];
    assert_findings(&format!("{head} / spin: JMP spin"), &exhausts);
    assert_findings(&format!("{head} / BT on / FAIL 1 / on: {} / HALT", long("SETX 0")), &exhausts);
    assert_findings(&format!("{head} / BT end / {} / end: HALT", long("SETX 0")), &[]);
    assert_findings(&format!("{head} / {} / HALT", long("BF on / HALT / on:")), &[]);
    assert_findings(&format!("{head} / again: BF again / FAIL 1"), &[]);
}

#[test]
fn a_number_that_looks_octal_is_reported_and_stays_decimal() {
    let text = |number| format!(".const c, 1 + ({number}) / .entry main / HALT");
    for number in ["010", "0_10", "08", "000123"] {
        assert_findings(&text(number), &[(Kind::Literal, number)]);
    }
    for number in ["0", "007", "10", "0x010", "0b010", "1_010"] {
        assert_findings(&text(number), &[]);
    }
    assert_eq!(program(&text("010")).image.program().constants, [11u8.into()]);
    let unused = ".macro never / SETX 010 / .endmacro / .entry main / HALT ; 010";
    assert_findings(unused, &[(Kind::Literal, "010")]);
}
