//! The keys of `vault`.

use ecc19_driver::Bus;
use ecc19_isa::{UNIT_BYTES, Word};

use crate::{
    Device, Error,
    device::Runs,
    steps::{
        encoding::word,
        sealed::{INPUTS, OUTPUTS, WORDS, until_usable, words},
    },
};

/// The bytes of a sealed key that the core takes. A key's file begins with them.
pub const SEALED_BYTES: usize = WORDS * UNIT_BYTES;

impl<B: Bus> Device<'_, B> {
    /// A new key on the image's curve, which only this `vault` can open. `random` should be fresh, so
    /// that keys differ even if the core's entropy repeats itself. It need not be secret.
    pub fn generate(&mut self, random: &[u8; 32]) -> Result<[u8; SEALED_BYTES], Error<B::Error>> {
        until_usable::<Runs<B>, _>(|| self.seal("generate", &[("host_random", &word(random))]))
    }

    /// Seals a private key that the host holds. The core gets it as two shares, of which `mask` is
    /// one. That should be fresh random bytes.
    pub fn import(
        &mut self,
        key: &[u8],
        mask: &[u8; 32],
    ) -> Result<[u8; SEALED_BYTES], Error<B::Error>> {
        let (key, mask) = (self.scalar(key)?, word(mask));
        let share = Word::from_fn(|limb| key.limbs()[limb] ^ mask.limbs()[limb]);
        self.seal("import", &[("plain_key", &share), ("plain_key_mask", &mask)])
    }

    fn seal(
        &mut self,
        entry: &'static str,
        inputs: &[(&'static str, &Word)],
    ) -> Result<[u8; SEALED_BYTES], Error<B::Error>> {
        let words = self.wiping(|it| it.run_on(&[], entry, inputs.iter().copied(), OUTPUTS))?;
        let mut key = [0; SEALED_BYTES];
        words.iter().zip(key.chunks_mut(UNIT_BYTES)).for_each(|(word, it)| word.write_be_bytes(it));
        Ok(key)
    }

    /// Runs an entry that opens a sealed key.
    pub(crate) fn run_sealed<const N: usize>(
        &mut self,
        (key, message): (&[u8], &[u8]),
        entry: &'static str,
        inputs: &[(&'static str, &Word)],
        outputs: [&'static str; N],
    ) -> Result<[Word; N], Error<B::Error>> {
        let words = key.first_chunk().map(words).ok_or(Error::Malformed("sealed key"))?;
        let inputs = || INPUTS.into_iter().zip(&words).chain(inputs.iter().copied());
        until_usable::<Runs<B>, _>(|| self.run_on(message, entry, inputs(), outputs))
    }

    /// The coordinates of a sealed key's public key, once the core has opened it.
    pub(crate) fn sealed_point(&mut self, key: &[u8]) -> Result<[Word; 2], Error<B::Error>> {
        self.run_sealed((key, &[]), "public_key", &[], ["result_x", "result_y"])
    }
}
