//! ECDSA (SEC 1, section 4.1) on any engine.
//!
//! A digest must have one of [`Hash::DIGEST_LENGTHS`].

use ecc19_isa::{Engine, Word};
use ecc19_schemes::steps::{ATTEMPTS, ecdsa};
use zeroize::Zeroizing;

use super::{PublicKey, Signature, Weierstrass, whole_y};
use crate::{
    Error, Hash, SecretKey, Timed, Verdict,
    decompress::whole_ys,
    encoding::{order, saturating_word, to_bytes, truncate_digest},
    hash::with_digest_type,
    run::{self, Runner},
};

/// That a signature is a key's, for a digest.
#[derive(Clone, Copy, Debug)]
pub struct Claim<'a> {
    /// The signer's key.
    pub key: &'a PublicKey,
    /// The message's digest.
    pub digest: &'a [u8],
    /// The signature.
    pub signature: &'a Signature,
}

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

    /// Like [`Self::verify`] for each claim, in the same order. A cluster verifies several at once.
    pub fn verify_batch(
        &self,
        engine: &mut dyn Engine,
        claims: &[Claim<'_>],
        low_s: bool,
    ) -> Result<Vec<Timed<Verdict>>, Error> {
        claims.iter().try_for_each(|claim| Hash::check_length(claim.digest))?;
        let (curve, low_s) = (self.curve(), Word::from(u32::from(low_s)));
        let keys = whole_ys(engine, claims.iter().map(|claim| claim.key))?;
        let words = claims.iter().zip(&keys).filter_map(|(Claim { key, digest, signature }, y)| {
            let point = [key.x.clone(), y.value.as_ref().ok()?.clone()];
            let numbers = [&signature.r, &signature.s].map(|it| saturating_word(curve, it));
            Some((point, numbers, truncate_digest(curve, digest)))
        });
        let words: Vec<_> = words.collect();
        let inputs = words.iter().map(|(point, numbers, digest)| {
            [&ecdsa::claim(point, numbers)[..], &[("require_low_s", &low_s), ("digest", digest)]]
                .concat()
        });
        let mut runs = run::batch(engine, "verify", inputs.collect())?;
        let verdicts = keys.into_iter().map(|Timed { value: y, cycles }| {
            let run = y.and_then(|_| runs.next().ok_or(Error::NoVerdict));
            let cycles = cycles + run.as_ref().map_or(0, |run| run.cycles);
            let value = Verdict::of(run.and_then(|run| run::accepted(&run.value?)))?;
            Ok(Timed { value, cycles })
        });
        verdicts.collect()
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
