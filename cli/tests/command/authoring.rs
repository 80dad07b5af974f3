//! What a writer of microcode leans on: tests in the source, arrays, coordinates and scheduled blocks.

use serde_json::json;

use crate::sandbox::{ENGINES, Sandbox};

const SQUARES: &str = "\
.curve P-256
.routine sum_of_squares
    .schedule
        .temp xx, yy
        MULP xx, r1, r1
        ADDP xx, xx, xx
        MULP yy, r2, r2
        ADDP r3, xx, yy
    .endschedule
    RET
.endroutine
.input terms, 2
.output results, 2
.entry main
    LOAD r1, terms
    LOAD r2, terms + 1
    MULP_R_SQR r1, r1
    MULP_R_SQR r2, r2
    CALL sum_of_squares
    STORE r3, results + 1
    HALT
.test \"2x² + y²\"
    .random x
    .give r1, mont(x)
    .give r2, mont(3)
    .call sum_of_squares
    .expect r3, mont(2 * x * x + 9)
.endtest
";

#[test]
fn a_failure_shows_its_line_its_values_and_a_seed_that_replays_it_on_every_engine() {
    let sandbox = Sandbox::new();
    sandbox.write("right.e19", SQUARES);
    sandbox.write("wrong.e19", SQUARES.replace("ADDP r3", "SUBP r3"));
    let failure = &sandbox.json(1, "test wrong.e19 --seed 40")["tests"][0]["failure"];
    assert_eq!((&failure["line"], &failure["seed"]), (&json!(27), &json!(40)));
    let names: Vec<_> =
        failure["values"].as_array().unwrap().iter().map(|it| &it["name"]).collect();
    assert_eq!(names, ["x", "given r1", "given r2", "found", "expected"]);
    for engine in ENGINES {
        let report = sandbox.json(0, &format!("test right.e19 --engine {engine}"));
        assert_eq!((&report["passed"], &report["tests"][0]["trials"]), (&json!(1), &json!(8)));
        let again =
            sandbox.json(1, &format!("test wrong.e19 --seed 40 --trials 1 --engine {engine}"));
        assert_eq!(&again["tests"][0]["failure"], failure);
    }
}

#[test]
fn a_run_without_tests_is_an_error_and_a_file_may_leave_its_curve_open() {
    let sandbox = Sandbox::new();
    sandbox.write("open.e19", SQUARES.replace(".curve P-256", ""));
    sandbox.refuses(2, "test open.e19", "need a `.curve`");
    sandbox.refuses(2, "test open.e19 --curve P-384 --only cubes", "has no `.test`");
    assert_eq!(sandbox.json(0, "test open.e19 --curve P-384 --only 2x")["core"], "wide");
}

#[test]
fn an_array_takes_a_list_or_its_words_one_by_one_also_in_an_image() {
    let sandbox = Sandbox::new();
    sandbox.write("it.e19", SQUARES.replace("STORE r3", "LOAD r3, terms\nSTORE r3"));
    sandbox.ok("asm it.e19 -o it.bin");
    for arguments in ["it.e19 --in terms=5,0x6", "it.bin --in terms-1=6 --in terms-0=5"] {
        let outputs = &sandbox.json(0, &format!("run {arguments}"))["outputs"];
        assert_eq!(outputs, &json!({ "results-1": "0x5" }));
    }
    sandbox.refuses(2, "run it.bin", "--in terms=VALUE,...");
    sandbox.refuses(2, "run it.bin --in terms=5", "takes 2 values, not 1");
    sandbox.refuses(2, "run it.bin --in terms-0=5,6", "takes 1 value, not 2");
    sandbox.refuses(2, "run it.bin --in terms=5,6 --in terms-1=7", "`terms-1` is given twice");
}

#[test]
fn the_tools_show_a_moved_instruction_at_its_written_line() {
    let sandbox = Sandbox::new();
    sandbox.write("it.e19", SQUARES);
    let trace = sandbox.ok("run it.e19 --in terms=0,0 --trace");
    let place = |line| trace.find(&format!("it.e19:{line} ")).unwrap();
    assert!(place(5) < place(7) && place(7) < place(6), "{trace}");
    sandbox.write("script", "break 8\nrun\nprint yy\ncontinue\n");
    let session = sandbox.ok("debug it.e19 --in terms=0,0 --batch -x script");
    assert!(session.contains("ADDP r3, xx, yy") && session.contains("yy = 0"), "{session}");
}

#[test]
fn check_refuses_the_wrong_way_out_of_jacobian_coordinates() {
    let sandbox = Sandbox::new();
    let text = ".curve P-256\n.include \"projective.e19\"\n.include \"jacobian_to_affine.e19\"\n\
        .scratch saved, 4\n.entry main\njacobian_clear\nCALL jacobian_double\n\
        .repeat 4, i\nSTORE PX + i, saved + i\nLOAD PX + i, saved + i\n.endrepeat\n\
        CALL jacobian_to_affine\nHALT";
    sandbox.write("right.e19", text);
    sandbox.write("wrong.e19", text.replace("CALL jacobian_to", "CALL projective_to"));
    sandbox.ok("check right.e19");
    let finding = &sandbox.json(1, "check wrong.e19")["findings"][0];
    assert_eq!((&finding["kind"], &finding["line"]), (&json!("coordinates"), &json!(12)));
}
