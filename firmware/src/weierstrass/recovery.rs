//! Recoverable ECDSA (SEC 1, section 4.1.6): the host's side of `recovery.e19`.
//!
//! A signature is r and s, each as long as n, and then the recovery id v in one byte.

use ecc19_curves::Curve;
use ecc19_isa::Word;
use ecc19_schemes::steps::{ATTEMPTS, ecdsa::with_derived_nonce, encoding::word};

use crate::{
    Error, Hash, PublicKey, Refusal, SecretKey,
    decompress::whole_y,
    encoding::{order, to_bytes, truncate_digest},
    hash::with_digest_type,
    run::Runner,
};

/// The recovery id in a signature's last byte. Ethereum counts it from 27.
pub const fn recovery_id(v: u8) -> Result<u8, Error> {
    match v {
        0..=3 => Ok(v),
        27..=30 => Ok(v - 27),
        _ => Err(Error::RecoveryId(v)),
    }
}

/// Signs with `key`, which is in the key slot, and the nonce that RFC 6979 derives by `hash`.
pub fn sign(
    runner: &mut Runner<'_>,
    curve: &Curve,
    (key, hash): (&SecretKey, Hash),
    digest: &[u8],
) -> Result<Vec<u8>, Error> {
    let (order, key) = (&order(curve), &key.to_bytes());
    let sign = |nonce: &Word| sign_with_nonce(runner, curve, nonce, digest);
    with_digest_type!(hash.for_nonces(), H => with_derived_nonce::<H, Runner, _>(order, key, digest, sign))?
        .ok_or(Error::NoUsableNonce(ATTEMPTS))
}

/// Signs with the key in the key slot, and this nonce.
pub fn sign_with_nonce(
    runner: &mut Runner<'_>,
    curve: &Curve,
    nonce: &Word,
    digest: &[u8],
) -> Result<Vec<u8>, Error> {
    let inputs = [("nonce", nonce), ("digest", &truncate_digest(curve, digest))];
    let outputs = ["signature_r", "signature_s", "signature_v"];
    let [r, s, v] = runner.run("sign_recoverable", &inputs, outputs)?;
    let length = curve.scalar_length();
    Ok([to_bytes(&r, length), to_bytes(&s, length), to_bytes(&v, 1)].concat())
}

/// A signature with its digest, as the inputs of the entries that recover.
pub struct Claim([Word; 5]);

impl Claim {
    /// With `low_s`, the core refuses an s above n/2.
    pub fn new(curve: &Curve, digest: &[u8], signature: &[u8], low_s: bool) -> Result<Self, Error> {
        let length = curve.scalar_length();
        let Some((numbers, &[v])) = signature.split_at_checked(2 * length) else {
            return Err(Error::Length { expected: 2 * length + 1, found: signature.len() });
        };
        let (r, s) = numbers.split_at(length);
        let [v, low_s] = [recovery_id(v)?.into(), u32::from(low_s)].map(Word::from);
        Ok(Self([truncate_digest(curve, digest), word(r), word(s), v, low_s]))
    }

    fn inputs(&self) -> Vec<(&'static str, &Word)> {
        let names = ["digest", "claimed_r", "claimed_s", "claimed_v", "require_low_s"];
        names.into_iter().zip(&self.0).collect()
    }

    /// The signer's key.
    pub fn recover(&self, runner: &mut Runner<'_>, curve: &Curve) -> Result<PublicKey, Error> {
        match runner.run("recover", &self.inputs(), ["public_x", "public_y"]) {
            Err(Error::Refused(reason)) => Err(Error::Unrecoverable(reason)),
            result => result.map(|[x, y]| PublicKey::new(curve, x, y)),
        }
    }

    /// Succeeds only if `key` is the signer's.
    pub fn verify(&self, runner: &mut Runner<'_>, key: &PublicKey) -> Result<(), Error> {
        let (y, mut inputs) = (whole_y(runner, key)?, self.inputs());
        inputs.extend([("key_x", &key.x), ("key_y", &y)]);
        runner.check("verify_recoverable", &inputs)
    }
}

/// To a verifier, a signature with no recovery id is only another invalid one.
pub fn as_refusal(error: Error) -> Error {
    if matches!(error, Error::RecoveryId(_)) { Refusal::Mismatch.into() } else { error }
}
