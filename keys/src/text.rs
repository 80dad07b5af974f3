//! The text of a key or a signature, and the hex or Base64 in it. Every copy is zeroized.

use base64ct::{Base64Unpadded, Base64UrlUnpadded, Encoding};
use zeroize::Zeroizing;

use crate::Secret;

/// UTF-8, or UTF-16 after a byte order mark.
pub fn decode(bytes: &[u8]) -> Zeroizing<String> {
    Zeroizing::new(encoding_rs::UTF_8.decode(bytes).0.into_owned())
}

/// A file's text, with `\n` for every line break and a plain space for every other blank.
pub fn of(bytes: &[u8]) -> Zeroizing<String> {
    let decoded = decode(bytes);
    let mut text = Zeroizing::new(String::with_capacity(decoded.len()));
    let characters = decoded.split("\r\n").enumerate();
    let characters =
        characters.flat_map(|(at, it)| (at > 0).then_some('\n').into_iter().chain(it.chars()));
    text.extend(characters.filter_map(|character| match character {
        '\r' | '\n' => Some('\n'),
        // Left by joining two files, by copying from a web page, and by DOS.
        '\u{feff}' | '\u{200b}' | '\u{1a}' => None,
        blank if blank.is_whitespace() => Some(' '),
        other => Some(other),
    }));
    text
}

/// Whether a person could have typed the file. Of random files, about one in a million passes at 20
/// bytes, and one in 10⁹ at 32.
pub fn is_text(bytes: &[u8]) -> bool {
    let text = of(bytes);
    let foreign = text.chars().filter(|character| !character.is_ascii()).count();
    let is_readable = str::from_utf8(bytes).is_ok() || 10 * foreign <= text.chars().count();
    is_readable && text.chars().all(|character| character == '\n' || !character.is_control())
}

pub const UNMARKED: &str = "it seems to be UTF-16 without a byte order mark: save it as UTF-8";

/// The ASCII in a file whose every other byte is zero. Such a file is never read, but it must be
/// neither replaced as if it held no key, nor signed as if it were no text.
pub fn narrowed(bytes: &[u8]) -> Option<Secret> {
    let side = |first: usize| Secret::new(bytes.iter().skip(first).step_by(2).copied().collect());
    let [letters, zeros] = if bytes.first() == Some(&0) { [1, 0] } else { [0, 1] }.map(side);
    (zeros.len() > 1 && zeros.iter().all(|&byte| byte == 0) && is_text(&letters)).then_some(letters)
}

/// Base64 in either alphabet, padded or not, with blanks and line breaks anywhere.
pub fn base64(text: &str) -> Option<Secret> {
    let mut letters = Zeroizing::new(String::with_capacity(text.len()));
    letters.extend(text.split_whitespace());
    let (letters, mut bytes) = (letters.trim_end_matches('='), Secret::new(vec![0; text.len()]));
    let length = (Base64Unpadded::decode(letters, &mut bytes).map(<[u8]>::len))
        .or_else(|_| Base64UrlUnpadded::decode(letters, &mut bytes).map(<[u8]>::len));
    bytes.truncate(length.ok().filter(|&length| length > 0)?);
    Some(bytes)
}

/// Bytes that are spelt out, in hex or in Base64.
pub struct Digits {
    /// An odd number of hex digits is read as if a 0 led them.
    pub bytes: Secret,
    /// In hex digits.
    pub count: usize,
    pub is_hex: bool,
    /// Whether the digits stand in one piece, as programs print an integer.
    pub is_one_word: bool,
    pub has_prefix: bool,
}

impl Digits {
    /// Digits, or else Base64.
    pub fn parse(text: &str) -> Option<Self> {
        Self::hex(text).or_else(|| {
            let (bytes, is_one_word) = (base64(text)?, !text.trim().contains([' ', '\n']));
            Some(Self {
                count: 2 * bytes.len(),
                bytes,
                is_hex: false,
                is_one_word,
                has_prefix: false,
            })
        })
    }

    /// Hex digits in either case, with any blanks and `#` comments. A colon, a comma or a `0x`
    /// starts a new group. So does a Verilog literal, such as `16'h0a_0b`.
    pub fn hex(text: &str) -> Option<Self> {
        let lines = text.lines().filter_map(|line| line.split('#').next());
        let mut digits = Zeroizing::new(String::with_capacity(text.len() + 1));
        let (mut starts, mut words, mut has_prefix) = (Vec::new(), 0, false);
        for line in lines {
            for (index, group) in line.split([':', ',']).enumerate() {
                starts.extend((index > 0).then_some(digits.len()));
                for word in group.split_whitespace() {
                    let verilog = verilog_digits(word);
                    let bare =
                        word.strip_prefix("0x").or_else(|| word.strip_prefix("0X")).or(verilog);
                    starts.extend(bare.map(|_| digits.len()));
                    words += 1;
                    has_prefix |= bare.is_some();
                    digits.extend(
                        bare.unwrap_or(word).chars().filter(|&it| it != '_' || verilog.is_none()),
                    );
                }
            }
        }
        // Among several groups, nothing tells where one with an odd count has lost its digit.
        let count = digits.len();
        let is_one_group = starts.iter().all(|&start| start == 0);
        if count == 0 || !is_one_group && starts.iter().chain([&count]).any(|at| at % 2 == 1) {
            return None;
        }
        if count % 2 == 1 {
            digits.insert(0, '0');
        }
        let mut bytes = Zeroizing::new(vec![0; digits.len() / 2]);
        base16ct::mixed::decode(digits.as_bytes(), &mut bytes).ok()?;
        Some(Self { bytes, count, is_hex: true, is_one_word: words == 1, has_prefix })
    }

    /// The bytes, unless half of one is missing.
    pub fn whole_bytes(&self) -> Option<&[u8]> {
        self.count.is_multiple_of(2).then_some(&self.bytes)
    }
}

/// What follows the `'h` of a literal, unless its size would cut a digit off.
fn verilog_digits(word: &str) -> Option<&str> {
    let (size, digits) = word.split_once("'h")?;
    let bits = 4 * digits.chars().filter(|&it| it != '_').count();
    (size.is_empty() || size.parse().is_ok_and(|size: usize| size.saturating_add(4) > bits))
        .then_some(digits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_single_group_may_lack_its_leading_zero() {
        for text in ["0a0B", "0xA0b", "0a:0b", "0x0a, 0X0b,", "0a0\nb # twelve", "a0b", "16'h0a_0b"]
        {
            assert_eq!(*Digits::hex(text).unwrap().bytes, [10, 11], "{text}");
        }
        for text in
            ["", "0x", "a:b", "0xa 0xb", "0a:b", "0g", "é", "# 0a", "0a_0b", "x'h0a", "8'h0a0b"]
        {
            assert!(Digits::hex(text).is_none(), "{text}");
        }
    }
}
