//! The host's side of `vault_keys.e19`.

use ecc19_isa::{Engine, Word};

use super::{
    SealedKey, Vault,
    sealed_key::{bytes_of, encode_point},
    sealing::{until_usable, word},
};
use crate::{
    Error, Timed,
    run::Runner,
    scheme::{EncodedPoint, PrivateKey},
};

impl Vault {
    /// A new key, from the root secret, the device's entropy and `host_randomness`. That should be
    /// fresh, so that keys differ even if the entropy repeats itself. It need not be kept secret.
    pub fn generate(
        &self,
        engine: &mut dyn Engine,
        host_randomness: &[u8; 32],
    ) -> Result<Timed<SealedKey>, Error> {
        let inputs = [("host_random", &word(host_randomness))];
        Runner::time(engine, |runner| {
            until_usable::<Runner, _>(|| self.seal(runner, "generate", &inputs))
        })
    }

    /// Seals a key that the host holds. If another public key came with it, that is an error. The
    /// core gets the key as two shares, of which `mask` is one. That should be fresh random bytes.
    pub fn import(
        &self,
        engine: &mut dyn Engine,
        key: &PrivateKey,
        mask: &[u8; 32],
    ) -> Result<Timed<SealedKey>, Error> {
        Error::unless_same(key.curve(), self.curve())?;
        let (plain, mask) = (word(key.secret()), word(mask));
        let share = Word::from_fn(|limb| plain.limbs()[limb] ^ mask.limbs()[limb]);
        let inputs = [("plain_key", &share), ("plain_key_mask", &mask)];
        let sealed = Runner::time(engine, |runner| self.seal(runner, "import", &inputs))?;
        key.check(sealed.value.public_key()).map(|()| sealed)
    }

    /// Runs an entry of the user's own that opens `parent`, and seals another key.
    pub fn derive(
        &self,
        engine: &mut dyn Engine,
        entry: &str,
        parent: &SealedKey,
        inputs: &[(&str, &Word)],
    ) -> Result<Timed<SealedKey>, Error> {
        Error::unless_same(parent.curve(), self.curve())?;
        Runner::time(engine, |runner| self.seal(runner, entry, &parent.inputs_and(inputs)))
    }

    /// The public key, once the core has opened the sealed one.
    pub fn public_key(
        &self,
        engine: &mut dyn Engine,
        key: &SealedKey,
    ) -> Result<Timed<EncodedPoint>, Error> {
        Error::unless_same(key.curve(), self.curve())?;
        Runner::time(engine, |runner| {
            let [x, y] = runner.run("public_key", &key.inputs(), ["result_x", "result_y"])?;
            encode_point(self.curve(), &x, &y)
        })
    }

    /// What this device's keys on this curve have as their [`SealedKey::fingerprint`].
    pub fn fingerprint(&self, engine: &mut dyn Engine) -> Result<Timed<[u8; 32]>, Error> {
        Runner::time(engine, |runner| {
            runner.run("fingerprint", &[], ["result_device"]).map(|[word]| bytes_of(&word))
        })
    }

    fn seal(
        &self,
        runner: &mut Runner<'_>,
        entry: &str,
        inputs: &[(&str, &Word)],
    ) -> Result<SealedKey, Error> {
        SealedKey::from_outputs(self.curve(), &runner.outputs(entry, inputs)?)
    }
}
