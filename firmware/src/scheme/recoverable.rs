//! ECDSA with a recovery id, from which the signer's key follows (SEC 1, section 4.1.6).

use super::{
    Scheme, ecdsa,
    row::{Nonce, Signed, Signing},
};
use crate::{
    PublicKey, SecretKey, Verdict, message,
    run::Runner,
    weierstrass::{
        assemble,
        recovery::{self, Claim, as_refusal},
    },
};

/// Its image has the entries of ECDSA's that make and check keys.
pub const ROW: Scheme = Scheme {
    name: "recoverable",
    title: "recovery",
    summary: "ECDSA, with the id that recovers the key",
    assemble: |curve, tables| assemble(curve, "recovery.e19", tables),
    signing: Ok(Signing {
        signs: Signed::Digest,
        has_high_s: true,
        is_der: false,
        has_context: false,
        sign: |(assembly, engine), secret, feed, nonce, _context| {
            let curve = &assembly.curve;
            let (key, digest) = (&SecretKey::from_bytes(curve, secret)?, &message::digest(feed)?);
            Runner::time_with_key(engine, key, |runner| match nonce {
                Nonce::Derived(hash) => recovery::sign(runner, curve, (key, hash), digest),
                Nonce::Given(k) => {
                    let k = SecretKey::from_bytes(curve, k)?;
                    recovery::sign_with_nonce(runner, curve, k.word(), digest)
                }
            })
        },
        verify: |(assembly, engine), point, feed, signature, terms| {
            let key = PublicKey::from_sec1(&assembly.curve, point)?;
            let claim =
                Claim::new(&assembly.curve, &message::digest(feed)?, signature, terms.low_s);
            Runner::time(engine, |runner| {
                Verdict::of(claim.map_err(as_refusal).and_then(|it| it.verify(runner, &key)))
            })
        },
        recover: Some(|(assembly, engine), feed, signature, low_s| {
            let claim = Claim::new(&assembly.curve, &message::digest(feed)?, signature, low_s)?;
            Runner::time(engine, |runner| Ok(claim.recover(runner, &assembly.curve)?.to_sec1()))
        }),
    }),
    agree: Err("recovery is for signatures; its keys agree on secrets as those of ECDSA do"),
    sealing: Err("its image neither makes nor checks the recovery id of a signature"),
    ..ecdsa::ROW
};
