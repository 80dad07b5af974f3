//! A session with a program that uses the ports.

use ecc19_assembler::{NoIncludes, Source, assemble};
use ecc19_debugger::Debugger;
use ecc19_emulator::RootSecret;
use ecc19_isa::{Core, DEFAULT_BUDGET};
use ecc19_program::{Job, Outside, Program, Texts};

const SOURCE: &str = "
.curve P-256
.entry main
    XOF_ROOT
    SHA256
    MESSAGE
    SQUEEZE
    GATHER
    DIGEST  r1
    ENTROPY r2
    TAKE    r3
    TAKE    r3
";

#[test]
fn units_show_their_phases_and_every_run_is_the_same() {
    let assembly = assemble(&Source::new("main.e19", SOURCE), &NoIncludes, &[]).unwrap();
    let root = Some(RootSecret::new([0xa7; _]));
    let job = Job {
        program: Program::assembled(assembly, Texts::new()),
        entry: "main".into(),
        budget: DEFAULT_BUDGET,
        inputs: Vec::new(),
        key: None,
        outside: Outside { root, message: b"abc".into(), entropy_seed: Some(1) },
    };
    let interpreter = job.interpreter(Core::named("vault").unwrap()).unwrap();
    let mut debugger = Debugger::new(&job, &interpreter).unwrap();
    let mut last_answer = |commands: &str| {
        let answers = commands.split("; ").map(|it| debugger.execute(it).unwrap().join("\n"));
        answers.inspect(|it| assert!(!it.contains("a7a7a7"), "{it}")).last().unwrap()
    };

    assert_eq!(
        last_answer("start; stepi 2; info registers; info units"),
        "secret          absorbing, no word is ready\n\
         hash            open, SHA-256\n\
         entropy         no word is ready"
    );
    assert_eq!(
        last_answer("stepi 3; i u"),
        "secret          squeezing, a word is ready\n\
         hash            finished, a word is ready\n\
         entropy         a word is ready"
    );
    assert!(last_answer("continue").starts_with("Trap: port used out of order at address 8"));
    // The digest of "abc", from FIPS 180.
    assert!(last_answer("print r1").starts_with("r1 = 0xba7816bf8f01cfea414140de5dae2223"));
    assert_eq!(last_answer("info registers"), last_answer("run; info registers"));
}
