//! One case: inputs are drawn, and an engine and an oracle each give their answer.

use std::fmt;

use anyhow::{Context, Result, ensure};
use ecc19_firmware::{
    Error, Hash, Timed,
    scheme::{EncodedPoint, Firmware, KeyForm, Options, PrivateKey, Signatures},
};
use ecc19_isa::{Engine, Modulus};
use num_bigint::BigUint;

use crate::{
    draw::{Draw, padded},
    oracle::{self, Oracle},
};

/// What a case asks of the firmware.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// Deriving a public key.
    PublicKey,
    /// Signing by ECDSA, BIP-340 or EdDSA.
    Sign,
    /// Verifying such a signature, or recovering its key.
    Verify,
    /// Key agreement by ECDH, X25519 or X448.
    Ecdh,
}

impl Operation {
    /// Every operation, in order of declaration.
    pub const ALL: [Self; 4] = [Self::PublicKey, Self::Sign, Self::Verify, Self::Ecdh];

    /// Its name as a subcommand of `ecc19`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::PublicKey => "pubkey",
            Self::Sign => "sign",
            Self::Verify => "verify",
            Self::Ecdh => "ecdh",
        }
    }
}

/// A scheme's firmware, beside its oracle.
pub struct Checker {
    firmware: Firmware,
    oracle: Box<dyn Oracle>,
}

impl Checker {
    pub fn new(firmware: Firmware) -> Result<Self> {
        Ok(Self { oracle: oracle::of(firmware.scheme(), firmware.curve(), &[])?, firmware })
    }

    pub fn operations(&self) -> Vec<Operation> {
        let scheme = self.firmware.scheme();
        let is_offered = |operation: &Operation| match operation {
            Operation::PublicKey => true,
            Operation::Sign | Operation::Verify => scheme.signs(),
            Operation::Ecdh => scheme.agrees(),
        };
        Operation::ALL.into_iter().filter(is_offered).collect()
    }

    /// Runs one of [`Self::operations`] on `engine`, which has the image loaded. Fails unless the
    /// answer is the oracle's. No input comes from the engine.
    pub fn check(
        &self,
        operation: Operation,
        draw: &mut Draw,
        engine: &mut dyn Engine,
    ) -> Result<Answer> {
        let key = &PrivateKey::new(self.firmware.curve(), &self.secret(draw))?;
        match operation {
            Operation::PublicKey => {
                let expected = Answer::Bytes(self.oracle.public_key(key.secret(), false)?);
                compare(
                    self.firmware.public_key(engine, key),
                    |it| Answer::bytes(it.as_bytes()),
                    expected,
                )
            }
            Operation::Sign => self.sign(key, draw, engine),
            Operation::Verify => self.verify(key, draw, engine),
            Operation::Ecdh => self.agree(key, draw, engine),
        }
    }

    fn sign(&self, key: &PrivateKey, draw: &mut Draw, engine: &mut dyn Engine) -> Result<Answer> {
        let context = self.context(draw);
        let (scheme, oracle) = self.signatures(&context)?;
        let bytes = self.message(&scheme, draw);
        let (randomness, expected) = self.oracles_signature(&*oracle, key, &bytes, draw)?;
        let message = &mut scheme.message(&bytes)?;
        let result = match randomness {
            Some(randomness) => scheme.sign_with_randomness(engine, key, message, &randomness),
            None => scheme.sign(engine, key, message),
        };
        compare(result, Answer::Bytes, Answer::Bytes(expected))
    }

    fn verify(&self, key: &PrivateKey, draw: &mut Draw, engine: &mut dyn Engine) -> Result<Answer> {
        let context = self.context(draw);
        let (scheme, oracle) = self.signatures(&context)?;
        let mut message = self.message(&scheme, draw);
        let mut point = oracle.public_key(key.secret(), draw.one_in(2))?;
        let (_, mut signature) = self.oracles_signature(&*oracle, key, &message, draw)?;
        if self.firmware.scheme().recovers() && draw.one_in(2) {
            let result = scheme.recover(engine, &mut scheme.message(&message)?, &signature);
            let expected = Answer::Bytes(oracle.public_key(key.secret(), false)?);
            return compare(result, |it| Answer::bytes(it.as_bytes()), expected);
        }
        let (numbers, id) = signature.split_at_mut(2 * key.secret().len());
        if self.is_sec1() && draw.one_in(8) {
            // In ECDSA (r, n − s) is as valid as (r, s), unless the low one is required.
            let s = &mut numbers[key.secret().len()..];
            s.copy_from_slice(&padded(&(self.n() - BigUint::from_bytes_be(s)), s.len()));
        }
        if let [v] = id {
            *v = (*v ^ draw.pick(&[0, 0, 0, 0, 0, 1, 2, 4])) + draw.pick(&[0, 27]);
        }
        draw.corrupt(self.coordinates(&mut point), &mut message, numbers);

        let expected = Answer::validity(oracle.verify(&point, &message, &signature)?);
        let result = EncodedPoint::new(key.curve(), &point).and_then(|point| {
            scheme.verify(engine, &point, &mut scheme.message(&message)?, &signature)
        });
        compare(result, |verdict| Answer::validity(verdict.is_valid()), expected)
    }

