//! Keys where something else is expected: in a file that would be replaced, or in the place of an
//! argument that an error would repeat.

use der::{Decode, asn1::AnyRef};
use ecc19_curves::Curve;

use crate::{
    MAX_BYTES, dump, encrypted, sealed, signature,
    text::{self, Digits},
};

/// Hex of more digits is taken for neither a name nor a word.
const MAX_NAME_DIGITS: usize = 16;
/// The shortest built-in curve's scalar, in hex.
const MIN_SCALAR_DIGITS: usize = 40;
/// A longer text is not searched word by word: generated Verilog has names of any length.
const MAX_SETTINGS_BYTES: usize = 16 << 10;
/// P-521's scalar after a zero byte, in hex.
const MAX_SCALAR_DIGITS: usize = 134;
/// The letters of a built-in curve's private key in Base64, without padding.
const BASE64_LENGTHS: [usize; 6] = [38, 43, 64, 75, 76, 88];
/// A line of MIME's Base64 is as long as an Ed448 key.
const MIME_LINE: usize = 76;
/// Of an Ed448 key, and of r‖s‖v on P-224.
const ED448_BYTES: usize = 57;

/// What PEM, OpenSSH, OpenPGP's armour, PuTTY and age write in a file with a private key, and what
/// `ecc19 synth` writes in one with a root secret.
const PRIVATE_MARKS: [&str; 5] = [
    "PRIVATE KEY",
    "openssh-key-v1",
    "PuTTY-User-Key-File",
    "AGE-SECRET-KEY-",
    "`define ECC19_CORE ecc19_ulx3s_vault",
];

/// A sealed key's label, and its first bytes in hex and in Base64. It is no secret, but it is as
/// much lost with its file.
const SEALED_MARKS: [&str; 3] = ["SEALED KEY-", "6563633139207365616c6564", "ZWNjMTkgc2VhbGVk"];

/// Whether a file is, or may be, a private key in any form: also an encrypted or damaged one, one
/// for another algorithm, and bare bytes that could be anything.
pub fn may_hold_a_private_key(bytes: &[u8]) -> bool {
    let text = text::of(bytes);
    let is_key = |bytes: &[u8]| {
        is_private_form(bytes)
            || is_raw(bytes)
            || is_raw(bytes.strip_suffix(b"\n").unwrap_or(bytes))
    };
    if !text::is_text(bytes) {
        let is_wide_key = text::narrowed(bytes).is_some_and(|it| may_hold_a_private_key(&it));
        return is_key(bytes) || is_marked_private(&text) || is_wide_key;
    }
    let is_bare = |hex: Digits| {
        is_long(&hex) && hex.count <= MAX_SCALAR_DIGITS || is_private_form(&hex.bytes)
    };
    is_marked_private(&text)
        || Digits::hex(&text).is_some_and(is_bare)
        || text::base64(&text).is_some_and(|bytes| hides_a_key(&bytes))
        || bytes.len() <= MAX_SETTINGS_BYTES && text.lines().any(|line| sets_a_key(line, &text))
}

/// Whether Base64 has spelt out a private key's DER or its text.
fn hides_a_key(decoded: &[u8]) -> bool {
    is_private_form(decoded) || is_marked_private(&text::of(decoded))
}

/// Whether a line of `text` has a word that could be a key, alone or after a name that says so.
fn sets_a_key(line: &str, text: &str) -> bool {
    let is_letter = |it: char| it.is_ascii_alphanumeric() || "+/-_".contains(it);
    let words: Vec<_> = line.split(|it| !is_letter(it)).filter(|word| !word.is_empty()).collect();
    // In the Base58 of wallets, a key has 44, 51 or 52 letters.
    let is_key = |word: &str| match Digits::hex(word) {
        Some(hex) => (MIN_SCALAR_DIGITS..=MAX_SCALAR_DIGITS).contains(&hex.count),
        None => BASE64_LENGTHS.contains(&word.len()) || [44, 51, 52].contains(&word.len()),
    };
    let is_name = |word: &str| {
        ["key", "priv", "secret", "seed"].iter().any(|it| word.to_lowercase().contains(it))
    };
    let is_wrapped =
        |word: &str| text.contains("-----BEGIN ") || word.len() == MIME_LINE && word != text.trim();
    matches!(words[..], [word] if is_key(word) && !is_wrapped(word))
        || words.windows(2).any(|pair| is_name(pair[0]) && is_key(pair[1]))
        || words
            .iter()
            .any(|word| text::base64(word).is_some_and(|it| is_marked_private(&text::of(&it))))
}

/// Whether a file's contents or an argument seem to be a key, private or public.
pub fn looks_like_a_key(bytes: &[u8]) -> bool {
    if bytes.len() > MAX_BYTES {
        return false;
    }
    let text = text::of(bytes);
    let is_der = |bytes: &[u8]| {
        is_private_form(bytes) || bytes.starts_with(&[0x30]) && AnyRef::from_der(bytes).is_ok()
    };
    let literal = text.find("'h").map_or("", |start| &text[start..]);
    // Many a path is Base64 too, but has no padding, and seldom both a key's length and its mix of letters.
    let kinds = [char::is_ascii_uppercase, char::is_ascii_lowercase, char::is_ascii_digit];
    let is_mixed = kinds.iter().all(|is_kind| text.chars().any(|it| is_kind(&it)));
    let is_encoded =
        text.trim_end().ends_with('=') || is_mixed && BASE64_LENGTHS.contains(&text.trim().len());
    is_marked_private(&text)
        || text.contains("KEY-----")
        || is_der(bytes)
        || text::base64(&text)
            .is_some_and(|bytes| is_der(&bytes) || is_encoded && bytes.len() > MAX_NAME_DIGITS)
        || [&*text, literal].into_iter().any(|it| Digits::hex(it).as_ref().is_some_and(is_long))
}

/// Whether a text has a mark, a private JSON Web Key, or a private key's dump.
fn is_marked_private(text: &str) -> bool {
    PRIVATE_MARKS.iter().chain(&SEALED_MARKS).any(|mark| text.contains(mark))
        || text.contains("kty") && ["\"d\"", "'d'"].iter().any(|member| text.contains(member))
        || dump::secret(text).as_ref().is_some_and(is_long)
}

fn is_long(hex: &Digits) -> bool {
    hex.has_prefix || hex.count > MAX_NAME_DIGITS
}

/// Whether the bytes are as many as a built-in curve's private key has. 56 or 64 of them cannot be
/// told from a signature, and nor can 57 that end in a recovery id.
fn is_raw(bytes: &[u8]) -> bool {
    let is_length =
        |curve: &Curve| [curve.scalar_length(), curve.element_length()].contains(&bytes.len());
    let is_ed448 = bytes.len() == ED448_BYTES && bytes.last() > Some(&3);
    (is_ed448 || ![56, 64].contains(&bytes.len()) && Curve::builtins().iter().any(is_length))
        && !signature::is_der(bytes)
}

/// An encrypted or a sealed key, or the start of a SEQUENCE that opens with a version, as PKCS#8, SEC1, PKCS#1
/// and PKCS#12 do.
fn is_private_form(bytes: &[u8]) -> bool {
    let has_version = matches!(
        bytes,
        [0x30, ..=0x80, 2, 1, ..] | [0x30, 0x81, _, 2, 1, ..] | [0x30, 0x82, _, _, 2, 1, ..]
    );
    has_version && !signature::is_der(bytes)
        || encrypted::is_envelope(bytes)
        || sealed::is_bare(bytes)
}
