//! What the vectors claim, and how any scheme's firmware is held to it.

use anyhow::{Result, bail, ensure};
use ecc19_firmware::{
    Error, Hash, Refusal, Verdict,
    scheme::{EncodedPoint, Firmware, Options, PrivateKey, Signatures},
};
use ecc19_isa::Engine;

type Bytes = Vec<u8>;

/// Keys and signatures are the bytes of the table of schemes, and a message is a digest where the
/// scheme takes any hash's.
pub enum Claim {
    /// The private key has this public key.
    Derives { key: Bytes, point: Bytes },
    /// This is no private key.
    RefusesKey { key: Bytes },
    /// This is a public key, or is none.
    Validates { point: Bytes, valid: bool },
    /// The key gives this signature, with any randomness that the scheme takes, and it verifies.
    /// The key has this public key, if one is given.
    Signs {
        key: Bytes,
        point: Option<Bytes>,
        randomness: Option<Bytes>,
        message: Bytes,
        signature: Bytes,
    },
    /// The public key of this private key accepts a signature that was made with another nonce.
    Accepts { key: Bytes, message: Bytes, signature: Bytes },
    /// Verification accepts this signature, or refuses it for the right reason.
    Verifies { point: Bytes, message: Bytes, signature: Bytes, low_s: bool, fault: Option<Fault> },
    /// The key shares this secret with the peer, the cofactor included. It has this public key, if
    /// one is given.
    Agrees { key: Bytes, point: Option<Bytes>, peer: Bytes, secret: Bytes },
    /// No key can be recovered from this signature.
    RecoversNothing { message: Bytes, signature: Bytes },
    /// A claim about signatures holds with this hash for the nonce, or in this context.
    Under { hash: Option<Hash>, context: Option<Bytes>, claim: Box<Self> },
}

/// What is wrong with a case that verification must refuse. Such a case seldom has a matching
/// signature, so a refusal alone would not show that the check in question works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Point,
    Range,
    HighS,
    Mismatch,
    /// The file does not say.
    Any,
}

impl Claim {
    pub const fn is_refusal(&self) -> bool {
        matches!(
            self,
            Self::RefusesKey { .. }
                | Self::RecoversNothing { .. }
                | Self::Validates { valid: false, .. }
                | Self::Verifies { fault: Some(_), .. }
        )
    }

    pub const fn is_about_signatures(&self) -> bool {
        matches!(
            self,
            Self::Signs { .. } | Self::Accepts { .. } | Self::Verifies { .. } | Self::Under { .. }
        )
    }

    /// Fails unless the claim holds on `engine`, which has the firmware loaded.
    pub fn check(&self, firmware: &Firmware, engine: &mut dyn Engine) -> Result<()> {
        self.check_on(Bench { firmware, engine, hash: None, context: None })
    }

