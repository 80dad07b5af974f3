//! The firmware for short Weierstrass curves: ECDSA, ECDH and, on secp256k1, BIP-340.

mod ecdh;
mod ecdsa;
mod nonce;
mod schnorr;
mod signature;
mod signers;

use ecc19_assembler::{Assembly, Curve};
use ecc19_isa::{Engine, Word};

pub use self::{
    signature::Signature,
    signers::{EcdsaSigner, EcdsaVerifier, SchnorrSigner, SchnorrVerifier},
};
use crate::{
    Error, PublicKey, SecretKey, Timed,
    library::{assemble_for, assembly_accessors},
    public_key::Ordinate,
    run::Runner,
};

/// The firmware for one short Weierstrass curve: ECDSA, ECDH and, on secp256k1, BIP-340. Each
/// operation takes an engine with [`Self::image`] loaded, and leaves no key in its key slot.
pub struct Weierstrass {
    assembly: Assembly,
}

assembly_accessors!(Weierstrass);

impl Weierstrass {
    /// Assembles the firmware for a short Weierstrass curve of prime order.
    pub fn new(curve: &Curve) -> Result<Self, Error> {
        if curve.parameter("h").is_some_and(|h| *h != 1u8.into()) {
            return Err(Error::Cofactor(curve.name().into()));
        }
        // Bitcoin and the libraries made for it accept only the lower of s and n − s.
        let bitcoin = is_secp256k1(curve);
        let switches = [("LOW_S", bitcoin), ("SCHNORR", bitcoin)];
        Ok(Self { assembly: assemble_for(curve, "weierstrass.e19", &switches)? })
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
        Runner::time(engine, |runner| {
            let y = whole_y(runner, key)?;
            if !key.is_compressed() {
                runner.run("check_key", &[("key_x", &key.x), ("key_y", &y)], [])?;
            }
            Ok(PublicKey::new(self.curve(), key.x.clone(), y))
        })
    }
}

/// The key's y coordinate, which the core works out if the key is compressed.
fn whole_y(runner: &mut Runner<'_>, key: &PublicKey) -> Result<Word, Error> {
    match &key.y {
        Ordinate::Whole(y) => Ok(y.clone()),
        Ordinate::Parity { odd } => {
            let inputs = [("key_x", &key.x), ("key_y", &Word::from(u32::from(*odd)))];
            runner.run("decompress", &inputs, ["public_y"]).map(|[y]| y)
        }
    }
}

/// Whether the curve is secp256k1, under whatever name.
fn is_secp256k1(curve: &Curve) -> bool {
    let equal = |it: &Curve, name| it.parameter(name) == curve.parameter(name);
    Curve::builtin("secp256k1")
        .is_some_and(|it| ["p", "n", "a", "b", "gx", "gy"].into_iter().all(|name| equal(it, name)))
}
