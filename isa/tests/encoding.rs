//! The instruction table, checked over every word.

use ecc19_isa::{EncodeError, FieldKind, INSTRUCTION_BITS, Instruction, Op, Operand, Role, Step};

const WORDS: u32 = 1 << INSTRUCTION_BITS;

#[test]
fn every_word_has_at_most_one_meaning_and_encodes_back() {
    FieldKind::ALL.into_iter().for_each(check_every_word);
}

fn check_every_word(field: FieldKind) {
    let masks: Vec<(Op, u32)> = Op::of_field(field).map(|op| (op, op.spec().mask())).collect();
    for word in 0..WORDS {
        let mut ops = masks.iter().filter(|(op, mask)| word & mask == op.spec().pattern);
        let decoded = Instruction::decode(word, field);
        assert_eq!(decoded.map(Instruction::op), ops.next().map(|&(op, _)| op));
        assert_eq!(ops.next(), None, "{word:#07x} has two meanings");
        if let Some(instruction) = decoded {
            let values: Vec<i32> = instruction.operands().map(|(_, value)| value).collect();
            assert_eq!(Instruction::new(instruction.op(), &values).map(|it| it.word()), Ok(word));
        }
    }
}

#[test]
fn no_two_parts_of_an_instruction_share_a_bit() {
    for op in Op::ALL {
        let mut used = op.spec().pattern;
        for operand in op.spec().operands {
            assert_eq!(used & operand.field().mask(), 0, "{op:?} {operand:?}");
            used |= operand.field().mask();
        }
        assert!(used < WORDS, "{op:?}");
        assert_eq!(op.spec().mask() >> 15, 0b1111, "{op:?} has an operand in its opcode");
        let immediates = op.spec().operands.iter().filter(|it| it.role() == Role::Immediate);
        assert!(immediates.count() <= 1, "{op:?}");
    }
}

#[test]
// Digits are grouped by field: rd, rs1, rs2.
#[allow(clippy::unusual_byte_groupings)]
fn registers_sit_at_their_fixed_positions() {
    let word = |op, values: &[i32]| Instruction::new(op, values).unwrap().word() & 0x7fff;
    assert_eq!(INSTRUCTION_BITS, 19);
    assert_eq!(word(Op::MulP, &[31, 0, 0]), 0b11111_00000_00000);
    assert_eq!(word(Op::MulP, &[0, 31, 0]), 0b00000_11111_00000);
    assert_eq!(word(Op::MulP, &[0, 0, 31]), 0b00000_00000_11111);
    assert_eq!(word(Op::MulCnst, &[1, 2, 3]), 0b00001_00010_00011);
    assert_eq!(word(Op::Store, &[31, 0]), 0b11111_00000_00000);
}

#[test]
fn blank_erased_and_overlong_words_are_illegal() {
    for word in [0, WORDS - 1, WORDS | Op::Halt.spec().pattern, u32::MAX] {
        assert_eq!(
            FieldKind::ALL.map(|field| Instruction::decode(word, field)),
            [None; 2],
            "{word:#x}"
        );
    }
}

#[test]
fn operands_hold_their_extremes_and_refuse_more() {
    for &op in Op::ALL {
        let operands = op.spec().operands;
        let least: Vec<i32> = operands.iter().map(|operand| *operand.range().start()).collect();
        for (position, &operand) in operands.iter().enumerate() {
            let read_back = |value| {
                let mut values = least.clone();
                values[position] = value;
                Instruction::new(op, &values).map(|it| it.operands().nth(position).unwrap().1)
            };
            let (low, high) = operand.range().into_inner();
            assert_eq!([read_back(low), read_back(high)], [Ok(low), Ok(high)]);
            for value in [i32::MIN, low - 1, high + 1, i32::MAX] {
                assert_eq!(read_back(value), Err(EncodeError::OutOfRange(operand)));
            }
        }
        let too_many = vec![1; operands.len() + 1];
        assert_eq!(Instruction::new(op, &too_many), Err(EncodeError::OperandCount(op)));
    }
    assert_eq!(Operand::Turns.range(), 1..=1024);
    assert_eq!(Operand::Step.range(), -16..=15);
}

#[test]
fn each_mnemonic_names_one_instruction_in_any_case() {
    for &op in Op::ALL {
        assert_eq!(Op::from_mnemonic(&op.spec().mnemonic.to_lowercase()), Some(op));
    }
    assert_eq!(Op::from_mnemonic("MUL"), None);
}

#[test]
fn scale_steps_multiply_by_every_factor_even_in_place() {
    assert_eq!(Operand::Factor.range(), 0..=31);
    for (factor, in_place) in (0..=31).flat_map(|factor| [(factor, false), (factor, true)]) {
        // Each register holds a multiple of the operand, or `None` for a value that is not known.
        let (mut rd, mut kept) = (in_place.then_some(1), None);
        for step in Step::scaling(factor) {
            let a = if in_place { rd } else { Some(1) };
            let sum = |x: Option<u32>, y: Option<u32>| Some(x? + y?);
            match step {
                Step::Clear => rd = Some(0),
                Step::Copy => rd = a,
                Step::Keep => kept = a,
                Step::DoubleSource => rd = sum(a, a),
                Step::Double => rd = sum(rd, rd),
                Step::AddKept => rd = sum(rd, kept),
                other => panic!("{other:?} is no step of a scaling"),
            }
        }
        assert_eq!(rd, Some(factor));
    }
}
