//! The host's side of the entries `decompress` and `check_key`, which prime and binary curves share.

use ecc19_assembler::Curve;
use ecc19_isa::{Engine, Word};

use crate::{
    Error, PublicKey, Timed,
    public_key::Ordinate,
    run::{self, Runner},
};

/// The uncompressed form of a key, which the core has checked in either form.
pub fn checked(
    curve: &Curve,
    engine: &mut dyn Engine,
    key: &PublicKey,
) -> Result<Timed<PublicKey>, Error> {
    Runner::time(engine, |runner| {
        let y = whole_y(runner, key)?;
        if !key.is_compressed() {
            runner.check("check_key", &[("key_x", &key.x), ("key_y", &y)])?;
        }
        Ok(PublicKey::new(curve, key.x.clone(), y))
    })
}

/// The key's y coordinate, which the core works out if the key is compressed.
pub fn whole_y(runner: &mut Runner<'_>, key: &PublicKey) -> Result<Word, Error> {
    match &key.y {
        Ordinate::Whole(y) => Ok(y.clone()),
        Ordinate::Parity { odd } => {
            let inputs = [("key_x", &key.x), ("key_y", &Word::from(u32::from(*odd)))];
            runner.run("decompress", &inputs, ["public_y"]).map(|[y]| y)
        }
    }
}

/// As [`whole_y`] for each key, with one batch for all that are compressed.
pub fn whole_ys<'a>(
    engine: &mut dyn Engine,
    keys: impl Iterator<Item = &'a PublicKey> + Clone,
) -> Result<Vec<Timed<Result<Word, Error>>>, Error> {
    let parities = [0, 1].map(Word::from);
    let inputs = keys.clone().filter_map(|key| match key.y {
        Ordinate::Whole(_) => None,
        Ordinate::Parity { odd } => {
            Some(vec![("key_x", &key.x), ("key_y", &parities[usize::from(odd)])])
        }
    });
    let mut runs = run::batch(engine, "decompress", inputs.collect())?;
    let ys = keys.map(|key| match &key.y {
        Ordinate::Whole(y) => Ok(Timed { value: Ok(y.clone()), cycles: 0 }),
        Ordinate::Parity { .. } => {
            let run = runs.next().ok_or(Error::MissingOutput("public_y"))?;
            Ok(run.map(|outputs| run::named(&outputs?, ["public_y"]).map(|[y]| y)))
        }
    });
    ys.collect()
}
