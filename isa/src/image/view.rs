//! Reading an image in place.

use super::{
    CHECKSUM, Footprint, Format, HeaderField, ImageError, Layout, MAGIC, Needs, SymbolKind, ensure,
    footprint, lower_terms,
    outline::{Outline, Reads},
};
use crate::{CodeAddress, Features, FieldKind, MAX_CODE_WORDS, Precision, Slot, UNIT_BITS, Word};

pub(super) type Limbs<'a> = &'a [[u8; 4]];

/// The first limbs of every image of a format.
const fn opening(format: Format) -> [[u8; 4]; 2] {
    [MAGIC, (format as u32).to_le_bytes()]
}

/// An image whose checksum and framing have been checked, borrowed from its bytes.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    format: Format,
    needs: Needs,
    layout: Layout,
    slots: Limbs<'a>,
    code: Limbs<'a>,
    constants: Limbs<'a>,
    symbols: Limbs<'a>,
    checksum: u32,
}

/// A name in an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol<'a> {
    /// What it names.
    pub kind: SymbolKind,
    /// A code address for an entry, a data address for an input or an output.
    pub address: u32,
    /// The name.
    pub name: &'a str,
}

impl<'a> View<'a> {
    /// Checks `bytes` and finds the parts.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, ImageError> {
        let (format, header, mut rest, checksum) = verified_parts(bytes)?;
        let (mut needs, layout) = sizes(header)?;
        let words = (needs.field, needs.precision.word_bits());
        ensure(
            format == Format::One || words == (FieldKind::Prime, UNIT_BITS),
            "format 2 needs a prime field and 256-bit words",
        )?;

        let limbs = needs.precision.limbs();
        let slots = take(&mut rest, Slot::OF_IMAGE.len() * limbs)?;
        let p = slots[..limbs].iter().copied().map(u32::from_le_bytes);
        needs.polynomial = lower_terms(needs.field, needs.precision, p);
        let code = take(&mut rest, needs.code_words as usize)?;
        let words = code.iter().copied().map(u32::from_le_bytes);
        needs.features = Features::of_code(words.filter_map(|it| format.decode(it, needs.field)));
        let constants = take(&mut rest, layout.constant_end as usize * limbs)?;
        let symbols = take_symbols(rest)?;
        Ok(Self { format, needs, layout, slots, code, constants, symbols, checksum })
    }

    /// The version of the file.
    pub const fn format(&self) -> Format {
        self.format
    }

    /// What the program needs of a core.
    pub const fn needs(&self) -> Needs {
        self.needs
    }

    /// The regions of data memory.
    pub const fn layout(&self) -> Layout {
        self.layout
    }

    /// The checksum.
    pub const fn checksum(&self) -> u32 {
        self.checksum
    }

    /// The length of the file, in bytes.
    pub const fn length(&self) -> usize {
        let body = self.slots.len() + self.code.len() + self.constants.len() + self.symbols.len();
        4 * (HeaderField::ALL.len() + body + 1)
    }

    /// The curve's constants.
    pub fn slots(&self) -> impl Iterator<Item = (Slot, Word)> + use<'a> {
        Slot::OF_IMAGE.into_iter().zip(words(self.slots, self.needs.precision))
    }

    /// The instructions, from address 0.
    pub fn code(&self) -> impl Iterator<Item = u32> + use<'a> {
        self.code.iter().copied().map(u32::from_le_bytes)
    }

    /// The constants, from data address 0.
    pub fn constants(&self) -> impl Iterator<Item = Word> + use<'a> {
        words(self.constants, self.needs.precision)
    }

    /// The names.
    pub fn symbols(&self) -> impl Iterator<Item = Symbol<'a>> + use<'a> {
        symbols(self.symbols)
    }

    /// What a run from `entry` may touch. Each call walks the code, on about 2.5 KiB of stack.
    pub fn footprint(&self, entry: CodeAddress) -> Footprint {
        let array_end = |address| {
            let is_port =
                |it: &Symbol<'_>| !matches!(it.kind, SymbolKind::Curve | SymbolKind::Entry);
            super::array::end(
                self.symbols().filter(is_port).map(|it| (it.address, it.name)),
                address,
            )
        };
        let fetch = |address: usize| {
            let word = u32::from_le_bytes(*self.code.get(address)?);
            self.format.decode(word, self.needs.field).map(footprint::decoded)
        };
        Footprint::of(entry, self.layout, fetch, &array_end)
    }

    /// What a host needs of the image once a core holds it.
    pub fn outline(&self) -> Outline<'a> {
        let Self { needs, layout, checksum, symbols, .. } = *self;
        let moduli = &self.slots[..2 * needs.precision.limbs()];
        Outline { needs, layout, checksum, moduli, reads: Reads::Code(*self), symbols }
    }
}

