//! The value of a register or a data word, as it passes between a host and an engine.

use core::{cmp::Ordering, fmt};

use zeroize::{Zeroize, ZeroizeOnDrop};

use crate::Precision;

/// An unsigned integer wide enough for any curve. It may hold a secret, so it needs no allocator,
/// compares without an early exit, and is zeroized when dropped.
#[derive(Clone, Default)]
pub struct Word([u32; Self::LIMBS]);

impl Word {
    /// The number of 32-bit limbs.
    pub const LIMBS: usize = Precision::MAX.limbs();
    /// The number of bytes.
    pub const BYTES: usize = 4 * Self::LIMBS;

    /// The word whose limb `i`, counted from the least significant, is `limb(i)`.
    pub fn from_fn(limb: impl FnMut(usize) -> u32) -> Self {
        Self(core::array::from_fn(limb))
    }

    /// The word with these big-endian bytes, or `None` if their value is too large.
    pub fn from_be_bytes(bytes: &[u8]) -> Option<Self> {
        let (excess, bytes) = bytes.split_at(bytes.len().saturating_sub(Self::BYTES));
        let mut word = Self::default();
        for (position, &byte) in bytes.iter().rev().enumerate() {
            word.0[position / 4] |= u32::from(byte) << (8 * (position % 4));
        }
        excess.iter().all(|&byte| byte == 0).then_some(word)
    }

    /// Fills `bytes` with as many of the word's low bytes, big-endian.
    pub fn write_be_bytes(&self, bytes: &mut [u8]) {
        for (position, byte) in bytes.iter_mut().rev().enumerate() {
            *byte = self.0.get(position / 4).map_or(0, |limb| limb.to_le_bytes()[position % 4]);
        }
    }

    /// The limbs, least significant first.
    pub const fn limbs(&self) -> &[u32; Self::LIMBS] {
        &self.0
    }

    /// The limbs, least significant first, to be filled in place.
    pub const fn limbs_mut(&mut self) -> &mut [u32; Self::LIMBS] {
        &mut self.0
    }

    /// Whether the value is below 2^`bits`.
    pub fn fits(&self, bits: u32) -> bool {
        let excess = (0..).step_by(32).zip(&self.0).fold(0, |excess, (offset, limb)| {
            excess | limb.checked_shr(bits.saturating_sub(offset)).unwrap_or(0)
        });
        excess == 0
    }

    /// Whether subtracting `other` borrows.
    fn is_below(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(false, |borrow, (a, &b)| a.borrowing_sub(b, borrow).1)
    }
}

impl Ord for Word {
    fn cmp(&self, other: &Self) -> Ordering {
        other.is_below(self).cmp(&self.is_below(other))
    }
}

impl PartialOrd for Word {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Word {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Word {}

impl From<u32> for Word {
    fn from(value: u32) -> Self {
        Self::from_fn(|limb| if limb == 0 { value } else { 0 })
    }
}

impl Drop for Word {
    fn drop(&mut self) {
        self.0.zeroize();
    }
}

impl ZeroizeOnDrop for Word {}

/// Hexadecimal without leading zeros; `{:#x}` adds `0x`.
impl fmt::LowerHex for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let top = self.0.iter().rposition(|&limb| limb != 0).unwrap_or(0);
        write!(f, "{}{:x}", if f.alternate() { "0x" } else { "" }, self.0[top])?;
        self.0[..top].iter().rev().try_for_each(|limb| write!(f, "{limb:08x}"))
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:#x}")
    }
}

#[cfg(feature = "alloc")]
impl Word {
    /// The word with this value, or `None` if it is too large.
    pub fn from_biguint(value: &num_bigint::BigUint) -> Option<Self> {
        let mut limbs = value.iter_u32_digits();
        (limbs.len() <= Self::LIMBS).then(|| Self::from_fn(|_| limbs.next().unwrap_or(0)))
    }

    /// The value as a big integer, which is not zeroized.
    pub fn to_biguint(&self) -> num_bigint::BigUint {
        num_bigint::BigUint::from_slice(&self.0)
    }
}
