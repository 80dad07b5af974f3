//! Why an operation gave no result.

use ecc19_curves::Curve;
use ecc19_isa::{EngineError, Trap, TrapCause};

use crate::{Hash, Refusal, Timed, Verdict};

/// Why an operation gave no result. No error holds a secret.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The firmware does not assemble for this curve.
    #[error(transparent)]
    Assembly(#[from] ecc19_assembler::Error),
    /// The engine could not run the firmware.
    #[error(transparent)]
    Engine(#[from] EngineError),
    /// The firmware refused its input.
    #[error(transparent)]
    Refused(Refusal),
    /// The run ended in a trap that the firmware does not raise.
    #[error("the firmware stopped unexpectedly: {0}")]
    Trap(Trap),
    /// The run ended without an output that the firmware has.
    #[error("the engine's image has no output `{0}`: load this firmware's image first")]
    MissingOutput(&'static str),
    /// A check ended without a trap, but also without the value that says valid.
    #[error("the run ended without a verdict: the engine did not run this firmware's check")]
    NoVerdict,
    /// A private key is 0, or n or more.
    #[error("the private key is not between 1 and n − 1")]
    SecretKeyRange,
    /// The source of random bytes failed.
    #[error("cannot get random bytes: {0}")]
    Random(Box<dyn std::error::Error + Send + Sync>),
    /// The source of random bytes gave so many numbers out of range that it must be broken.
    #[error("the random source is stuck: {0} draws in a row were not between 1 and n − 1")]
    RandomStuck(usize),
    /// Bytes are not a SEC1 point of the curve's size.
    #[error("the public key is not a SEC1 point: {0}")]
    PointEncoding(String),
    /// Bytes are not two scalars of the curve's size.
    #[error("the signature has {found} bytes, but r and s take {expected} on this curve")]
    SignatureLength {
        /// The length on this curve.
        expected: usize,
        /// The length given.
        found: usize,
    },
    /// Bytes are not an x coordinate of the curve's size.
    #[error("the x-only public key has {found} bytes, but takes {expected} on this curve")]
    XOnlyLength {
        /// The length on this curve.
        expected: usize,
        /// The length given.
        found: usize,
    },
    /// The curve has points outside the group of G.
    #[error("curve {0} has a cofactor above 1, and this firmware needs a curve of prime order")]
    Cofactor(String),
    /// BIP-340 was asked of another curve than secp256k1.
    #[error("BIP-340 Schnorr signatures are defined on secp256k1 only, not on {0}")]
    NoSchnorr(String),
    /// A streamed message could not be read.
    #[error("cannot read the message: {0}")]
    Message(std::io::Error),
    /// A streamed message differed between the two passes of signing.
    #[error("the message changed while it was being signed")]
    MessageChanged,
    /// Bytes in the place of a digest have the length of none.
    #[error("a digest has 20, 28, 32, 48 or 64 bytes, not {0}")]
    DigestLength(usize),
    /// A digest has another length than the hash that was named for it.
    #[error("it has {found} bytes, but {hash} gives {}", hash.length())]
    DigestOfOtherHash {
        /// The hash.
        hash: Hash,
        /// The digest's length.
        found: usize,
    },
    /// No scheme serves the curve.
    #[error("{0} has no keys: no scheme serves it")]
    NoKeys(String),
    /// A scheme was asked of a curve that it does not serve.
    #[error("{scheme} needs a key on {needs}, not on {curve}")]
    WrongCurve {
        /// The scheme's title.
        scheme: &'static str,
        /// The curves that it serves.
        needs: &'static str,
        /// The curve that was given.
        curve: String,
    },
    /// A key was given to the firmware of another curve.
    #[error("the key is on {key}, but the firmware is for {firmware}")]
    OtherCurve {
        /// The key's curve.
        key: String,
        /// The firmware's.
        firmware: String,
    },
    /// The scheme has no signatures, for this reason.
    #[error("{0}")]
    NoSignatures(&'static str),
    /// The scheme has no key agreement, for this reason.
    #[error("{0}")]
    NoAgreement(&'static str),
    /// The scheme does not check a public key by itself, for this reason.
    #[error("{0}")]
    NoValidation(&'static str),
    /// A hash or a digest was given to a scheme that signs the whole message.
    #[error("this scheme hashes the message itself, so it takes neither a hash nor a digest")]
    NoDigests,
    /// A hash was named for a scheme that has its own.
    #[error("{0} has one hash of its own, so it takes no other")]
    FixedHash(&'static str),
    /// A digest has another length than the scheme's own hash gives.
    #[error("the digest has {found} bytes, but {scheme} signs one of 64")]
    PrehashLength {
        /// The scheme's title.
        scheme: &'static str,
        /// The digest's length.
        found: usize,
    },
    /// A context was given to a scheme that has none.
    #[error("this scheme takes no context: contexts are for Ed25519 and Ed448")]
    NoContext,
    /// A context has more bytes than its length's one byte can count.
    #[error("a context has at most 255 bytes, not {0}")]
    ContextLength(usize),
    /// Key recovery was asked of a scheme that has none.
    #[error("{0} has no recovery id: recoverable signatures are those of ECDSA")]
    NoRecovery(&'static str),
    /// The last byte of a recoverable signature is no recovery id.
    #[error(
        "the signature's v is {0}, but a recovery id is from 0 to 3, or from 27 to 30. \
        For EIP-155, give (v − 35) mod 2. If the file begins with v, as Bitcoin's do, move that to its end"
    )]
    RecoveryId(u8),
    /// A recoverable signature is valid under no key, for this reason.
    #[error("no key has made this signature: {}", match .0 {
        Refusal::Mismatch => "no point of the curve has the x that its r and v give".into(),
        other => other.to_string(),
    })]
    Unrecoverable(Refusal),
    /// The low s was asked of a scheme that has no other.
    #[error("this scheme has one s for each r: the low s is for ECDSA")]
    NoHighS,
    /// Randomness was given to a scheme that derives all of its nonce.
    #[error("this scheme takes no randomness")]
    NoRandomness,
    /// A key that is no scalar was asked for one.
    #[error("the key slot takes a scalar below n, which this key is not")]
    NoScalar,
    /// A key or a signature of a fixed length has another.
    #[error("it has {found} bytes, not {expected}")]
    Length {
        /// The length in this scheme.
        expected: usize,
        /// The length given.
        found: usize,
    },
    /// A private key does not give the public key that came with it.
    #[error(
        "the private key does not give the public key that is stored with it: either the key file is damaged or the engine is faulty"
    )]
    DamagedKey,
    /// A new signature failed its verification in this way.
    #[error(
        "the new signature does not verify, so it is withheld: {0}; either the engine is faulty or the message changed"
    )]
    Withheld(Box<Self>),
    /// A name is no hash's.
    #[error("unknown hash; the hashes are {names}", names = Hash::ALL.map(Hash::name).join(", "))]
    UnknownHash(String),
    /// Every nonce gave r = 0 or s = 0, which only a toy curve can do.
    #[error("{0} nonces in a row gave r = 0 or s = 0")]
    NoUsableNonce(usize),
    /// The vault has no firmware for a curve.
    #[error("the vault has no firmware for {curve}: {reason}")]
    NoVault {
        /// The curve's name.
        curve: String,
        /// Why not.
        reason: &'static str,
    },
    /// A vault's ROM holds the firmware of another curve under the name that was asked for.
    #[error("the device's image for {curve} was built with other parameters than this curve has")]
    OtherImage {
        /// The curve that was asked for.
        curve: String,
    },
    /// The vault was asked to hash a message in a way that it lacks.
    #[error("for {scheme} the vault hashes a whole message, by {}", hashes.join(" or "))]
    NoHashOnCore {
        /// The scheme's title.
        scheme: &'static str,
        /// The hashes that it has.
        hashes: Vec<&'static str>,
    },
    /// A sealed key was given to firmware that takes plain ones.
    #[error("the key is sealed, so only the vault that sealed it can use it")]
    NeedsVault,
    /// A plain key was given to the vault's firmware.
    #[error("the vault uses sealed keys alone: import this key first")]
    NotSealed,
    /// A sealed key is not as the vault made it, in this way.
    #[error("the sealed key is damaged: {0}")]
    DamagedSeal(&'static str),
    /// A sealed key has a later version than this library reads.
    #[error("the sealed key has version {0}, and this ecc19 reads version 1")]
    SealedVersion(u8),
    /// A sealed key carries the fingerprint of another root secret.
    #[error("the key was sealed on another device, or under another root secret")]
    OtherDevice,
    /// The vault's entropy source has failed.
    #[error("the entropy source has failed a health test: the vault uses no key until it is reset")]
    Entropy,
    /// The vault's root secret is all zeros or all ones.
    #[error("the vault has no root secret: it refuses one of all zeros or all ones")]
    RootSecret,
}

