//! Keys that were given in the place of something else, where an error would repeat them.

use der::{Decode, asn1::AnyRef};

use super::dump;
use crate::formats::{
    MAX_BYTES,
    text::{self, Hex},
};

/// Hex of more digits is taken for neither a name nor a word.
const MAX_NAME_DIGITS: usize = 16;

/// Whether a file's contents or an argument are PEM, DER, Base64, hex or a dump.
pub fn looks_like_a_key(bytes: &[u8]) -> bool {
    if bytes.len() > MAX_BYTES {
        return false;
    }
    let text = text::of(bytes);
    let is_long = |hex: Hex| hex.has_prefix || hex.digits > MAX_NAME_DIGITS;
    // Many a path is Base64 too, but has no padding.
    let is_padded = text.trim_end().ends_with('=');
    text.contains("KEY-----")
        || is_der(bytes)
        || text::base64(&text)
            .is_some_and(|bytes| is_der(&bytes) || is_padded && bytes.len() > MAX_NAME_DIGITS)
        || Hex::parse(&text).is_some_and(is_long)
        || dump::secret(&text).is_some_and(is_long)
}

/// A whole SEQUENCE, or the start of one that opens with a version, as a private key does.
fn is_der(bytes: &[u8]) -> bool {
    let has_version = bytes.windows(2).take(5).any(|header| header == [2, 1]);
    bytes.first() == Some(&0x30) && (has_version || AnyRef::from_der(bytes).is_ok())
}
