//! Key files: finding the key in PEM or DER.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use der::{Decode, Tag, Tagged, asn1::AnyRef};
use ecc19_assembler::{Curve, decode_text};
use zeroize::Zeroizing;

use super::{key_der, pem};
use crate::{
    curves::Known,
    files::{Files, describe},
    values,
};

const MAX_BYTES: usize = 64 << 10;
const PRIVATE_LABEL: &str = "PRIVATE KEY";
const PUBLIC_LABEL: &str = "PUBLIC KEY";

pub struct PrivateKey {
    pub curve: Curve,
    /// A big-endian scalar, or the 32 bytes of RFC 8410.
    pub secret: Zeroizing<Vec<u8>>,
}

/// What a key file holds.
pub enum Key {
    Private(PrivateKey),
    /// The point is in SEC1's encoding, or is the 32 bytes of RFC 8410.
    Public {
        curve: Curve,
        point: Vec<u8>,
    },
}

impl PrivateKey {
    pub fn read(files: &Files, path: &Path, known: &Known) -> Result<Self> {
        match Key::read(files, path, known)? {
            Key::Private(key) => Ok(key),
            Key::Public { .. } => {
                bail!("{} holds a public key, but this needs the private one", describe(path))
            }
        }
    }

    /// PKCS#8 in PEM.
    pub fn to_pem(&self, point: &[u8]) -> Result<Zeroizing<String>> {
        pem::encode(PRIVATE_LABEL, &key_der::encode_private(self, point)?).map(Zeroizing::new)
    }
}

impl Key {
    pub fn read(files: &Files, path: &Path, known: &Known) -> Result<Self> {
        // The error for a missing file would repeat a key that was given in the file's place.
        let is_value = !path.exists() && path.to_str().is_some_and(values::looks_like_a_number);
        ensure!(!is_value, "an option for a key takes a file, not the key's value");
        let bytes = files.read(path, "a key", MAX_BYTES)?;
        let key = Self::parse(&bytes, known);
        key.with_context(|| format!("cannot use the key in {}", describe(path)))
    }

    pub const fn curve(&self) -> &Curve {
        match self {
            Self::Private(PrivateKey { curve, .. }) | Self::Public { curve, .. } => curve,
        }
    }

    fn parse(bytes: &[u8], known: &Known) -> Result<Self> {
        ensure!(!bytes.is_empty(), "the file is empty");
        if AnyRef::from_der(bytes).is_ok_and(|value| value.tag() == Tag::Sequence) {
            return key_der::decode(bytes, known);
        }
        let text = Zeroizing::new(decode_text(bytes));
        let blocks = pem::blocks(&text)?;
        let labelled = |label| -> Vec<_> {
            blocks.iter().filter(|block| block.label.ends_with(label)).collect()
        };
        match (&labelled(PRIVATE_LABEL)[..], &labelled(PUBLIC_LABEL)[..], blocks.first()) {
            ([block], ..) | ([], [block], _) => {
                ensure!(!block.is_encrypted(), "it is encrypted; `openssl pkey` decrypts it");
                key_der::decode(&block.decode()?, known)
            }
            ([], [], Some(other)) => bail!("the file holds {:?}, but no key", other.label),
            ([], [], None) => bail!("the file is neither PEM nor DER"),
            _ => bail!("the file holds several keys"),
        }
    }
}

/// A public key as SPKI in PEM.
pub fn public_pem(curve: &Curve, point: &[u8]) -> Result<String> {
    pem::encode(PUBLIC_LABEL, &key_der::encode_public(curve, point)?)
}
