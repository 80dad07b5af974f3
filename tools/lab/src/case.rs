//! The values of one run.

use std::{cell::Cell, iter};

use ecc19_emulator::{
    Block, Entropy, RootSecret, Wiring,
    probe::{Ending, Probe, Probed},
};
use ecc19_isa::{
    EngineError, FieldKind, Image, Message, Modulus, Request, Sink, UNIT_BYTES, Word,
    entropy::STARTUP_BITS,
};
use fastrand::Rng;
use num_bigint::BigUint;

use crate::{Bench, Error, Sharing, Subject, bench::Stream, inputs::Role, workshop::Workshop};

/// Bits 3 and 64. X25519 would clear a lower one.
const LOW_WEIGHT: u128 = 1 << 64 | 8;
/// The number of the stream of secrets that the fixed set has.
const FIXED: u64 = u64::MAX;

#[derive(Clone)]
pub struct Case {
    pub inputs: Vec<(String, Word)>,
    pub key: Option<Word>,
    pub root: RootSecret,
    /// The message of the first pass, and that of all later ones.
    pub messages: [Vec<u8>; 2],
    /// For the masks that the secret unit makes for itself.
    pub seed_of_unit: u32,
    /// The entropy that goes into nonces and keys, and that for masks.
    entropy: [Rng; 2],
    /// For each word of entropy, whether it is of the first kind.
    hedges: Vec<bool>,
}

/// Which set a case belongs to.
#[derive(Clone, Copy, Default)]
pub struct Draw {
    pub run: u64,
    pub is_fixed: bool,
    pub has_zero_masks: bool,
}

/// Makes the cases of one subject.
pub struct Dealer<'a> {
    subject: &'a Subject<'a>,
    bench: &'a Bench<'a>,
    workshop: Option<Workshop>,
}

impl<'a> Dealer<'a> {
    pub fn new(subject: &'a Subject<'a>, bench: &'a Bench<'a>) -> Result<Self, Error> {
        let open = |image| bench.emulator(&subject.core, image).map(Workshop);
        Ok(Self { subject, bench, workshop: subject.workshop.as_ref().map(open).transpose()? })
    }

    /// The fixed set has the same root secret, keys and secret inputs, and the same `hedges`, which are
    /// the words of entropy that the program declassifies. So it has the same nonces too.
    pub fn deal(&self, draw: Draw, hedges: &[bool]) -> Result<Case, Error> {
        let Draw { run, is_fixed, has_zero_masks } = draw;
        let Subject { roles, inputs: told, uses_key, .. } = self.subject;
        let image = &self.subject.program.image;
        let secrets = &mut self.bench.random(Stream::Secrets, if is_fixed { FIXED } else { run });
        let masks = &mut self.bench.random(Stream::Masks, run);
        let (n, word_bits) = (image.moduli().get(Modulus::N), value_bits(image));
        let is_light = is_fixed && (told.has_low_weight || has_zero_masks);
        // The test compares mean weights, so it would miss a fixed secret that has the usual one.
        let thinned = |drawn: BigUint, secrets: &mut Rng| match is_fixed {
            true => (drawn & number(word_bits, secrets)).max(BigUint::from(1u8)),
            false => drawn,
        };
        let secret = |secrets: &mut Rng, given: &Option<BigUint>| match given {
            Some(value) if is_fixed && !has_zero_masks => value.clone(),
            _ if is_light => (BigUint::from(LOW_WEIGHT) - 1u8) % (n - 1u8) + 1u8,
            _ => thinned(residue(image, secrets), secrets),
        };
        let zeroed = |mask: BigUint| if has_zero_masks { BigUint::ZERO } else { mask };

        let mut root = block(secrets);
        if is_light {
            root = Block::default();
            root[UNIT_BYTES / 2..].copy_from_slice(&LOW_WEIGHT.to_be_bytes());
        } else if is_fixed {
            root.iter_mut().for_each(|byte| *byte &= secrets.u8(..));
        }
        let root = RootSecret::new(root);
        let mut inputs = Vec::new();
        for (name, role) in roles {
            let value = match role {
                Role::Constant(value) => value.to_biguint(),
                Role::Secret(given) => secret(secrets, given),
                Role::Mask => zeroed(residue(image, masks)),
                Role::Share(sharing, other, given) => {
                    let whole = secret(secrets, given);
                    let mask = zeroed(match sharing {
                        Sharing::Xor => number(word_bits, masks),
                        Sharing::Sum => number(word_bits + u64::BITS, masks) % n,
                    });
                    inputs.push((other.clone(), word(&mask)));
                    if *sharing == Sharing::Xor { whole ^ mask } else { (whole + n - mask) % n }
                }
                Role::ShareMask | Role::Sealed => continue,
            };
            inputs.push((name.clone(), word(&value)));
        }
        let key = uses_key.then(|| word(&(secret(secrets, &None) % n)));
        while let Some(workshop) = &self.workshop {
            let whole = match is_light {
                true => [BigUint::ZERO, secret(secrets, &None)],
                false => [(); 2].map(|()| thinned(number(word_bits, secrets), secrets)),
            };
            if let Some(sealed) =
                workshop.seal(&whole.each_ref().map(word), &root, masks.u64(..))?
            {
                inputs.extend(sealed);
                break;
            }
        }
        let (entropy, messages) =
            ([secrets.fork(), masks.fork()], [(); 2].map(|()| told.message.clone()));
        Ok(Case {
            inputs,
            key,
            root,
            messages,
            seed_of_unit: masks.u32(..),
            entropy,
            hedges: hedges.into(),
        })
    }
}

