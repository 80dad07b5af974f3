//! The host's side of `vault_ed25519.e19` and `vault_x25519.e19`.

use ecc19_schemes::steps::encoding::{pack, to_bytes};

use super::{
    WORD_BYTES,
    sealing::{self, SealedSigning, Sealing, word},
};
use crate::{
    Hash, Verdict,
    message::Feed,
    run::Runner,
    scheme::row::{On, Run, Terms, fixed},
};

pub const ED25519: Sealing = Sealing {
    point: |_, x, y| pack(&[x.clone(), y.clone()]).into(),
    signing: Some(SealedSigning {
        sign: |(_, engine), key, feed| {
            Runner::time_with_message(engine, feed, |runner| {
                sealing::sign(runner, "sign", key, &[], WORD_BYTES)
            })
        },
        verify: Some(verify),
        hashing: &[(Hash::Sha512, verify)],
    }),
    agree: None,
};

pub const X25519: Sealing = Sealing {
    point: |_, u, _| to_bytes(u).into(),
    signing: None,
    agree: Some(|(_, engine), key, peer, _cofactor| {
        let inputs = [("key_bytes", &word(fixed::<WORD_BYTES>(peer)?))];
        Runner::time(engine, |runner| sealing::agree(runner, "agree", key, &inputs, WORD_BYTES))
    }),
};

fn verify(
    (_, engine): On<'_>,
    point: &[u8],
    feed: &mut Feed<'_>,
    signature: &[u8],
    _terms: Terms<'_>,
) -> Run<Verdict> {
    let (key, [r, s]) = (word(fixed::<WORD_BYTES>(point)?), sealing::halves(signature)?);
    let inputs = [("key_bytes", &key), ("claimed_r", &r), ("claimed_s", &s)];
    Runner::time_with_message(engine, feed, |runner| {
        Verdict::of(runner.check("verify_message", &inputs))
    })
}
