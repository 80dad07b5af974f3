//! ECDSA (SEC 1, section 4.1): the host's side of `ecdsa.e19`.

use ecc19_assembler::{Assembly, Curve};
use ecc19_isa::{Engine, Image, Word};

use crate::{
    Error, Hash, PublicKey, Refusal, SecretKey, Signature, Timed,
    encoding::{saturating_word, truncate_digest},
    library::assemble_for,
    nonce,
    public_key::Ordinate,
    run::Runner,
};

/// What verification found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Verdict {
    /// The signature is the key's, for this digest.
    Valid,
    /// It is not, for this reason.
    Invalid(Refusal),
}

impl Verdict {
    /// Whether the signature was accepted.
    pub const fn is_valid(self) -> bool {
        matches!(self, Self::Valid)
    }
}

/// The ECDSA firmware for one curve. Each operation takes an engine with [`Self::image`] loaded,
/// and leaves no key in its key slot. A digest may be of any length.
pub struct Ecdsa {
    curve: Curve,
    assembly: Assembly,
}

impl Ecdsa {
    /// Assembles the firmware for a short Weierstrass curve of prime order.
    pub fn new(curve: &Curve) -> Result<Self, Error> {
        // Bitcoin and the libraries made for it accept only the lower of s and n − s.
        let low_s = Curve::builtin("secp256k1").is_some_and(|it| it.moduli() == curve.moduli());
        let assembly = assemble_for(curve, "ecdsa.e19", &[("LOW_S", low_s)])?;
        Ok(Self { curve: curve.clone(), assembly })
    }

    /// The curve.
    pub const fn curve(&self) -> &Curve {
        &self.curve
    }

    /// The image to load into an engine.
    pub const fn image(&self) -> &Image {
        &self.assembly.image
    }

    /// The image with its debugging information.
    pub const fn assembly(&self) -> &Assembly {
        &self.assembly
    }

    /// The uncompressed public key d·G.
    pub fn public_key(
        &self,
        engine: &mut dyn Engine,
        key: &SecretKey,
    ) -> Result<Timed<PublicKey>, Error> {
        Runner::time_with_key(engine, key, |runner| {
            let [x, y] = runner.run("public_key", &[], ["public_x", "public_y"])?;
            Ok(PublicKey::new(&self.curve, x, y))
        })
    }

    /// Signs a digest, with the nonce that RFC 6979 derives by `hash`. On secp256k1 s is the low one.
    pub fn sign(
        &self,
        engine: &mut dyn Engine,
        key: &SecretKey,
        hash: Hash,
        digest: &[u8],
    ) -> Result<Timed<Signature>, Error> {
        Runner::time_with_key(engine, key, |runner| {
            nonce::first_usable(&self.curve, hash, key, digest, |nonce| {
                match self.run_sign(runner, nonce, digest) {
                    Err(Error::Refused(Refusal::ZeroR | Refusal::ZeroS)) => Ok(None),
                    result => result.map(Some),
                }
            })
        })
    }

    /// Signs a digest with the caller's nonce, as known-answer tests do. A nonce that is used
    /// twice, or is partly predictable, reveals the key: prefer [`Self::sign`].
    pub fn sign_with_nonce(
        &self,
        engine: &mut dyn Engine,
        key: &SecretKey,
        nonce: &SecretKey,
        digest: &[u8],
    ) -> Result<Timed<Signature>, Error> {
        Runner::time_with_key(engine, key, |runner| self.run_sign(runner, nonce, digest))
    }

    /// Checks the key and the signature. With `low_s`, an s above n/2 is refused.
    pub fn verify(
        &self,
        engine: &mut dyn Engine,
        key: &PublicKey,
        digest: &[u8],
        signature: &Signature,
        low_s: bool,
    ) -> Result<Timed<Verdict>, Error> {
        Runner::time(engine, |runner| {
            match self.run_verify(runner, key, digest, signature, low_s) {
                Ok(()) => Ok(Verdict::Valid),
                Err(Error::Refused(reason)) => Ok(Verdict::Invalid(reason)),
                Err(error) => Err(error),
            }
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
            Ok(PublicKey::new(&self.curve, key.x.clone(), y))
        })
    }

    fn run_sign(
        &self,
        runner: &mut Runner<'_>,
        nonce: &SecretKey,
        digest: &[u8],
    ) -> Result<Signature, Error> {
        let inputs = [("nonce", nonce.word()), ("digest", &truncate_digest(&self.curve, digest))];
        let [r, s] = runner.run("sign", &inputs, ["signature_r", "signature_s"])?;
        Ok(Signature { r: r.to_biguint(), s: s.to_biguint() })
    }

    fn run_verify(
        &self,
        runner: &mut Runner<'_>,
        key: &PublicKey,
        digest: &[u8],
        signature: &Signature,
        low_s: bool,
    ) -> Result<(), Error> {
        let inputs = [
            ("key_x", &key.x),
            ("key_y", &whole_y(runner, key)?),
            ("digest", &truncate_digest(&self.curve, digest)),
            ("claimed_r", &saturating_word(&self.curve, &signature.r)),
            ("claimed_s", &saturating_word(&self.curve, &signature.s)),
            ("require_low_s", &Word::from(u32::from(low_s))),
        ];
        runner.run("verify", &inputs, []).map(|[]| ())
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
