//! Sealed keys, which only the `vault` that made them can open.

use ecc19_firmware::vault::SealedKey;

use crate::{
    error::{Result, require},
    key::SEVERAL,
    known::Known,
    pem::{self, PRIVATE},
    text::{self, Digits},
};

/// The label of a sealed key's PEM block.
pub const LABEL: &str = "ECC19 SEALED KEY";

/// Whether bytes begin as a sealed key of any version does.
pub fn is_bare(bytes: &[u8]) -> bool {
    bytes.starts_with(SealedKey::MAGIC)
}

/// The sealed key in a file, if it has one: in PEM, or its bytes as they are, in hex or in Base64.
pub fn decode(file: &[u8], known: Known<'_>) -> Result<Option<SealedKey>> {
    let Some(bytes) = find(file)? else { return Ok(None) };
    let key = SealedKey::from_bytes(&bytes)?;
    known.admit(key.curve().clone())?;
    Ok(Some(key))
}

fn find(file: &[u8]) -> Result<Option<Vec<u8>>> {
    if is_bare(file) {
        return Ok(Some(file.into()));
    }
    let text = text::of(file);
    if !text.contains(LABEL) {
        return Ok(Digits::parse(&text)
            .filter(|it| is_bare(&it.bytes))
            .map(|it| it.bytes.to_vec()));
    }
    let blocks = pem::blocks(&text)?;
    let Some(sealed) = blocks.iter().find(|block| block.label == LABEL) else { return Ok(None) };
    let mut keys = blocks.iter().filter(|it| it.label == LABEL || it.label.ends_with(PRIVATE));
    require(keys.all(|block| block.contents == sealed.contents), SEVERAL)?;
    Ok(Some(sealed.contents.to_vec()))
}
