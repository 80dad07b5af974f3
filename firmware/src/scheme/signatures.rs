//! Signing and verifying, in any scheme that has signatures.

use std::io::{self, Write};

use ecc19_isa::Engine;
use num_bigint::BigUint;

use super::{
    EncodedPoint, Firmware, KeyRef, PrivateKey,
    eddsa::{PREHASH_LENGTH, context_length},
    row::{Nonce, Signed, Signing, Terms},
};
use crate::{
    Error, Hash, Timed, Verdict,
    message::{self, Feed},
};

/// How messages are signed and verified.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// The hash of a message, and of ECDSA's nonce. The default is the one that suits the curve.
    pub hash: Option<Hash>,
    /// Whether each message is a digest already.
    pub prehashed: bool,
    /// Whether verification refuses an s above n/2.
    pub low_s: bool,
    /// Whether each new signature is verified before it is given out, as it is by default. With a
    /// deterministic nonce, a faulty signature and a sound one of the same message give the key away.
    pub verify_after: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { hash: None, prehashed: false, low_s: false, verify_after: true }
    }
}

/// A message in the form that its scheme signs, which can be used any number of times.
pub struct Message<'a>(Box<Feed<'a>>);

/// A firmware's signatures, under options that suit its scheme. A signature is r and then s, each
/// as long as a private key, and then its recovery id if the scheme has one.
pub struct Signatures<'f> {
    firmware: &'f Firmware,
    row: &'static Signing,
    options: Options,
    context: &'f [u8],
}

impl Firmware {
    /// The scheme's signatures, or why it has none or lacks an option.
    pub fn signatures(&self, options: Options) -> Result<Signatures<'_>, Error> {
        let row = self.scheme().signing.as_ref().map_err(|&reason| Error::NoSignatures(reason))?;
        if !self.scheme().signs_digests() && (options.hash.is_some() || options.prehashed) {
            return Err(Error::NoDigests);
        }
        if options.hash.is_some() && !self.scheme().takes_hash() {
            return Err(Error::FixedHash(self.scheme().title));
        }
        if options.low_s && !row.has_high_s {
            return Err(Error::NoHighS);
        }
        Ok(Signatures { firmware: self, row, options, context: &[] })
    }
}

impl<'f> Signatures<'f> {
    /// The same signatures, bound to a context of up to 255 bytes. An empty one is as none.
    pub fn with_context(self, context: &'f [u8]) -> Result<Self, Error> {
        if !self.row.has_context {
            return Err(Error::NoContext);
        }
        if context_length(context)? > 0 && self.firmware.vault().is_some() {
            let curve = self.firmware.curve().name().into();
            return Err(Error::NoVault { curve, reason: "its image takes no context" });
        }
        Ok(Self { context, ..self })
    }

    /// The bytes of a signature.
    pub fn length(&self) -> usize {
        let scheme = self.firmware.scheme();
        2 * scheme.keys.secret_length(self.firmware.curve()) + usize::from(scheme.recovers())
    }

    /// Whether other tools write these signatures in DER.
    pub const fn is_der(&self) -> bool {
        self.row.is_der
    }

    /// The r and the s of a signature, and its v if it has one.
    pub fn numbers(&self, signature: &[u8]) -> Vec<(&'static str, BigUint)> {
        let numbers = |bytes| self.firmware.scheme().keys.numbers(&["r", "s"], bytes);
        match signature.split_last().filter(|_| self.row.recover.is_some()) {
            Some((&v, rest)) => [numbers(rest), vec![("v", v.into())]].concat(),
            None => numbers(signature),
        }
    }

    /// Whether a message is signed as it stands, at any length, and so is read more than once.
    pub fn signs_whole_message(&self) -> bool {
        match self.row.signs {
            Signed::Digest | Signed::Prehash(_) => false,
            Signed::AnyDigest => self.options.prehashed && self.options.hash.is_none(),
            Signed::Message => true,
        }
    }

    /// Whether this is a vault's firmware, and [`verify_stream`](crate::vault::Vault::verify_stream)
    /// accepts what [`Self::verify`] does under these options. That is never so where the host
    /// chooses the digest that the scheme then takes as its message.
    pub fn core_can_digest(&self) -> bool {
        let signing =
            self.firmware.vault().and_then(|_| self.firmware.sealing().ok()?.signing.as_ref());
        !matches!(self.row.signs, Signed::AnyDigest)
            && signing.is_some_and(|signing| signing.hashing_for(self.options).is_some())
    }

