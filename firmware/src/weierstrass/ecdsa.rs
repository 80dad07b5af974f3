//! ECDSA (SEC 1, section 4.1) on any engine.
//!
//! A digest must have one of [`Hash::DIGEST_LENGTHS`].

use ecc19_isa::{Engine, Word};
use ecc19_schemes::steps::{ATTEMPTS, ecdsa};
use zeroize::Zeroizing;

use super::{PublicKey, Signature, Weierstrass, whole_y};
use crate::{
    Error, Hash, SecretKey, Timed, Verdict,
    encoding::{order, saturating_word, to_bytes, truncate_digest},
    hash::with_digest_type,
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
        let order = &order(self.curve());
        let secret = Zeroizing::new(to_bytes(key.word(), self.curve().scalar_length()));
        Runner::time_with_key(engine, key, |runner| {
            let numbers = with_digest_type!(hash.for_nonces(), H => ecdsa::sign::<H, _>(runner, order, &secret, digest))?;
            numbers.map(signature).ok_or(Error::NoUsableNonce(ATTEMPTS))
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
        Runner::time_with_key(engine, key, |runner| {
            ecdsa::sign_with_nonce(runner, &order(self.curve()), nonce.word(), digest)
                .map(signature)
        })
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

    /// Runs `verify`, or an entry that is like it but for the inputs in `hashed`.
    pub(crate) fn run_verify(
        &self,
        runner: &mut Runner<'_>,
        (entry, hashed): (&str, &[(&str, &Word)]),
        key: &PublicKey,
        signature: &Signature,
        low_s: bool,
    ) -> Result<(), Error> {
        let point = [key.x.clone(), whole_y(runner, key)?];
        let numbers = [&signature.r, &signature.s].map(|it| saturating_word(self.curve(), it));
        let low_s = [("require_low_s", &Word::from(u32::from(low_s)))];
        runner.check(entry, &[&ecdsa::claim(&point, &numbers)[..], &low_s, hashed].concat())
    }
}

fn signature([r, s]: [Word; 2]) -> Signature {
    Signature { r: r.to_biguint(), s: s.to_biguint() }
}
