//! ECDSA (SEC 1, section 4.1): the host's side of `ecdsa.e19`. `order` is the curve's n.

use digest::{Digest, block_api::BlockSizeUser};
use ecc19_isa::Word;
use rfc6979::{KGenerator, bigint::U576};
use zeroize::Zeroizing;

use super::{
    ATTEMPTS, Runner,
    encoding::{bits, word},
};
use crate::Refusal;

/// The bytes in a digest of SHA-1, of each SHA-2 and of each SHA-3. ECDSA reads only a digest's first
/// bits, so a message in a digest's place would share its signature with every other that begins alike.
pub const DIGEST_LENGTHS: [usize; 5] = [20, 28, 32, 48, 64];
/// The first byte of a point that has both coordinates.
pub const UNCOMPRESSED_TAG: u8 = 4;

/// The number made of as many leading bits of `digest` as n has (SEC 1, section 4.1.3, step 5). It
/// may be n or more.
pub fn truncate(order: &Word, digest: &[u8]) -> Word {
    let leading = &digest[..digest.len().min(bits(order).div_ceil(8))];
    let (excess, number) = ((8 * leading.len()).saturating_sub(bits(order)), word(leading));
    let limb = |place: usize| number.limbs().get(place).copied().map_or(0, u64::from);
    Word::from_fn(|place| ((limb(place + 1) << 32 | limb(place)) >> excess) as u32)
}

/// r and s under the key in the core's slot, with the first usable nonce that RFC 6979 derives by `H`.
/// `key` is that key, in as many bytes as n. Only a toy curve can run out of nonces.
pub fn sign<H: Digest + BlockSizeUser, R: Runner>(
    runner: &mut R,
    order: &Word,
    key: &[u8],
    digest: &[u8],
) -> Result<Option<[Word; 2]>, R::Error> {
    with_derived_nonce::<H, R, _>(order, key, digest, |k| sign_with_nonce(runner, order, k, digest))
}

/// What `sign` makes of the first of RFC 6979's nonces for which it reports neither r = 0 nor s = 0.
pub fn with_derived_nonce<H: Digest + BlockSizeUser, R: Runner, T>(
    order: &Word,
    key: &[u8],
    digest: &[u8],
    mut sign: impl FnMut(&Word) -> Result<T, R::Error>,
) -> Result<Option<T>, R::Error> {
    let (mut bytes, mut nonce) = ([0; U576::BYTES], Zeroizing::new([0; U576::BYTES]));
    order.write_be_bytes(&mut bytes);
    let (limit, nonce) = (U576::from_be_slice(&bytes), &mut nonce[..key.len()]);
    let mut generator = KGenerator::<H, _>::new(key, digest, &[], &limit);
    for _ in 0..ATTEMPTS {
        generator.fill_next_k(nonce);
        match sign(&word(nonce)) {
            Err(error) if matches!(R::refusal(&error), Some(Refusal::ZeroR | Refusal::ZeroS)) => {}
            result => return result.map(Some),
        }
    }
    Ok(None)
}

/// r and s for one nonce. A nonce that is used twice, or is partly predictable, reveals the key.
pub fn sign_with_nonce<R: Runner>(
    runner: &mut R,
    order: &Word,
    nonce: &Word,
    digest: &[u8],
) -> Result<[Word; 2], R::Error> {
    let inputs = [("nonce", nonce), ("digest", &truncate(order, digest))];
    runner.run("sign", &inputs, ["signature_r", "signature_s"])
}

/// The inputs that give a public key and a signature to the entries that verify.
pub const fn claim<'a>(
    [x, y]: &'a [Word; 2],
    [r, s]: &'a [Word; 2],
) -> [(&'static str, &'a Word); 4] {
    [("key_x", x), ("key_y", y), ("claimed_r", r), ("claimed_s", s)]
}
