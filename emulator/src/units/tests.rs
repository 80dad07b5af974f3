use std::{array, iter};

use ascon_aead::{
    AsconAead128,
    aead::{AeadInOut, KeyInit},
};
use ascon_hash::{AsconXof128, ExtendableOutput, Update, XofReader};
use ecc19_isa::{
    Port::*,
    entropy::{PROPORTION_CUTOFF, REPETITION_CUTOFF, STARTUP_BITS, WINDOW_BITS},
};
use fastrand::Rng;
use sha2::Digest as _;

use super::{Block, Port, PortFault, RootSecret, RootSecretError, TrapCause, Units, Wiring};

const ROOT: Block = *b"a root secret of thirty-two byte";

struct Bench(Units, Rng);

impl Bench {
    fn new(root: Block, entropy: super::Entropy) -> Self {
        Self(Units::new(Wiring { root: RootSecret::new(root), entropy }), Rng::with_seed(16))
    }

    fn healthy() -> Self {
        Self::new(ROOT, super::Entropy::seeded(1))
    }

    fn word(&mut self) -> Block {
        array::from_fn(|_| self.1.u8(..))
    }

    fn put(&mut self, port: Port, word: &Block) {
        assert_eq!(self.0.carry_out(port, word, b"").unwrap(), None);
    }

    fn get(&mut self, port: Port) -> Block {
        self.0.carry_out(port, &ROOT, b"").unwrap().unwrap()
    }

    /// Gives a word as two shares, and returns the mask.
    fn put_masked(&mut self, port: Port, word: &Block) -> Block {
        let mask = self.word();
        self.put(Mask, &mask);
        self.put(port, &xor(word, &mask));
        mask
    }

    fn squeeze(&mut self) -> Block {
        let mask = self.put_masked(Squeeze, &ROOT);
        xor(&self.get(Take), &mask)
    }

    /// The trap of the last port, if it has one. The others must have none.
    fn trap(&mut self, ports: &[Port]) -> Option<TrapCause> {
        let (&last, earlier) = ports.split_last().unwrap();
        earlier.iter().for_each(|&port| _ = self.0.carry_out(port, &ROOT, b"").unwrap());
        self.0.carry_out(last, &ROOT, b"").err().map(|fault| match fault {
            PortFault::Trap(cause) => cause,
            PortFault::Engine(error) => panic!("{error}"),
        })
    }
}

fn xor(a: &Block, b: &Block) -> Block {
    array::from_fn(|i| a[i] ^ b[i])
}

fn xof(input: &[u8]) -> [Block; 2] {
    let mut output = [Block::default(); 2];
    AsconXof128::default().chain(input).finalize_xof().read(output.as_flattened_mut());
    output
}

#[test]
fn the_xof_is_rust_cryptos() {
    let mut bench = Bench::healthy();
    for (begin, count) in [(Xof, 0), (Xof, 3), (XofRoot, 0), (XofRoot, 2)] {
        let words: Vec<_> = (0..count).map(|_| bench.word()).collect();
        bench.put_masked(begin, &ROOT);
        words.iter().for_each(|word| _ = bench.put_masked(Absorb, word));
        let prefix = if begin == XofRoot { &ROOT[..] } else { &[] };
        let expected = xof(&[prefix, words.as_flattened()].concat());
        assert_eq!([bench.squeeze(), bench.squeeze()], expected);
    }
}

#[test]
fn the_cipher_is_rust_cryptos_in_both_directions() {
    let mut bench = Bench::healthy();
    for (associated, texts) in [(1, 1), (4, 1), (2, 3)] {
        let [associated, plain] =
            [associated, texts].map(|count| (0..count).map(|_| bench.word()).collect::<Vec<_>>());
        let (key_and_nonce, mut cipher) = (bench.word(), plain.clone());
        let (key, nonce) = key_and_nonce.split_at(16);
        let tag = AsconAead128::new_from_slice(key)
            .unwrap()
            .encrypt_inout_detached(
                nonce.try_into().unwrap(),
                associated.as_flattened(),
                cipher.as_flattened_mut().into(),
            )
            .unwrap();
        for encrypts in [true, false] {
            bench.put_masked(Aead, &key_and_nonce);
            associated.iter().for_each(|word| _ = bench.put_masked(Associate, word));
            for (plain, cipher) in plain.iter().zip(&cipher) {
                if encrypts {
                    bench.put_masked(Encrypt, plain);
                    assert_eq!(bench.get(Take), *cipher);
                } else {
                    let mask = bench.word();
                    bench.put(Mask, &mask);
                    bench.put(Decrypt, cipher);
                    assert_eq!(xor(&bench.get(Take), &mask), *plain);
                }
            }
            let mask = bench.put_masked(Tag, &key_and_nonce);
            let masked = bench.get(Take);
            assert_eq!((&masked[..16], &xor(&masked, &mask)[16..]), (&[0; 16][..], &tag[..]));
        }
    }
}

