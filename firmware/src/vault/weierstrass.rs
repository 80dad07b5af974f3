//! The host's side of `vault_ecdsa.e19`, `vault_ecdh.e19` and `vault_schnorr.e19`.

use ecc19_isa::Word;

use super::{
    WORD_BYTES,
    sealing::{self, SealedSigning, Sealing},
};
use crate::{
    Hash, PublicKey, Signature, Verdict, Weierstrass,
    decompress::whole_y,
    encoding::truncate_digest,
    message::{self, Feed},
    run::Runner,
    scheme::row::{On, Run, Terms},
};

pub const ECDSA: Sealing = Sealing {
    point: |curve, x, y| PublicKey::new(curve, x.clone(), y.clone()).to_sec1(),
    signing: Some(SealedSigning {
        sign: |(assembly, engine), key, feed| {
            let curve = &assembly.curve;
            let inputs = [("digest", &truncate_digest(curve, &message::digest(feed)?))];
            let length = curve.scalar_length();
            Runner::time(engine, |runner| sealing::sign(runner, "sign", key, &inputs, length))
        },
        verify: None,
        hashing: &[
            (Hash::Sha256, |on, point, feed, signature, terms| {
                verify_ecdsa("verify_sha256", on, point, feed, signature, terms.low_s)
            }),
            (Hash::Sha512, |on, point, feed, signature, terms| {
                verify_ecdsa("verify_sha512", on, point, feed, signature, terms.low_s)
            }),
        ],
    }),
    agree: Some(|(assembly, engine), key, peer, cofactor| {
        let curve = &assembly.curve;
        let (peer, cofactor) =
            (PublicKey::from_sec1(curve, peer)?, Word::from(u32::from(cofactor)));
        Runner::time(engine, |runner| {
            let y = whole_y(runner, &peer)?;
            let mut inputs = vec![("key_x", &peer.x), ("key_y", &y)];
            if curve.parameter("h").is_some_and(|h| h.bits() > 1) {
                inputs.push(("with_cofactor", &cofactor));
            }
            sealing::agree(runner, "ecdh", key, &inputs, curve.element_length())
        })
    }),
};

pub const BIP340: Sealing = Sealing {
    signing: Some(SealedSigning {
        sign: |(_, engine), key, feed| {
            Runner::time_with_message(engine, feed, |runner| {
                sealing::sign(runner, "schnorr_sign", key, &[], WORD_BYTES)
            })
        },
        verify: Some(verify_schnorr),
        hashing: &[(Hash::Sha256, verify_schnorr)],
    }),
    agree: None,
    ..ECDSA
};

fn verify_ecdsa(
    entry: &str,
    (assembly, engine): On<'_>,
    point: &[u8],
    feed: &mut Feed<'_>,
    signature: &[u8],
    low_s: bool,
) -> Run<Verdict> {
    let key = PublicKey::from_sec1(&assembly.curve, point)?;
    let signature = Signature::from_bytes(&assembly.curve, signature)?;
    let firmware = Weierstrass::of(assembly);
    Runner::time_with_message(engine, feed, |runner| {
        Verdict::of(firmware.run_verify(runner, (entry, &[]), &key, &signature, low_s))
    })
}

fn verify_schnorr(
    (assembly, engine): On<'_>,
    point: &[u8],
    feed: &mut Feed<'_>,
    signature: &[u8],
    _terms: Terms<'_>,
) -> Run<Verdict> {
    let key = PublicKey::from_sec1(&assembly.curve, point)?;
    let [r, s] = sealing::halves(signature)?;
    Runner::time_with_message(engine, feed, |runner| {
        Verdict::of(whole_y(runner, &key).and_then(|y| {
            let inputs = [("key_x", &key.x), ("key_y", &y), ("claimed_r", &r), ("claimed_s", &s)];
            runner.check("schnorr_verify_message", &inputs)
        }))
    })
}
