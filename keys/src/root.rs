//! The file of a device's root secret.

use ecc19_isa::UNIT_BYTES;
use zeroize::Zeroizing;

use crate::{
    error::{Result, require, unusable},
    text::{self, Digits},
};

const DIGITS: usize = 2 * UNIT_BYTES;

/// The bytes of a root secret, most significant first. The file has all their hex digits, written
/// as for a key. Whether a core would accept that value is not judged here.
pub fn root_secret(file: &[u8]) -> Result<Zeroizing<[u8; UNIT_BYTES]>> {
    let text = text::of(file);
    let Some(digits) = Digits::hex(&text) else { return Err(unusable(fault(file, &text))) };
    // A root that has lost a digit is another valid one, and would open no key.
    let count = digits.count;
    require(count == DIGITS, format!("it has {count} hex digits, but a root secret has {DIGITS}"))?;
    let mut root = Zeroizing::new([0; UNIT_BYTES]);
    root.copy_from_slice(&digits.bytes);
    Ok(root)
}

/// Why a file is not hex.
fn fault(file: &[u8], text: &str) -> String {
    let is_stray = |line: &str| {
        let line = line.split('#').next().unwrap_or_default();
        line.chars().any(|it| !it.is_ascii_hexdigit() && !"xX:, ".contains(it))
    };
    // `text` has a break for each half of a CRLF, and so other line numbers than the file.
    let stray = text::decode(file).lines().position(|line| is_stray(&text::of(line.as_bytes())));
    let cause = if text.trim().is_empty() {
        "the file is empty".into()
    } else if text::narrowed(file).is_some() {
        return text::UNMARKED.into();
    } else if !text::is_text(file) {
        "it is not text (`xxd -p FILE` makes hex of raw bytes)".into()
    } else if text.contains("-----BEGIN ") {
        "it is PEM".into()
    } else if let Some(line) = stray {
        format!("line {} has a character that is no hex digit", line + 1)
    } else {
        "it is not whole bytes in hex".into()
    };
    format!("{cause}, but a root secret is {DIGITS} hex digits")
}
