//! `ecc19 leakage` and `ecc19 faults`. The laboratory's own tests judge their findings.

use crate::sandbox::Sandbox;

const PROGRAM: &str = ".curve P-256\n.input a, secret\n.input b\n.output sum\n.entry main
LOAD r1, a\nLT r0, r0\nLOAD r2, b\nLT r0, r0\nADDN r3, r1, r2\n.declassify r3 ; a<b & c\nSTORE r3, sum\nHALT\n";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("mine.e19", PROGRAM);
    sandbox
}

#[test]
fn leakage_names_lines_and_gives_its_verdict_as_the_status() {
    let sandbox = sandbox();
    let plain = sandbox.json(1, "leakage mine.e19 --traces 200 --in a=1 --plot t.svg");
    assert_eq!(plain["traces"], 200);
    assert!(plain["leaks"].as_array().unwrap().iter().any(|it| it["place"] == "mine.e19:6"));
    assert!(sandbox.text("t.svg").contains("<title>main</title>"));

    let text = sandbox.ok("leakage mine.e19 --traces 200 --sum-shares a,b --low-weight");
    for words in ["main: no point leaks", "masks at zero", "mine.e19:11: .declassify r3"] {
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn no_entry_is_passed_over_in_silence() {
    let sandbox = sandbox();
    let more = ".entry public\nHALT\n.entry import\nLOAD r1, b\nEQ r1, r0\nBT open\nFAIL 7\nopen: LOAD r1, a\nHALT\n";
    sandbox.write("more.e19", PROGRAM.replace("P-256", "Ed25519") + more);
    sandbox.refuses(2, "leakage more.e19 --traces 100", "entry `import` traps");
    let report = sandbox.json(1, "leakage more.e19 --traces 100 --in b=0");
    assert!(report["leaks"].as_array().unwrap().iter().any(|it| it["entry"] == "import"));
    assert_eq!(report["untested"].as_array().unwrap().len(), 1);
    assert_eq!(report["untested"][0]["entry"], "public");
}

#[test]
fn saved_traces_have_the_stated_shape() {
    let sandbox = sandbox();
    sandbox.expect(1, "leakage mine.e19 --traces 64 --in a=7 --save out --plot out/t.svg");
    let traces = sandbox.read("out/traces.npy");
    assert!(String::from_utf8_lossy(&traces[..128]).contains("'shape': (64, 56)"));
    // The sixth sample is the weight of the first result, and the first trace has the fixed secret.
    assert_eq!((traces.len(), traces[128 + 2 * 5]), (128 + 64 * 56 * 2, 3));
    assert_eq!(sandbox.read("out/groups.npy")[128..136], [0, 0, 1, 0, 0, 1, 1, 1]);
}

#[test]
fn an_escape_is_listed_with_the_options_that_replay_it() {
    let sandbox = sandbox();
    let report = sandbox.json(1, "faults mine.e19 --count 50 --seed 5");
    let escapes = report["escapes"].as_array().unwrap();
    assert_eq!(
        (report["injected"].as_u64(), report["escaped"].as_u64()),
        (Some(57), Some(escapes.len() as u64))
    );
    let last = escapes.last().unwrap();
    let again = sandbox.json(1, &format!("faults mine.e19 --seed 5 --replay {}", last["replay"]));
    assert_eq!(&again["escapes"][0], last);
    assert_eq!(
        sandbox.json(0, "faults --curve X25519 --entry fingerprint --count 50")["escaped"],
        0
    );
}

#[test]
fn what_cannot_be_tested_is_told_what_to_do() {
    let sandbox = sandbox();
    sandbox.write("public.e19", PROGRAM.replace(", secret", ""));
    sandbox.write("fails.e19", PROGRAM.replace("HALT", "FAIL 3"));
    for (arguments, cause) in [
        ("leakage --traces 100", "required"),
        ("leakage mine.e19 --curve P-256 --traces 100", "cannot be used with"),
        ("leakage mine.e19 --traces 2", "traces"),
        ("leakage public.e19 --traces 100", "`.input NAME, secret`"),
        ("leakage --curve X25519 --traces 100 --save out", "choose it with `--entry`"),
        ("leakage mine.e19 --traces 100 --save out --plot out/t.npy", "`--plot` writes SVG"),
        ("leakage --curve P-384 --core vault --traces 100", "more than 256 bits"),
        ("faults fails.e19", "traps even when nothing disturbs it: FAIL 3"),
        ("faults mine.e19 --mask c", "no input `c`"),
        ("faults mine.e19 --xor-shares a", "two names"),
        ("faults mine.e19 --entry other", "it has: main"),
        ("faults --curve P-256 -D A=1", "`-D` needs a source"),
    ] {
        sandbox.refuses(2, arguments, cause);
    }
}
