//! Random blocks keep their effect, and take no longer than as they were written.

use ecc19_emulator::Interpreter;
use ecc19_isa::{CORES, Engine, Image, Outcome, Request};
use fastrand::Rng;

use crate::assemble;

const NAMED: [&str; 5] = ["r1", "r2", "r3", "r4", "r5"];
const TEMPORARIES: [&str; 4] = ["t0", "t1", "t2", "t3"];

/// `d` is written, `s` read, `m` both, and `w` is a data word.
const COMMON: &[&str] = &[
    "ADDP d, s, s",
    "SUBP d, s, s",
    "MULP d, s, s",
    "MULP d, s, s",
    "MOV d, s",
    "SEL d, s, s",
    "LT s, s",
    "EQ s, s",
    "LOAD d, w",
    "STORE s, w",
    "LOADX d, words",
    "STOREX s, words",
    "SETX 1",
    "SETX 2",
    "BIT s, 3",
    "XORBIT s, -1",
    "ADDPTR 2",
    "INVP d, s",
];
const PRIME: &[&str] = &["MUL_CNST d, s, 21", "MULP_R_SQR d, s", "AND m, s", "SHR d, s"];
const BINARY: &[&str] = &["MACP m, s, s", "MACQUAD m, s, s", "MULSQR d, s, s"];

fn line(
    random: &mut Rng,
    own: &[&str],
    written: &mut Vec<&'static str>,
    free: &[&'static str],
) -> String {
    let (mnemonic, operands) =
        random.choice([COMMON, own].concat()).unwrap().split_once(' ').unwrap();
    let known = written.clone();
    let operands = operands.split(", ").map(|operand| match operand {
        "s" | "m" => random.choice(&known).unwrap().to_string(),
        "w" => format!("words + {}", random.u8(0..3)),
        "d" => {
            written.push(random.choice([&NAMED[..], free].concat()).unwrap());
            written.last().unwrap().to_string()
        }
        other => other.into(),
    });
    format!("{mnemonic} {}\n", operands.collect::<Vec<_>>().join(", "))
}

/// Two blocks amid other code. `{open}` and `{close}` stand around each.
fn program(random: &mut Rng, curve: &str, own: &[&str]) -> String {
    let mut text = format!(".curve {curve}\n.scratch words, 3\n.output state, 12\n.entry main\n");
    for (index, register) in NAMED.iter().enumerate() {
        text += &format!(".const c{index}, {}\nLOAD {register}, c{index}\n", random.u128(..));
    }
    for is_block in [false, true, false, true, false] {
        let (free, most) = if is_block { (&TEMPORARIES[..], 24) } else { (&[][..], 3) };
        let mut written = NAMED.to_vec();
        let lines: String =
            (0..random.u8(0..most)).map(|_| line(random, own, &mut written, free)).collect();
        text += &if is_block { format!("{{open}}\n{lines}{{close}}\n") } else { lines };
    }
    // The registers, the data, the flag, X and the pointer.
    text + ".repeat 5, i\nSTORE r1 + i, state + i\n.endrepeat\n\
        .repeat 3, i\nLOAD r6, words + i\nSTORE r6, state + 5 + i\n.endrepeat\n\
        LOAD r6, c0\nSEL r7, r6, r0\nSTORE r7, state + 8\nSTOREX r6, state + 9\n\
        LOOP 8\nBIT r6, 1\nADDP r7, r7, r6\nSEL r7, r7, r6\nMULP r7, r7, r7\nENDLOOP\n\
        STOREX r7, state + 9\nHALT"
}

fn image(program: &str, open: &str, close: &str) -> Image {
    let text = program.replace("{open}", open).replace("{close}", close);
    assemble(&text).unwrap_or_else(|error| panic!("{error}")).image
}

#[test]
fn a_random_block_keeps_its_effect_and_is_slower_on_no_core() {
    let by_hand = ".scope\n.reg t0, r20\n.reg t1, r21\n.reg t2, r22\n.reg t3, r23";
    let mut quicker = 0;
    for seed in 0..150 {
        let random = &mut Rng::with_seed(seed);
        let (curve, own) = if seed % 3 == 0 { ("K-163", BINARY) } else { ("P-256", PRIME) };
        // Word logic runs on `vault` alone.
        let program = program(random, curve, &own[..if seed % 3 == 1 { 2 } else { own.len() }]);
        let favoured = if seed % 6 == 1 { "fast" } else { "" };
        let open = format!(".schedule {favoured}\n.temp {}", TEMPORARIES.join(", "));
        let scheduled = image(&program, &open, ".endschedule");
        if seed < 10 {
            assert_eq!(scheduled, image(&program, &open, ".endschedule"));
        }
        let plain = image(&program, by_hand, ".endscope");
        let written = image(&program, &open, ".endschedule\n.keeporder");
        for core in CORES.iter().filter(|core| core.admit(written.needs()).is_ok()) {
            let [ours, theirs, plain]: [Outcome; 3] = [&scheduled, &written, &plain].map(|image| {
                let mut engine = Interpreter::new(core);
                engine.load(image).unwrap();
                engine.run(&Request::new("main", &[])).unwrap()
            });
            assert!(plain.result.is_ok() && theirs.result == plain.result, "seed {seed}");
            assert_eq!(ours.result, plain.result, "seed {seed}:\n{program}");
            assert!(ours.cycles <= theirs.cycles, "seed {seed} on {core}:\n{program}");
            quicker += u32::from(core == &CORES[0] && ours.cycles < theirs.cycles);
        }
    }
    assert!(quicker > 30, "only {quicker} programs became quicker on `standard`");
}

#[test]
fn the_ports_keep_their_order_and_every_instruction_its_line() {
    let text = ".curve P-256\n.schedule\nSHA256\nXOF\nHASH r1\nABSORB r2\nHASH_END\nDIGEST r3\n\
        INVP r4, r5\n.endschedule\nHALT";
    let assembly = assemble(text).unwrap();
    let lines: Vec<_> = assembly.debug.code.iter().map(|it| it.span.line()).collect();
    assert_eq!(lines, [9, 3, 4, 5, 6, 7, 8, 11]);
    for (origin, &word) in assembly.debug.code.iter().zip(&assembly.image.program().code) {
        assert_eq!(assembly.image.moduli().decode(word).unwrap().to_string(), origin.span.text());
    }
}
