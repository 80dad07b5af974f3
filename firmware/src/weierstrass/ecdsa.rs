//! ECDSA (SEC 1, section 4.1): the host's side of `ecdsa.e19`.
//!
//! A digest must have one of [`Hash::DIGEST_LENGTHS`].

use ecc19_isa::{Engine, Word};

use super::{PublicKey, Signature, Weierstrass, nonce, whole_y};
use crate::{
    Error, Hash, Refusal, SecretKey, Timed, Verdict,
    encoding::{saturating_word, truncate_digest},
    run::Runner,
};

impl Weierstrass {
    /// Signs a digest, with the nonce that RFC 6979 derives by `hash`. On secp256k1 s is the low one.
    pub fn sign(
        &self,
        engine: &mut dyn Engine,
        key: &SecretKey,
        hash: Hash,
        digest: &[u8],
    ) -> Result<Timed<Signature>, Error> {
        Hash::check_length(digest)?;
        Runner::time_with_key(engine, key, |runner| {
            nonce::first_usable(self.curve(), hash, key, digest, |nonce| {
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
        Hash::check_length(digest)?;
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
        Hash::check_length(digest)?;
        let hashed = [("digest", &truncate_digest(self.curve(), digest))];
        Runner::time(engine, |runner| {
            Verdict::of(self.run_verify(runner, ("verify", &hashed), key, signature, low_s))
        })
    }

    fn run_sign(
        &self,
        runner: &mut Runner<'_>,
        nonce: &SecretKey,
        digest: &[u8],
    ) -> Result<Signature, Error> {
        let inputs = [("nonce", nonce.word()), ("digest", &truncate_digest(self.curve(), digest))];
        let [r, s] = runner.run("sign", &inputs, ["signature_r", "signature_s"])?;
        Ok(Signature { r: r.to_biguint(), s: s.to_biguint() })
    }

    /// Runs `verify`, or an entry that is like it but for the inputs in `hashed`.
    pub(crate) fn run_verify(
        &self,
        runner: &mut Runner<'_>,
        (entry, hashed): (&str, &[(&str, &Word)]),
        key: &PublicKey,
        signature: &Signature,
        low_s: bool,
    ) -> Result<(), Error> {
        let inputs = [
            ("key_x", &key.x),
            ("key_y", &whole_y(runner, key)?),
            ("claimed_r", &saturating_word(self.curve(), &signature.r)),
            ("claimed_s", &saturating_word(self.curve(), &signature.s)),
            ("require_low_s", &Word::from(u32::from(low_s))),
        ];
        runner.check(entry, &[&inputs, hashed].concat())
    }
}
