//! Source files, and how the assembler asks for more of them.

/// The text of one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// The name in errors. Two sources with one name are the same file.
    pub name: String,
    /// The contents.
    pub text: String,
}

impl Source {
    /// A source with this name and text.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }
}

/// Finds the files that `.include` names.
pub trait Includes {
    /// The file that the source called `from` means by `name`, or why there is none.
    fn include(&self, name: &str, from: &str) -> Result<Source, String>;
}

impl<F: Fn(&str, &str) -> Result<Source, String>> Includes for F {
    fn include(&self, name: &str, from: &str) -> Result<Source, String> {
        self(name, from)
    }
}

/// Refuses every include.
#[derive(Clone, Copy, Debug)]
pub struct NoIncludes;

impl Includes for NoIncludes {
    fn include(&self, _name: &str, _from: &str) -> Result<Source, String> {
        Err("includes are not available here".into())
    }
}

/// The text of a file: UTF-16 if it starts with that byte order mark, else UTF-8, else Latin-1.
pub fn decode_text(bytes: &[u8]) -> String {
    match bytes {
        [0xff, 0xfe, rest @ ..] => decode_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => decode_utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => text.to_owned(),
            Err(_) => rest.iter().copied().map(char::from).collect(),
        },
    }
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, stray) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    let mut text = String::from_utf16_lossy(&units);
    text.extend(stray.iter().map(|_| char::REPLACEMENT_CHARACTER));
    text
}
