//! The built-in functions that take a word as the ports do: 32 bytes, the most significant first.

use ecc19_isa::{UNIT_BITS, UNIT_BYTES};
use num_bigint::{BigInt, Sign};
use sha2::{Digest, Sha256};

use super::value::Computed;

/// The word that starts with `text`, and goes on with zeros.
pub fn text(text: &str) -> Computed<BigInt> {
    if !text.is_ascii() {
        return Err("the text must be ASCII".into());
    }
    let padding = UNIT_BYTES.checked_sub(text.len()).ok_or_else(|| {
        format!("this text has {} characters, but a word holds {UNIT_BYTES}", text.len())
    })?;
    Ok(BigInt::from_bytes_be(Sign::Plus, text.as_bytes()) << (8 * padding))
}

/// The SHA-256 digest of `words`.
pub fn sha256(words: &[BigInt]) -> Computed<BigInt> {
    let mut bytes = Vec::new();
    for (word, position) in words.iter().zip(1..) {
        let (sign, digits) = word.to_bytes_be();
        if sign == Sign::Minus || digits.len() > UNIT_BYTES {
            return Err(format!(
                "argument {position} of `sha256` must be from 0 to 2**{UNIT_BITS} - 1"
            ));
        }
        bytes.resize(position * UNIT_BYTES - digits.len(), 0);
        bytes.extend(digits);
    }
    Ok(BigInt::from_bytes_be(Sign::Plus, &Sha256::digest(bytes)))
}
