//! Ed448 (RFC 8032, section 5.2): the host's side of `ed448.e19`.
//!
//! `domain` is the RFC's dom4, with which both hashes of a message begin.

use ecc19_isa::Word;
use shake::{ExtendableOutput, Shake256, Update};
use zeroize::Zeroizing;

use super::{WORD_BYTES, clamp, to_bytes, to_word};
use crate::{
    Error,
    message::{self, Feed},
    run::Runner,
};

/// The bytes of a seed, of a point and of S: a word's, and one more for a point's sign.
pub const LENGTH: usize = WORD_BYTES + 1;
const SIGN_BIT: u8 = 0x80;

/// A key of either kind.
pub type Key = [u8; LENGTH];

const NONCE: [&str; 3] = ["nonce_low", "nonce_middle", "nonce_high"];
const CHALLENGE: [&str; 3] = ["challenge_low", "challenge_middle", "challenge_high"];

pub fn public_key(runner: &mut Runner<'_>, seed: &Key) -> Result<Key, Error> {
    multiple(runner, "public_key", &[("scalar", &expand(seed, &[]).0)])
}

/// Signs a message, which it reads twice. One nonce under two challenges would reveal the key, so
/// `public` must be the seed's own public key, and a message that changes is refused.
pub fn sign(
    runner: &mut Runner<'_>,
    (seed, public): (&Key, &Key),
    domain: &[u8],
    feed: &mut Feed<'_>,
) -> Result<Vec<u8>, Error> {
    let (scalar, mut first_pass) = expand(seed, domain);
    let mut second_pass = first_pass.clone();
    message::read(&mut *feed, |piece| first_pass.update(piece))?;
    let nonce = hash_words(first_pass);
    let mut inputs: Vec<_> = NONCE.into_iter().zip(&nonce).collect();
    let r = multiple(runner, "commit", &inputs)?;

    let mut challenge = Shake256::default().chain(domain).chain(r).chain(public);
    message::read(feed, |piece| {
        challenge.update(piece);
        second_pass.update(piece);
    })?;
    if hash_words(second_pass) != nonce {
        return Err(Error::MessageChanged);
    }
    let challenge = hash_words(challenge);
    inputs.extend(CHALLENGE.into_iter().zip(&challenge).chain([("scalar", &scalar)]));
    let [s] = runner.run("respond", &inputs, ["signature_s"])?;
    Ok([&r[..], &to_bytes(&s), &[0]].concat())
}

/// Succeeds only if the signature is valid.
pub fn verify(
    runner: &mut Runner<'_>,
    key: &Key,
    domain: &[u8],
    feed: &mut Feed<'_>,
    signature: &[u8; 2 * LENGTH],
) -> Result<(), Error> {
    let (halves, _) = signature.as_chunks();
    let (r, s) = (&halves[0], &halves[1]);
    let mut challenge = Shake256::default().chain(domain).chain(r).chain(key);
    message::read(feed, |piece| challenge.update(piece))?;
    let challenge = hash_words(challenge);
    let ([key_y, key_sign], [r_y, r_sign], s) = (unpack(*key), unpack(*r), saturating_word(s));
    let mut inputs = vec![
        ("key_y", &key_y),
        ("key_sign", &key_sign),
        ("claimed_y", &r_y),
        ("claimed_sign", &r_sign),
        ("claimed_s", &s),
    ];
    inputs.extend(CHALLENGE.into_iter().zip(&challenge));
    runner.check("verify", &inputs)
}

/// Runs an entry whose result is a multiple of B, and encodes that: y, with x's lowest bit on top.
fn multiple(runner: &mut Runner<'_>, entry: &str, inputs: &[(&str, &Word)]) -> Result<Key, Error> {
    let [x, y] = runner.run(entry, inputs, ["result_x", "result_y"])?;
    let mut point = [(to_bytes(&x)[0] & 1) * SIGN_BIT; LENGTH];
    point[..WORD_BYTES].copy_from_slice(&to_bytes(&y));
    Ok(point)
}

/// A point's y and its sign.
fn unpack(mut point: Key) -> [Word; 2] {
    let sign = u32::from(point[WORD_BYTES] & SIGN_BIT != 0);
    point[WORD_BYTES] &= !SIGN_BIT;
    [saturating_word(&point), sign.into()]
}

/// A public number that is too long for a word becomes the largest word. That is not below p or n
/// either, so the core refuses it as it would the number.
fn saturating_word([low @ .., top]: &[u8; LENGTH]) -> Word {
    to_word(if *top == 0 { low } else { &[u8::MAX; WORD_BYTES] })
}

/// A seed's scalar, and the hasher that turns a message into its nonce.
fn expand(seed: &Key, domain: &[u8]) -> (Word, Shake256) {
    let hash = finish(Shake256::default().chain(seed));
    let (scalar, prefix) = hash.split_at(LENGTH);
    (clamp(scalar), Shake256::default().chain(domain).chain(prefix))
}

/// The three words of a hash, the lowest first.
fn hash_words(hasher: Shake256) -> [Word; 3] {
    let hash = finish(hasher);
    std::array::from_fn(|i| to_word(&hash[i * WORD_BYTES..hash.len().min((i + 1) * WORD_BYTES)]))
}

fn finish(hasher: Shake256) -> Zeroizing<[u8; 2 * LENGTH]> {
    let mut hash = Zeroizing::new([0; 2 * LENGTH]);
    hasher.finalize_xof_into(&mut *hash);
    hash
}
