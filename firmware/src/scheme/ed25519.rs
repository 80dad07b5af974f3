//! Ed25519 (RFC 8032).

use super::{
    Curves, KeyForm, Scheme,
    row::{Nonce, Signed, Signing, fixed},
};
use crate::{
    Error,
    curve25519::{Ed25519, Seed},
    vault,
};

pub const ROW: Scheme = Scheme {
    name: "ed25519",
    title: "EdDSA",
    summary: "RFC 8032",
    curves: Curves::Only("Ed25519"),
    keys: KeyForm::Strings { length: 32, public_name: "a" },
    is_x_only: false,
    assemble: |_| Ed25519::new().map(Ed25519::into_assembly),
    public_key: |(assembly, engine), secret| {
        let seed = Seed::from_bytes(fixed(secret)?);
        Ok(Ed25519::of(assembly).public_key(engine, &seed)?.map(Vec::from))
    },
    validate: Err("an Ed25519 key is checked with each signature, and not by itself"),
    signing: Ok(Signing {
        signs: Signed::Message,
        has_high_s: false,
        is_der: false,
        // The cycles leave out the public key, which a signer can derive once for all messages.
        sign: |(assembly, engine), secret, feed, nonce| {
            let Nonce::Derived(_) = nonce else {
                return Err(Error::NoRandomness);
            };
            let firmware = Ed25519::of(assembly);
            let key = firmware.signing_key(engine, &Seed::from_bytes(fixed(secret)?))?.value;
            Ok(firmware.sign_stream(engine, &key, feed)?.map(Vec::from))
        },
        verify: |(assembly, engine), point, feed, signature, _low_s| {
            Ed25519::of(assembly).verify_stream(engine, fixed(point)?, feed, fixed(signature)?)
        },
    }),
    agree: Err("Ed25519 keys only sign; X25519 keys agree on secrets"),
    sealing: Ok(vault::curve25519::ED25519),
};
