//! The curves that a key may name.

use std::fmt::Display;

use der::asn1::ObjectIdentifier;
use ecc19_curves::{Curve, Explicit};

use crate::error::{Error, Result};

/// The built-in curves, and the one that the reader was given.
#[derive(Clone, Copy, Default)]
pub struct Known<'a>(pub Option<&'a Curve>);

impl Known<'_> {
    pub fn with_oid(self, wanted: ObjectIdentifier) -> Result<Curve> {
        self.find(wanted, |curve| oid(curve) == Some(wanted))
    }

    pub fn with_name(self, wanted: &str) -> Result<Curve> {
        self.find(wanted, |curve| curve.is_called(wanted))
    }

    /// A known curve if it has these numbers, or else a new one that has been checked.
    pub fn with_numbers(self, numbers: &Explicit) -> Result<Curve> {
        self.admit(numbers.curve(self.0).map_err(Error::Curve)?)
    }

    pub fn has(self, curve: &Curve) -> bool {
        curve.as_builtin().is_some() || self.0.is_some_and(|given| given.is_same(curve))
    }

    fn find(self, wanted: impl Display, is_it: impl Fn(&Curve) -> bool) -> Result<Curve> {
        let found = Curve::builtins().iter().chain(self.0).find(|curve| is_it(curve));
        self.admit(found.ok_or_else(|| Error::UnknownCurve(wanted.to_string()))?.clone())
    }

    /// `curve`, unless the reader was given another.
    pub fn admit(self, curve: Curve) -> Result<Curve> {
        match self.0.filter(|given| !given.is_same(&curve)) {
            Some(given) => {
                Err(Error::OtherCurve { found: curve.name().into(), expected: given.name().into() })
            }
            None => Ok(curve),
        }
    }
}

/// The OID by which a written key names its curve. Other curves are spelt out, so that their keys
/// need no second file.
pub fn builtin_oid(curve: &Curve) -> Option<ObjectIdentifier> {
    curve.as_builtin().and_then(oid)
}

fn oid(curve: &Curve) -> Option<ObjectIdentifier> {
    ObjectIdentifier::new(curve.oid()?).ok()
}
