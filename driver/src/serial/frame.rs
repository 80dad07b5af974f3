//! Requests and replies as bytes. Nothing here does I/O; [`ecc19_isa::serial`] gives the layout.

use std::vec::Vec;

use crc::Crc;
use ecc19_isa::{
    registers::ADDRESS_BITS,
    serial::{COUNT_OFFSET, CRC, ESCAPE, ESCAPE_MASK, FLAG, MAX_BURST, WRITE_BIT},
};
use zeroize::Zeroizing;

/// The length of a frame with a full burst in which every byte is escaped, with its flags.
pub const MAX_FRAME_BYTES: usize = 2 * 4 * (MAX_BURST + 3) + 2;

const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC);

/// What a request does at consecutive addresses.
#[derive(Clone, Copy)]
pub enum Burst<'a> {
    /// Reads this many limbs.
    Read(usize),
    /// Writes these limbs.
    Write(&'a [u32]),
}

impl Burst<'_> {
    /// The number of accesses.
    pub const fn count(self) -> usize {
        match self {
            Self::Read(count) => count,
            Self::Write(limbs) => limbs.len(),
        }
    }
}

/// What the bridge answered.
pub struct Reply {
    /// The request's tag.
    pub tag: u32,
    /// The limbs that were read.
    pub limbs: Zeroizing<Vec<u32>>,
    /// The number of accesses before the first that the core refused.
    pub succeeded: usize,
}

impl Reply {
    /// Whether the bridge could have answered `burst` like this.
    pub fn suits(&self, burst: Burst<'_>) -> bool {
        let read = if matches!(burst, Burst::Read(_)) { self.succeeded } else { 0 };
        self.succeeded <= burst.count() && self.limbs.len() == read
    }
}

/// A request with its flags, or `None` if a header cannot hold the address or the count.
pub fn encode_request(tag: u32, address: u32, burst: Burst<'_>) -> Option<Zeroizing<Vec<u8>>> {
    let last = burst.count().checked_sub(1).filter(|&last| last < MAX_BURST)? as u32;
    if address.checked_add(4 * last)? >> ADDRESS_BITS != 0 {
        return None;
    }
    let (write, data) = match burst {
        Burst::Read(_) => (0, &[][..]),
        Burst::Write(data) => (1, data),
    };
    let head = [tag, write << WRITE_BIT | last << COUNT_OFFSET | address];
    let limbs = head.iter().chain(data);

    // The vector never grows, which would leave a copy of a key behind.
    let mut frame = Zeroizing::new(Vec::with_capacity(MAX_FRAME_BYTES));
    frame.push(FLAG);
    for byte in limbs.clone().chain([&checksum(limbs)]).flat_map(|limb| limb.to_le_bytes()) {
        match byte {
            FLAG | ESCAPE => frame.extend([ESCAPE, byte ^ ESCAPE_MASK]),
            _ => frame.push(byte),
        }
    }
    frame.push(FLAG);
    Some(frame)
}

/// The reply in the bytes between two flags, or `None` if they are anything else.
pub fn parse_reply(frame: &[u8]) -> Option<Reply> {
    if frame.len() > MAX_FRAME_BYTES {
        return None;
    }
    let bytes = unescape(frame)?;
    let (limbs, []) = bytes.as_chunks() else { return None };
    let limbs: Zeroizing<Vec<u32>> =
        Zeroizing::new(limbs.iter().copied().map(u32::from_le_bytes).collect());
    let [tag, ref data @ .., succeeded, check] = limbs[..] else { return None };
    (check == !checksum(&limbs[..limbs.len() - 1])).then(|| Reply {
        tag,
        limbs: Zeroizing::new(data.to_vec()),
        succeeded: succeeded as usize,
    })
}

fn unescape(frame: &[u8]) -> Option<Zeroizing<Vec<u8>>> {
    let mut plain = Zeroizing::new(Vec::with_capacity(frame.len()));
    let mut bytes = frame.iter();
    while let Some(&byte) = bytes.next() {
        plain.push(if byte == ESCAPE { bytes.next()? ^ ESCAPE_MASK } else { byte });
    }
    Some(plain)
}

fn checksum<'a>(limbs: impl IntoIterator<Item = &'a u32>) -> u32 {
    let mut digest = CHECKSUM.digest();
    limbs.into_iter().for_each(|limb| digest.update(&limb.to_le_bytes()));
    digest.finalize()
}

#[cfg(test)]
mod tests {
    use super::*;

    // The example in the manual. Python's `zlib.crc32` gave the checksums.
    const REQUEST: &[u8] = b"\x7e\x7d\x5e\x00\x00\x00\x00\x00\x00\x00\xcb\x5c\xf8\xdc\x7e";
    const REPLY: &[u8] =
        b"\x7e\x7d\x5e\x00\x00\x00\x39\x31\x43\x45\x01\x00\x00\x00\x54\x45\xa4\x7c\x7e";

    fn inside(frame: &[u8]) -> &[u8] {
        &frame[1..frame.len() - 1]
    }

    #[test]
    fn the_identity_is_read_as_the_manual_shows() {
        assert_eq!(**encode_request(0x7e, 0, Burst::Read(1)).unwrap(), *REQUEST);
        let reply = parse_reply(inside(REPLY)).unwrap();
        assert_eq!((reply.tag, &reply.limbs[..], reply.succeeded), (0x7e, &[0x4543_3139][..], 1));
        assert!(reply.suits(Burst::Read(1)) && reply.suits(Burst::Read(2)));
        assert!(!reply.suits(Burst::Write(&[0])));
    }

    #[test]
    fn neither_a_damaged_reply_nor_an_echo_is_a_reply() {
        let reply = inside(REPLY);
        for position in 0..reply.len() {
            let (before, after) = (&reply[..position], &reply[position + 1..]);
            assert!(parse_reply(before).is_none());
            assert!(parse_reply(&[before, after].concat()).is_none());
            for byte in (0..=u8::MAX).filter(|&byte| byte != reply[position]) {
                assert!(parse_reply(&[before, &[byte], after].concat()).is_none());
            }
        }
        assert!(parse_reply(inside(REQUEST)).is_none());
    }

    #[test]
    fn a_burst_that_no_header_can_hold_is_not_encoded() {
        let last = (1 << ADDRESS_BITS) - 4;
        for (address, count) in [(0, 0), (0, MAX_BURST + 1), (last, 2), (u32::MAX, 2)] {
            assert!(encode_request(0, address, Burst::Read(count)).is_none());
        }
        assert!(encode_request(0, last, Burst::Read(1)).is_some());
    }
}
