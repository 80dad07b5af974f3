//! What passing the check promises, tried on random programs.

// A new action or unit must stop the build wherever it needs a meaning.
#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use ecc19_assembler::{Assembly, NoIncludes, Source, assemble};
use ecc19_checker::{Cycles, Kind, check};
use ecc19_emulator::{Entropy, Interpreter, RootSecret, Wiring};
use ecc19_isa::{
    CORES, Core, Engine, EngineError, Feature, FieldKind, Location, Op, Operand, Request, Transfer,
    TrapCause, Word,
};
use fastrand::Rng;

/// A word has 16 bits here, unless it is widened, and p < n, so every kind of range matters.
const HEAD: &str = "
    .defcurve small
        p = 251
        a = 1
        b = 4
        gx = 0
        gy = 2
        n = 271
    .enddefcurve
    .curve small
    .input s, secret
    .input u
    .input v
    .const limits, p, n, 0, 1, mont(3)
    .scratch cells, 4
    .entry main
    LOAD r1, s
    LOAD r2, u
    LOAD r3, limits + 3
    LOAD r4, limits + 2
    LT r4, r3
    SETX 0
    SETPTR 0
    STORE r3, cells
";

fn register(rng: &mut Rng) -> String {
    format!("r{}", rng.u32(1..5))
}

/// Any instruction of the core that goes straight on. Ports are rarer, since most would trap.
fn instruction(rng: &mut Rng, core: &Core) -> String {
    let allows_ports = core.is_vault() && rng.u32(..4) == 0;
    let specs = core.ops().map(Op::spec).filter(|it| allows_ports || it.feature != Feature::Ports);
    let specs: Vec<_> = specs.filter(|it| it.action.transfer() == Transfer::Next).collect();
    let spec = rng.choice(specs).unwrap();
    let operand = |operand: &Operand| match operand {
        Operand::Rd | Operand::A | Operand::B | Operand::Rs => register(rng),
        Operand::Address | Operand::Base if spec.writes(Location::Data) => {
            format!("cells + {}", rng.u32(..4))
        }
        Operand::Address => {
            rng.choice(["s", "u", "v", "cells", "limits", "limits + 4"]).unwrap().into()
        }
        Operand::Base => rng.choice(["limits", "cells"]).unwrap().into(),
        Operand::Factor | Operand::Position | Operand::Offset | Operand::Step => {
            rng.u32(..4).to_string()
        }
        Operand::Target | Operand::LoopStart | Operand::Turns | Operand::Code => {
            unreachable!("only control has these")
        }
    };
    format!("{} {}", spec.mnemonic, Vec::from_iter(spec.operands.iter().map(operand)).join(", "))
}

fn phrase(rng: &mut Rng, core: &Core, depth: u32) -> String {
    let (a, b, label) = (register(rng), register(rng), format!("l{}", rng.u64(..)));
    let mut block =
        || (0..rng.u32(1..4)).map(|_| phrase(&mut rng.fork(), core, depth + 1)).collect::<String>();
    let body = if depth < 2 { block() } else { String::new() };
    let number = rng.u32(..4);
    let line = match rng.u32(..20) {
        0..3 if core.is_vault() => match number {
            0 => format!("SHA512\nHASH {a}\nHASH_END\nDIGEST {b}"),
            1 => format!("XOF_ROOT\nSQUEEZE\nTAKE {a}"),
            2 => format!("GATHER\nENTROPY {a}"),
            _ => format!("AND {a}, {b}\nADD {a}, {b}\nADDP {a}, {a}, {a}"),
        },
        0..14 => instruction(rng, core),
        14 => {
            format!("LOAD {b}, limits + {}\nLT {a}, {b}\nBT {label}\nFAIL 1\n{label}:", number % 2)
        }
        15 | 16 => format!("{} {label}\n{body}{label}:", ["BT", "BF"][rng.usize(..2)]),
        17 => format!("LOOP {}\n{body}ENDLOOP", number + 1),
        18 if depth == 0 => {
            format!("CALL {label}\nJMP {label}_end\n{label}:\n{body}RET\n{label}_end:")
        }
        _ => format!("SETPTR 0\n{label}:\n{body}BIT r2, 1\nBT {label}"),
    };
    line + "\n"
}

