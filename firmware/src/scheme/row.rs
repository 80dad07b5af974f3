//! What a row of the table says.

use std::sync::Arc;

use ecc19_assembler::Assembly;
use ecc19_curves::{Curve, Shape};
use ecc19_isa::Engine;

use super::KeyForm;
use crate::{Error, Hash, SharedSecret, Tables, Timed, Verdict, message::Feed, vault::Sealing};

/// A kind of key, and the operations that one image offers on it.
pub struct Scheme {
    /// Its name in options and in tables.
    pub name: &'static str,
    /// Its name in a sentence.
    pub title: &'static str,
    /// What it is, in one line.
    pub summary: &'static str,
    /// The curves that it serves.
    pub curves: Curves,
    /// How its keys are written.
    pub keys: KeyForm,
    /// Whether it takes a public key and its negative for the same, so that x alone will do.
    pub is_x_only: bool,
    pub(super) assemble: fn(&Curve, Tables) -> Result<Arc<Assembly>, Error>,
    pub(super) public_key: fn(On<'_>, secret: &[u8]) -> Run<Vec<u8>>,
    /// Checks a public key by itself, and gives its whole form.
    pub(super) validate: Offer<Validate>,
    pub(super) signing: Offer<Signing>,
    pub(super) agree: Offer<Agree>,
    /// Its operations on sealed keys.
    pub(crate) sealing: Offer<Sealing>,
}

impl Scheme {
    /// Whether it has signatures.
    pub const fn signs(&self) -> bool {
        self.signing.is_ok()
    }

    /// Whether it can sign a digest in the place of a message.
    pub fn signs_digests(&self) -> bool {
        self.signing.as_ref().is_ok_and(|signing| !matches!(signing.signs, Signed::Message))
    }

    /// Whether the caller chooses the hash of its digests.
    pub const fn takes_hash(&self) -> bool {
        matches!(self.signing, Ok(Signing { signs: Signed::Digest | Signed::AnyDigest, .. }))
    }

    /// Whether its signatures can be bound to a context.
    pub const fn takes_context(&self) -> bool {
        matches!(self.signing, Ok(Signing { has_context: true, .. }))
    }

    /// Whether its signatures end in a recovery id, from which the signer's key follows.
    pub const fn recovers(&self) -> bool {
        matches!(self.signing, Ok(Signing { recover: Some(_), .. }))
    }

    /// Whether it has key agreement.
    pub const fn agrees(&self) -> bool {
        self.agree.is_ok()
    }
}

/// The curves that a scheme serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Curves {
    /// The built-in curve of this name, also under another.
    Only(&'static str),
    /// Any short Weierstrass curve over a prime field.
    Weierstrass,
    /// Any curve over a binary field.
    Binary,
}

impl Curves {
    /// Whether `curve` is one of them.
    pub fn contain(self, curve: &Curve) -> bool {
        match self {
            Self::Only(name) => Curve::builtin(name).is_some_and(|only| only.is_same(curve)),
            Self::Weierstrass => matches!(curve.shape(), Shape::Weierstrass(_)),
            Self::Binary => matches!(curve.shape(), Shape::Binary(_)),
        }
    }

    pub(super) const fn description(self) -> &'static str {
        match self {
            Self::Only(name) => name,
            Self::Weierstrass => "a Weierstrass curve over a prime field",
            Self::Binary => "a binary curve",
        }
    }
}

/// An operation, or the reason why a scheme lacks it.
pub type Offer<Operation> = Result<Operation, &'static str>;

pub type Run<T> = Result<Timed<T>, Error>;

/// What a row's `assemble` gave, and an engine that holds its image.
pub type On<'a> = (&'a Arc<Assembly>, &'a mut dyn Engine);

pub type Validate = fn(On<'_>, point: &[u8]) -> Run<Vec<u8>>;
/// With `cofactor`, the shared point is also multiplied by the curve's h.
pub type Agree = fn(On<'_>, secret: &[u8], peer: &[u8], cofactor: bool) -> Run<SharedSecret>;
pub type Sign = fn(On<'_>, secret: &[u8], &mut Feed<'_>, Nonce<'_>, context: &[u8]) -> Run<Vec<u8>>;
pub type Verify =
    fn(On<'_>, point: &[u8], &mut Feed<'_>, signature: &[u8], Terms<'_>) -> Run<Verdict>;
/// Gives the signer's public key.
pub type Recover = fn(On<'_>, &mut Feed<'_>, signature: &[u8], low_s: bool) -> Run<Vec<u8>>;

/// What a verifier asks of a signature, beside its key and its message.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub low_s: bool,
    pub context: &'a [u8],
}

/// A scheme's signatures. Each is r and then s, both as long as a private key.
pub struct Signing {
    pub signs: Signed,
    /// Whether (r, n − s) is as valid as (r, s), so that a verifier may ask for the lower.
    pub has_high_s: bool,
    /// Whether other tools write its signatures in DER.
    pub is_der: bool,
    /// Without one, the context that `sign` and `verify` get is empty.
    pub has_context: bool,
    pub sign: Sign,
    pub verify: Verify,
    /// With this, a signature has one more byte: its recovery id.
    pub recover: Option<Recover>,
}

/// What a scheme's microcode is given of a message.
#[derive(Clone, Copy)]
pub enum Signed {
    /// Its digest.
    Digest,
    /// Its digest or, if the caller has hashed it, any bytes.
    AnyDigest,
    /// Its digest by this hash, which the scheme prescribes.
    Prehash(fn(&mut Feed<'_>) -> Result<Vec<u8>, Error>),
    /// All of it.
    Message,
}

/// Where a signature's nonce comes from.
#[derive(Clone, Copy)]
pub enum Nonce<'a> {
    /// From the key and the message, by this hash where the scheme has a choice.
    Derived(Hash),
    /// From what a known-answer test gives.
    Given(&'a [u8]),
}

/// Bytes that a scheme takes at one length alone.
pub fn fixed<const N: usize>(bytes: &[u8]) -> Result<&[u8; N], Error> {
    bytes.as_array().ok_or(Error::Length { expected: N, found: bytes.len() })
}
