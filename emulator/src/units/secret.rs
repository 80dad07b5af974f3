//! The secret unit, without its masking: hardware holds the state as two shares of this one.

use std::{array, mem};

use ecc19_isa::{TrapCause, UNIT_BYTES};

use super::{Block, ascon::Ascon, require};

/// Where the secret unit is in its work. Only a new beginning leads from the XOF to the cipher,
/// which shows more of the state, so no program reads back the root secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SecretPhase {
    /// Nothing has been begun.
    #[default]
    Idle,
    /// The XOF takes input.
    Absorbing,
    /// The XOF gives output.
    Squeezing,
    /// The cipher has its key and nonce.
    Keyed,
    /// The cipher has taken associated data.
    Associating,
    /// The cipher has taken plaintext or ciphertext.
    Text,
}

use SecretPhase::*;

/// Each method either traps and changes nothing, or uses up the mask.
#[derive(Clone, Default)]
pub struct SecretUnit {
    pub phase: SecretPhase,
    pub mask: Block,
    pub result: Option<Block>,
    state: Ascon,
}

impl SecretUnit {
    pub fn begin_xof(&mut self) {
        *self = Self { phase: Absorbing, state: Ascon::xof(), ..Self::default() };
    }

    pub fn absorb(&mut self, share: &Block) -> Result<(), TrapCause> {
        let (_, mask) = self.advance(&[Absorbing], Absorbing)?;
        self.state.absorb(&xor(share, &mask));
        Ok(())
    }

    pub fn squeeze(&mut self) -> Result<(), TrapCause> {
        let (previous, mask) = self.advance(&[Absorbing, Squeezing], Squeezing)?;
        if previous == Absorbing {
            self.state.end_absorbing();
        }
        self.result = Some(xor(&self.state.squeeze(), &mask));
        Ok(())
    }

    pub fn begin_aead(&mut self, share: &Block) {
        let state = Ascon::aead(&xor(share, &self.mask));
        *self = Self { phase: Keyed, state, ..Self::default() };
    }

    pub fn associate(&mut self, share: &Block) -> Result<(), TrapCause> {
        let (_, mask) = self.advance(&[Keyed, Associating], Associating)?;
        self.state.encrypt(&xor(share, &mask));
        Ok(())
    }

    pub fn encrypt(&mut self, share: &Block) -> Result<(), TrapCause> {
        let mask = self.advance_to_text()?;
        self.result = Some(self.state.encrypt(&xor(share, &mask)));
        Ok(())
    }

    pub fn decrypt(&mut self, ciphertext: &Block) -> Result<(), TrapCause> {
        let mask = self.advance_to_text()?;
        self.result = Some(xor(&self.state.decrypt(ciphertext), &mask));
        Ok(())
    }

    /// The first half of the mask hides the key, and the second half the tag.
    pub fn tag(&mut self, share: &Block) -> Result<(), TrapCause> {
        let (_, mut mask) = self.advance(&[Text], Idle)?;
        let tag = self.state.tag(&xor(share, &mask));
        mask[..UNIT_BYTES / 2].fill(0);
        self.result = Some(xor(&tag, &mask));
        Ok(())
    }

    fn advance_to_text(&mut self) -> Result<Block, TrapCause> {
        let (previous, mask) = self.advance(&[Associating, Text], Text)?;
        if previous == Associating {
            self.state.end_associated_data();
        }
        Ok(mask)
    }

    /// Gives the phase that it leaves, and the mask.
    fn advance(
        &mut self,
        from: &[SecretPhase],
        to: SecretPhase,
    ) -> Result<(SecretPhase, Block), TrapCause> {
        require(from.contains(&self.phase))?;
        self.result = None;
        Ok((mem::replace(&mut self.phase, to), mem::take(&mut self.mask)))
    }
}

fn xor(a: &Block, b: &Block) -> Block {
    array::from_fn(|i| a[i] ^ b[i])
}
