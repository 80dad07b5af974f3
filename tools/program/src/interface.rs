//! What one entry of an image takes and gives, by name.

use ecc19_isa::{
    DataAddress, EngineError, Image, Word,
    image::{Entry, Footprint, Port, element},
};
use num_bigint::BigInt;

/// Why an entry or its inputs do not suit a program. No message holds an input's value.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum InterfaceError {
    /// The program cannot be started anywhere.
    #[error("the program has no `.entry`")]
    NoEntry,
    /// No entry was named, and the program has all these.
    #[error("the program has several entries: {}", .0.join(", "))]
    SeveralEntries(Vec<String>),
    /// The entry that was named is not the program's.
    #[error("the program has no entry `{name}`; it has: {}", .entries.join(", "))]
    UnknownEntry {
        /// The name that was given.
        name: String,
        /// The program's entries.
        entries: Vec<String>,
    },
    /// An input that was given is not the program's.
    #[error(
        "the program has no input `{name}`; entry `{entry}` reads: {}",
        if .read.is_empty() { "none".into() } else { .read.join(", ") }
    )]
    UnknownInput {
        /// The name that was given.
        name: String,
        /// The chosen entry.
        entry: String,
        /// The inputs that the entry can read.
        read: Vec<String>,
    },
    /// An input was given too few values, or too many.
    #[error("input `{name}` takes {words} {}, not {given}", if *.words == 1 { "value" } else { "values" })]
    Length {
        /// The input or the array.
        name: String,
        /// Its words.
        words: usize,
        /// The values that it was given.
        given: usize,
    },
    /// A word of an array was given by its own name, and with the whole array.
    #[error("`{0}` is given twice")]
    Twice(String),
    /// The input of this name is below zero.
    #[error("input `{0}` is negative")]
    Negative(String),
    /// An input has more bits than a word.
    #[error(transparent)]
    TooWide(EngineError),
    /// The entry reads inputs that were not given.
    #[error("entry `{entry}` needs more inputs: {}", .names.join(", "))]
    MissingInputs {
        /// The chosen entry.
        entry: String,
        /// The inputs that it lacks.
        names: Vec<String>,
    },
}

/// One entry of an image, as its caller sees it.
pub struct Interface<'a> {
    image: &'a Image,
    /// The entry's name.
    pub entry: &'a str,
    /// The inputs that the entry can read.
    pub inputs: Vec<&'a str>,
    /// The outputs that it can write.
    pub outputs: Vec<&'a str>,
    /// Whether it can read the key slot.
    pub uses_key: bool,
}

impl<'a> Interface<'a> {
    /// The interface of the entry `name` or, without a name, of the only entry.
    pub fn of(image: &'a Image, name: Option<&str>) -> Result<Self, InterfaceError> {
        let entry = choose(image.entries(), name)?;
        let footprint = image.footprint(&entry.name).expect("the entry is the image's");
        let names = |ports: &'a [Port], is_touched: fn(&Footprint, DataAddress) -> bool| {
            let touched = ports.iter().filter(|port| is_touched(footprint, port.address));
            touched.map(|port| port.name.as_str()).collect()
        };
        Ok(Self {
            image,
            entry: &entry.name,
            inputs: names(image.inputs(), Footprint::reads),
            outputs: names(image.outputs(), Footprint::writes),
            uses_key: footprint.uses_key(),
        })
    }

    /// The inputs as words, if they are the program's, fit, and include all that the entry needs.
    pub fn words(
        &self,
        given: Vec<(String, BigInt)>,
    ) -> Result<Vec<(String, Word)>, InterfaceError> {
        let words = given
            .into_iter()
            .map(|(name, value)| self.word(&name, &value).map(|word| (name, word)));
        let words: Vec<_> = words.collect::<Result<_, _>>()?;
        let needed = self.image.needed_inputs(self.entry).map(|port| port.name.clone());
        let names: Vec<_> =
            needed.filter(|name| words.iter().all(|(given, _)| given != name)).collect();
        if !names.is_empty() {
            return Err(InterfaceError::MissingInputs { entry: self.entry.into(), names });
        }
        Ok(words)
    }

    /// The value as a word, if the program has that input and the value fits it.
    pub fn word(&self, name: &str, value: &BigInt) -> Result<Word, InterfaceError> {
        let name = name.to_owned();
        if self.image.inputs().iter().all(|port| port.name != name) {
            let read = self.inputs.iter().map(ToString::to_string).collect();
            return Err(InterfaceError::UnknownInput { name, entry: self.entry.into(), read });
        }
        let Some(value) = value.to_biguint() else { return Err(InterfaceError::Negative(name)) };
        let bits = self.image.precision().word_bits();
        let word = Word::from_biguint(&value).filter(|word| word.fits(bits));
        word.ok_or(InterfaceError::TooWide(EngineError::InputTooWide { name, bits }))
    }
}

/// One value for each word, from lists of values for whole arrays and for single inputs.
pub fn spread(
    image: &Image,
    lists: Vec<(String, Vec<BigInt>)>,
) -> Result<Vec<(String, BigInt)>, InterfaceError> {
    let mut spread: Vec<(String, BigInt)> = Vec::new();
    for (name, values) in lists {
        let all = || image.inputs().iter().map(|port| port.name.clone());
        let is_element = |word: &String| element(word).is_some_and(|(array, _)| array == name);
        let mut words: Vec<_> = all().filter(is_element).collect();
        let is_single = all().any(|it| it == name);
        // A name that the program lacks is passed on, for the entry to say what it reads instead.
        if is_single || words.is_empty() {
            words = vec![name.clone(); if is_single { 1 } else { values.len().max(1) }];
        }
        if words.len() != values.len() {
            return Err(InterfaceError::Length { name, words: words.len(), given: values.len() });
        } else if let Some((twice, _)) = spread.iter().find(|(given, _)| words.contains(given)) {
            return Err(InterfaceError::Twice(twice.clone()));
        }
        spread.extend(words.into_iter().zip(values));
    }
    Ok(spread)
}

fn choose<'a>(entries: &'a [Entry], name: Option<&str>) -> Result<&'a Entry, InterfaceError> {
    let names = || entries.iter().map(|entry| entry.name.clone()).collect();
    match (name, entries) {
        (_, []) => Err(InterfaceError::NoEntry),
        (None, [only]) => Ok(only),
        (None, _) => Err(InterfaceError::SeveralEntries(names())),
        (Some(name), _) => (entries.iter().find(|entry| entry.name == name))
            .ok_or_else(|| InterfaceError::UnknownEntry { name: name.into(), entries: names() }),
    }
}
