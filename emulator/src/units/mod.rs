//! What lies behind the ports: the secret unit, the hash unit and the entropy source.

mod ascon;
mod hash;
mod health;
mod phases;
mod secret;
mod wiring;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ecc19_isa::{EngineError, Message, Port, TrapCause, UNIT_BYTES};

use self::{hash::HashUnit, health::Tested, secret::SecretUnit};
pub use self::{
    phases::{HashPhase, Phases},
    secret::SecretPhase,
    wiring::{Entropy, RootSecret, RootSecretError, Wiring},
};

/// A word as the units see it: its bytes, most significant first.
pub type Block = [u8; UNIT_BYTES];

/// The byte that ends a message in the XOF, before the zeros that fill its last word.
const MESSAGE_END: u8 = 0x80;

/// Why a move to or from a port was not carried out.
#[derive(Debug)]
pub enum PortFault {
    /// The run traps, and the units are as before.
    Trap(TrapCause),
    /// The message or the entropy could not be read.
    Engine(EngineError),
}

impl From<TrapCause> for PortFault {
    fn from(cause: TrapCause) -> Self {
        Self::Trap(cause)
    }
}

impl From<EngineError> for PortFault {
    fn from(error: EngineError) -> Self {
        Self::Engine(error)
    }
}

/// The units of one device. Clones share its entropy source, so an engine keeps one that is idle
/// and gives each run a clone.
#[derive(Clone)]
pub struct Units {
    root: RootSecret,
    source: Arc<Mutex<Tested>>,
    secret: SecretUnit,
    hash: HashUnit,
    gathered: Option<Block>,
}

impl Units {
    /// The units just after reset.
    pub fn new(Wiring { root, entropy }: Wiring) -> Self {
        let (secret, hash) = Default::default();
        Self { root, source: Arc::new(Tested::new(entropy).into()), secret, hash, gathered: None }
    }

    /// Carries out a move. `word` counts only if the move has an rs, and a word comes back only if
    /// it has an rd.
    pub fn carry_out(
        &mut self,
        port: Port,
        word: &Block,
        message: &dyn Message,
    ) -> Result<Option<Block>, PortFault> {
        let mut result = None;
        match port {
            Port::Mask => self.secret.mask = *word,
            Port::Xof => self.secret.begin_xof(),
            Port::XofRoot => self.begin_with_root()?,
            Port::Absorb => self.secret.absorb(word)?,
            Port::Squeeze => self.secret.squeeze()?,
            Port::Aead => self.secret.begin_aead(word),
            Port::Associate => self.secret.associate(word)?,
            Port::Encrypt => self.secret.encrypt(word)?,
            Port::Decrypt => self.secret.decrypt(word)?,
            Port::Tag => self.secret.tag(word)?,
            Port::Take => result = Some(self.secret.result.take().ok_or(TrapCause::UnitOrder)?),
            Port::Sha256 => self.hash = HashUnit::Sha256(Default::default()),
            Port::Sha512 => self.hash = HashUnit::Sha512(Default::default()),
            Port::Hash => require(self.hash.is_open()).map(|()| self.hash.absorb(word))?,
            Port::HashEnd => require(self.hash.is_open()).map(|()| self.hash.finish())?,
            Port::Message => self.pass_over(message)?,
            Port::Digest => result = Some(self.hash.next_word()?),
            Port::Gather => {
                let word = self.source().gather()?;
                self.gathered = Some(word);
            }
            Port::Entropy => {
                require(self.gathered.is_some())?;
                self.require_health()?;
                result = self.gathered.take();
            }
        }
        Ok(result)
    }

    /// The masks of the hardware's secret unit come from the source, so a failed one bars the root.
    fn begin_with_root(&mut self) -> Result<(), PortFault> {
        self.require_health()?;
        if self.root.is_blank() {
            return Err(TrapCause::RootSecret.into());
        }
        self.secret.begin_xof();
        Ok(self.secret.absorb(self.root.expose())?)
    }

    fn pass_over(&mut self, message: &dyn Message) -> Result<(), PortFault> {
        let absorbs = self.secret.phase == SecretPhase::Absorbing;
        require(absorbs || self.hash.is_open())?;
        let (mut word, mut length) = (Block::default(), 0);
        let mut absorb = |bytes: &[u8]| {
            for &byte in bytes.iter().filter(|_| absorbs) {
                word[length] = byte;
                length = (length + 1) % UNIT_BYTES;
                if length == 0 {
                    self.secret.absorb(&word).expect("the XOF stays open to input");
                }
            }
            length
        };
        message.feed(&mut |bytes| {
            self.hash.absorb(bytes);
            absorb(bytes);
            Ok(())
        })?;
        self.hash.finish();
        let mut padding = MESSAGE_END;
        while absorb(&[padding]) != 0 {
            padding = 0;
        }
        Ok(())
    }

    fn require_health(&self) -> Result<(), PortFault> {
        if self.source().is_healthy()? { Ok(()) } else { Err(TrapCause::Entropy.into()) }
    }

    fn source(&self) -> MutexGuard<'_, Tested> {
        self.source.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Traps unless the unit is in a phase for the instruction.
fn require(is_in_phase: bool) -> Result<(), TrapCause> {
    if is_in_phase { Ok(()) } else { Err(TrapCause::UnitOrder) }
}

#[cfg(test)]
mod tests;
