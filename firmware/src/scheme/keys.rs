//! Keys as bytes, each with its curve.

use std::fmt;

use ecc19_curves::Curve;
use num_bigint::BigUint;
use zeroize::{ZeroizeOnDrop, Zeroizing};

use super::Scheme;
use crate::{Error, PublicKey, SecretKey};

/// How a scheme's keys are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyForm {
    /// As in SEC 1: a big-endian scalar below n, and a point in any of that standard's forms.
    Sec1,
    /// As in RFC 8410: two strings of any bytes, in which numbers are little-endian.
    Strings {
        /// The length of each.
        length: usize,
        /// What the scheme calls the public one.
        public_name: &'static str,
    },
}

impl KeyForm {
    /// The form of the keys on a curve.
    pub fn of(curve: &Curve) -> Result<Self, Error> {
        Ok(Scheme::default_for(curve)?.keys)
    }

    /// The bytes of a private key, with its leading zeros.
    pub fn secret_length(self, curve: &Curve) -> usize {
        match self {
            Self::Sec1 => curve.scalar_length(),
            Self::Strings { length, .. } => length,
        }
    }

    /// Equal parts of `bytes` as numbers.
    pub(super) fn numbers(
        self,
        names: &[&'static str],
        bytes: &[u8],
    ) -> Vec<(&'static str, BigUint)> {
        let number =
            if self == Self::Sec1 { BigUint::from_bytes_be } else { BigUint::from_bytes_le };
        names
            .iter()
            .copied()
            .zip(bytes.chunks(bytes.len().div_ceil(names.len()).max(1)).map(number))
            .collect()
    }
}

fn check_length(expected: usize, bytes: &[u8]) -> Result<(), Error> {
    if bytes.len() == expected {
        Ok(())
    } else {
        Err(Error::Length { expected, found: bytes.len() })
    }
}

/// A private key on a curve. It is zeroized when dropped, and never printed.
#[derive(Clone)]
pub struct PrivateKey {
    curve: Curve,
    secret: Zeroizing<Vec<u8>>,
    /// Each copy of the public key that came with it. None is used but to check an engine's.
    stored_points: Vec<Vec<u8>>,
}

impl PrivateKey {
    /// The key with these bytes, in its curve's [`KeyForm`]. A scalar may lack its leading zeros.
    pub fn new(curve: &Curve, secret: &[u8]) -> Result<Self, Error> {
        let secret = match KeyForm::of(curve)? {
            KeyForm::Sec1 => SecretKey::from_bytes(curve, secret)?.to_bytes(),
            KeyForm::Strings { length, .. } => {
                check_length(length, secret).map(|()| secret.to_vec())?.into()
            }
        };
        Ok(Self { curve: curve.clone(), secret, stored_points: Vec::new() })
    }

    /// A uniformly random key. `fill` must fill its argument from a secure random source.
    pub fn generate<E: Into<Box<dyn std::error::Error + Send + Sync>>>(
        curve: &Curve,
        mut fill: impl FnMut(&mut [u8]) -> Result<(), E>,
    ) -> Result<Self, Error> {
        let KeyForm::Strings { length, .. } = KeyForm::of(curve)? else {
            return Self::new(curve, &SecretKey::generate(curve, fill)?.to_bytes());
        };
        let mut secret = Zeroizing::new(vec![0; length]);
        fill(&mut secret).map_err(|error| Error::Random(error.into()))?;
        Self::new(curve, &secret)
    }

    /// Adds a public key that came with this one. A damaged secret is another valid one, so nothing
    /// else can show the damage. Every use of the key then compares the two.
    #[must_use]
    pub fn storing(mut self, point: &[u8]) -> Self {
        self.stored_points.push(point.into());
        self
    }

    /// The curve.
    pub const fn curve(&self) -> &Curve {
        &self.curve
    }

    /// The key's bytes, at their full length.
    pub fn secret(&self) -> &[u8] {
        &self.secret
    }

    /// The public keys that came with it.
    pub fn stored_points(&self) -> &[Vec<u8>] {
        &self.stored_points
    }

    /// The scalar for a core's key slot. It is compared with its stored public keys by the host's
    /// own arithmetic, which is no more careful with a secret than the interpreter is.
    pub fn checked_scalar_vartime(&self) -> Result<SecretKey, Error> {
        if KeyForm::of(&self.curve)? != KeyForm::Sec1 {
            return Err(Error::NoScalar);
        }
        if !self.stored_points.is_empty() {
            let point = self.curve.multiple_vartime(&BigUint::from_bytes_be(&self.secret));
            let point = self.curve.encode_point(&point.ok_or(Error::SecretKeyRange)?);
            self.check(&EncodedPoint::new(&self.curve, &point)?)?;
        }
        SecretKey::from_bytes(&self.curve, &self.secret)
    }

    pub(crate) fn check(&self, computed: &EncodedPoint) -> Result<(), Error> {
        let agrees =
            |point| EncodedPoint::new(&self.curve, point).is_ok_and(|it| it.is_same(computed));
        if self.stored_points.iter().map(Vec::as_slice).all(agrees) {
            Ok(())
        } else {
            Err(Error::DamagedKey)
        }
    }
}

impl ZeroizeOnDrop for PrivateKey {}

impl fmt::Debug for PrivateKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PrivateKey").field("curve", &self.curve.name()).finish_non_exhaustive()
    }
}

/// A well-formed public key on a curve. Whether it is a point of that curve is for the core to say.
#[derive(Clone, Debug)]
pub struct EncodedPoint {
    curve: Curve,
    form: KeyForm,
    bytes: Vec<u8>,
}

impl EncodedPoint {
    /// The key with these bytes, in its curve's [`KeyForm`].
    pub fn new(curve: &Curve, bytes: &[u8]) -> Result<Self, Error> {
        let form = KeyForm::of(curve)?;
        let bytes = match form {
            KeyForm::Sec1 => PublicKey::from_sec1(curve, bytes)?.to_sec1(),
            KeyForm::Strings { length, .. } => {
                check_length(length, bytes).map(|()| bytes.into())?
            }
        };
        Ok(Self { curve: curve.clone(), form, bytes })
    }

    /// The curve.
    pub const fn curve(&self) -> &Curve {
        &self.curve
    }

    /// The key's bytes.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The numbers in the key, by name. A compressed point has only its x.
    pub fn numbers(&self) -> Vec<(&'static str, BigUint)> {
        match self.form {
            KeyForm::Sec1 => {
                let coordinates = &self.bytes[1..];
                let count = coordinates.len() / self.curve.element_length();
                self.form.numbers(&["x", "y"][..count], coordinates)
            }
            KeyForm::Strings { public_name, .. } => self.form.numbers(&[public_name], &self.bytes),
        }
    }

    /// Whether two keys differ at most in being compressed.
    pub fn is_same(&self, other: &Self) -> bool {
        let compressed =
            |it: &Self| PublicKey::from_sec1(&it.curve, &it.bytes).ok().map(|it| it.compress());
        self.curve.is_same(&other.curve)
            && match self.bytes.len() == other.bytes.len() {
                true => self.bytes == other.bytes,
                false => compressed(self) == compressed(other),
            }
    }
}
