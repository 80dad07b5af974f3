//! Frames as `docs/serial.md` describes them, written without the driver's code.

use ecc19_isa::serial::{ESCAPE, ESCAPE_MASK, FLAG};

use crate::ZLIB_CRC;

/// The checksum of a request with these limbs. That of a reply is its complement.
pub fn checksum(limbs: &[u32]) -> u32 {
    ZLIB_CRC.checksum(&limbs.iter().flat_map(|limb| limb.to_le_bytes()).collect::<Vec<_>>())
}

/// `limbs` and `check`, escaped and between flags.
pub fn encode(limbs: &[u32], check: u32) -> Vec<u8> {
    let bytes = limbs.iter().copied().chain([check]).flat_map(u32::to_le_bytes);
    let escaped = bytes.flat_map(|byte| match byte {
        FLAG | ESCAPE => vec![ESCAPE, byte ^ ESCAPE_MASK],
        _ => vec![byte],
    });
    [FLAG].into_iter().chain(escaped).chain([FLAG]).collect()
}

/// For each flag in `stream`, the limbs before it and their check, if those are whole limbs.
pub fn decode(stream: &[u8]) -> impl Iterator<Item = (Vec<u32>, u32)> {
    stream.split_inclusive(|&byte| byte == FLAG).filter_map(|frame| {
        let mut bytes = frame.strip_suffix(&[FLAG])?.iter();
        let mut plain = Vec::new();
        while let Some(&byte) = bytes.next() {
            plain.push(if byte == ESCAPE { bytes.next()? ^ ESCAPE_MASK } else { byte });
        }
        let ([limbs @ .., check], []) = plain.as_chunks() else { return None };
        Some((limbs.iter().copied().map(u32::from_le_bytes).collect(), u32::from_le_bytes(*check)))
    })
}
