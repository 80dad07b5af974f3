//! The message that `sign` and `verify` work on.

use std::{io, path::PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use ecc19_assembler::Curve;
use ecc19_firmware::Hash;

use crate::files::{Files, describe};

/// The longest digest that `--prehashed` takes. Only its leading bits count.
const MAX_DIGEST_BYTES: usize = 64 << 10;

#[derive(Args)]
pub struct Message {
    /// The message; `-` is standard input
    file: PathBuf,

    /// A SHA-2 hash, such as sha256 [default: the one that suits the curve]
    #[arg(long, value_name = "NAME")]
    hash: Option<Hash>,

    /// The file holds a digest as raw bytes, not the message
    #[arg(long, conflicts_with = "hash")]
    prehashed: bool,
}

impl Message {
    /// The hash of the message, which also derives the nonce.
    pub fn hash(&self, curve: &Curve) -> Hash {
        self.hash.unwrap_or_else(|| Hash::default_for(curve))
    }

    pub fn digest(&self, files: &Files, curve: &Curve) -> Result<Vec<u8>> {
        if self.prehashed {
            let digest = files.read(&self.file, "a digest", MAX_DIGEST_BYTES)?;
            // An empty file is what a failed hashing command leaves behind.
            ensure!(!digest.is_empty(), "{} is empty, so it is no digest", describe(&self.file));
            return Ok(digest.to_vec());
        }
        let mut hasher = self.hash(curve).hasher();
        files.stream(&self.file, |message| io::copy(message, &mut hasher))?;
        Ok(hasher.finalize())
    }
}
