//! The table of schemes: one interface, in bytes, to the firmware of every curve.
//!
//! A scheme is its microcode, a module here and a row of [`SCHEMES`]. The command, the benchmarks,
//! the soak and the test vectors know schemes through this table alone.
//!
//! ```
//! use ecc19_curves::Curve;
//! use ecc19_emulator::Interpreter;
//! use ecc19_firmware::scheme::{Options, PrivateKey, Scheme};
//! use ecc19_isa::{Core, Engine};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let curve = Curve::builtin("Ed25519").expect("a built-in curve");
//! let firmware = Scheme::default_for(curve)?.assemble(curve)?;
//! let engine = &mut Interpreter::new(Core::first_fit(firmware.image().needs())?);
//! engine.load(firmware.image())?;
//!
//! let key = PrivateKey::new(curve, &[7; 32])?;
//! let public = firmware.public_key(engine, &key)?.value;
//! let signatures = firmware.signatures(Options::default())?;
//! let message = &mut signatures.message(b"hello")?;
//! let signature = signatures.sign(engine, &key, message)?.value;
//! assert!(signatures.verify(engine, &public, message, &signature)?.value.is_valid());
//! # Ok(())
//! # }
//! ```

mod binary;
pub(crate) mod bip340;
pub(crate) mod ecdsa;
pub(crate) mod ed25519;
mod ed448;
mod eddsa;
mod firmware;
mod key_ref;
mod keys;
mod recoverable;
pub(crate) mod row;
mod signatures;
mod x25519;
mod x448;

use ecc19_curves::Curve;

pub use self::{
    firmware::Firmware,
    key_ref::KeyRef,
    keys::{EncodedPoint, KeyForm, PrivateKey},
    row::{Curves, Scheme},
    signatures::{Message, Options, Signatures},
};
use crate::Error;
pub use crate::weierstrass::recovery::recovery_id;

/// Every scheme. The first that serves a curve is that curve's default.
pub static SCHEMES: &[Scheme] = &[
    ecdsa::ROW,
    bip340::ROW,
    ed25519::ROW,
    x25519::ROW,
    binary::ROW,
    recoverable::ROW,
    ed25519::PREHASHED,
    ed448::ROW,
    ed448::PREHASHED,
    x448::ROW,
];

impl Scheme {
    /// The scheme with this name, in any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        SCHEMES.iter().find(|scheme| scheme.name.eq_ignore_ascii_case(name))
    }

    /// The schemes that serve a curve, its default first. They share one form of key.
    pub fn serving(curve: &Curve) -> impl Iterator<Item = &'static Self> {
        SCHEMES.iter().filter(|scheme| scheme.curves.contain(curve))
    }

    /// The scheme that a key on this curve is for, unless another is named.
    pub fn default_for(curve: &Curve) -> Result<&'static Self, Error> {
        Self::serving(curve).next().ok_or_else(|| Error::NoKeys(curve.name().into()))
    }

    /// The scheme whose signatures are this one's, with a recovery id after them.
    pub fn with_recovery(&self) -> Result<&'static Self, Error> {
        let is_ecdsa = self.name == ecdsa::ROW.name || self.recovers();
        SCHEMES.iter().find(|it| is_ecdsa && it.recovers()).ok_or(Error::NoRecovery(self.title))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_curve_has_schemes_that_agree_on_its_keys() {
        for curve in Curve::builtins() {
            let form = Scheme::default_for(curve).unwrap().keys;
            assert!(Scheme::serving(curve).all(|scheme| scheme.keys == form), "{}", curve.name());
        }
        for scheme in SCHEMES {
            assert_eq!(Scheme::named(scheme.name).unwrap().title, scheme.title);
            assert!(Curve::builtins().iter().any(|curve| scheme.curves.contain(curve)));
        }
    }
}
