//! Why a file gave no key, signature or digest.

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a file gave no key, signature or digest. Each message speaks of the file as "it".
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file is damaged, or is something else. The message says what, and how to convert it.
    #[error("{0}")]
    Unusable(String),
    /// A private key is bare digits, which only [`Reader::import`](crate::Reader::import) takes.
    /// If that would refuse them too, this says why.
    #[error(
        "it is bare digits, which name no curve and no kind of key{}",
        .0.as_ref().map_or(String::new(), |fault| format!(", and {fault}"))
    )]
    Bare(Option<Box<Self>>),
    /// Bare digits came without [`Reader::on_curve`](crate::Reader::on_curve).
    #[error("it is bare digits, which name no curve")]
    NoCurve,
    /// The key names a curve that is neither built in nor the reader's.
    #[error("its curve, {0}, is not built in")]
    UnknownCurve(String),
    /// The key is not on the reader's curve.
    #[error("it is on {found}, not on {expected}")]
    OtherCurve {
        /// The key's curve.
        found: String,
        /// The reader's.
        expected: String,
    },
    /// A key to verify under spells out a curve that is neither built in nor the reader's.
    #[error("it spells out a curve that is not built in")]
    UntrustedCurve,
    /// The curve that the key spells out is none.
    #[error("its curve's parameters are bad: {0}")]
    Curve(ecc19_curves::Flaw),
    /// A private key was wanted.
    #[error("it holds a public key, but this needs the private one")]
    NotPrivate,
    /// A private key was wanted, and not one that only its device can open.
    #[error("it is a sealed key, whose secret never leaves its device, but this needs a plain one")]
    Sealed,
    /// The key is encrypted, and the reader has no password.
    #[error("it is encrypted, and no password was given")]
    NoPassword,
    /// The reader's source of passwords failed.
    #[error(transparent)]
    Password(Box<dyn std::error::Error + Send + Sync>),
    /// No password opens the key.
    #[error("the password is wrong, or the file is damaged")]
    WrongPassword,
    /// The numbers do not suit their scheme.
    #[error(transparent)]
    Scheme(#[from] ecc19_firmware::Error),
}

impl From<der::Error> for Error {
    fn from(_: der::Error) -> Self {
        unusable("its DER is malformed")
    }
}

pub fn unusable(message: impl Into<String>) -> Error {
    Error::Unusable(message.into())
}

/// Fails with [`Error::Unusable`] unless `condition` holds.
pub fn require(condition: bool, message: impl Into<String>) -> Result<()> {
    if condition { Ok(()) } else { Err(unusable(message)) }
}

/// Turns an absence or another crate's error, which might quote a key, into [`Error::Unusable`].
pub trait Unless<T> {
    fn unless(self, message: &str) -> Result<T>;
}

impl<T> Unless<T> for Option<T> {
    fn unless(self, message: &str) -> Result<T> {
        self.ok_or_else(|| unusable(message))
    }
}

impl<T, E> Unless<T> for Result<T, E> {
    fn unless(self, message: &str) -> Result<T> {
        self.ok().unless(message)
    }
}
