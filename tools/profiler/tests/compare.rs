//! Comparisons of engines. An engine that has been given a changed program stands for a faulty one.

use ecc19_assembler::{NoIncludes, Source, assemble};
use ecc19_emulator::RootSecret;
use ecc19_hw::Rtl;
use ecc19_isa::{Core, DEFAULT_BUDGET, Engine, Port};
use ecc19_jit::Jit;
use ecc19_profiler::{
    Profile,
    compare::{Divergence, by_budgets, by_writes},
};
use ecc19_program::{Interface, Job, Outside, Program, Texts};

const SOURCE: &str = "\
.curve secp256k1
.input a
.output b
.entry main
    LOAD r1, a
    LOOP 3
    MULP r2, r1, r1
    ADDP r3, r1, r1
    ENDLOOP
    STORE r3, b
    HALT
";

fn job(source: &str) -> Job {
    let assembly = assemble(&Source::new("main.e19", source), &NoIncludes, &[]).unwrap();
    let interface = Interface::of(&assembly.image, None).unwrap();
    let inputs = interface.words(vec![("a".into(), 5.into())]).unwrap();
    let program = Program::assembled(assembly, Texts::new());
    Job {
        program,
        entry: "main".into(),
        budget: DEFAULT_BUDGET,
        inputs,
        key: None,
        outside: Outside::default(),
    }
}

/// The instruction's number in the run, its place in [`SOURCE`], and the difference.
fn shown(divergence: Option<Divergence>) -> (usize, String, String) {
    let Divergence { index, address, what } = divergence.unwrap();
    (index + 1, job(SOURCE).program.place(address), what)
}

#[test]
fn a_wrong_register_in_the_rtl_is_traced_to_its_line() {
    let core = Core::named("compact").unwrap();
    let compare = |source: &str| {
        let faulty = job(source);
        let mut rtl = faulty.load(Rtl::new(core, &|_| ()).unwrap()).unwrap();
        let trace = faulty.with_request(|request| rtl.trace(request)).unwrap();
        by_writes(&job(SOURCE), core, &trace).unwrap()
    };
    assert!(compare(SOURCE).is_none());
    let (number, place, what) = shown(compare(&SOURCE.replace("ADDP", "SUBP")));
    assert_eq!(number, 4);
    assert!(place.ends_with(":8") && what.contains("of r3"), "{place} {what}");
}

#[test]
fn budgets_find_a_wrong_turn_of_the_jit_and_outputs_a_wrong_value() {
    let core = Core::named("standard").unwrap();
    let compare = |source: &str| {
        let faulty = job(source);
        let mut jit = faulty.load(Jit::new(core).unwrap()).unwrap();
        let ending = faulty.with_request(|request| jit.run(request));
        by_budgets(&job(SOURCE), &mut jit, &ending).unwrap()
    };
    assert!(compare(SOURCE).is_none());
    for (right, wrong, instruction, line, says) in
        [("LOOP 3", "LOOP 2", 8, ":9", "a budget of 8"), ("ADDP", "SUBP", 13, ":11", "output `b`")]
    {
        let (number, place, what) = shown(compare(&SOURCE.replace(right, wrong)));
        assert_eq!(number, instruction);
        assert!(place.ends_with(line) && what.contains(says), "{place} {what}");
    }
}

#[test]
fn a_job_brings_its_message_root_and_entropy_to_every_engine_and_to_its_profile() {
    let core = Core::named("vault").unwrap();
    let code = "XOF_ROOT\nSHA256\nGATHER\nENTROPY r1\nHASH r1\nMESSAGE\nDIGEST r2\nSQUEEZE\nTAKE r3\n\
                XOR r3, r2\nSTORE r3, b";
    let source = SOURCE.replace("STORE r3, b", code);
    let root = |byte| Some(RootSecret::new([byte; _]));
    let outside = Outside { root: root(1), message: b"abc".into(), entropy_seed: Some(1) };
    let right = Job { outside: outside.clone(), ..job(&source) };
    for (outside, agrees) in [
        (Outside { root: root(2), ..outside.clone() }, false),
        (Outside { message: b"abd".into(), ..outside.clone() }, false),
        (Outside { entropy_seed: Some(2), ..outside.clone() }, false),
        (outside, true),
    ] {
        let other = Job { outside, ..job(&source) };
        let mut jit = other.load(Jit::wired(core, other.outside.wiring()).unwrap()).unwrap();
        let ending = other.with_request(|request| jit.run(request));
        assert_eq!(by_budgets(&right, &mut jit, &ending).unwrap().is_none(), agrees);
    }

    let Profile { cycles, trap, issues, stalls, units, .. } = Profile::of(&right, core).unwrap();
    assert_eq!((trap, issues + stalls.iter().map(|it| it.1).sum::<u64>()), (None, cycles));
    for cause in ["secret", "hash", "wait"] {
        assert!(stalls.iter().any(|(it, _)| it.name() == cause), "{cause}: {stalls:?}");
    }
    let busy = Port::XofRoot.cycles() + Port::Squeeze.cycles() + Port::Take.cycles();
    assert!(units.contains(&("secret", busy.into())), "{units:?}");
}
