//! What explicit parameters have for GF(2^m) alone: the polynomial (ANSI X9.62), and the bit that
//! stands for y in a compressed generator (SEC 1, section 2.3.4).

use anyhow::{Context, Result, bail, ensure};
use der::{Any, Sequence, asn1::ObjectIdentifier};
use ecc19_isa::{BinaryField, Precision};
use num_bigint::BigUint;

const TRINOMIAL: ObjectIdentifier = ObjectIdentifier::new_unwrap("1.2.840.10045.1.2.3.2");
const PENTANOMIAL: ObjectIdentifier = ObjectIdentifier::new_unwrap("1.2.840.10045.1.2.3.3");
const MALFORMED: &str = "its curve's polynomial is malformed";

/// `Characteristic-two`.
#[derive(Sequence)]
struct Polynomial {
    degree: u32,
    basis: ObjectIdentifier,
    /// The exponents between 0 and the degree.
    middle: Any,
}

pub fn decode(parameters: &Any) -> Result<BigUint> {
    let Polynomial { degree, basis, middle } = parameters.decode_as().context(MALFORMED)?;
    let most = Precision::MAX.bits();
    ensure!(degree <= most, "its curve's field has more than {most} bits");
    let middle = match basis {
        TRINOMIAL => middle.decode_as().ok().map(|exponent: u32| vec![exponent]),
        PENTANOMIAL => middle.decode_as().ok().filter(|all: &Vec<u32>| all.len() == 3),
        _ => bail!("its curve's field is not in a polynomial basis"),
    };
    let exponents = [vec![0], middle.context(MALFORMED)?, vec![degree]].concat();
    ensure!(exponents.is_sorted_by(|low, high| low < high), MALFORMED);
    Ok(exponents.into_iter().map(|exponent| BigUint::ONE << exponent).sum())
}

pub fn encode(polynomial: &BigUint) -> Result<Any> {
    let degree = polynomial.bits() as u32 - 1;
    let middle: Vec<_> = (1..degree).filter(|&term| polynomial.bit(term.into())).collect();
    let (basis, middle) = match middle[..] {
        [exponent] => (TRINOMIAL, Any::encode_from(&exponent)?),
        [_, _, _] => (PENTANOMIAL, Any::encode_from(&middle)?),
        _ => bail!("a key file can only give a polynomial of three or five terms"),
    };
    Ok(Any::encode_from(&Polynomial { degree, basis, middle })?)
}

/// The lowest bit of y/x, which tells a point from its negative (x, x + y).
pub fn parity(field: &BinaryField, x: &BigUint, y: &BigUint) -> bool {
    field.multiply(y, &field.invert(x)).bit(0)
}

/// The y of this parity. With z = y/x the curve's equation is z² + z = x + a + b/x², and for an odd
/// m the half-trace of the right side solves it.
///
/// If there is no such point the result is wrong, and the assembler names the cause.
pub fn ordinate(field: &BinaryField, [a, b]: [&BigUint; 2], x: &BigUint, odd: bool) -> BigUint {
    let square = |element: &BigUint| field.multiply(element, element);
    let right = x ^ a ^ field.multiply(b, &square(&field.invert(x)));
    let mut z =
        (0..field.degree() / 2).fold(right.clone(), |sum, _| square(&square(&sum)) ^ &right);
    z.set_bit(0, odd);
    field.multiply(x, &z)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exponents_must_rise_to_a_degree_that_a_core_can_have() {
        for (degree, exponent, expected) in [
            (7, 1, Some(0b1000_0011u8)),
            (7, 0, None),
            (7, 7, None),
            (7, u32::MAX, None),
            (u32::MAX, 1, None),
        ] {
            let middle = Any::encode_from(&exponent).unwrap();
            let encoded = Any::encode_from(&Polynomial { degree, basis: TRINOMIAL, middle });
            assert_eq!(decode(&encoded.unwrap()).ok(), expected.map(BigUint::from));
        }
    }
}