    fn check_on<'a>(&'a self, mut bench: Bench<'a>) -> Result<()> {
        let firmware = bench.firmware;
        let private = |bytes| PrivateKey::new(firmware.curve(), bytes);
        let public = |bytes| EncodedPoint::new(firmware.curve(), bytes);
        match self {
            Self::Derives { key, point } => bench.derives(&private(key)?, Some(point)).map(drop),
            Self::RefusesKey { key } => {
                ensure!(matches!(private(key), Err(Error::SecretKeyRange)), "the key was accepted");
                Ok(())
            }
            // A coordinate with more bytes than p has no encoding, so it is refused before the core.
            Self::Validates { point, valid } => {
                let accepted =
                    match public(point).and_then(|it| firmware.validate(bench.engine, &it)) {
                        Err(Error::PointEncoding(_) | Error::Refused(_)) => false,
                        other => other.map(|_| true)?,
                    };
                ensure!(
                    accepted == *valid,
                    "the key was {}",
                    if accepted { "accepted" } else { "refused" }
                );
                Ok(())
            }
            Self::Signs { key, point, randomness, message, signature } => {
                let (key, scheme) = (private(key)?, bench.signatures(false)?);
                let (point, signed) =
                    (bench.derives(&key, point.as_ref())?, &mut scheme.message(message)?);
                let made = match randomness {
                    Some(it) => scheme.sign_with_randomness(bench.engine, &key, signed, it)?,
                    None => scheme.sign(bench.engine, &key, signed)?,
                };
                compare("signature", &made.value, signature)?;
                if firmware.scheme().recovers() {
                    let found = scheme.recover(bench.engine, signed, signature)?.value;
                    compare("recovered key", found.as_bytes(), point.as_bytes())?;
                }
                bench.verifies(&point, message, signature, false, None)
            }
            Self::Accepts { key, message, signature } => {
                let point = bench.derives(&private(key)?, None)?;
                bench.verifies(&point, message, signature, false, None)
            }
            Self::Verifies { point, message, signature, low_s, fault } => {
                let Ok(point) = public(point) else {
                    ensure!(*fault == Some(Fault::Point), "the public key's encoding was refused");
                    return Ok(());
                };
                bench.verifies(&point, message, signature, *low_s, *fault)
            }
            Self::Agrees { key, point, peer, secret } => {
                let key = private(key)?;
                bench.derives(&key, point.as_ref())?;
                let shared = firmware.agree(bench.engine, &key, &public(peer)?, true)?.value;
                compare("secret", shared.as_bytes(), secret)
            }
            Self::RecoversNothing { message, signature } => {
                let scheme = bench.signatures(false)?;
                let message = scheme.message(message);
                match message.and_then(|mut it| scheme.recover(bench.engine, &mut it, signature)) {
                    Err(Error::Unrecoverable(_) | Error::DigestLength(_)) => Ok(()),
                    other => {
                        bail!("the key {} was recovered", hex::encode(other?.value.as_bytes()))
                    }
                }
            }
            Self::Under { hash, context, claim } => {
                claim.check_on(Bench { hash: *hash, context: context.as_deref(), ..bench })
            }
        }
    }
}

/// The firmware on an engine, and the steps that several claims share.
struct Bench<'a> {
    firmware: &'a Firmware,
    engine: &'a mut dyn Engine,
    hash: Option<Hash>,
    context: Option<&'a [u8]>,
}

impl<'a> Bench<'a> {
    fn signatures(&self, low_s: bool) -> Result<Signatures<'a>, Error> {
        let (hash, prehashed) = (self.hash, self.firmware.scheme().takes_hash());
        let all =
            self.firmware.signatures(Options { hash, prehashed, low_s, verify_after: false })?;
        match self.context {
            Some(context) => all.with_context(context),
            None => Ok(all),
        }
    }

    /// The public key, which must be the one expected.
    fn derives(&mut self, key: &PrivateKey, expected: Option<&Bytes>) -> Result<EncodedPoint> {
        let point = self.firmware.public_key(self.engine, key)?.value;
        if let Some(expected) = expected {
            let x = 1..=key.curve().element_length();
            match self.firmware.scheme().is_x_only {
                true => compare("public key", &point.as_bytes()[x.clone()], &expected[x])?,
                false => compare("public key", point.as_bytes(), expected)?,
            }
        }
        Ok(point)
    }

    fn verifies(
        &mut self,
        point: &EncodedPoint,
        message: &[u8],
        signature: &[u8],
        low_s: bool,
        fault: Option<Fault>,
    ) -> Result<()> {
        use Refusal::{CoordinateRange, HighS, Mismatch, OffCurve, RRange, SRange};
        let scheme = self.signatures(low_s)?;
        let verdict =
            scheme.verify(self.engine, point, &mut scheme.message(message)?, signature)?.value;
        let is_expected = matches!(
            (fault, verdict),
            (None, Verdict::Valid)
                | (Some(Fault::Point), Verdict::Invalid(CoordinateRange | OffCurve))
                | (Some(Fault::Range), Verdict::Invalid(RRange | SRange))
                | (Some(Fault::HighS), Verdict::Invalid(HighS))
                | (Some(Fault::Mismatch), Verdict::Invalid(Mismatch))
                | (Some(Fault::Any), Verdict::Invalid(_))
        );
        ensure!(is_expected, "the fault is {fault:?}, the verdict {verdict:?}");
        Ok(())
    }
}

/// Fails unless the firmware's `result` has the expected bytes.
fn compare(result: &str, found: &[u8], expected: &[u8]) -> Result<()> {
    ensure!(found == expected, "the {result} came out as {}", hex::encode(found));
    Ok(())
}
