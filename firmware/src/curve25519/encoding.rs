//! Numbers as 32 little-endian bytes.

use ecc19_isa::Word;
use zeroize::Zeroizing;

/// Bit 255, in the last byte.
const TOP_BIT: u8 = 0x80;

pub fn to_word(bytes: &[u8; 32]) -> Word {
    let (limbs, _) = bytes.as_chunks();
    Word::from_fn(|i| limbs.get(i).map_or(0, |&limb| u32::from_le_bytes(limb)))
}

pub fn to_bytes(word: &Word) -> [u8; 32] {
    std::array::from_fn(|i| word.limbs()[i / 4].to_le_bytes()[i % 4])
}

pub fn halves(bytes: &[u8; 64]) -> [&[u8; 32]; 2] {
    let (halves, _) = bytes.as_chunks();
    [&halves[0], &halves[1]]
}

/// The scalar for these secret bytes: a multiple of 8 whose highest bit is 254.
pub fn clamp(bytes: &[u8; 32]) -> Word {
    let mut bytes = Zeroizing::new(*bytes);
    bytes[0] &= !7;
    bytes[31] = bytes[31] & !TOP_BIT | TOP_BIT >> 1;
    to_word(&bytes)
}

/// An Edwards point: y, with the lowest bit of x on top.
pub fn pack([x, y]: &[Word; 2]) -> [u8; 32] {
    let mut bytes = to_bytes(y);
    bytes[31] |= (to_bytes(x)[0] & 1) * TOP_BIT;
    bytes
}

/// The low 255 bits, and the top one.
pub fn unpack(mut bytes: [u8; 32]) -> [Word; 2] {
    let top = u32::from(bytes[31] & TOP_BIT != 0);
    bytes[31] &= !TOP_BIT;
    [to_word(&bytes), top.into()]
}
