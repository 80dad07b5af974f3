//! What a row of the table of schemes says of sealed keys, and what those rows share.

use ecc19_curves::Curve;
use ecc19_isa::Word;
pub use ecc19_schemes::steps::{encoding::word, sealed::until_usable};

use super::{SealedKey, WORD_BYTES};
use crate::{
    Error, Hash, SharedSecret,
    encoding::to_bytes,
    message::Feed,
    run::Runner,
    scheme::{
        Options, Scheme,
        row::{On, Run, Verify, fixed},
    },
};

const LACKING: &str = "the vault's firmware lacks this operation of the scheme";

/// A scheme's operations on the vault. Its `validate` serves there as it is.
pub struct Sealing {
    /// The public key with the two coordinates that a sealed key holds.
    pub point: fn(&Curve, &Word, &Word) -> Vec<u8>,
    pub signing: Option<SealedSigning>,
    pub agree: Option<SealedAgree>,
}

pub type SealedAgree = fn(On<'_>, &SealedKey, peer: &[u8], cofactor: bool) -> Run<SharedSecret>;

pub struct SealedSigning {
    pub sign: fn(On<'_>, &SealedKey, &mut Feed<'_>) -> Run<Vec<u8>>,
    /// What takes the place of the scheme's `verify`, if anything must.
    pub verify: Option<Verify>,
    /// For each hash that the core can apply to a message, the default first: how it then verifies.
    pub hashing: &'static [(Hash, Verify)],
}

impl SealedSigning {
    /// How the core verifies a message that it hashes itself, if it has the hash that is asked for.
    pub fn hashing_for(&self, options: Options) -> Option<Verify> {
        let is_asked = |hash| !options.prehashed && options.hash.is_none_or(|it| it == hash);
        self.hashing.iter().find(|row| is_asked(row.0)).map(|row| row.1)
    }
}

impl Sealing {
    pub fn of(scheme: &'static Scheme, curve: &Curve) -> Result<&'static Self, Error> {
        let sealing = scheme.sealing.as_ref();
        sealing.map_err(|&reason| Error::NoVault { curve: curve.name().into(), reason })
    }

    pub fn signing(&self) -> Result<&SealedSigning, Error> {
        self.signing.as_ref().ok_or(Error::NoSignatures(LACKING))
    }

    pub fn agree(&self) -> Result<SealedAgree, Error> {
        self.agree.ok_or(Error::NoAgreement(LACKING))
    }
}

/// Runs an entry that signs with `key`, and joins r and s at `length` bytes each.
pub fn sign(
    runner: &mut Runner<'_>,
    entry: &str,
    key: &SealedKey,
    inputs: &[(&str, &Word)],
    length: usize,
) -> Result<Vec<u8>, Error> {
    let inputs = key.inputs_and(inputs);
    let halves =
        until_usable::<Runner, _>(|| runner.run(entry, &inputs, ["signature_r", "signature_s"]))?;
    Ok(halves.map(|half| to_bytes(&half, length)).concat())
}

/// Runs an entry that agrees on a secret of `length` bytes with `key`.
pub fn agree(
    runner: &mut Runner<'_>,
    entry: &str,
    key: &SealedKey,
    inputs: &[(&str, &Word)],
    length: usize,
) -> Result<SharedSecret, Error> {
    let [secret] = runner.run_for_secret(entry, &key.inputs_and(inputs), ["secret_result"])?;
    Ok(SharedSecret::new(to_bytes(&secret, length)))
}

/// The r and the s of a signature of two whole words.
pub fn halves(signature: &[u8]) -> Result<[Word; 2], Error> {
    let (r, s) = fixed::<{ 2 * WORD_BYTES }>(signature)?.split_at(WORD_BYTES);
    Ok([word(r), word(s)])
}
