//! PEM blocks, amid other text and with any line breaks.

use pem::PemError;
use zeroize::Zeroizing;

use crate::{
    Secret,
    error::{Result, unusable},
    foreign,
};

const BEGIN: &str = "-----BEGIN ";
/// How the label of any private key's block ends.
pub const PRIVATE: &str = "PRIVATE KEY";

pub struct Block {
    pub label: String,
    pub contents: Secret,
}

/// Every block in `text`. A damaged one is passed over, unless it is a key's or a certificate's.
pub fn blocks(text: &str) -> Result<Vec<Block>> {
    foreign::in_armour(text)?;
    // To the parser a blank line ends a block's headers. Keys have none, but may be double-spaced.
    let text = Zeroizing::new(text.replace('\n', " "));
    let block = |rest: &str| match pem::parse(&*Zeroizing::new(format!("{BEGIN}{rest}"))) {
        Ok(it) => Some(Ok(Block { label: it.tag().into(), contents: it.into_contents().into() })),
        Err(_) if !["KEY-----", "CERTIFICATE-----"].iter().any(|end| rest.contains(end)) => None,
        Err(PemError::InvalidData(_)) => {
            Some(Err(unusable("its PEM block is damaged: it is not Base64")))
        }
        Err(_) => Some(Err(unusable("its PEM block is cut short: the END line is missing"))),
    };
    text.split(BEGIN).skip(1).filter_map(block).collect()
}
