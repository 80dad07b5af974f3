//! The constants of the protocol that carries the register map over a serial line.
//!
//! A frame is a row of 32-bit limbs, least significant byte first, between two [`FLAG`] bytes.
//!
//! | Frame | Limbs |
//! |---|---|
//! | Request | tag, header, the limbs to write, CRC-32 |
//! | Reply | tag, the limbs read, the number of accesses that succeeded, the complement of CRC-32 |
//!
//! The complement keeps either end from taking the echo of its own frame for the other's.

/// The line rate, unless a design chooses another. Bytes are 8N1, with no flow control.
pub const DEFAULT_BAUD: u32 = 115_200;
/// The shortest bit that the bridge can receive, in cycles of its clock.
pub const MIN_CYCLES_PER_BIT: u32 = 4;

/// Opens and closes a frame, and appears nowhere else.
pub const FLAG: u8 = 0x7e;
/// Within a frame, precedes a [`FLAG`] or an `ESCAPE` that has been changed by [`ESCAPE_MASK`].
pub const ESCAPE: u8 = 0x7d;
/// The bits that are inverted in the byte after an [`ESCAPE`].
pub const ESCAPE_MASK: u8 = 0x20;

/// The most limbs that one request reads or writes.
pub const MAX_BURST: usize = 32;
/// Where a header holds the number of limbs, less one. Its lowest bits hold the first address.
pub const COUNT_OFFSET: u32 = 24;
/// The bit of a header that is set for a write. Bits that have no meaning must be clear.
pub const WRITE_BIT: u32 = 31;

/// The checksum of a frame's limbs: that of Ethernet and zlib.
pub const CRC: crc::Algorithm<u32> = crc::CRC_32_ISO_HDLC;
