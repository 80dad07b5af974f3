//! The ports through which a program reaches the secret unit, the hash unit and the entropy source.
//!
//! To a unit, a word is [`UNIT_BYTES`] bytes, the most significant first.

/// The length of the words of a program that uses ports or word logic.
pub const UNIT_BITS: u32 = 256;
/// [`UNIT_BITS`] in bytes.
pub const UNIT_BYTES: usize = UNIT_BITS as usize / 8;

/// What a move to or from a port does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Port {
    /// Gives the secret unit the second share of its next word.
    Mask,
    /// Begins Ascon-XOF128.
    Xof,
    /// Begins Ascon-XOF128, and absorbs the root secret.
    XofRoot,
    /// The XOF absorbs a word.
    Absorb,
    /// The XOF yields a word.
    Squeeze,
    /// Begins Ascon-AEAD128 with a key and a nonce.
    Aead,
    /// A word of associated data.
    Associate,
    /// A word of plaintext yields its ciphertext.
    Encrypt,
    /// A word of ciphertext yields its plaintext.
    Decrypt,
    /// The key, given again, yields the tag.
    Tag,
    /// Reads the word that the secret unit yielded.
    Take,
    /// Begins SHA-256.
    Sha256,
    /// Begins SHA-512.
    Sha512,
    /// The hash absorbs a word.
    Hash,
    /// Pads and finishes the hash.
    HashEnd,
    /// One pass over the host's message, by each unit that is absorbing.
    Message,
    /// Reads the next word of the digest.
    Digest,
    /// Collects a word of raw entropy.
    Gather,
    /// Reads that word.
    Entropy,
}

impl Port {
    /// Whether the run then waits for the host or for the entropy source.
    pub const fn waits(self) -> bool {
        matches!(self, Self::Message | Self::Gather)
    }

    /// The cycles from its issue until its unit accepts another instruction. They are the same in
    /// every phase of the unit.
    pub const fn cycles(self) -> u32 {
        // An Ascon round takes two cycles, and a round of SHA-2 one. Generating the hardware checks
        // that these suffice.
        match self {
            Self::Xof => 33,
            Self::XofRoot => 133,
            Self::Absorb => 103,
            Self::Squeeze => 108,
            Self::Aead => 35,
            Self::Associate => 39,
            Self::Encrypt | Self::Decrypt => 62,
            Self::Tag => 34,
            Self::Hash => 75,
            Self::HashEnd => 87,
            Self::Mask | Self::Take | Self::Sha256 | Self::Sha512 | Self::Digest => 1,
            Self::Message | Self::Gather | Self::Entropy => 1,
        }
    }
}
