//! How far each unit has come. That alone decides whether a port is in order, and shows no data.

use std::iter;

use ecc19_isa::Unit;

use super::{Entropy, HashUnit, RootSecret, SecretPhase, Units, Wiring};

/// The phases of all units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Phases {
    /// Of the secret unit.
    pub secret: SecretPhase,
    /// Whether the secret unit has a word for `TAKE`.
    pub has_yielded: bool,
    /// Of the hash unit.
    pub hash: HashPhase,
    /// Whether there is a word for `ENTROPY`.
    pub has_gathered: bool,
}

/// Where the hash unit is in its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HashPhase {
    /// Nothing has been begun, or the whole digest has been read.
    Idle,
    /// A hash with a digest of this many bits takes input.
    Open(u32),
    /// This many words of the digest are yet to be read.
    Finished(usize),
}

impl Units {
    /// Units whose root secret and entropy are fixed and never refused, for trying out an order of
    /// ports.
    pub fn rehearsal() -> Self {
        const MIXED_BITS: u8 = 0x5a;
        let entropy = Entropy::from_bytes(iter::repeat(MIXED_BITS));
        Self::new(Wiring { root: RootSecret::new([MIXED_BITS; _]), entropy })
    }

    /// Where each unit is in its work.
    pub fn phases(&self) -> Phases {
        let hash = match &self.hash {
            HashUnit::Sha256(_) => HashPhase::Open(256),
            HashUnit::Sha512(_) => HashPhase::Open(512),
            HashUnit::Finished(words) if !words.is_empty() => HashPhase::Finished(words.len()),
            HashUnit::Idle | HashUnit::Finished(_) => HashPhase::Idle,
        };
        let (has_yielded, has_gathered) = (self.secret.result.is_some(), self.gathered.is_some());
        Phases { secret: self.secret.phase, has_yielded, hash, has_gathered }
    }
}

impl Phases {
    /// Each unit, with its phase in the manual's words.
    pub fn describe(&self) -> [(Unit, String); 3] {
        let secret = format!("{:?}", self.secret).to_lowercase();
        let hash = match self.hash {
            HashPhase::Idle => "idle".into(),
            HashPhase::Open(bits) => format!("open, SHA-{bits}"),
            HashPhase::Finished(1) => "finished, a word is ready".into(),
            HashPhase::Finished(words) => format!("finished, {words} words are ready"),
        };
        let ready = |is_ready| if is_ready { "a word is ready" } else { "no word is ready" };
        [
            (Unit::Secret, format!("{secret}, {}", ready(self.has_yielded))),
            (Unit::Hash, hash),
            (Unit::Entropy, ready(self.has_gathered).into()),
        ]
    }
}
