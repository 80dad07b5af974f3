//! X25519 (RFC 7748): the host's side of `x25519.e19`.

use zeroize::Zeroizing;

use super::{
    Runner,
    encoding::{clamp, to_bytes, unpack},
};

/// The public key of a seed.
pub fn public_key<R: Runner>(runner: &mut R, seed: &[u8; 32]) -> Result<[u8; 32], R::Error> {
    runner.run("public_key", &[("scalar", &clamp(seed))], ["result_u"]).map(|[u]| to_bytes(&u))
}

/// The secret shared with a peer, whose top bit is ignored. It stays in the core until the next run.
pub fn agree<R: Runner>(
    runner: &mut R,
    seed: &[u8; 32],
    peer: &[u8; 32],
) -> Result<Zeroizing<[u8; 32]>, R::Error> {
    let [u, _] = unpack(*peer);
    let inputs = [("scalar", &clamp(seed)), ("peer_u", &u)];
    runner.run("agree", &inputs, ["result_u"]).map(|[u]| to_bytes(&u).into())
}