impl Case {
    /// The wiring of a device whose start-up test is over or, `after_reset`, is yet to come.
    pub fn wiring(&self, after_reset: bool) -> Wiring {
        let [mut hedge, mut masks] = self.entropy.clone();
        let mut startup = masks.fork();
        let startup = iter::repeat_with(move || startup.u8(..));
        let startup = startup.take(if after_reset { STARTUP_BITS as usize / 8 } else { 0 });
        let kinds = self.hedges.clone().into_iter().chain(iter::repeat(false));
        let words =
            kinds.flat_map(move |is_hedge| block(if is_hedge { &mut hedge } else { &mut masks }));
        Wiring { root: self.root.clone(), entropy: Entropy::from_bytes(startup.chain(words)) }
    }

    pub fn with_request<T>(&self, entry: &str, budget: u32, act: impl FnOnce(&Request) -> T) -> T {
        let inputs: Vec<_> = self.inputs.iter().map(|(name, word)| (name.as_str(), word)).collect();
        let message = &Passes { messages: &self.messages, is_later: Cell::new(false) };
        act(&Request { entry, inputs: &inputs, budget, message })
    }

    pub fn emulate(
        &self,
        emulator: &dyn Probed,
        (entry, budget): (&str, u32),
        probe: &mut dyn Probe,
    ) -> Result<Ending, EngineError> {
        let key = self.key.clone().unwrap_or_default();
        self.with_request(entry, budget, |it| emulator.run(it, &key, self.wiring(true), probe))
    }
}

struct Passes<'a> {
    messages: &'a [Vec<u8>; 2],
    is_later: Cell<bool>,
}

impl Message for Passes<'_> {
    fn feed(&self, sink: &mut Sink<'_>) -> Result<(), EngineError> {
        sink(&self.messages[usize::from(self.is_later.replace(true))])
    }
}

fn block(random: &mut Rng) -> Block {
    std::array::from_fn(|_| random.u8(..))
}

fn number(bits: u32, random: &mut Rng) -> BigUint {
    let limbs = bits.div_ceil(u32::BITS);
    BigUint::new((0..limbs).map(|_| random.u32(..)).collect()) >> (limbs * u32::BITS - bits)
}

/// The bits that a value can have.
pub fn value_bits(image: &Image) -> u32 {
    match image.moduli().field() {
        FieldKind::Prime => image.precision().word_bits(),
        FieldKind::Binary => image.precision().bits(),
    }
}

/// A number that is reduced for both moduli, and is not 0.
pub fn residue(image: &Image, random: &mut Rng) -> BigUint {
    let [p, n] = [Modulus::P, Modulus::N].map(|it| image.moduli().get(it));
    number(image.precision().word_bits() + u64::BITS, random) % (p.min(n) - 1u8) + 1u8
}

pub fn word(number: &BigUint) -> Word {
    Word::from_biguint(number).expect("no number here is wider than the program's words")
}
