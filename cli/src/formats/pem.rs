//! PEM blocks, found as leniently as RFC 7468 allows: amid other text, with any line breaks.

use anyhow::{Context, Result, anyhow};
use base64ct::{Base64, Encoding};
use zeroize::Zeroizing;

/// The text between `-----BEGIN label-----` and `-----END label-----`.
pub struct Block<'a> {
    pub label: &'a str,
    body: &'a str,
}

impl Block<'_> {
    /// Whether PKCS#8 or OpenSSL's older header marks the block as encrypted.
    pub fn is_encrypted(&self) -> bool {
        self.label.starts_with("ENCRYPTED") || self.body.contains("Proc-Type: 4,ENCRYPTED")
    }

    pub fn decode(&self) -> Result<Zeroizing<Vec<u8>>> {
        let mut base64 = Zeroizing::new(String::with_capacity(self.body.len()));
        base64.extend(self.body.split_whitespace());
        let bytes = Base64::decode_vec(&base64).map(Zeroizing::new);
        bytes.map_err(|_| anyhow!("its PEM block is damaged: it is not Base64"))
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
