//! The listing of any image assembles to that image.

use ecc19_assembler::{Curve, disassemble};
use ecc19_isa::{
    CodeAddress, DataAddress, INSTRUCTION_BITS, Image, Instruction, MAX_CODE_WORDS, Op,
    image::{Entry, Moduli, Port, Program},
};
use fastrand::Rng;
use num_bigint::BigUint;

use crate::{assemble, on_secp256k1};

/// Names that a listing could mistake for something else.
const NAMES: [&str; 16] = [
    "x",
    "X",
    "r1",
    "R31",
    "r32",
    "a",
    "p",
    "HALT",
    "curve",
    "a-b",
    "-",
    "7up",
    "label_0",
    "label_1",
    "constant_0",
    "secp256k1",
];

/// Any polynomial that an image can hold, reducible or not.
fn foreign_binary(random: &mut Rng) -> Moduli {
    let degree = (64 * random.u32(..=8) + random.u32(2..64)).min(521);
    let p = BigUint::from(1u8) << degree | number(degree.min(128), random) | BigUint::from(1u8);
    Moduli::binary(p, number(degree, random) | BigUint::from(3u8)).unwrap()
}

fn number(bits: u32, random: &mut Rng) -> BigUint {
    (0..bits).fold(BigUint::ZERO, |number, _| number * 2u8 + u8::from(random.bool()))
}

fn word(length: usize, random: &mut Rng) -> u32 {
    let flow = [Op::Loop, Op::EndLoop, Op::Jmp, Op::Call, Op::Bt, Op::Ret];
    let op = match random.u8(..4) {
        0 => return random.u32(..1 << INSTRUCTION_BITS),
        1 => random.choice(flow).unwrap(),
        _ => *random.choice(Op::ALL).unwrap(),
    };
    // Small operands hit the names, and just miss the ends.
    let values = op.spec().operands.iter().map(|operand| {
        random.i32(0..length as i32 + 2).clamp(*operand.range().start(), *operand.range().end())
    });
    Instruction::new(op, &values.collect::<Vec<_>>()).unwrap().word()
}

fn names(random: &mut Rng) -> Vec<String> {
    let mut names = NAMES.map(String::from);
    random.shuffle(&mut names);
    names[..random.usize(..8)].to_vec()
}

fn program(random: &mut Rng) -> Program {
    let mut modulus = || number(random.u32(2..=521), random) | BigUint::from(3u8);
    let foreign = Moduli::new(modulus(), modulus()).unwrap();
    let moduli = match random.u8(..4) {
        0 => foreign,
        1 => foreign_binary(random),
        _ => random.choice(Curve::builtins()).unwrap().moduli().clone(),
    };
    let moduli = moduli.widened().ok().filter(|_| random.bool()).unwrap_or(moduli);
    let length = random.usize(1..16);
    let word_bits = moduli.precision().word_bits();
    let constants: Vec<_> = (0..random.usize(..4)).map(|_| number(word_bits, random)).collect();
    let mut input_names = names(random);
    let output_names = input_names.split_off(random.usize(..=input_names.len()));
    let scratch_words = if random.u8(..8) == 0 { 1000 } else { random.u32(..4) };
    let mut ports = |names: Vec<String>, start: usize, may_be_secret: bool| -> Vec<_> {
        let port = |(name, address)| Port {
            name,
            address: DataAddress(address),
            secret: may_be_secret && random.bool(),
        };
        names.into_iter().zip(start as u32..).map(port).collect()
    };
    let inputs = ports(input_names, constants.len(), true);
    let outputs =
        ports(output_names, constants.len() + inputs.len() + scratch_words as usize, false);
    let entries = names(random).into_iter();
    let entries =
        entries.map(|name| Entry { name, address: CodeAddress(random.u32(..length as u32)) });
    let entries = entries.collect();
    let curve = random.choice([NAMES.as_slice(), &["K-256", "sect163k1"]].concat()).unwrap().into();
    let code = (0..length).map(|_| word(length, random)).collect();
    Program { curve, moduli, code, constants, inputs, scratch_words, outputs, entries }
}

#[track_caller]
fn assert_round_trip(program: Program, seed: u64) {
    let image = Image::new(program).unwrap();
    let (listing, mut program) = (disassemble(&image), image.program().clone());
    let again =
        assemble(&listing).unwrap_or_else(|error| panic!("seed {seed}: {error}\n{listing}"));
    program.entries.sort_by_key(|entry| entry.address);
    assert_eq!(*again.image.program(), program, "seed {seed}:\n{listing}");
}

#[test]
fn random_images() {
    for seed in 0..2000 {
        assert_round_trip(program(&mut Rng::with_seed(seed)), seed);
    }
}

#[test]
fn every_word() {
    let template = program(&mut Rng::with_seed(0));
    let of = |curve| Curve::builtin(curve).unwrap().moduli().clone();
    for moduli in [of("secp256k1"), of("sect163k1"), of("Ed25519").widened().unwrap()] {
        let constants = vec![BigUint::ZERO; template.constants.len()];
        let template = Program { moduli, constants, ..template.clone() };
        for start in (0..1 << INSTRUCTION_BITS).step_by(MAX_CODE_WORDS as usize) {
            let code = (start..start + MAX_CODE_WORDS).collect();
            assert_round_trip(Program { code, ..template.clone() }, 0);
        }
    }
}

#[test]
fn a_sound_program_is_listed_with_names_and_without_escapes() {
    let source = ".input k, secret\n.entry main\nLOOP 2\nLOAD r1, k\nBT x\nx: ENDLOOP\nHALT";
    let expected = "\
.curve secp256k1

.input k, secret

.entry main
    LOOP         2                          ;    0: 78001
    LOAD         r1, k                      ;    1: 50400
    BT           label_3                    ;    2: 74003
label_3:
    ENDLOOP                                 ;    3: 7a001
    HALT                                    ;    4: 6c400
";
    assert_eq!(disassemble(&on_secp256k1(source).unwrap().image), expected);
}
