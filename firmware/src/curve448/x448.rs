//! X448 (RFC 7748): the host's side of `x448.e19`.

use zeroize::Zeroizing;

use super::{WORD_BYTES, clamp, to_bytes, to_word};
use crate::{Error, SharedSecret, run::Runner};

/// A key of either kind.
pub type Key = [u8; WORD_BYTES];

pub fn public_key(runner: &mut Runner<'_>, seed: &Key) -> Result<Vec<u8>, Error> {
    let [u] = runner.run("public_key", &[("scalar", &clamp(seed))], ["result_u"])?;
    Ok(to_bytes(&u).into())
}

/// The secret shared with a peer, whose key is taken modulo p.
pub fn agree(runner: &mut Runner<'_>, seed: &Key, peer: &Key) -> Result<SharedSecret, Error> {
    let inputs = [("scalar", &clamp(seed)), ("peer_u", &to_word(peer))];
    let [u] = runner.run_for_secret("agree", &inputs, ["result_u"])?;
    Ok(SharedSecret::new(Zeroizing::new(to_bytes(&u)).to_vec()))
}
