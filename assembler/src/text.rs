//! From the bytes of a file to its lines.

use std::iter;

/// The text of a file in UTF-16, UTF-8 or Latin-1, or in a mixture of the last two.
///
/// UTF-16 is known by its byte order mark, or else by the zero bytes of its first two characters.
pub fn decode_text(bytes: &[u8]) -> String {
    match bytes {
        [0xff, 0xfe, rest @ ..] | rest @ [1..=0xff, 0, 1..=0xff, 0, ..] => {
            decode_utf16(rest, u16::from_le_bytes)
        }
        [0xfe, 0xff, rest @ ..] | rest @ [0, 1..=0xff, 0, 1..=0xff, ..] => {
            decode_utf16(rest, u16::from_be_bytes)
        }
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => decode_utf8_or_latin1(rest),
    }
}

fn decode_utf8_or_latin1(bytes: &[u8]) -> String {
    // The string never grows, which would leave a copy of a key behind.
    let mut text = String::with_capacity(2 * bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().copied().map(char::from));
    }
    text
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, stray) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    let mut text = String::from_utf16_lossy(&units);
    text.extend(stray.iter().map(|_| char::REPLACEMENT_CHARACTER));
    text
}

/// The lines of a text as the assembler numbers them, each with the offset of its first byte.
///
/// A line ends in LF, CRLF or CR, which is not part of it. The last has no ending, and may be empty.
///
/// ```
/// let lines: Vec<_> = ecc19_assembler::lines("a\r\nb\rc\n").collect();
/// assert_eq!(lines, [(0, "a"), (3, "b"), (5, "c"), (7, "")]);
/// ```
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next = Some(0);
    iter::from_fn(move || {
        let start = next?;
        let rest = &text[start..];
        let end = rest.find(['\r', '\n']);
        next = end.map(|end| start + end + if rest[end..].starts_with("\r\n") { 2 } else { 1 });
        Some((start, &rest[..end.unwrap_or(rest.len())]))
    })
}
