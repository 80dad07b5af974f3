//! The fields that a program computes in, and the constants that a core keeps for them.

use core::fmt;

/// The kind of field that a curve is defined over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldKind {
    /// The integers modulo an odd prime p.
    Prime = 1,
    /// GF(2^m). Its reduction polynomial stands in the place of p, and R is 1.
    Binary,
}

impl FieldKind {
    /// Every kind.
    pub const ALL: [Self; 2] = [Self::Prime, Self::Binary];

    /// The kind that `code` stands for in an image or a core's register.
    pub fn from_code(code: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|&kind| kind as u32 == code)
    }
}

impl fmt::Display for FieldKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Prime => "prime",
            Self::Binary => "binary",
        })
    }
}

/// One of a curve's two moduli.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Modulus {
    /// The prime of the coordinates' field.
    P,
    /// The order of the generator.
    N,
}

impl fmt::Display for Modulus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::P => "p",
            Self::N => "n",
        })
    }
}

/// The length from which a program's word size and R follow: that of the longer modulus, the degree
/// of a binary field, or that to which the program has widened its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Precision(u32);

impl Precision {
    /// The longest modulus.
    pub const MAX: Self = Self(521);
    /// The exponent of R is a multiple of this.
    pub const GRAIN_BITS: u32 = 64;

    /// The precision of moduli of `bits` bits, if the instruction set supports them.
    pub const fn new(bits: u32) -> Option<Self> {
        if 2 <= bits && bits <= Self::MAX.0 { Some(Self(bits)) } else { None }
    }

    /// The length of the longer modulus.
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// The length of a word: `bits` rounded up to whole bytes.
    pub const fn word_bits(self) -> u32 {
        self.0.next_multiple_of(8)
    }

    /// The exponent of the Montgomery radix R.
    pub const fn radix_bits(self) -> u32 {
        self.0.next_multiple_of(Self::GRAIN_BITS)
    }

    /// How many 64-bit grains R has. Latencies grow with this.
    pub const fn grains(self) -> u32 {
        self.radix_bits() / Self::GRAIN_BITS
    }

    /// How many 32-bit limbs a word takes in an image.
    pub const fn limbs(self) -> usize {
        (self.radix_bits() / u32::BITS) as usize
    }
}

/// A word that a core keeps outside its registers and its data memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// p.
    ModulusP,
    /// n.
    ModulusN,
    /// R² mod p.
    RSquaredP,
    /// R² mod n.
    RSquaredN,
    /// R⁻¹ mod p.
    RInverseP,
    /// R⁻¹ mod n.
    RInverseN,
    /// −p⁻¹ mod R.
    NegatedInverseP,
    /// −n⁻¹ mod R.
    NegatedInverseN,
    /// The private key.
    Key,
}

impl Slot {
    /// The slots that an image fills, in its order: all but the key.
    pub const OF_IMAGE: [Self; 8] = [
        Self::ModulusP,
        Self::ModulusN,
        Self::RSquaredP,
        Self::RSquaredN,
        Self::RInverseP,
        Self::RInverseN,
        Self::NegatedInverseP,
        Self::NegatedInverseN,
    ];
}