impl Error {
    /// What a trap says of a run of the firmware.
    pub fn of_trap(trap: Trap) -> Self {
        match (Refusal::from_trap(trap), trap.cause) {
            (Some(refusal), _) => refusal.into(),
            (None, TrapCause::Entropy) => Self::Entropy,
            (None, TrapCause::RootSecret) => Self::RootSecret,
            (None, _) => Self::Trap(trap),
        }
    }

    /// Fails unless a key's curve is the firmware's.
    pub(crate) fn unless_same(key: &Curve, firmware: &Curve) -> Result<(), Self> {
        if key.is_same(firmware) {
            return Ok(());
        }
        Err(Self::OtherCurve { key: key.name().into(), firmware: firmware.name().into() })
    }

    /// Fails unless a signature that the engine has just made has passed its verification.
    pub(crate) fn unless_valid(verified: Result<Timed<Verdict>, Self>) -> Result<(), Self> {
        verified.and_then(|verdict| verdict.value.into_result()).map_err(|error| match error {
            Self::Trap(_) | Self::Refused(_) | Self::NoVerdict => Self::Withheld(Box::new(error)),
            other => other,
        })
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::BrokenSeal => Self::DamagedSeal("the vault finds its tag wrong"),
            Refusal::OtherDevice => Self::OtherDevice,
            Refusal::MessageChanged => Self::MessageChanged,
            other => Self::Refused(other),
        }
    }
}

/// Keeps the error as the source, where a caller of [`signature`]'s traits can find it.
impl From<Error> for signature::Error {
    fn from(error: Error) -> Self {
        Self::from_source(error)
    }
}
