//! The C driver and the isa crate each find the inputs that an entry needs, and must agree.

use std::{fs, process::Command};

use ecc19_isa::{
    CORES, CodeAddress, DataAddress, Image, Instruction, Op, Operand,
    image::{Entry, Moduli, OPTIONAL_INPUT, Port, Program},
};
use fastrand::Rng;

use crate::compile_checked;

const CODE_WORDS: i32 = 70;
const CONSTANTS: u32 = 6;

/// Legal instructions, whose addresses fall near the ends of the code and of each region of data.
fn random_image(rng: &mut Rng) -> Image {
    use Op::*;
    let inputs = *rng.choice(&[0, 3, 8, 40]).unwrap();
    let has_arrays = rng.bool();
    let legal: Vec<Op> = CORES[0].ops().collect();
    let mut instruction = || {
        let weighted = [Load, Load, Store, Store, LoadX, SetX, AddX, Bt, Call, Ret, Halt];
        let ops = if rng.u32(..4) == 0 { &legal[..] } else { &weighted };
        let op = *rng.choice(ops).unwrap();
        let value = |operand: &Operand| match operand {
            Operand::Target | Operand::LoopStart => rng.i32(0..CODE_WORDS + 2),
            Operand::Address | Operand::Position => rng.i32(0..(CONSTANTS + inputs + 2) as i32),
            Operand::Base => rng.i32(0..CONSTANTS as i32 + 2),
            Operand::Offset => rng.i32(-3..4),
            other => rng.i32(other.range()),
        };
        let values: Vec<_> = op.spec().operands.iter().map(value).collect();
        Instruction::new(op, &values).unwrap().word()
    };
    let input = |place| Port {
        name: match place {
            2 => OPTIONAL_INPUT.into(),
            3..6 if has_arrays => format!("a-{}", place - 3),
            6..18 if has_arrays => format!("b-{}", place - 6),
            _ => format!("x{place}"),
        },
        address: DataAddress(CONSTANTS + place),
        secret: place % 2 == 1,
    };
    let entry = |address| Entry { name: format!("e{address}"), address: CodeAddress(address) };
    let program = Program {
        curve: "toy".into(),
        moduli: Moduli::new(211u32.into(), 199u32.into()).unwrap(),
        code: (0..CODE_WORDS).map(|_| instruction()).collect(),
        constants: vec![1u32.into(); CONSTANTS as usize],
        inputs: (0..inputs).map(input).collect(),
        scratch_words: 2,
        outputs: Vec::new(),
        entries: (0..CODE_WORDS as u32).map(entry).collect(),
    };
    Image::new(program).unwrap()
}

#[test]
fn the_c_driver_asks_for_the_same_inputs_as_the_engines() {
    let folder = tempfile::tempdir().unwrap();
    compile_checked(folder.path(), "inputs");
    for seed in 0..100 {
        let image = random_image(&mut Rng::with_seed(seed));
        let line = |entry: &Entry| {
            let names = image.needed_inputs(&entry.name).flat_map(|port| [&port.name, " "]);
            names.chain(["\n"]).collect::<String>()
        };
        fs::write(folder.path().join("image"), image.to_bytes()).unwrap();
        let run = Command::new(folder.path().join("inputs")).current_dir(&folder).output().unwrap();
        assert!(run.status.success(), "seed {seed}: {run:?}");
        let expected: String = image.entries().iter().map(line).collect();
        assert_eq!(String::from_utf8_lossy(&run.stdout), expected, "seed {seed}");
    }
}