fn program(seed: u64, core: &Core) -> (String, Assembly) {
    let mut rng = Rng::with_seed(seed);
    let body: String = (0..rng.u32(2..8)).map(|_| phrase(&mut rng, core, 0)).collect();
    let curve = if core.is_vault() { ".curve small, 256" } else { ".curve small" };
    let text = format!("{}{body}HALT", HEAD.replace(".curve small", curve));
    let assembly = assemble(&Source::new("random", &text), &NoIncludes, &[]).unwrap();
    (text, assembly)
}

type Ending = (Option<TrapCause>, u64);

/// For each of several public inputs, how the runs with several secrets end: their trap, and
/// their cycles.
fn runs(assembly: &Assembly, core: &Core, seed: u64) -> Result<Vec<Vec<Ending>>, EngineError> {
    let (mut engine, mut rng) = (Interpreter::new(core), Rng::with_seed(seed));
    engine.load(&assembly.image)?;
    let mut word =
        || Word::from([rng.u32(..4), rng.u32(245..275), rng.u32(..1 << 16)][rng.usize(..3)]);
    let mut series = || {
        let (u, v) = (word(), word());
        let run = |key: u32| {
            engine.set_key(&Word::from(key * 33))?;
            let inputs = [("s", &word()), ("u", &u), ("v", &v)];
            let request = Request { budget: 2000, ..Request::new("main", &inputs) };
            let root = RootSecret::new([1 + key as u8; _]);
            let wiring = Wiring { root, entropy: Entropy::seeded(key.into()) };
            let outcome = engine.start_wired(&request, wiring)?.finish()?;
            Ok((outcome.result.err().map(|trap| trap.cause), outcome.cycles))
        };
        (0..8).map(run).collect()
    };
    (0..6).map(|_| series()).collect()
}

#[test]
fn a_program_that_passes_keeps_its_secrets_its_operands_reduced_and_its_cycles_in_bounds() {
    let (mut passed, mut leaked, mut unreduced, mut disordered) = (0, 0, 0, 0);
    let mut unused: Vec<_> = Op::of_field(FieldKind::Prime).collect();
    for (seed, core) in
        (0..5000).zip(CORES.iter().filter(|core| core.field == FieldKind::Prime).cycle())
    {
        let (text, assembly) = program(seed, core);
        let code = assembly.image.program().code.iter();
        let code = code.filter_map(|&word| assembly.image.moduli().decode(word));
        code.for_each(|it| unused.retain(|&op| op != it.op()));
        let report = check(&assembly, core);
        let found = |kinds: &[Kind]| report.findings.iter().any(|it| kinds.contains(&it.kind));
        passed += u32::from(report.findings.is_empty());
        // Each promise needs only the absence of its own kind of finding.
        let Ok(runs) = runs(&assembly, core, seed) else {
            assert!(found(&[Kind::Unreduced, Kind::Modulus]), "seed {seed}: {text}");
            unreduced += 1;
            continue;
        };
        if runs.iter().any(|series| series.iter().any(|it| *it != series[0])) {
            assert!(found(&[Kind::Secret]), "seed {seed}: {text}");
            leaked += 1;
        }
        if runs.concat().iter().any(|it| it.0 == Some(TrapCause::UnitOrder)) {
            assert!(found(&[Kind::Trap]), "seed {seed}: {text}");
            disordered += 1;
        }
        for (_, cycles) in runs.concat().into_iter().filter(|(trap, _)| trap.is_none()) {
            let Cycles { least, most } = report.entries[0].1.expect("the entry halts");
            let range = least..=most.unwrap_or(u64::MAX);
            assert!(range.contains(&cycles), "seed {seed}: {cycles} is not in {range:?}: {text}");
        }
    }
    assert_eq!(unused, [], "no program has these");
    assert!(passed > 400 && leaked > 100 && unreduced > 400, "{passed}, {leaked}, {unreduced}");
    assert!(disordered > 50, "{disordered}");
}
