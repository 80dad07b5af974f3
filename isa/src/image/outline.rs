//! All that a host needs of an image which a core holds already: no code and no constants.
//!
//! A preloaded core shows its image's outline, whose limbs `docs/image.md` describes.

use super::{
    CHECKSUM, HeaderField, ImageError, Layout, Needs, Symbol, SymbolKind, View, ensure,
    lower_terms,
    view::{Limbs, sizes, symbols, take, take_symbols, words},
};
use crate::{CodeAddress, DataAddress, Modulus, Word};

/// The first four bytes of every outline.
pub const OUTLINE_MAGIC: [u8; 4] = *b"\x89E1O";
/// The version of its format.
pub const OUTLINE_VERSION: u32 = 1;

/// An image's sizes, moduli and names, and the inputs that each entry reads.
#[derive(Clone, Copy, Debug)]
pub struct Outline<'a> {
    pub(super) needs: Needs,
    pub(super) layout: Layout,
    pub(super) checksum: u32,
    /// p, and then n.
    pub(super) moduli: Limbs<'a>,
    pub(super) reads: Reads<'a>,
    pub(super) symbols: Limbs<'a>,
}

/// What tells which inputs an entry reads.
#[derive(Clone, Copy, Debug)]
pub(super) enum Reads<'a> {
    Code(View<'a>),
    /// A set for each entry.
    Table(Limbs<'a>),
}

impl<'a> Outline<'a> {
    /// Checks the bytes that a preloaded core shows, and finds the parts.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, ImageError> {
        let (crc, mut rest) = bytes.as_chunks().0.split_last().ok_or(ImageError::NotAnImage)?;
        let is_intact = CHECKSUM.checksum(rest.as_flattened()).to_le_bytes() == *crc;
        let header = take(&mut rest, HeaderField::ALL.len() + 2)?;
        let limb = |position: usize| u32::from_le_bytes(header[position]);
        if header[HeaderField::Magic as usize] != OUTLINE_MAGIC {
            return Err(ImageError::NotAnImage);
        }
        let is_known = limb(HeaderField::Version as usize) == OUTLINE_VERSION;
        ensure(is_known, "its outline has a version that needs a newer release")?;
        if !is_intact {
            return Err(ImageError::Checksum);
        }

        let (mut needs, layout) = sizes(header)?;
        let [checksum, entries] = [0, 1].map(|place| limb(HeaderField::ALL.len() + place));
        let moduli = take(&mut rest, 2 * needs.precision.limbs())?;
        let p = moduli[..needs.precision.limbs()].iter().copied().map(u32::from_le_bytes);
        needs.polynomial = lower_terms(needs.field, needs.precision, p);
        let table = take(&mut rest, (entries as usize).saturating_mul(set_limbs(layout)))?;
        let (reads, symbols) = (Reads::Table(table), take_symbols(rest)?);
        let outline = Self { needs, layout, checksum, moduli, reads, symbols };
        ensure(outline.entries().count() == entries as usize, "it miscounts its entries")?;
        Ok(outline)
    }

    /// What the program needs of a core. An outline from bytes names no features.
    pub const fn needs(&self) -> Needs {
        self.needs
    }

    /// The regions of data memory.
    pub const fn layout(&self) -> Layout {
        self.layout
    }

    /// The image's checksum.
    pub const fn checksum(&self) -> u32 {
        self.checksum
    }

    /// p or n.
    pub fn modulus(&self, modulus: Modulus) -> Word {
        words(self.moduli, self.needs.precision).nth(modulus as usize).unwrap_or_default()
    }

    /// The names.
    pub fn symbols(&self) -> impl Iterator<Item = Symbol<'a>> + use<'a> {
        symbols(self.symbols)
    }

    /// Each entry's address, with a test of whether it reads an input.
    pub fn entries(&self) -> impl Iterator<Item = (CodeAddress, impl Fn(DataAddress) -> bool)> {
        let entries = self.symbols().filter(|symbol| symbol.kind == SymbolKind::Entry);
        entries.enumerate().map(|(number, Symbol { address, .. })| {
            let (footprint, table) = match self.reads {
                Reads::Code(image) => (Some(image.footprint(CodeAddress(address))), &[][..]),
                Reads::Table(table) => (None, table),
            };
            let Layout { constant_end, input_end, .. } = self.layout;
            let first = number * set_limbs(self.layout);
            let is_listed = move |place: u32| {
                let limb = table.get(first + (place / u32::BITS) as usize);
                limb.is_some_and(|&limb| u32::from_le_bytes(limb) >> (place % u32::BITS) & 1 == 1)
            };
            (CodeAddress(address), move |input: DataAddress| match &footprint {
                Some(footprint) => footprint.reads(input),
                None => {
                    (constant_end..input_end).contains(&input.0)
                        && is_listed(input.0 - constant_end)
                }
            })
        })
    }
}

#[cfg(feature = "alloc")]
impl View<'_> {
    /// The image's outline, as [`Outline::parse`] reads it.
    pub fn outline_bytes(&self) -> alloc::vec::Vec<u8> {
        use alloc::vec::Vec;

        let outline @ Outline { needs, layout, checksum, moduli, symbols, .. } = self.outline();
        let inputs: Vec<_> = (layout.constant_end..layout.input_end).map(DataAddress).collect();
        let mut body = Vec::from([checksum, outline.entries().count() as u32]);
        body.extend(moduli.iter().copied().map(u32::from_le_bytes));
        for (_, reads) in outline.entries() {
            body.extend(inputs.chunks(u32::BITS as usize).map(|inputs| {
                inputs.iter().rev().fold(0, |set, &input| set << 1 | u32::from(reads(input)))
            }));
        }
        body.extend(symbols.iter().copied().map(u32::from_le_bytes));
        super::codec::framed((OUTLINE_MAGIC, OUTLINE_VERSION), needs, layout, body)
    }
}

/// The limbs of a set of inputs.
const fn set_limbs(layout: Layout) -> usize {
    (layout.input_end - layout.constant_end).div_ceil(u32::BITS) as usize
}
