//! What a ROM holds, by name.

use alloc::{string::String, vec, vec::Vec};
use core::fmt;

use ecc19_isa::{
    Image, Precision, Slot,
    image::{HeaderField, MAX_NAME_BYTES},
};

use crate::{Bus, Driver, Error, rom::WINDOW_LIMBS};

/// A symbol has its kind, its address and its length before its name.
const SYMBOL_HEAD_LIMBS: usize = 3;

/// One image of a ROM.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RomImage {
    /// Its place in the ROM.
    pub number: u32,
    /// The name of its curve, if this release can make that out.
    pub curve: Option<String>,
    /// The length of its file, in bytes.
    pub length: usize,
    /// Its checksum.
    pub checksum: u32,
}

impl fmt::Display for RomImage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let curve = self.curve.as_deref().unwrap_or("an image of another format");
        write!(f, "{curve} (checksum {:08x})", self.checksum)
    }
}

/// A core runs only the images of its ROM, and none of them will do. An engine gives this error as
/// [`EngineError::Backend`](ecc19_isa::EngineError::Backend).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NotInRom {
    /// The curve of the image that was wanted.
    pub curve: String,
    /// That image's checksum.
    pub checksum: u32,
    /// What the ROM holds.
    pub held: Vec<RomImage>,
}

impl fmt::Display for NotInRom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { curve, checksum, held } = self;
        write!(f, "the core runs only the images in its ROM, ")?;
        if held.iter().any(|image| image.curve.as_ref() == Some(curve)) {
            write!(f, "and this one for {curve} (checksum {checksum:08x}) is not among them")?;
        } else {
            write!(f, "and has none for {curve}")?;
        }
        write!(f, "; the ROM holds")?;
        for (image, joint) in held.iter().zip([" "].into_iter().chain(core::iter::repeat(", "))) {
            write!(f, "{joint}{image}")?;
        }
        if held.is_empty() { write!(f, " nothing") } else { Ok(()) }
    }
}

impl core::error::Error for NotInRom {}

impl<B: Bus> Driver<B> {
    /// Lists the ROM, of which it reads only a few limbs for each image. It takes the core over as
    /// [`read_rom`](Self::read_rom) does.
    pub fn list_rom(&mut self) -> Result<Vec<RomImage>, Error<B::Error>> {
        (0..self.rom_images()?).map(|number| self.describe(number)).collect()
    }

    /// The file of an image of the ROM.
    pub fn rom_file(&mut self, number: u32) -> Result<Vec<u8>, Error<B::Error>> {
        let mut buffer = vec![0; 4 * WINDOW_LIMBS];
        Ok(self.read_rom(number, &mut buffer)?.into())
    }

    /// The ROM's own image for the curve of `wanted`: of those with its name and moduli, the first
    /// that shares the most names of entries with it, and one at least.
    pub(crate) fn stand_in(
        &mut self,
        wanted: &Image,
        held: &[RomImage],
    ) -> Result<Option<Image>, Error<B::Error>> {
        let (mut best, mut most) = (None, 0);
        for listed in held.iter().filter(|it| it.curve.as_ref() == Some(&wanted.program().curve)) {
            // An image from a newer release may be one that this release cannot read.
            let Ok(own) = Image::from_bytes(&self.rom_file(listed.number)?) else { continue };
            let shared = own.entries().iter().filter(|it| wanted.footprint(&it.name).is_some());
            let shared = shared.count();
            if own.moduli() == wanted.moduli() && shared > most {
                (best, most) = (Some(own), shared);
            }
        }
        Ok(best)
    }

    fn describe(&mut self, number: u32) -> Result<RomImage, Error<B::Error>> {
        let mut header = [0; HeaderField::ALL.len()];
        self.read_rom_parts(number, [(0, &mut header)])?;
        let length = header[HeaderField::Length as usize] as usize;
        let last = (length / 4).checked_sub(1).ok_or(Error::GarbledRom(number))?;

        let first = first_symbol(&header).map_or(last, |first| first.min(last));
        let (mut symbol, mut checksum) = ([0; SYMBOL_HEAD_LIMBS + MAX_NAME_BYTES.div_ceil(4)], [0]);
        let count = symbol.len().min(last - first);
        let symbol = &mut symbol[..count];
        self.read_rom_parts(number, [(first, symbol), (last, &mut checksum)])?;
        Ok(RomImage { number, curve: name(symbol), length, checksum: checksum[0] })
    }
}

/// Where the symbols start, in limbs. The curve's comes first.
fn first_symbol(header: &[u32]) -> Option<usize> {
    let field = |field: HeaderField| header[field as usize] as usize;
    let limbs = Precision::new(header[HeaderField::Bits as usize])?.limbs();
    let words = field(HeaderField::ConstantEnd).checked_add(Slot::OF_IMAGE.len())?;
    words.checked_mul(limbs)?.checked_add(field(HeaderField::CodeEnd))?.checked_add(header.len())
}

/// A symbol's name, if it is fit to be shown.
fn name(symbol: &[u32]) -> Option<String> {
    let (&[_, _, length], limbs) = symbol.split_first_chunk::<SYMBOL_HEAD_LIMBS>()?;
    let bytes = limbs.iter().flat_map(|limb| limb.to_le_bytes()).take(length as usize);
    let name: String = bytes.take_while(u8::is_ascii_graphic).map(char::from).collect();
    (length > 0 && name.len() == length as usize).then_some(name)
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    #[test]
    fn an_empty_rom_is_said_to_hold_nothing() {
        let absence = NotInRom { curve: "P-256".into(), checksum: 1, held: Vec::new() };
        assert!(absence.to_string().ends_with("has none for P-256; the ROM holds nothing"));
    }
}
