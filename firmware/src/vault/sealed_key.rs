//! Sealed keys, and their bytes in version 1 (docs/sealed.md).

use std::fmt;

use ecc19_curves::Curve;
use ecc19_isa::{Outputs, Word};
use ecc19_schemes::steps::sealed::{INPUTS, OUTPUTS, WORDS, words};

use super::{Sealing, Vault, WORD_BYTES, parameters};
use crate::{
    Error, Hash,
    run::named,
    scheme::{EncodedPoint, Scheme},
};

const VERSION: u8 = 1;

/// The input that holds a part of a sealed key's ciphertext. An entry that reads it opens a key.
pub const SEALED_INPUT: &str = "sealed_low";

/// Where a sealed key's secret came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The vault made it, and nobody has seen it.
    Generated,
    /// A host gave it to the vault, and may have kept a copy.
    Imported,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Generated => "generated",
            Self::Imported => "imported",
        })
    }
}

/// A private key that only the vault which sealed it can open. It shows no secret, but whoever has
/// both it and that vault can use it.
///
/// Only the vault can tell whether it is genuine. What its methods say is a claim until an operation
/// such as [`Vault::public_key`] has taken it.
#[derive(Clone)]
pub struct SealedKey {
    words: Box<[Word; WORDS]>,
    origin: Origin,
    point: EncodedPoint,
}

impl SealedKey {
    /// The bytes with which a sealed key of any version begins.
    pub const MAGIC: &[u8] = b"ecc19 sealed key";

    /// Reads what [`Self::to_bytes`] wrote. The bytes spell their curve out, so it need not be built in.
    /// On a built-in curve, the nine words that a driver gives will do as well.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let short = || Error::DamagedSeal("it is cut short");
        if let Some(words) = bytes.as_array().map(words) {
            let is_own =
                |curve: &&Curve| Vault::serves(curve) && parameters::hash(curve) == words[1];
            return Self::new(Curve::builtins().iter().find(is_own).ok_or_else(short)?, words);
        }
        let (body, checksum) = bytes.split_last_chunk::<WORD_BYTES>().ok_or_else(short)?;
        // Every version ends in this checksum, so that damage is not taken for a later one.
        if Hash::Sha256.digest(body) != checksum {
            return Err(Error::DamagedSeal("its checksum is wrong"));
        }
        origin(body.first_chunk().ok_or_else(short)?)?;
        let (sealed, rest) = body.split_first_chunk().ok_or_else(short)?;
        let (numbers, name) = rest.split_first_chunk().ok_or_else(short)?;
        let curve = parameters::curve(numbers, name);
        let curve = curve.ok_or(Error::DamagedSeal("it spells out no valid curve"))?;
        Self::new(&curve, words(sealed))
    }

    /// The key that a run has sealed, in an image for this curve.
    pub fn from_outputs(curve: &Curve, outputs: &Outputs) -> Result<Self, Error> {
        Self::new(curve, named(outputs, OUTPUTS)?)
    }

    fn new(curve: &Curve, words: [Word; WORDS]) -> Result<Self, Error> {
        Vault::require(curve)?;
        let [header, curve_hash, _, x, y, ..] = &words;
        let origin = origin(&bytes_of(header))?;
        if *curve_hash != parameters::hash(curve) {
            return Err(Error::DamagedSeal("its curve is not the one whose hash it holds"));
        }
        Ok(Self { origin, point: encode_point(curve, x, y)?, words: words.into() })
    }

    /// The nine words, the curve's parameters and name, and a checksum.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes: Vec<u8> = self.words.iter().flat_map(bytes_of).collect();
        bytes.extend(parameters::to_bytes(self.curve()));
        bytes.extend(self.curve().as_builtin().unwrap_or(self.curve()).name().bytes());
        bytes.extend(Hash::Sha256.digest(&bytes));
        bytes
    }

    /// The curve.
    pub const fn curve(&self) -> &Curve {
        self.point.curve()
    }

    /// Whether the vault made the key or was given it.
    pub const fn origin(&self) -> Origin {
        self.origin
    }

    /// The public name of the root secret that sealed it. A device has one for each curve.
    pub fn fingerprint(&self) -> [u8; 32] {
        let [_, _, device, ..] = &*self.words;
        bytes_of(device)
    }

    /// The public key, uncompressed.
    pub const fn public_key(&self) -> &EncodedPoint {
        &self.point
    }

    /// The inputs that give this key to an entry.
    pub fn inputs(&self) -> Vec<(&'static str, &Word)> {
        INPUTS.into_iter().zip(self.words.iter()).collect()
    }

    pub(super) fn inputs_and<'a>(
        &'a self,
        more: &[(&'a str, &'a Word)],
    ) -> Vec<(&'a str, &'a Word)> {
        [&self.inputs(), more].concat()
    }
}

impl fmt::Debug for SealedKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut key = f.debug_struct("SealedKey");
        key.field("curve", &self.curve().name()).field("origin", &self.origin);
        key.finish_non_exhaustive()
    }
}

fn origin(header: &[u8; WORD_BYTES]) -> Result<Origin, Error> {
    let is_blank = |rest: &[u8]| rest.iter().all(|&byte| byte == 0);
    match header.strip_prefix(SealedKey::MAGIC) {
        Some([VERSION, b'G', rest @ ..]) if is_blank(rest) => Ok(Origin::Generated),
        Some([VERSION, b'I', rest @ ..]) if is_blank(rest) => Ok(Origin::Imported),
        Some(&[version, ..]) if version > VERSION => Err(Error::SealedVersion(version)),
        _ => Err(Error::DamagedSeal("it does not begin with the header of a sealed key")),
    }
}

pub fn bytes_of(word: &Word) -> [u8; WORD_BYTES] {
    let mut bytes = [0; WORD_BYTES];
    word.write_be_bytes(&mut bytes);
    bytes
}

/// The public key with the coordinates that the core gives.
pub fn encode_point(curve: &Curve, x: &Word, y: &Word) -> Result<EncodedPoint, Error> {
    let sealing = Sealing::of(Scheme::default_for(curve)?, curve)?;
    EncodedPoint::new(curve, &(sealing.point)(curve, x, y))
}
