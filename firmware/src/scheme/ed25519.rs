//! Ed25519, which with a context is Ed25519ctx, and Ed25519ph (RFC 8032).

use super::{
    Curves, KeyForm, Scheme, eddsa,
    row::{Nonce, On, Run, Signed, Terms, fixed},
};
use crate::{
    Error, Hash, Verdict,
    curve25519::{Ed25519, Seed},
    message::Feed,
    vault,
};

pub const ROW: Scheme = Scheme {
    name: "ed25519",
    title: "EdDSA",
    summary: "RFC 8032",
    curves: Curves::Only("Ed25519"),
    keys: KeyForm::Strings { length: 32, public_name: "a" },
    is_x_only: false,
    assemble: |_, tables| Ed25519::with_tables(tables).map(Ed25519::into_assembly),
    public_key: |(assembly, engine), secret| {
        let seed = Seed::from_bytes(fixed(secret)?);
        Ok(Ed25519::of(assembly).public_key(engine, &seed)?.map(Vec::from))
    },
    validate: Err("an Ed25519 key is checked with each signature, and not by itself"),
    signing: Ok(eddsa::signing(Signed::Message, sign::<false>, verify::<false>)),
    agree: Err("Ed25519 keys only sign; X25519 keys agree on secrets"),
    sealing: Ok(vault::curve25519::ED25519),
};

pub const PREHASHED: Scheme = Scheme {
    name: "ed25519ph",
    title: "Ed25519ph",
    summary: "RFC 8032, on the message's SHA-512",
    signing: Ok(eddsa::signing(
        Signed::Prehash(|feed| Hash::Sha512.digest_of(feed)),
        sign::<true>,
        verify::<true>,
    )),
    sealing: Err("its image has no Ed25519ph"),
    ..ROW
};

/// Plain Ed25519 is older than its variants, and has no dom2.
fn domain(is_prehashed: bool, context: &[u8]) -> Result<Vec<u8>, Error> {
    if !is_prehashed && context.is_empty() {
        return Ok(Vec::new());
    }
    eddsa::domain("SigEd25519 no Ed25519 collisions", is_prehashed, context)
}

/// The cycles leave out the public key, which a signer can derive once for all messages.
fn sign<const IS_PREHASHED: bool>(
    (assembly, engine): On<'_>,
    secret: &[u8],
    feed: &mut Feed<'_>,
    nonce: Nonce<'_>,
    context: &[u8],
) -> Run<Vec<u8>> {
    let Nonce::Derived(_) = nonce else {
        return Err(Error::NoRandomness);
    };
    let key = Ed25519::of(assembly).signing_key(engine, &Seed::from_bytes(fixed(secret)?))?.value;
    Ok(Ed25519::sign_in(&domain(IS_PREHASHED, context)?, engine, &key, feed)?.map(Vec::from))
}

fn verify<const IS_PREHASHED: bool>(
    (_, engine): On<'_>,
    point: &[u8],
    feed: &mut Feed<'_>,
    signature: &[u8],
    terms: Terms<'_>,
) -> Run<Verdict> {
    let domain = domain(IS_PREHASHED, terms.context)?;
    Ed25519::verify_in(&domain, engine, fixed(point)?, feed, fixed(signature)?)
}
