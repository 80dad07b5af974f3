//! Numbers as bytes. Those of Ed25519 and X25519 are 32 little-endian ones.

use ecc19_isa::Word;
use zeroize::Zeroizing;

/// Bit 255, in the last byte.
const TOP_BIT: u8 = 0x80;

/// The number with these big-endian bytes.
///
/// # Panics
///
/// If no word has room for it.
pub fn word(bytes: &[u8]) -> Word {
    Word::from_be_bytes(bytes).expect("a word has room for the number")
}

/// The length of a public number.
pub fn bits(word: &Word) -> usize {
    let top = word.limbs().iter().rposition(|&limb| limb != 0);
    top.map_or(0, |top| 32 * top + word.limbs()[top].ilog2() as usize + 1)
}

/// The number with these little-endian bytes.
pub fn to_word(bytes: &[u8; 32]) -> Word {
    let (limbs, _) = bytes.as_chunks();
    Word::from_fn(|i| limbs.get(i).map_or(0, |&limb| u32::from_le_bytes(limb)))
}

/// The low bytes of a number, little-endian.
pub fn to_bytes(word: &Word) -> [u8; 32] {
    core::array::from_fn(|i| word.limbs()[i / 4].to_le_bytes()[i % 4])
}

/// The first 32 bytes, and the others.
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