    fn agree(&self, key: &PrivateKey, draw: &mut Draw, engine: &mut dyn Engine) -> Result<Answer> {
        let (cofactor, peer) = (draw.one_in(2), self.peer(draw)?);
        let expected = self.oracle.ecdh(key.secret(), &peer, cofactor)?;
        let result = EncodedPoint::new(key.curve(), &peer)
            .and_then(|peer| self.firmware.agree(engine, key, &peer, cofactor));
        compare(
            result,
            |it| Answer::bytes(it.as_bytes()),
            expected.map_or(Answer::Refused, Answer::Bytes),
        )
    }

    /// Half of the time a context, if the scheme takes one.
    fn context(&self, draw: &mut Draw) -> Vec<u8> {
        let has_context = self.firmware.scheme().takes_context() && draw.one_in(2);
        if has_context { draw.bytes(1..=255) } else { Vec::new() }
    }

    /// Both sides in a context. A signature is compared with the oracle's as it comes, so nothing
    /// verifies it first.
    fn signatures<'a>(&'a self, context: &'a [u8]) -> Result<(Signatures<'a>, Box<dyn Oracle>)> {
        let oracle = oracle::of(self.firmware.scheme(), self.firmware.curve(), context)?;
        let (prehashed, low_s) = (self.firmware.scheme().takes_hash(), oracle.requires_low_s());
        let options = Options { prehashed, low_s, verify_after: false, ..Options::default() };
        let ours = self.firmware.signatures(options)?;
        Ok((if context.is_empty() { ours } else { ours.with_context(context)? }, oracle))
    }

    /// A message or, for a scheme that signs only digests, one of any hash's length.
    fn message(&self, scheme: &Signatures<'_>, draw: &mut Draw) -> Vec<u8> {
        let length = draw.pick(&Hash::DIGEST_LENGTHS) as u64;
        let is_digest = self.firmware.scheme().takes_hash() && !scheme.signs_whole_message();
        draw.bytes(if is_digest { length..=length } else { 0..=200 })
    }

    /// A signature with drawn randomness or without, as far as the oracle has a choice.
    fn oracles_signature(
        &self,
        oracle: &dyn Oracle,
        key: &PrivateKey,
        message: &[u8],
        draw: &mut Draw,
    ) -> Result<(Option<Vec<u8>>, Vec<u8>)> {
        let mut choices = [None, Some(self.secret(draw))];
        choices.rotate_left(draw.below(2) as usize);
        let signed = choices.into_iter().find_map(|randomness| {
            let signature =
                oracle.sign(key.secret(), message, randomness.as_deref()).transpose()?;
            Some(signature.map(|signature| (randomness, signature)))
        });
        signed.context("the oracle does not sign")?
    }

    fn peer(&self, draw: &mut Draw) -> Result<Vec<u8>> {
        if let Some(peer) = self.oracle.any_peer(draw) {
            return Ok(peer);
        }
        let mut peer = self.oracle.public_key(&self.secret(draw), draw.one_in(2))?;
        if draw.one_in(4) {
            draw.flip_bit(self.coordinates(&mut peer));
        }
        Ok(peer)
    }

    fn secret(&self, draw: &mut Draw) -> Vec<u8> {
        match self.firmware.scheme().keys {
            KeyForm::Sec1 => draw.scalar(self.n()),
            KeyForm::Strings { length, .. } => draw.bytes(length as u64..=length as u64),
        }
    }

    /// A public key without the byte that gives a SEC 1 point's form.
    fn coordinates<'a>(&self, point: &'a mut [u8]) -> &'a mut [u8] {
        &mut point[self.is_sec1().into()..]
    }

    fn is_sec1(&self) -> bool {
        self.firmware.scheme().keys == KeyForm::Sec1
    }

    fn n(&self) -> &BigUint {
        self.firmware.curve().moduli().get(Modulus::N)
    }
}

/// The result of an operation, in a form that every oracle can give.
#[derive(PartialEq, Eq)]
pub enum Answer {
    Bytes(Vec<u8>),
    Valid,
    Refused,
}

impl Answer {
    pub const fn is_refusal(&self) -> bool {
        matches!(self, Self::Refused)
    }

    fn bytes(bytes: impl AsRef<[u8]>) -> Self {
        Self::Bytes(bytes.as_ref().to_vec())
    }

    const fn validity(valid: bool) -> Self {
        if valid { Self::Valid } else { Self::Refused }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bytes(bytes) => f.write_str(&hex::encode(bytes)),
            Self::Valid => f.write_str("\"valid\""),
            Self::Refused => f.write_str("a refusal"),
        }
    }
}

/// Fails unless the firmware's `result`, as `answer` reads it, is the one expected.
fn compare<T>(
    result: Result<Timed<T>, Error>,
    answer: impl FnOnce(T) -> Answer,
    expected: Answer,
) -> Result<Answer> {
    let found = match result {
        Ok(timed) => answer(timed.value),
        Err(Error::Refused(_) | Error::PointEncoding(_)) => Answer::Refused,
        Err(error) => return Err(error.into()),
    };
    ensure!(found == expected, "the engine gave {found}, and the oracle {expected}");
    Ok(found)
}