#[test]
fn a_message_reaches_both_units() {
    let mut bench = Bench::healthy();
    for length in [0, 1, 30, 31, 32, 33, 63, 64, 200] {
        let message: Vec<_> = (0..length).map(|_| bench.1.u8(..)).collect();
        let prefix = bench.word();
        [Xof, Sha512, Hash].into_iter().for_each(|port| bench.put(port, &prefix));
        bench.0.carry_out(Message, &prefix, &message).unwrap();

        let digest = sha2::Sha512::digest([&prefix, &message[..]].concat());
        assert_eq!([bench.get(Digest), bench.get(Digest)].as_flattened(), &digest[..]);
        let mut padded = [&message[..], &[0x80]].concat();
        padded.resize(padded.len().next_multiple_of(32), 0);
        assert_eq!(bench.squeeze(), xof(&padded)[0]);
    }
}

#[test]
fn a_port_out_of_order_traps() {
    let orders: &[&[Port]] = &[
        &[Absorb],
        &[Xof, Squeeze, Absorb],
        &[Xof, Take],
        &[Xof, Squeeze, Take, Take],
        &[Xof, Squeeze, Xof, Take],
        &[XofRoot, Associate],
        &[XofRoot, Encrypt],
        &[XofRoot, Squeeze, Decrypt],
        &[XofRoot, Tag],
        &[Aead, Squeeze],
        &[Aead, Encrypt],
        &[Aead, Associate, Tag],
        &[Aead, Associate, Encrypt, Associate],
        &[Aead, Associate, Encrypt, Tag, Encrypt],
        &[Hash],
        &[Message],
        &[Sha256, Digest],
        &[Sha256, Message, HashEnd],
        &[Sha256, HashEnd, Digest, Digest],
        &[Sha512, HashEnd, Digest, Digest, Digest],
        &[Entropy],
        &[Gather, Entropy, Entropy],
    ];
    for order in orders {
        assert_eq!(Bench::healthy().trap(order), Some(TrapCause::UnitOrder), "{order:?}");
    }
    assert_eq!(Bench::healthy().trap(&[Xof, Squeeze, Mask, Take]), None);
}

/// A source with these first bits, which then alternate.
fn source(bits: impl IntoIterator<Item = bool>) -> super::Entropy {
    let mut bits: Vec<_> = bits.into_iter().collect();
    while bits.len() % 8 != 0 {
        bits.push(!bits[bits.len() - 1]);
    }
    let bytes = bits.chunks(8).map(|it| it.iter().fold(0, |byte, &bit| byte << 1 | u8::from(bit)));
    super::Entropy::from_bytes(bytes.collect::<Vec<_>>().into_iter().chain(iter::repeat(0x55)))
}

#[test]
fn each_health_test_fails_at_its_cutoff_and_no_sooner() {
    let run = |count: u32| source(iter::repeat_n(true, count as usize).chain([false]));
    // Zeros, with ones spread evenly among them.
    let biased = |zeros: u32| {
        let ones = |until: u32| until * (WINDOW_BITS - zeros) / WINDOW_BITS;
        source((0..WINDOW_BITS).map(|at| ones(at + 1) > ones(at)))
    };
    let tests: [(&dyn Fn(u32) -> super::Entropy, u32); 2] =
        [(&run, REPETITION_CUTOFF), (&biased, PROPORTION_CUTOFF)];
    for (source, cutoff) in tests {
        for ports in [&[Gather, Entropy][..], &[XofRoot]] {
            assert_eq!(Bench::new(ROOT, source(cutoff - 1)).trap(ports), None);
            assert_eq!(Bench::new(ROOT, source(cutoff)).trap(ports), Some(TrapCause::Entropy));
        }
    }
}

#[test]
fn words_follow_the_start_up_test_and_a_later_failure_lasts() {
    let bytes: Vec<_> = super::Entropy::seeded(2).take(STARTUP_BITS as usize / 8 + 32).collect();
    let stuck_once = bytes.clone().into_iter().chain([0; 7]).chain(super::Entropy::seeded(3));
    let mut bench = Bench::new(ROOT, super::Entropy::from_bytes(stuck_once));
    bench.put(Gather, &ROOT);
    assert_eq!(Some(&bench.get(Entropy)), bytes.last_chunk());
    for _ in 0..2 {
        assert_eq!(bench.trap(&[Gather, Entropy]), Some(TrapCause::Entropy));
    }
}

#[test]
fn a_blank_root_is_refused_and_no_error_shows_a_digit() {
    for (byte, digit) in [(0, "0"), (0xff, "F")] {
        let trap = Bench::new([byte; 32], super::Entropy::system()).trap(&[XofRoot]);
        assert_eq!(trap, Some(TrapCause::RootSecret));
        assert_eq!(digit.repeat(64).parse::<RootSecret>().err(), Some(RootSecretError::Blank));
    }
    let parse = |text: String| text.parse::<RootSecret>();
    assert_eq!(parse("7".repeat(62)).err(), Some(RootSecretError::Length(62)));
    assert_eq!(parse("7".repeat(62) + "é").err(), Some(RootSecretError::NotHex(63)));
    let root = parse("aB".repeat(32)).unwrap();
    assert_eq!((root.expose(), &*format!("{root:?}")), (&[0xab; 32], "RootSecret { .. }"));
}
