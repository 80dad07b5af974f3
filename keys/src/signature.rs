//! Signature files: DER, r‖s or r‖s‖v, each as bytes, in hex or in Base64.

use der::{Decode, Encode, asn1::UintRef};
use ecc19_curves::Curve;
use ecc19_firmware::scheme::{Signatures, recovery_id};

use crate::{
    error::{Result, unusable},
    text::{self, Digits},
};

/// Every signature of a scheme that a file can stand for, in the scheme's own bytes. There is at
/// least one.
///
/// There is nearly always one. But r‖s can happen to be well-formed DER, and DER can have the
/// length of r‖s. Trying each is sound: whichever is valid, only the key's owner could make it.
pub fn read(scheme: &Signatures<'_>, file: &[u8]) -> Result<Vec<Vec<u8>>> {
    let signatures = readings(scheme, file);
    if !signatures.is_empty() {
        return Ok(signatures);
    }
    // To ECDSA, one byte more than r‖s is a v.
    let v_of = |file: &[u8]| {
        let longer = spellings(file).into_iter().find(|it| it.len() == scheme.length() + 1);
        longer.filter(|_| scheme.is_der()).and_then(|it| it.last().copied()).map(recovery_id)
    };
    let is_whole = |file| !readings(scheme, file).is_empty() || matches!(v_of(file), Some(Ok(_)));
    let is_without = |end: &[u8]| file.strip_suffix(end).is_some_and(is_whole);
    let cause = if is_without(b"\n") || is_without(b"\r\n") {
        ", and seems to have gained a line break at its end".into()
    } else if let Some(Err(error)) = v_of(file) {
        format!(". If it is r‖s‖v: {error}")
    } else {
        hex_in(&text::of(file))
            .map_or(String::new(), |hex| format!(", with {} hex digits", hex.count))
    };
    let der = if scheme.is_der() { "strict DER with numbers that fit the curve, or " } else { "" };
    Err(unusable(format!(
        "it is not {der}{} bytes, raw, in hex or in Base64; the file has {} bytes{cause}",
        scheme.length(),
        file.len()
    )))
}

/// Whether a file can stand for r‖s‖v on this curve, with a v that is a recovery id.
pub fn is_recoverable(curve: &Curve, file: &[u8]) -> bool {
    let has_id = |bytes: &Vec<u8>| matches!(bytes.get(2 * curve.scalar_length()..), Some(&[v]) if recovery_id(v).is_ok());
    spellings(file).iter().any(has_id)
}

/// An ECDSA signature r‖s as `SEQUENCE { r INTEGER, s INTEGER }` (SEC 1, section C.5).
pub fn to_der(signature: &[u8]) -> Result<Vec<u8>> {
    let (r, s) = signature.split_at(signature.len() / 2);
    Ok([UintRef::new(r)?, UintRef::new(s)?].to_der()?)
}

pub(crate) fn is_der(bytes: &[u8]) -> bool {
    numbers(bytes).is_some()
}

fn readings(scheme: &Signatures<'_>, file: &[u8]) -> Vec<Vec<u8>> {
    let length = scheme.length();
    let forms = |bytes: Vec<u8>| {
        let der = from_der(&bytes, length / 2).filter(|_| scheme.is_der());
        [der, (bytes.len() == length).then_some(bytes)]
    };
    spellings(file).into_iter().flat_map(forms).flatten().collect()
}

/// The bytes that a file spells in hex and in Base64, and then its own.
fn spellings(file: &[u8]) -> Vec<Vec<u8>> {
    let text = text::of(file);
    let (hex, base64) = (hex_in(&text), text::base64(&text));
    let spelt = [hex.as_ref().and_then(Digits::whole_bytes), base64.as_ref().map(|it| &it[..])];
    spelt.into_iter().flatten().chain([file]).map(Vec::from).collect()
}

/// r and s, each padded to `length` bytes.
fn from_der(bytes: &[u8], length: usize) -> Option<Vec<u8>> {
    let [r, s] = numbers(bytes)?.map(|number| {
        Some([&vec![0; length.checked_sub(number.as_bytes().len())?], number.as_bytes()].concat())
    });
    Some([r?, s?].concat())
}

/// Reads strict DER only: no needless zeros, long lengths or bytes after the end.
fn numbers(bytes: &[u8]) -> Option<[UintRef<'_>; 2]> {
    Vec::from_der(bytes).ok()?.try_into().ok()
}

/// `openssl dgst -hex` writes `ALGORITHM(FILE)= ` first.
fn hex_in(text: &str) -> Option<Digits> {
    Digits::hex(text.rsplit_once(")= ").map_or(text, |(_, digits)| digits))
}
