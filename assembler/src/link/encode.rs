//! From operands to instruction words.

use std::ops::RangeInclusive;

use ecc19_isa::{INSTRUCTION_BITS, Instruction, Op, Operand, Role};
use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::loops::{UNCLOSED, UNOPENED};
use crate::{
    Error,
    error::Result,
    evaluate::{Environment, Kind, Phase, Value, mismatch},
    expand::CodeWord,
    parse::ast::Expr,
    schedule::{Encoded, OPERANDS},
};

pub fn encode(code: &[CodeWord], environment: &mut Environment) -> Result<Vec<Encoded>> {
    let mut open_loops = Vec::new();
    let mut words = Vec::new();
    for (address, word) in code.iter().enumerate() {
        let refuse = |message: &str| Err(Error::at(&word.origin(), message));
        let loop_start = match word.op {
            Some(Op::EndLoop) => match open_loops.pop() {
                None => return refuse(UNOPENED),
                Some((_, routine)) if routine != word.routine => {
                    return refuse("this ENDLOOP is not in the routine of its LOOP");
                }
                Some((opening, _)) => Some(opening as i32 + 1),
            },
            Some(Op::Loop) => {
                open_loops.push((address, word.routine));
                None
            }
            _ => None,
        };
        let encoded = encode_word(word, loop_start, environment);
        words.push(encoded.map_err(|error| error.traced(&word.context.trail))?);
    }
    match open_loops.pop() {
        Some((opening, _)) => Err(Error::at(&code[opening].origin(), UNCLOSED)),
        None => Ok(words),
    }
}

fn encode_word(
    word: &CodeWord,
    loop_start: Option<i32>,
    environment: &mut Environment,
) -> Result<Encoded> {
    let mut temporaries = [None; OPERANDS];
    let Some(op) = word.op else {
        let expression = &word.operands[0];
        let Value { kind, integer, .. } =
            environment.value(Phase::Linking, expression, &word.context)?;
        if kind != Kind::Number {
            return Err(mismatch(expression, Kind::Number, kind));
        }
        let range = 0..=(1 << INSTRUCTION_BITS) - 1;
        let word = fit(&integer, range, "an instruction word", expression)?.cast_unsigned();
        return Ok(Encoded { word, temporaries });
    };
    let mut values = Vec::new();
    for (&operand, expression) in op.spec().operands.iter().zip(&word.operands) {
        let value = environment.value(Phase::Linking, expression, &word.context)?;
        if matches!(operand, Operand::Address | Operand::Base | Operand::Target) {
            environment.check_address(expression, &word.context)?;
        }
        if value.kind == Kind::Temporary && operand.role() != Role::Immediate {
            temporaries[values.len()] = value.integer.to_usize();
            values.push(0);
        } else {
            values.push(operand_value(op, operand, value, expression)?);
        }
    }
    values.extend(loop_start);
    let instruction = Instruction::new(op, &values);
    let instruction = instruction.map_err(|error| Error::new(&word.span, error.to_string()))?;
    Ok(Encoded { word: instruction.word(), temporaries })
}

fn operand_value(op: Op, operand: Operand, value: Value, expression: &Expr) -> Result<i32> {
    // The first kind is the one that an error asks for.
    let kinds: &[Kind] = match operand {
        _ if operand.role() != Role::Immediate => &[Kind::Register],
        Operand::Address | Operand::Base => &[Kind::Data, Kind::Number],
        Operand::Target => &[Kind::Code, Kind::Number],
        Operand::Position | Operand::Offset => &[Kind::Number, Kind::Data],
        _ => &[Kind::Number],
    };
    if !kinds.contains(&value.kind) {
        return Err(mismatch(expression, kinds[0], value.kind));
    }
    let what = format_args!("`{}` of {}", operand.name(), op.spec().mnemonic);
    fit(&value.integer, operand.range(), what, expression)
}

fn fit(
    integer: &BigInt,
    range: RangeInclusive<i32>,
    what: impl std::fmt::Display,
    expression: &Expr,
) -> Result<i32> {
    integer.to_i32().filter(|value| range.contains(value)).ok_or_else(|| {
        let found = match integer.to_i64() {
            Some(small) => small.to_string(),
            None => format!("a number of {} bits", integer.bits()),
        };
        let (least, most) = range.into_inner();
        Error::new(&expression.span, format!("{what} must be from {least} to {most}, not {found}"))
    })
}
