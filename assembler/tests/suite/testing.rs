//! A source's own tests: what passes, what fails, and what is refused.

use ecc19_assembler::{Error, Failure, NoIncludes, Source, Suite};
use ecc19_emulator::Interpreter;
use ecc19_isa::{CORES, Engine};

const PROGRAM: &str = ".curve P-256 / .const two, 2 / .input u / .scratch kept / .output v \
    / .entry double / LOAD r1, u / ADDP r1, r1, r1 / STORE r1, v / HALT \
    / .entry keyed / LOAD r1, u / MUL_PRV_KEY r1, r1 / STORE r1, v / HALT \
    / .routine swap / LOAD r2, kept / STORE r1, kept / SEL r1, r2, r0 / EQ r1, r2 / RET / .endroutine \
    / .routine refuse / FAIL 7 / .endroutine / .routine halt / HALT / .endroutine";

/// `/` parts the lines.
fn suite(body: &str) -> Result<Suite, Error> {
    let text = format!("{PROGRAM} / .test \"it\" / {body} / .endtest").replace(" / ", "\n");
    Suite::assemble(&Source::new("test.e19", text), &NoIncludes, &[], None, &|_| true)
}

fn trial(body: &str, seed: u64) -> Result<(), Failure> {
    let (mut suite, mut engine) = (suite(body).unwrap(), Interpreter::new(&CORES[0]));
    engine.load(&suite.assembly.image).unwrap();
    suite.run(0, seed, &mut engine).unwrap()
}

#[test]
fn right_tests_pass() {
    for body in [
        ".random x, 0, p - 1 / .give u, x / .call double / .expect v, 2 * x % p",
        ".random d / .equ e, d / .give core.key, e / .give u, mont_n(1) / .call keyed / .expect v, d",
        ".give r1, 5 / .give kept, 6 / .give core.flag, 1 / .call swap / .expect r1, 6 / .expect kept, 5 \
         / .expect core.flag",
        ".give kept, 6 / .call swap / .expect r1, 0 / .expect kept, 0 / .expect core.flag, 0",
        ".give r1, 5 / .call swap / .call swap / .get old, r2 / .expect old == 5 / .expect two, 2",
        ".random x / .set y, x / .repeat 600 / .set y, y * y % p / .endrepeat / .give r1, y \
         / .call swap / .get z, kept / .equ w, z / .expect w, pow(x, 2 ** 600, p)",
        ".assert outputs.count == 1 / .call swap / .expect r1, 0",
        ".call refuse / .trap",
        ".call refuse / .trap 3 + 4",
    ] {
        trial(body, 1).unwrap_or_else(|failure| panic!("{failure}"));
    }
}

#[test]
fn a_wrong_test_fails_at_its_line() {
    for (body, line, message) in [
        (".give u, 3 / .call double / .expect v, 7", ".expect v, 7", "differ"),
        (".give u, 3 / .call double / .get w, v / .expect w > 6", ".expect w > 6", "not hold"),
        (
            ".give u, 0 / .call double / .get w, v / .expect inv(w, p)",
            ".expect inv(w, p)",
            "inverse",
        ),
        (".give u, 3 / .call double / .trap", ".trap", "did not trap"),
        (".call swap / .expect r1 != r2", ".expect r1 != r2", "`.get` names"),
        (".call swap / .get z, r1 / .equ w, 1 % z / .expect w", "1 % z", "by zero"),
        (".call refuse / .trap 8", ".trap 8", "expected FAIL 8"),
        (".call refuse / .expect 1", ".call refuse", "FAIL 7"),
        (".call halt / .expect r1, 0", ".call halt", "did not return"),
        (".call double / .expect v, 0", ".call double", "`u`, which was not given"),
        (".give u, p / .call double / .trap", ".call double", "not below p"),
        (".give u, -1 / .call double / .trap", ".give u, -1", "negative"),
        (".give u, 2 ** 256 / .call double / .trap", ".give u, 2 ** 256", "does not fit"),
        (".give core.key, n / .call refuse / .trap", ".give core.key, n", "not below n"),
        (".random x, 2, 1 / .call refuse / .trap", ".random x, 2, 1", "empty"),
    ] {
        let failure = trial(body, 1).expect_err(body);
        assert_eq!(failure.origin.span.text(), line);
        assert!(failure.message.contains(message), "{failure}");
    }
}

#[test]
fn a_seed_fixes_the_values_and_the_draws_cover_their_range() {
    let drawn = |seed| {
        let failure = trial(".random x, -2, 3 / .call swap / .expect 0", seed).unwrap_err();
        i32::try_from(&failure.values[0].1).unwrap()
    };
    let values: Vec<_> = (0..60).map(drawn).collect();
    assert_eq!(values[..5], (0..5).map(drawn).collect::<Vec<_>>());
    assert!(
        (-2..=3).all(|it| values.contains(&it)) && values.iter().all(|it| (-2..=3).contains(it))
    );
}

#[test]
fn a_malformed_test_is_refused() {
    for (body, message) in [
        (".call swap", "cannot fail"),
        (".expect 1", "needs a `.call`"),
        (".call swap / .give r1, 1", "belongs above"),
        (".call swap / .trap / .expect 1", "nothing to check"),
        (".call swap / .expect 1 / .call swap", "all its calls"),
        (".call swap / .call double / .trap", "either one entry"),
        (".call u / .trap", "expected a code address"),
        ("MOV r1, r2", "holds no code"),
        (".give r1, 1 / .call double / .trap", "only inputs"),
        (".give two, 1 / .call swap / .trap", "a constant"),
        (".give v + 1, 1 / .call swap / .trap", "beyond the data"),
        (".give 5, 1 / .call swap / .trap", "expected a register, a data word"),
        (".give r1, 1 / .give r1, 2 / .call swap / .trap", "twice"),
        (".call swap / .get d, core.key / .expect d", "key slot"),
        (".random x / .if x / .endif", "only while its test runs"),
    ] {
        let error = suite(body).err().expect(body);
        assert!(error.message().contains(message), "{body}: {error}");
    }
}
