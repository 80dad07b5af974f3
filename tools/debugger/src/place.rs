//! What can be printed or watched, and how its value is written.

use std::{ops::Range, str::FromStr};

use ecc19_assembler::Meaning;
use ecc19_emulator::Run;
use ecc19_isa::{DataAddress, FieldKind, Modulus, Reg, image::Moduli};
use num_bigint::BigUint;

use crate::{
    command::number,
    error::{Error, Result},
    map::{Map, Position},
};

/// A part of the machine's state.
#[derive(Clone, Copy)]
pub enum Place {
    Register(Reg),
    Word(DataAddress),
    Flag,
    Index,
    Pointer,
    Pc,
}

impl Place {
    /// The places that are narrower than a word, by name.
    pub const NARROW: [(&str, Self); 4] =
        [("flag", Self::Flag), ("X", Self::Index), ("pointer", Self::Pointer), ("pc", Self::Pc)];

    /// The place that `text` names at `position`. The program's names hide the machine's, which
    /// `$` reaches.
    pub fn named(text: &str, map: &Map, position: Position) -> Result<Self> {
        let (name, index) = match text.strip_suffix(']').and_then(|rest| rest.split_once('[')) {
            Some((name, index)) => (name.trim(), Some(number(index).ok_or(Error::Index)?)),
            None => (text, None),
        };
        let bare = name.strip_prefix('$').unwrap_or(name).to_lowercase();
        let place = match map.meaning(name, position) {
            Some(Meaning::Data(words)) => {
                return Self::word(name, words.start.0..words.end.0, index);
            }
            Some(Meaning::Register(register)) => Self::Register(register),
            Some(Meaning::Temporary) => return Err(Error::Vacant(name.into())),
            _ if bare == "data" => return Self::word(name, 0..map.image.layout().data_end, index),
            _ => Self::of_machine(&bare)
                // `x` is a usual name for a coordinate, so out of its scope it must not mean the index.
                .filter(|_| name != "x")
                .ok_or_else(|| Error::UnknownName(name.into()))?,
        };
        if index.is_some() {
            return Err(Error::UnwantedIndex(name.into()));
        }
        Ok(place)
    }

    fn of_machine(name: &str) -> Option<Self> {
        let narrow = Self::NARROW.into_iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
        let digits = name.strip_prefix('r').filter(|it| it.bytes().all(|it| it.is_ascii_digit()));
        let register = || Reg::new(digits?.parse().ok()?).map(Self::Register);
        narrow.map(|(_, place)| place).or_else(register)
    }

    fn word(name: &str, mut words: Range<u32>, index: Option<u32>) -> Result<Self> {
        let count = words.len();
        if index.is_none() && count > 1 {
            return Err(Error::MissingIndex(name.into(), count));
        }
        let address = words.nth(index.unwrap_or(0) as usize);
        let address = address.ok_or_else(|| Error::IndexTooLarge(name.into(), count))?;
        Ok(Self::Word(DataAddress(address)))
    }

    pub fn read(self, run: &Run) -> BigUint {
        match self {
            Self::Register(register) => run.register(register).clone(),
            Self::Word(address) => run.word(address).expect("a name's words exist").clone(),
            Self::Flag => run.flag().into(),
            Self::Index => run.index().into(),
            Self::Pointer => run.pointer().into(),
            Self::Pc => run.pc().0.into(),
        }
    }

    const fn is_word(self) -> bool {
        matches!(self, Self::Register(_) | Self::Word(_))
    }
}

/// The letters after `print/`.
#[derive(Clone, Copy, Default)]
pub struct Format {
    /// By default, words are in hex and the rest in decimal.
    is_hex: Option<bool>,
    /// The modulus by which to take the factor R out.
    montgomery: Option<Modulus>,
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(letters: &str) -> Result<Self> {
        let mut format = Self::default();
        for letter in letters.to_lowercase().chars() {
            match (letter, format.is_hex, format.montgomery) {
                ('x' | 'd' | 'u', None, _) => format.is_hex = Some(letter == 'x'),
                ('p', _, None) => format.montgomery = Some(Modulus::P),
                ('n', _, None) => format.montgomery = Some(Modulus::N),
                _ => return Err(Error::Format),
            }
        }
        Ok(format)
    }
}

impl Format {
    /// Writes a value of `place`. Only words are ever in Montgomery form.
    pub fn write(self, place: Place, value: &BigUint, moduli: &Moduli) -> String {
        let (value, remark) = match self.montgomery.filter(|_| place.is_word()) {
            // Polynomials carry no factor R.
            Some(Modulus::P) if moduli.field() == FieldKind::Binary => (value.clone(), None),
            Some(modulus) => (
                value * moduli.radix_inverse(modulus) % moduli.get(modulus),
                (value >= moduli.get(modulus))
                    .then(|| format!(" (the word is not below {modulus})")),
            ),
            None => (value.clone(), None),
        };
        let is_hex = self.is_hex.unwrap_or(place.is_word());
        let digits = if is_hex { format!("{value:#x}") } else { value.to_string() };
        digits + &remark.unwrap_or_default()
    }
}
