//! PEM blocks, found as leniently as RFC 7468 allows: amid other text, with any line breaks.

use anyhow::{Context, Result};

use crate::{firmware::Secret, formats::text};

/// The text between `-----BEGIN label-----` and `-----END label-----`.
pub struct Block<'a> {
    pub label: &'a str,
    pub body: &'a str,
}

impl Block<'_> {
    pub fn decode(&self) -> Result<Secret> {
        text::base64(self.body).context("its PEM block is damaged: it is not Base64")
    }
}

/// Every block in `text`.
pub fn blocks(text: &str) -> Result<Vec<Block<'_>>> {
    let block = |rest| {
        let (label, rest) = str::split_once(rest, "-----")?;
        let (body, _) = rest.split_once(&format!("-----END {label}-----"))?;
        Some(Block { label, body })
    };
    let blocks: Option<_> = text.split("-----BEGIN ").skip(1).map(block).collect();
    blocks.context("its PEM block is cut short: the END line is missing")
}

pub fn encode(label: &str, der: &[u8]) -> Result<String> {
    Ok(der::pem::encode_string(label, der::pem::LineEnding::LF, der).map_err(der::Error::from)?)
}
