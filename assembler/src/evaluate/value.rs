//! The values of expressions, and the operators on them.

use std::fmt;

use ecc19_isa::{Modulus, REGISTER_COUNT, Reg};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Euclid, Signed, ToPrimitive, Zero};

use crate::{
    limits::{MAX_INTEGER_BITS, integer_too_large},
    parse::ast::{Binary, Unary},
};

/// A result, or a message to which the caller adds the place.
pub type Computed<T> = Result<T, String>;

/// What an integer counts. Kinds catch a register, a label or data used in another's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    Register,
    /// A register that the scheduler is yet to choose. The integer is its index in the program.
    Temporary,
    Code,
    Data,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Number => "a number",
            Self::Register => "a register",
            Self::Temporary => "a temporary",
            Self::Code => "a code address",
            Self::Data => "a data address",
        })
    }
}

#[derive(Clone, Debug)]
pub struct Value {
    pub kind: Kind,
    pub integer: BigInt,
    /// The modulus, if this is a result of `mont` or `mont_n`, or arithmetic on one.
    pub montgomery: Option<Modulus>,
}

impl Value {
    pub fn number(integer: impl Into<BigInt>) -> Self {
        Self::of(Kind::Number, integer)
    }

    pub fn of(kind: Kind, integer: impl Into<BigInt>) -> Self {
        Self { kind, integer: integer.into(), montgomery: None }
    }

    pub fn new(kind: Kind, integer: impl Into<BigInt>) -> Computed<Self> {
        let value = Self::of(kind, integer);
        if kind == Kind::Register && value.register().is_none() {
            return Err(no_such_register());
        }
        Ok(value)
    }

    pub fn register(&self) -> Option<Reg> {
        self.integer.to_usize().and_then(Reg::new).filter(|_| self.kind == Kind::Register)
    }

    pub fn unary(self, operator: Unary) -> Self {
        let montgomery =
            self.montgomery.filter(|_| matches!(operator, Unary::Plus | Unary::Negate));
        let result = Self::number(match operator {
            Unary::Plus => self.integer,
            Unary::Negate => -self.integer,
            Unary::Not => self.integer.is_zero().into(),
            Unary::Complement => !self.integer,
        });
        Self { montgomery, ..result }
    }

    pub fn binary(self, operator: Binary, other: Self) -> Computed<Self> {
        let kind = result_kind(operator, self.kind, other.kind).ok_or_else(|| {
            format!("this operator does not take {} and {}", self.kind, other.kind)
        })?;
        let is_linear = matches!(
            operator,
            Binary::Add | Binary::Subtract | Binary::Multiply | Binary::Remainder
        );
        let montgomery = self.montgomery.or(other.montgomery).filter(|_| is_linear);
        Ok(Self {
            montgomery,
            ..Self::new(kind, arithmetic(operator, self.integer, other.integer)?)?
        })
    }
}

/// Registers and addresses can be offset, compared and subtracted from their like. Addresses can
/// also be taken apart, but a multiple of one means nothing.
fn result_kind(operator: Binary, left: Kind, right: Kind) -> Option<Kind> {
    use Binary::*;
    match (operator, left, right) {
        (_, Kind::Number, Kind::Number) => Some(Kind::Number),
        (_, Kind::Temporary, _) | (_, _, Kind::Temporary) => None,
        (Add | Subtract, kind, Kind::Number) | (Add, Kind::Number, kind) => Some(kind),
        (Add | Multiply | Power, ..) => None,
        (Subtract | Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual, ..)
            if left == right =>
        {
            Some(Kind::Number)
        }
        (_, Kind::Register, _) | (_, _, Kind::Register) => None,
        _ => {
            (left == right || left == Kind::Number || right == Kind::Number).then_some(Kind::Number)
        }
    }
}

fn arithmetic(operator: Binary, x: BigInt, y: BigInt) -> Computed<BigInt> {
    Ok(match operator {
        Binary::Or => (!x.is_zero() || !y.is_zero()).into(),
        Binary::And => (!x.is_zero() && !y.is_zero()).into(),
        Binary::BitOr => x | y,
        Binary::BitXor => x ^ y,
        Binary::BitAnd => x & y,
        Binary::Equal => (x == y).into(),
        Binary::NotEqual => (x != y).into(),
        Binary::Less => (x < y).into(),
        Binary::LessOrEqual => (x <= y).into(),
        Binary::Greater => (x > y).into(),
        Binary::GreaterOrEqual => (x >= y).into(),
        Binary::ShiftLeft => x << saturated(&y, "shift")?,
        Binary::ShiftRight => x >> saturated(&y, "shift")?,
        Binary::Add => x + y,
        Binary::Subtract => x - y,
        Binary::Multiply => x * y,
        Binary::Divide => x.div_floor(divisor(&y)?),
        Binary::Remainder => x.rem_euclid(divisor(&y)?),
        Binary::Power => power(&x, &y)?,
    })
}

pub fn divisor(y: &BigInt) -> Computed<&BigInt> {
    if y.is_zero() { Err("division by zero".into()) } else { Ok(y) }
}

pub fn no_such_register() -> String {
    format!("the registers are r0 to r{}", REGISTER_COUNT - 1)
}

/// A shift or an exponent, cut down to where a larger one has the same result or is refused alike.
fn saturated(count: &BigInt, what: &str) -> Computed<u32> {
    if count.is_negative() {
        return Err(format!("the {what} is negative"));
    }
    // The powers of −1 depend on the parity.
    let most = MAX_INTEGER_BITS.next_multiple_of(2) as u32 + u32::from(count.is_odd());
    Ok(count.to_u32().map_or(most, |count| count.min(most)))
}

fn power(base: &BigInt, exponent: &BigInt) -> Computed<BigInt> {
    let exponent = saturated(exponent, "exponent")?;
    if base.bits().saturating_sub(1) * u64::from(exponent) >= MAX_INTEGER_BITS {
        return Err(integer_too_large());
    }
    Ok(base.pow(exponent))
}
