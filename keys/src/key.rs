//! What a key file holds.

use ecc19_curves::Curve;
use ecc19_firmware::{
    scheme::{EncodedPoint, KeyRef, PrivateKey},
    vault::SealedKey,
};

use crate::error::{Error, Result, Unless, unusable};

pub const SEVERAL: &str = "the file holds several keys: copy the right one to a file of its own";

/// What a key file holds.
#[derive(Debug)]
pub enum Key {
    /// A private key, with any copies of its public key.
    Private(PrivateKey),
    /// A public key alone.
    Public(EncodedPoint),
}

/// A key to sign or agree with.
#[derive(Debug)]
pub enum OwnKey {
    /// One that the host holds.
    Plain(PrivateKey),
    /// One that only its `vault` can open.
    Sealed(Box<SealedKey>),
}

impl OwnKey {
    /// The curve.
    pub fn curve(&self) -> &Curve {
        KeyRef::from(self).curve()
    }
}

impl<'a> From<&'a OwnKey> for KeyRef<'a> {
    fn from(key: &'a OwnKey) -> Self {
        match key {
            OwnKey::Plain(key) => Self::Plain(key),
            OwnKey::Sealed(key) => Self::Sealed(key),
        }
    }
}

/// What a caller expects. It decides what bare digits stand for; every other form says so itself.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A private key whose file says what it is.
    Private,
    /// A private key in any form, which the user vouches for.
    Import,
    Public,
    /// A public key for BIP-340, which may be an x coordinate alone.
    XOnly,
}

impl Key {
    /// The curve.
    pub const fn curve(&self) -> &Curve {
        match self {
            Self::Private(key) => key.curve(),
            Self::Public(point) => point.curve(),
        }
    }

    pub(crate) fn private(curve: &Curve, secret: &[u8]) -> Result<Self> {
        Ok(Self::Private(PrivateKey::new(curve, secret)?))
    }

    pub(crate) fn public(curve: &Curve, point: &[u8]) -> Result<Self> {
        Ok(Self::Public(EncodedPoint::new(curve, point)?))
    }

    /// Adds the public key, if any, that a private key's file holds.
    pub(crate) fn storing(self, point: Option<&[u8]>) -> Self {
        match (self, point) {
            (Self::Private(key), Some(point)) => Self::Private(key.storing(point)),
            (key, _) => key,
        }
    }

    /// The one key of which all are copies, in whatever encodings.
    pub(crate) fn only(keys: impl IntoIterator<Item = Result<Self>>) -> Result<Self> {
        let keys: Vec<_> = keys.into_iter().collect();
        let are_several = keys.len() > 1;
        let mut keys =
            keys.into_iter().map(|key| if are_several { key.map_err(among_several) } else { key });
        let first = keys.next().unless("it holds no key")??;
        keys.try_fold(first, |key, copy| key.unite(copy?).unless(SEVERAL))
    }

    fn unite(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::Private(key), Self::Private(copy)) => {
                let is_same = key.curve().is_same(copy.curve()) && key.secret() == copy.secret();
                let points = copy.stored_points().iter();
                is_same.then(|| Self::Private(points.fold(key, |key, point| key.storing(point))))
            }
            (Self::Public(point), Self::Public(copy)) => {
                let is_same = point.is_same(&copy);
                // A whole point spares the engine a square root.
                let is_longer = copy.as_bytes().len() > point.as_bytes().len();
                is_same.then_some(Self::Public(if is_longer { copy } else { point }))
            }
            _ => None,
        }
    }
}

fn among_several(error: Error) -> Error {
    match error {
        Error::Unusable(why) => unusable(format!("one of its several keys is unusable: {why}")),
        other => other,
    }
}
