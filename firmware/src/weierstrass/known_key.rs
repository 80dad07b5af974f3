//! ECDSA verification under a key that is used many times: the host's side of `known_key.e19`.

use std::sync::Arc;

use ecc19_assembler::{Assembly, Curve};
use ecc19_isa::{
    Engine, Word,
    image::{element, element_name},
};

use super::{Signature, assemble};
use crate::{
    Error, Hash, PublicKey, Tables, Timed, Verdict,
    decompress::whole_y,
    encoding::{saturating_word, truncate_digest},
    library::assembly_accessors,
    run::Runner,
};

/// The firmware that verifies from a key's table. Each operation takes an engine with
/// [`Self::image`] loaded.
pub struct KnownKeys {
    assembly: Arc<Assembly>,
}

assembly_accessors!(KnownKeys, in no scheme);

/// Multiples of a public key that a core has checked. Only [`KnownKeys::prepare`] makes one.
#[derive(Clone, Debug)]
pub struct KeyTable {
    curve: Curve,
    /// The inputs of `verify_known`.
    words: Vec<(String, Word)>,
}

impl KnownKeys {
    /// Assembles the firmware for a short Weierstrass curve of prime order.
    pub fn new(curve: &Curve) -> Result<Self, Error> {
        Self::with_tables(curve, Tables::Full)
    }

    /// As [`Self::new`], with tables of this size. An engine refuses a key's table of the other size.
    pub fn with_tables(curve: &Curve, tables: Tables) -> Result<Self, Error> {
        Ok(Self { assembly: assemble(curve, "known_key.e19", tables)? })
    }

    /// Checks a key, and makes its table.
    pub fn prepare(
        &self,
        engine: &mut dyn Engine,
        key: &PublicKey,
    ) -> Result<Timed<KeyTable>, Error> {
        Runner::time(engine, |runner| {
            let y = whole_y(runner, key)?;
            let outputs = runner.outputs("prepare_key", &[("key_x", &key.x), ("key_y", &y)])?;
            let words = outputs.into_iter().filter_map(|(name, word)| {
                let (_, index) = element(&name).filter(|it| it.0 == "made_table")?;
                Some((element_name("key_table", index.parse().ok()?), word))
            });
            Ok(KeyTable { curve: self.curve().clone(), words: words.collect() })
        })
    }

    /// As [`Weierstrass::verify`](super::Weierstrass::verify), under the key of `table`.
    pub fn verify(
        &self,
        engine: &mut dyn Engine,
        table: &KeyTable,
        digest: &[u8],
        signature: &Signature,
        low_s: bool,
    ) -> Result<Timed<Verdict>, Error> {
        Hash::check_length(digest)?;
        let curve = self.curve();
        Error::unless_same(&table.curve, curve)?;
        let [r, s] = [&signature.r, &signature.s].map(|it| saturating_word(curve, it));
        let (digest, low_s) = (truncate_digest(curve, digest), Word::from(u32::from(low_s)));
        let mut inputs = vec![
            ("digest", &digest),
            ("claimed_r", &r),
            ("claimed_s", &s),
            ("require_low_s", &low_s),
        ];
        inputs.extend(table.words.iter().map(|(name, word)| (name.as_str(), word)));
        Runner::time(engine, |runner| Verdict::of(runner.check("verify_known", &inputs)))
    }
}
