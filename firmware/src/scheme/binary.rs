//! ECDH (SEC 1) on curves over binary fields.

use super::{Curves, KeyForm, Scheme};
use crate::{PublicKey, SecretKey, binary::Binary};

pub const ROW: Scheme = Scheme {
    name: "binary",
    title: "binary ECDH",
    summary: "On a curve over a binary field",
    curves: Curves::Binary,
    keys: KeyForm::Sec1,
    is_x_only: false,
    assemble: |curve, _| Binary::new(curve).map(Binary::into_assembly),
    public_key: |(assembly, engine), secret| {
        let key = SecretKey::from_bytes(&assembly.curve, secret)?;
        Ok(Binary::of(assembly).public_key(engine, &key)?.map(|point| point.to_sec1()))
    },
    validate: Ok(|(assembly, engine), point| {
        let key = PublicKey::from_sec1(&assembly.curve, point)?;
        Ok(Binary::of(assembly).decompress(engine, &key)?.map(|point| point.to_sec1()))
    }),
    signing: Err(
        "the key is on a binary curve: NIST has deprecated these curves, and signing is not offered on them; their keys are for key agreement",
    ),
    agree: Ok(|(assembly, engine), secret, peer, cofactor| {
        let key = SecretKey::from_bytes(&assembly.curve, secret)?;
        let peer = PublicKey::from_sec1(&assembly.curve, peer)?;
        Binary::of(assembly).ecdh(engine, &key, &peer, cofactor)
    }),
    sealing: Err("its field is binary"),
};
