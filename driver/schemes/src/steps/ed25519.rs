//! Ed25519 (RFC 8032, section 5.1): the host's side of `ed25519.e19`.
//!
//! `domain` is the RFC's dom2, with which both hashes of a message begin. It is empty but for
//! Ed25519ctx and Ed25519ph.

use digest::{Digest, consts::U64};
use ecc19_isa::Word;
use zeroize::Zeroizing;

use super::{
    Runner,
    encoding::{clamp, halves, pack, to_bytes, to_word, unpack},
};
use crate::Refusal;

/// What a `feed` gives each piece of the message to.
pub type Absorb<'a> = dyn FnMut(&[u8]) + 'a;

/// An implementation of SHA-512.
pub trait Sha512: Digest<OutputSize = U64> + Clone {}

impl<H: Digest<OutputSize = U64> + Clone> Sha512 for H {}

/// The public key of a seed.
pub fn public_key<H: Sha512, R: Runner>(
    runner: &mut R,
    seed: &[u8; 32],
) -> Result<[u8; 32], R::Error> {
    multiple(runner, "public_key", &[("scalar", &expand::<H>(seed, &[]).0)])
}

/// Signs a message, which it reads twice. One nonce under two challenges would reveal the key, so
/// `public` must be the seed's own public key, and a message that changes is refused.
pub fn sign<H: Sha512, R: Runner>(
    runner: &mut R,
    (seed, public): (&[u8; 32], &[u8; 32]),
    domain: &[u8],
    feed: &mut impl FnMut(&mut Absorb<'_>) -> Result<(), R::Error>,
) -> Result<[u8; 64], R::Error> {
    let (scalar, mut first_pass) = expand::<H>(seed, domain);
    let mut second_pass = first_pass.clone();
    feed(&mut |piece| first_pass.update(piece))?;
    let nonce = hash_words(first_pass);
    let [nonce_low, nonce_high] = [("nonce_low", &nonce[0]), ("nonce_high", &nonce[1])];
    let r = multiple(runner, "commit", &[nonce_low, nonce_high])?;

    let mut challenge = challenge_hasher::<H>(domain, &r, public);
    feed(&mut |piece| {
        challenge.update(piece);
        second_pass.update(piece);
    })?;
    if hash_words(second_pass) != nonce {
        return Err(Refusal::MessageChanged.into());
    }
    let [low, high] = hash_words(challenge);
    let inputs = [
        ("scalar", &scalar),
        nonce_low,
        nonce_high,
        ("challenge_low", &low),
        ("challenge_high", &high),
    ];
    let [s] = runner.run("respond", &inputs, ["signature_s"])?;

    let mut signature = [0; 64];
    signature.copy_from_slice([r, to_bytes(&s)].as_flattened());
    Ok(signature)
}

/// Succeeds only if the signature is valid.
pub fn verify<H: Sha512, R: Runner>(
    runner: &mut R,
    key: &[u8; 32],
    domain: &[u8],
    feed: impl FnOnce(&mut Absorb<'_>) -> Result<(), R::Error>,
    signature: &[u8; 64],
) -> Result<(), R::Error> {
    let [r, s] = halves(signature);
    let mut challenge = challenge_hasher::<H>(domain, r, key);
    feed(&mut |piece| challenge.update(piece))?;
    let [low, high] = hash_words(challenge);
    let ([key_y, key_sign], [r_y, r_sign]) = (unpack(*key), unpack(*r));
    let inputs = [
        ("key_y", &key_y),
        ("key_sign", &key_sign),
        ("claimed_y", &r_y),
        ("claimed_sign", &r_sign),
        ("claimed_s", &to_word(s)),
        ("challenge_low", &low),
        ("challenge_high", &high),
    ];
    runner.check("verify", &inputs)
}

/// Runs an entry whose result is a multiple of B, and encodes that.
fn multiple<R: Runner>(
    runner: &mut R,
    entry: &'static str,
    inputs: &[(&'static str, &Word)],
) -> Result<[u8; 32], R::Error> {
    Ok(pack(&runner.run(entry, inputs, ["result_x", "result_y"])?))
}

/// A seed's scalar, and the hasher that turns a message into its nonce.
fn expand<H: Sha512>(seed: &[u8; 32], domain: &[u8]) -> (Word, H) {
    let hash = finish(H::new_with_prefix(seed));
    let [scalar, prefix] = halves(&hash);
    (clamp(scalar), H::new_with_prefix(domain).chain_update(prefix))
}

/// The hasher that turns a message into k.
fn challenge_hasher<H: Sha512>(domain: &[u8], r: &[u8; 32], key: &[u8; 32]) -> H {
    H::new_with_prefix(domain).chain_update(r).chain_update(key)
}

/// The low and the high word of a hash.
fn hash_words(hasher: impl Sha512) -> [Word; 2] {
    halves(&finish(hasher)).map(to_word)
}

fn finish(hasher: impl Sha512) -> Zeroizing<[u8; 64]> {
    let mut hash = Zeroizing::new([0; 64]);
    hasher.finalize_into((&mut *hash).into());
    hash
}
