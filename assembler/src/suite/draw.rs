//! The values of `.random`: SHA-256 in counter mode, so that a seed means the same in every release.

use num_bigint::{BigInt, Sign};
use sha2::{Digest, Sha256};

/// One draw in this many is an end of its range, where faults gather.
const EDGE_ODDS: u8 = 8;

/// Value number `position` of the trial with this seed, from `least` to `most`.
pub fn draw(seed: u64, position: usize, least: &BigInt, most: &BigInt) -> BigInt {
    let count = most - least + 1u8;
    let block = |counter: u64| {
        Sha256::digest([seed, position as u64, counter].map(u64::to_be_bytes).as_flattened())
    };
    match block(0)[0] % (2 * EDGE_ODDS) {
        0 => least.clone(),
        1 => most.clone(),
        _ => {
            // A block more than the range needs leaves no bias to speak of.
            let bytes: Vec<_> = (1..count.bits() / 256 + 3).flat_map(block).collect();
            least + BigInt::from_bytes_be(Sign::Plus, &bytes) % count
        }
    }
}
