//! Word logic, and words as the units see them.

use ecc19_isa::{Logic, UNIT_BITS};
use num_bigint::BigUint;

use crate::Block;

/// The new value of rd.
pub fn apply(logic: Logic, rd: &BigUint, a: &BigUint) -> BigUint {
    let radix = BigUint::from(1u8) << UNIT_BITS;
    match logic {
        Logic::Xor => rd ^ a,
        Logic::And => rd & a,
        Logic::Sum => (rd + a) % radix,
        Logic::Difference => (rd + &radix - a) % radix,
        Logic::ShiftLeft(bits) => (a << bits) % radix,
        Logic::ShiftRight(bits) => a >> bits,
        Logic::Reverse => BigUint::from_bytes_le(&to_block(a)),
    }
}

pub fn to_block(word: &BigUint) -> Block {
    let mut block = Block::default();
    block.iter_mut().rev().zip(word.to_bytes_le()).for_each(|(place, byte)| *place = byte);
    block
}
