//! Ed448 and Ed448ph (RFC 8032).

use shake::{ExtendableOutput, Shake256, Update};

use super::{
    Curves, KeyForm, Scheme,
    eddsa::{self, PREHASH_LENGTH},
    row::{Nonce, On, Run, Signed, Terms, fixed},
};
use crate::{
    Error, Verdict,
    curve448::ed448,
    library::assemble_builtin,
    message::{self, Feed},
    run::Runner,
};

const NAME: &str = "SigEd448";

pub const ROW: Scheme = Scheme {
    name: "ed448",
    title: "Ed448",
    summary: "RFC 8032",
    curves: Curves::Only("Ed448"),
    keys: KeyForm::Strings { length: ed448::LENGTH, public_name: "a" },
    is_x_only: false,
    assemble: |_, tables| Ok(assemble_builtin("Ed448", "ed448.e19", tables)?.into()),
    public_key: |(_, engine), secret| {
        Runner::time(engine, |runner| ed448::public_key(runner, fixed(secret)?).map(Vec::from))
    },
    validate: Err("an Ed448 key is checked with each signature, and not by itself"),
    signing: Ok(eddsa::signing(Signed::Message, sign::<false>, verify::<false>)),
    agree: Err("Ed448 keys only sign; X448 keys agree on secrets"),
    sealing: Err("it has more than 256 bits"),
};

pub const PREHASHED: Scheme = Scheme {
    name: "ed448ph",
    title: "Ed448ph",
    summary: "RFC 8032, on the message's SHAKE256",
    signing: Ok(eddsa::signing(Signed::Prehash(prehash), sign::<true>, verify::<true>)),
    ..ROW
};

fn prehash(feed: &mut Feed<'_>) -> Result<Vec<u8>, Error> {
    let (mut hasher, mut digest) = (Shake256::default(), vec![0; PREHASH_LENGTH]);
    message::read(feed, |piece| hasher.update(piece))?;
    hasher.finalize_xof_into(&mut digest);
    Ok(digest)
}

/// The cycles leave out the public key, which a signer can derive once for all messages.
fn sign<const IS_PREHASHED: bool>(
    (_, engine): On<'_>,
    secret: &[u8],
    feed: &mut Feed<'_>,
    nonce: Nonce<'_>,
    context: &[u8],
) -> Run<Vec<u8>> {
    let Nonce::Derived(_) = nonce else {
        return Err(Error::NoRandomness);
    };
    let (seed, domain) = (fixed(secret)?, eddsa::domain(NAME, IS_PREHASHED, context)?);
    let public = Runner::time(engine, |runner| ed448::public_key(runner, seed))?.value;
    Runner::time(engine, |runner| ed448::sign(runner, (seed, &public), &domain, feed))
}

fn verify<const IS_PREHASHED: bool>(
    (_, engine): On<'_>,
    point: &[u8],
    feed: &mut Feed<'_>,
    signature: &[u8],
    terms: Terms<'_>,
) -> Run<Verdict> {
    let domain = eddsa::domain(NAME, IS_PREHASHED, terms.context)?;
    Runner::time(engine, |runner| {
        Verdict::of(ed448::verify(runner, fixed(point)?, &domain, feed, fixed(signature)?))
    })
}
