//! ECDSA and ECDH (SEC 1) on short Weierstrass curves of prime order.

use super::{
    Curves, KeyForm, Scheme,
    row::{Nonce, Signed, Signing},
};
use crate::{PublicKey, SecretKey, Signature, Weierstrass, message, vault};

pub const ROW: Scheme = Scheme {
    name: "ecdsa",
    title: "ECDSA",
    summary: "On a Weierstrass curve over a prime field",
    curves: Curves::Weierstrass,
    keys: KeyForm::Sec1,
    is_x_only: false,
    assemble: |curve, tables| {
        Weierstrass::with_tables(curve, tables).map(Weierstrass::into_assembly)
    },
    public_key: |(assembly, engine), secret| {
        let key = SecretKey::from_bytes(&assembly.curve, secret)?;
        Ok(Weierstrass::of(assembly).public_key(engine, &key)?.map(|point| point.to_sec1()))
    },
    validate: Ok(|(assembly, engine), point| {
        let key = PublicKey::from_sec1(&assembly.curve, point)?;
        Ok(Weierstrass::of(assembly).decompress(engine, &key)?.map(|point| point.to_sec1()))
    }),
    signing: Ok(Signing {
        signs: Signed::Digest,
        has_high_s: true,
        is_der: true,
        has_context: false,
        sign: |(assembly, engine), secret, feed, nonce, _context| {
            let (firmware, curve) = (Weierstrass::of(assembly), &assembly.curve);
            let (key, digest) = (SecretKey::from_bytes(curve, secret)?, message::digest(feed)?);
            let signed = match nonce {
                Nonce::Derived(hash) => firmware.sign(engine, &key, hash, &digest),
                Nonce::Given(k) => firmware.sign_with_nonce(
                    engine,
                    &key,
                    &SecretKey::from_bytes(curve, k)?,
                    &digest,
                ),
            };
            Ok(signed?.map(|signature| signature.to_bytes(curve)))
        },
        verify: |(assembly, engine), point, feed, signature, terms| {
            let key = PublicKey::from_sec1(&assembly.curve, point)?;
            let signature = Signature::from_bytes(&assembly.curve, signature)?;
            Weierstrass::of(assembly).verify(
                engine,
                &key,
                &message::digest(feed)?,
                &signature,
                terms.low_s,
            )
        },
        recover: None,
    }),
    // The firmware exists only for curves whose cofactor is 1.
    agree: Ok(|(assembly, engine), secret, peer, _cofactor| {
        let key = SecretKey::from_bytes(&assembly.curve, secret)?;
        Weierstrass::of(assembly).ecdh(engine, &key, &PublicKey::from_sec1(&assembly.curve, peer)?)
    }),
    sealing: Ok(vault::weierstrass::ECDSA),
};
