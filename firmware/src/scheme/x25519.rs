//! X25519 (RFC 7748).

use super::{Curves, KeyForm, Scheme, row::fixed};
use crate::{
    curve25519::{Seed, X25519},
    vault,
};

pub const ROW: Scheme = Scheme {
    name: "x25519",
    title: "X25519",
    summary: "RFC 7748",
    curves: Curves::Only("X25519"),
    keys: KeyForm::Strings { length: 32, public_name: "u" },
    is_x_only: false,
    assemble: |_, tables| X25519::with_tables(tables).map(X25519::into_assembly),
    public_key: |(assembly, engine), secret| {
        let seed = Seed::from_bytes(fixed(secret)?);
        Ok(X25519::of(assembly).public_key(engine, &seed)?.map(Vec::from))
    },
    validate: Err("any 32 bytes are an X25519 key"),
    signing: Err(
        "X25519 keys do not sign: they are for key agreement, and Ed25519 keys for signatures",
    ),
    // Clamping has made the scalar a multiple of the cofactor already.
    agree: Ok(|(assembly, engine), secret, peer, _cofactor| {
        X25519::of(assembly).agree(engine, &Seed::from_bytes(fixed(secret)?), fixed(peer)?)
    }),
    sealing: Ok(vault::curve25519::X25519),
};
