//! The host's side of Ed448 (RFC 8032) and X448 (RFC 7748), whose numbers are little-endian. It
//! hashes, clamps and packs sign bits; the core does the rest.

pub mod ed448;
pub mod x448;

use ecc19_isa::Word;
use zeroize::Zeroizing;

/// The bytes of one of the core's words.
const WORD_BYTES: usize = 56;

/// The number with these bytes, which are no more than a word's.
fn to_word(bytes: &[u8]) -> Word {
    let byte = |place| bytes.get(place).copied().unwrap_or(0);
    Word::from_fn(|limb| u32::from_le_bytes(std::array::from_fn(|i| byte(4 * limb + i))))
}

fn to_bytes(word: &Word) -> [u8; WORD_BYTES] {
    std::array::from_fn(|i| word.limbs()[i / 4].to_le_bytes()[i % 4])
}

/// The scalar for a word of secret bytes: a multiple of 4 whose highest bit is 447.
fn clamp(bytes: &[u8]) -> Word {
    let mut bytes = Zeroizing::new(bytes[..WORD_BYTES].to_vec());
    bytes[0] &= !3;
    bytes[WORD_BYTES - 1] |= 0x80;
    to_word(&bytes)
}
