//! The image format: a program, its curve's constants and its names, as one checksummed file.
//!
//! An image is a sequence of little-endian 32-bit limbs: header, slots, code, constants, symbols
//! and checksum. `docs/image.md` describes each. [`View`] reads an image in place, without an
//! allocator; [`Image`] owns one.

mod array;
#[cfg(feature = "alloc")]
mod codec;
mod footprint;
mod format;
#[cfg(feature = "alloc")]
mod moduli;
mod outline;
#[cfg(feature = "alloc")]
mod owned;
mod sets;
mod view;

pub use array::element;
#[cfg(feature = "alloc")]
pub use array::element_name;
pub use footprint::{Footprint, OPTIONAL_INPUT};
pub use format::Format;
#[cfg(feature = "alloc")]
pub use moduli::Moduli;
pub use outline::{OUTLINE_MAGIC, OUTLINE_VERSION, Outline};
#[cfg(feature = "alloc")]
pub use owned::{Entry, Image, Port, Program};
pub use view::{Symbol, View};

use crate::{Features, FieldKind, MAX_DATA_WORDS, Precision};

/// The first four bytes of every image. The first is not ASCII, so no source file starts alike.
pub const MAGIC: [u8; 4] = *b"\x89E19";
/// The longest name of a curve, an entry, an input or an output, in bytes.
pub const MAX_NAME_BYTES: usize = 255;

static CHECKSUM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// A limb of the header. The discriminant is its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeaderField {
    /// [`MAGIC`].
    Magic,
    /// The [`Format`].
    Version,
    /// The length of the whole image, in bytes.
    Length,
    /// The [`FieldKind`].
    Field,
    /// The [`Precision`].
    Bits,
    /// The number of instructions.
    CodeEnd,
    /// [`Layout::constant_end`].
    ConstantEnd,
    /// [`Layout::input_end`].
    InputEnd,
    /// [`Layout::scratch_end`].
    ScratchEnd,
    /// [`Layout::data_end`].
    DataEnd,
}

impl HeaderField {
    /// Every field, in order.
    pub const ALL: [Self; 10] = {
        use HeaderField::*;
        [Magic, Version, Length, Field, Bits, CodeEnd, ConstantEnd, InputEnd, ScratchEnd, DataEnd]
    };
}

/// What a symbol names. The discriminant is its code in an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolKind {
    /// The curve. Its address is 0.
    Curve = 1,
    /// An entry point.
    Entry,
    /// A public input.
    Input,
    /// A secret input.
    SecretInput,
    /// An output.
    Output,
}

impl SymbolKind {
    /// Every kind, in order.
    pub const ALL: [Self; 5] =
        [Self::Curve, Self::Entry, Self::Input, Self::SecretInput, Self::Output];
}

/// The four regions of data memory: constants, inputs, scratch words and outputs, in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// Where constants end and inputs begin.
    pub constant_end: u32,
    /// Where inputs end and scratch words begin.
    pub input_end: u32,
    /// Where scratch words end and outputs begin.
    pub scratch_end: u32,
    /// Where outputs end.
    pub data_end: u32,
}

impl Layout {
    fn is_valid(self) -> bool {
        [self.constant_end, self.input_end, self.scratch_end, self.data_end, MAX_DATA_WORDS]
            .is_sorted()
    }
}

/// What a program needs of a core.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Needs {
    /// The kind of field.
    pub field: FieldKind,
    /// In a binary field, the terms of the polynomial below its leading one; else 0.
    pub polynomial: u128,
    /// The features of its instructions. An image does not store them: they follow from its code.
    pub features: Features,
    /// The length of the longer modulus, or of widened words.
    pub precision: Precision,
    /// The number of instructions.
    pub code_words: u32,
    /// The number of data words.
    pub data_words: u32,
}

/// Why bytes, or a program, do not make an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImageError {
    /// The magic number is missing.
    #[error("not an ecc19 image")]
    NotAnImage,
    /// The format is one that this release does not know.
    #[error(
        "the image has format version {0}, but this release reads versions 1 to {latest}; \
         a newer format needs a newer release",
        latest = Format::LATEST as u32
    )]
    Version(u32),
    /// Bytes are missing at the end, or were added.
    #[error("the image is damaged: with {0} bytes, it is cut short or has bytes added")]
    Length(usize),
    /// The bytes have changed since they were written.
    #[error("the image is damaged: its checksum does not match")]
    Checksum,
    /// The parts contradict each other or the instruction set's limits.
    #[error("the image is malformed: {0}")]
    Malformed(&'static str),
}

/// [`Needs::polynomial`], from the limbs of p.
fn lower_terms(field: FieldKind, precision: Precision, p: impl Iterator<Item = u32>) -> u128 {
    let low: u128 =
        (0..u128::BITS).step_by(32).zip(p).map(|(shift, limb)| u128::from(limb) << shift).sum();
    match field {
        FieldKind::Prime => 0,
        FieldKind::Binary => low & !1u128.unbounded_shl(precision.bits()),
    }
}

/// Refuses an image in which `condition` does not hold.
fn ensure(condition: bool, fault: &'static str) -> Result<(), ImageError> {
    if condition { Ok(()) } else { Err(ImageError::Malformed(fault)) }
}