    /// The message that these bytes stand for.
    pub fn message<'a>(&self, bytes: &'a [u8]) -> Result<Message<'a>, Error> {
        self.streamed_message(|sink| sink.write_all(bytes))
    }

    /// The message that `feed` writes to a sink. It is called once and at once, unless
    /// [`Self::signs_whole_message`].
    pub fn streamed_message<'a>(
        &self,
        mut feed: impl FnMut(&mut dyn Write) -> io::Result<()> + 'a,
    ) -> Result<Message<'a>, Error> {
        if self.signs_whole_message() {
            return Ok(Message(Box::new(feed)));
        }
        let digest = match (self.row.signs, self.options.prehashed) {
            (Signed::Prehash(_), true) => self.given_prehash(feed)?,
            (Signed::Prehash(prehash), false) => prehash(&mut feed)?,
            (_, true) => message::digest(feed)?,
            (_, false) => self.hash().digest_of(&mut feed)?,
        };
        self.options.hash.map_or(Ok(()), |hash| hash.check_own_length(&digest))?;
        Ok(Message(Box::new(move |sink| sink.write_all(&digest))))
    }

    /// Signs: deterministically with a plain key, and with the vault's entropy with a sealed one.
    /// The cycles are the signature's own, without those of any check.
    pub fn sign<'k>(
        &self,
        engine: &mut dyn Engine,
        key: impl Into<KeyRef<'k>>,
        message: &mut Message<'_>,
    ) -> Result<Timed<Vec<u8>>, Error> {
        let key = match self.firmware.usable(key.into())? {
            KeyRef::Plain(key) => {
                return self.sign_by(Nonce::Derived(self.hash()), engine, key, message);
            }
            KeyRef::Sealed(key) => key,
        };
        let on = self.firmware.on(engine, &[key.curve()])?;
        let signed = (self.firmware.sealing()?.signing()?.sign)(on, key, &mut message.0)?;
        if self.options.verify_after {
            // The vault has just authenticated this public key.
            self.check(engine, Ok(key.public_key().clone()), message, &signed.value)?;
        }
        Ok(signed)
    }

    /// Signs as a known-answer test does, which gives ECDSA's nonce or BIP-340's auxiliary data. A
    /// nonce that is used twice, or is partly predictable, reveals the key: prefer [`Self::sign`].
    pub fn sign_with_randomness(
        &self,
        engine: &mut dyn Engine,
        key: &PrivateKey,
        message: &mut Message<'_>,
        randomness: &[u8],
    ) -> Result<Timed<Vec<u8>>, Error> {
        self.sign_by(Nonce::Given(randomness), engine, key, message)
    }

    /// Checks the key and the signature.
    pub fn verify(
        &self,
        engine: &mut dyn Engine,
        point: &EncodedPoint,
        Message(feed): &mut Message<'_>,
        signature: &[u8],
    ) -> Result<Timed<Verdict>, Error> {
        let on = self.firmware.on(engine, &[point.curve()])?;
        let verify = match self.firmware.vault() {
            Some(_) => self.firmware.sealing()?.signing()?.verify.unwrap_or(self.row.verify),
            None => self.row.verify,
        };
        let terms = Terms { low_s: self.options.low_s, context: self.context };
        verify(on, point.as_bytes(), feed, signature, terms)
    }

    /// The one public key under which a recoverable signature is valid for this message. Nearly any
    /// bytes give some key, so the caller must compare it with one that it trusts.
    pub fn recover(
        &self,
        engine: &mut dyn Engine,
        Message(feed): &mut Message<'_>,
        signature: &[u8],
    ) -> Result<Timed<EncodedPoint>, Error> {
        let recover = self.row.recover.ok_or(Error::NoRecovery(self.firmware.scheme().title))?;
        let Timed { value, cycles } =
            recover(self.firmware.on(engine, &[])?, feed, signature, self.options.low_s)?;
        Ok(Timed { value: EncodedPoint::new(self.firmware.curve(), &value)?, cycles })
    }

    fn given_prehash(
        &self,
        feed: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<Vec<u8>, Error> {
        let found = match message::digest(feed) {
            Ok(digest) if digest.len() == PREHASH_LENGTH => return Ok(digest),
            Ok(digest) => digest.len(),
            Err(Error::DigestLength(length)) => length,
            Err(error) => return Err(error),
        };
        Err(Error::PrehashLength { scheme: self.firmware.scheme().title, found })
    }

    fn hash(&self) -> Hash {
        self.options.hash.unwrap_or_else(|| Hash::default_for(self.firmware.curve()))
    }

    fn sign_by(
        &self,
        nonce: Nonce<'_>,
        engine: &mut dyn Engine,
        key: &PrivateKey,
        message: &mut Message<'_>,
    ) -> Result<Timed<Vec<u8>>, Error> {
        self.firmware.usable(key.into())?;
        let on = self.firmware.on(engine, &[key.curve()])?;
        let signed = (self.row.sign)(on, key.secret(), &mut message.0, nonce, self.context)?;
        if self.options.verify_after {
            // The public key is computed afresh: EdDSA and BIP-340 hash it as they sign, and a
            // fault in that copy must not be met by the same fault here.
            let point = self.firmware.public_key(engine, key).map(|point| point.value);
            self.check(engine, point, message, &signed.value)?;
        } else {
            self.firmware.check_stored_points(engine, key)?;
        }
        Ok(signed)
    }

    fn check(
        &self,
        engine: &mut dyn Engine,
        point: Result<EncodedPoint, Error>,
        message: &mut Message<'_>,
        signature: &[u8],
    ) -> Result<(), Error> {
        let either_s = Self { options: Options { low_s: false, ..self.options }, ..*self };
        Error::unless_valid(point.and_then(|it| either_s.verify(engine, &it, message, signature)))
    }
}