/// What a header says. It says nothing of features, or of a polynomial.
pub(super) fn sizes(header: Limbs<'_>) -> Result<(Needs, Layout), ImageError> {
    let field = |field: HeaderField| u32::from_le_bytes(header[field as usize]);
    let layout = Layout {
        constant_end: field(HeaderField::ConstantEnd),
        input_end: field(HeaderField::InputEnd),
        scratch_end: field(HeaderField::ScratchEnd),
        data_end: field(HeaderField::DataEnd),
    };
    let needs = Needs {
        polynomial: 0,
        features: Features::NONE,
        field: FieldKind::from_code(field(HeaderField::Field))
            .ok_or(ImageError::Malformed("its kind of field is unknown"))?,
        precision: Precision::new(field(HeaderField::Bits))
            .ok_or(ImageError::Malformed("its moduli have an unsupported length"))?,
        code_words: field(HeaderField::CodeEnd),
        data_words: layout.data_end,
    };
    ensure(needs.code_words <= MAX_CODE_WORDS, "it has too many instructions")?;
    ensure(layout.is_valid(), "its data regions are out of order or too large")?;
    Ok((needs, layout))
}

pub(super) fn words(limbs: Limbs<'_>, precision: Precision) -> impl Iterator<Item = Word> {
    let word = |limbs: Limbs<'_>| {
        Word::from_fn(|index| limbs.get(index).copied().map_or(0, u32::from_le_bytes))
    };
    limbs.chunks(precision.limbs()).map(word)
}

pub(super) fn symbols(mut limbs: Limbs<'_>) -> impl Iterator<Item = Symbol<'_>> {
    core::iter::from_fn(move || take_symbol(&mut limbs).ok())
}

/// `limbs`, if they are whole symbols.
pub(super) fn take_symbols(limbs: Limbs<'_>) -> Result<Limbs<'_>, ImageError> {
    let mut rest = limbs;
    while !rest.is_empty() {
        take_symbol(&mut rest)?;
    }
    Ok(limbs)
}

/// The format, header, body and checksum of an image whose version, length and checksum are right.
fn verified_parts(bytes: &[u8]) -> Result<(Format, Limbs<'_>, Limbs<'_>, u32), ImageError> {
    if !resembles_an_image(bytes) {
        return Err(ImageError::NotAnImage);
    }
    let wrong_length = ImageError::Length(bytes.len());
    let (limbs, stray) = bytes.as_chunks::<4>();
    let (checksum, content) = limbs.split_last().ok_or(wrong_length)?;
    let (header, body) = content.split_at_checked(HeaderField::ALL.len()).ok_or(wrong_length)?;
    let field = |field: HeaderField| u32::from_le_bytes(header[field as usize]);
    let checksum = u32::from_le_bytes(*checksum);

    // If the checksum suits a known format's opening, then any other opening is damage.
    let (found, rest) = content.split_at(opening(Format::One).len());
    let intact = Format::ALL.into_iter().find(|&format| {
        let mut digest = CHECKSUM.digest();
        digest.update(opening(format).as_flattened());
        digest.update(rest.as_flattened());
        digest.finalize() == checksum
    });
    let version = field(HeaderField::Version);
    if intact.is_none() && Format::ALL.iter().all(|&format| format as u32 != version) {
        return Err(ImageError::Version(version));
    }
    if !stray.is_empty() || field(HeaderField::Length) as usize != bytes.len() {
        return Err(wrong_length);
    }
    let format = intact.filter(|&format| found == opening(format)).ok_or(ImageError::Checksum)?;
    Ok((format, header, body, checksum))
}

/// Whether `bytes` start as an image does, even one that is cut or has a byte changed. No text does.
fn resembles_an_image(bytes: &[u8]) -> bool {
    let resembles = |opening: &[u8]| {
        let changed = bytes.iter().zip(opening).filter(|(found, expected)| found != expected);
        !bytes.is_empty() && changed.count() <= usize::from(bytes.len() >= opening.len())
    };
    bytes.starts_with(&MAGIC) || Format::ALL.iter().any(|&it| resembles(opening(it).as_flattened()))
}

pub(super) fn take<'a>(rest: &mut Limbs<'a>, count: usize) -> Result<Limbs<'a>, ImageError> {
    rest.split_off(..count).ok_or(ImageError::Malformed("a part runs past its end"))
}

fn take_symbol<'a>(rest: &mut Limbs<'a>) -> Result<Symbol<'a>, ImageError> {
    let head = take(rest, 3)?;
    let [code, address, length] = [0, 1, 2].map(|index| u32::from_le_bytes(head[index]));
    let padded = take(rest, length.div_ceil(4) as usize)?.as_flattened();
    let kind = SymbolKind::ALL.into_iter().find(|&kind| kind as u32 == code);
    Ok(Symbol {
        kind: kind.ok_or(ImageError::Malformed("a symbol's kind is unknown"))?,
        address,
        name: str::from_utf8(&padded[..length as usize])
            .map_err(|_| ImageError::Malformed("a name is not UTF-8"))?,
    })
}
