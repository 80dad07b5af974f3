//! The firmware for short Weierstrass curves: ECDSA, ECDH and, on secp256k1, BIP-340.

mod ecdh;
mod ecdsa;
mod known_key;
pub(crate) mod recovery;
mod schnorr;
mod signature;
mod signers;

use std::sync::Arc;

use ecc19_assembler::{Assembly, Curve};
use ecc19_isa::Engine;

pub use self::{
    ecdsa::Claim,
    known_key::{KeyTable, KnownKeys},
    signature::Signature,
    signers::{EcdsaSigner, EcdsaVerifier, SchnorrSigner, SchnorrVerifier},
};
use crate::{
    Error, PublicKey, SecretKey, Tables, Timed,
    decompress::{self, whole_y},
    library::{assemble_for, assembly_accessors},
    run::Runner,
};

/// The firmware for one short Weierstrass curve: ECDSA, ECDH and, on secp256k1, BIP-340. Each
/// operation takes an engine with [`Self::image`] loaded, and leaves no key in its key slot.
pub struct Weierstrass {
    assembly: Arc<Assembly>,
}

assembly_accessors!(Weierstrass);

impl Weierstrass {
    /// Assembles the firmware for a short Weierstrass curve of prime order.
    pub fn new(curve: &Curve) -> Result<Self, Error> {
        Self::with_tables(curve, Tables::Full)
    }

    /// As [`Self::new`], with tables of this size.
    pub fn with_tables(curve: &Curve, tables: Tables) -> Result<Self, Error> {
        Ok(Self { assembly: assemble(curve, "weierstrass.e19", tables)? })
    }

    /// The uncompressed public key d·G.
    pub fn public_key(
        &self,
        engine: &mut dyn Engine,
        key: &SecretKey,
    ) -> Result<Timed<PublicKey>, Error> {
        Runner::time_with_key(engine, key, |runner| {
            let [x, y] = runner.run("public_key", &[], ["public_x", "public_y"])?;
            Ok(PublicKey::new(self.curve(), x, y))
        })
    }

    /// The uncompressed form of a key. A key of either form that is not on the curve is refused.
    pub fn decompress(
        &self,
        engine: &mut dyn Engine,
        key: &PublicKey,
    ) -> Result<Timed<PublicKey>, Error> {
        decompress::checked(self.curve(), engine, key)
    }
}

/// Assembles a file of the library for a curve of prime order.
pub(crate) fn assemble(curve: &Curve, file: &str, tables: Tables) -> Result<Arc<Assembly>, Error> {
    if curve.parameter("h").is_some_and(|h| *h != 1u8.into()) {
        return Err(Error::Cofactor(curve.name().into()));
    }
    // Bitcoin and the libraries made for it accept only the lower of s and n − s.
    let bitcoin = is_secp256k1(curve);
    Ok(assemble_for(curve, file, &[("LOW_S", bitcoin), ("SCHNORR", bitcoin), tables.switch()])?
        .into())
}

/// Whether the curve is secp256k1, under whatever name.
fn is_secp256k1(curve: &Curve) -> bool {
    curve.as_builtin().is_some_and(|builtin| builtin.name() == "secp256k1")
}
