//! Schnorr signatures on secp256k1 (BIP-340), with the keys and the image of ECDSA.

use super::{
    Curves, Scheme, ecdsa,
    row::{Nonce, Signed, Signing, fixed},
};
use crate::{PublicKey, SecretKey, Weierstrass, vault};

pub const ROW: Scheme = Scheme {
    name: "bip340",
    title: "BIP-340",
    summary: "Schnorr on secp256k1",
    curves: Curves::Only("secp256k1"),
    is_x_only: true,
    signing: Ok(Signing {
        signs: Signed::AnyDigest,
        has_high_s: false,
        is_der: false,
        has_context: false,
        sign: |(assembly, engine), secret, feed, nonce, _context| {
            let auxiliary = match nonce {
                Nonce::Derived(_) => &[0; 32],
                Nonce::Given(bytes) => fixed(bytes)?,
            };
            let key = SecretKey::from_bytes(&assembly.curve, secret)?;
            let signed =
                Weierstrass::of(assembly).schnorr_sign_stream(engine, &key, feed, auxiliary);
            Ok(signed?.map(Vec::from))
        },
        verify: |(assembly, engine), point, feed, signature, _terms| {
            let key = PublicKey::from_sec1(&assembly.curve, point)?;
            Weierstrass::of(assembly).schnorr_verify_stream(engine, &key, feed, fixed(signature)?)
        },
        recover: None,
    }),
    agree: Err("BIP-340 only signs; its keys agree on secrets as those of ECDSA do"),
    sealing: Ok(vault::weierstrass::BIP340),
    ..ecdsa::ROW
};
