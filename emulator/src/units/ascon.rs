//! Ascon, as in NIST SP 800-232: the permutation, and the steps of Ascon-XOF128 and Ascon-AEAD128
//! on whole words.

use std::array;

use super::Block;

const XOF_IV: u64 = 0x0000_0800_00cc_0003;
const AEAD_IV: u64 = 0x0000_1000_808c_0001;
/// The rounds around the key and in the XOF.
const LONG: u64 = 12;
/// The rounds between blocks of data.
const SHORT: u64 = 8;
/// The padding of an input that fills whole blocks: a block with only its first bit set.
const PADDING: u64 = 1;
const DOMAIN_SEPARATOR: u64 = 1 << 63;
/// The two rotations with which the linear layer mixes each lane.
const ROTATIONS: [(u32, u32); 5] = [(19, 28), (61, 39), (1, 6), (10, 17), (7, 41)];

/// The five lanes of the state.
#[derive(Clone, Default)]
pub struct Ascon([u64; 5]);

impl Ascon {
    pub fn xof() -> Self {
        let mut state = Self([XOF_IV, 0, 0, 0, 0]);
        state.permute(LONG);
        state
    }

    pub fn absorb(&mut self, word: &Block) {
        for lane in lanes(word) {
            self.0[0] ^= lane;
            self.permute(LONG);
        }
    }

    pub fn end_absorbing(&mut self) {
        self.0[0] ^= PADDING;
    }

    pub fn squeeze(&mut self) -> Block {
        block(array::from_fn(|_| {
            self.permute(LONG);
            self.0[0]
        }))
    }

    pub fn aead(key_and_nonce: &Block) -> Self {
        let [k0, k1, n0, n1] = lanes(key_and_nonce);
        let mut state = Self([AEAD_IV, k0, k1, n0, n1]);
        state.permute(LONG);
        state.mix(3, [k0, k1]);
        state
    }

    pub fn end_associated_data(&mut self) {
        self.0[0] ^= PADDING;
        self.permute(SHORT);
        self.0[4] ^= DOMAIN_SEPARATOR;
    }

    /// Absorbs a word of plaintext or of associated data, and gives the ciphertext.
    pub fn encrypt(&mut self, plaintext: &Block) -> Block {
        self.duplex(plaintext, |given, _| given)
    }

    pub fn decrypt(&mut self, ciphertext: &Block) -> Block {
        self.duplex(ciphertext, |_, plaintext| plaintext)
    }

    /// The key stands in the first half of its word, and the tag in the second half of its own.
    pub fn tag(&mut self, key: &Block) -> Block {
        let [k0, k1, ..] = lanes(key);
        self.0[0] ^= PADDING;
        self.mix(2, [k0, k1]);
        self.permute(LONG);
        block([0, 0, self.0[3] ^ k0, self.0[4] ^ k1])
    }

    /// Gives `word` plus the key stream. The state absorbs whichever of the two is the `plaintext`.
    fn duplex(&mut self, word: &Block, plaintext: fn(given: u64, sum: u64) -> u64) -> Block {
        let mut lanes = lanes(word);
        for pair in lanes.as_chunks_mut::<2>().0 {
            for (lane, rate) in pair.iter_mut().zip(&mut self.0) {
                let sum = *lane ^ *rate;
                *rate ^= plaintext(*lane, sum);
                *lane = sum;
            }
            self.permute(SHORT);
        }
        block(lanes)
    }

    fn mix(&mut self, first: usize, [low, high]: [u64; 2]) {
        self.0[first] ^= low;
        self.0[first + 1] ^= high;
    }

    fn permute(&mut self, rounds: u64) {
        for round in LONG - rounds..LONG {
            let [x0, x1, x2, x3, x4] = self.0;
            let x2 = x2 ^ ((15 - round) << 4 | round);
            // The S-box is Keccak's χ between two affine maps.
            let x = [x0 ^ x4, x1, x2 ^ x1, x3, x4 ^ x3];
            let [y0, y1, y2, y3, y4] = array::from_fn(|i| x[i] ^ !x[(i + 1) % 5] & x[(i + 2) % 5]);
            let y = [y0 ^ y4, y1 ^ y0, !y2, y3 ^ y2, y4];
            self.0 = array::from_fn(|i| {
                y[i] ^ y[i].rotate_right(ROTATIONS[i].0) ^ y[i].rotate_right(ROTATIONS[i].1)
            });
        }
    }
}

/// Ascon reads bytes into lanes least significant first.
fn lanes(word: &Block) -> [u64; 4] {
    array::from_fn(|i| u64::from_le_bytes(word.as_chunks().0[i]))
}

fn block(lanes: [u64; 4]) -> Block {
    array::from_fn(|i| lanes[i / 8].to_le_bytes()[i % 8])
}
