//! What each input of an entry is to a test.

use ecc19_curves::Curve;
use ecc19_firmware::vault::SEALED_INPUT;
use ecc19_isa::{Image, Word};
use ecc19_program::Interface;
use num_bigint::{BigInt, BigUint};

use crate::Error;

/// How two inputs make one secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    /// The secret is their XOR.
    Xor,
    /// The secret is their sum mod n.
    Sum,
}

/// What a test is told of a program's inputs. It makes up whatever it is not told.
#[derive(Clone, Default)]
pub struct Inputs {
    /// The value of a public input in all runs, or that of a secret one in the fixed set.
    pub given: Vec<(String, BigInt)>,
    /// Inputs that are fresh random numbers in every run.
    pub masks: Vec<String>,
    /// Pairs of inputs that are fresh shares of one secret.
    pub shares: Vec<(Sharing, [String; 2])>,
    /// What each `MESSAGE` reads.
    pub message: Vec<u8>,
    /// Whether the fixed secrets have only two bits set.
    pub has_low_weight: bool,
    /// The program's curve, where it is known. Sealed keys and peers' points need it.
    pub curve: Option<Curve>,
}

impl Inputs {
    /// Those of a program on this curve, with a short message.
    pub fn on(curve: Option<Curve>) -> Self {
        Self { message: b"a message to sign".into(), curve, ..Self::default() }
    }
}

pub enum Role {
    Constant(Word),
    /// With its value in the fixed set, if that was given.
    Secret(Option<BigUint>),
    Mask,
    /// The share that has the secret in it. The mask has this name.
    Share(Sharing, String, Option<BigUint>),
    /// The other share, which is drawn with the first.
    ShareMask,
    Sealed,
}

pub const SEALED_PREFIX: &str = "sealed_";
/// The vault takes a key to import as these.
const IMPORTED: [&str; 2] = ["plain_key", "plain_key_mask"];

impl Inputs {
    /// Each input that the entry reads, with its role.
    pub(crate) fn roles(
        &self,
        image: &Image,
        entry: &Interface,
    ) -> Result<Vec<(String, Role)>, Error> {
        self.check(image)?;
        let given = |name: &str| self.given.iter().find(|it| it.0 == name).map(|it| &it.1);
        let imported = (Sharing::Xor, IMPORTED.map(String::from));
        let imported = IMPORTED.iter().all(|name| entry.inputs.contains(name)).then_some(&imported);
        let opens_key = entry.inputs.contains(&SEALED_INPUT);
        let role = |name: &str, is_secret: bool| {
            let word = given(name).map(|value| entry.word(name, value)).transpose()?;
            let fixed = word.as_ref().map(Word::to_biguint);
            let mut pairs = self.shares.iter().chain(imported);
            let is_given = word.is_some();
            let role = match pairs.find(|(_, pair)| pair.iter().any(|it| it == name)) {
                Some((sharing, [first, mask])) if first == name => {
                    Role::Share(*sharing, mask.clone(), fixed)
                }
                Some(_) => Role::ShareMask,
                None if self.masks.iter().any(|it| it == name) => Role::Mask,
                None if opens_key && name.starts_with(SEALED_PREFIX) => Role::Sealed,
                None if is_secret => Role::Secret(fixed),
                None => Role::Constant(word.unwrap_or_else(|| self.made_up(image, name))),
            };
            let is_drawn = matches!(role, Role::ShareMask | Role::Mask | Role::Sealed);
            if is_given && is_drawn { Err(Error::Drawn(name.into())) } else { Ok(role) }
        };
        let is_shared = |name: &String| self.shares.iter().any(|(_, pair)| pair.contains(name));
        let read = image
            .inputs()
            .iter()
            .filter(|it| entry.inputs.contains(&&*it.name) || is_shared(&it.name));
        read.map(|port| Ok((port.name.clone(), role(&port.name, port.secret)?))).collect()
    }

    fn check(&self, image: &Image) -> Result<(), Error> {
        let named: Vec<_> =
            self.masks.iter().chain(self.shares.iter().flat_map(|it| &it.1)).collect();
        for name in named.iter().copied().chain(self.given.iter().map(|it| &it.0)) {
            if image.inputs().iter().all(|port| port.name != *name) {
                return Err(Error::NoInput(name.clone()));
            } else if named.iter().filter(|other| **other == name).count() > 1 {
                return Err(Error::TwoRoles(name.clone()));
            }
        }
        Ok(())
    }

    /// A public input that was not given. Under the library's names for a peer's key, it is a point.
    fn made_up(&self, image: &Image, name: &str) -> Word {
        let point = || self.curve.as_ref()?.multiple_vartime(&BigUint::from(2u8));
        let number = match name {
            "key_x" | "peer_u" => point().map(|it| it.x),
            "key_y" => point().map(|it| it.y),
            "key_bytes" => point().map(|it| {
                let mut bytes = it.x.to_bytes_le();
                bytes.resize(ecc19_isa::UNIT_BYTES, 0);
                BigUint::from_bytes_be(&bytes)
            }),
            _ => None,
        };
        let seed = name.bytes().fold(0u64, |seed, byte| seed.rotate_left(8) ^ u64::from(byte));
        let random = &mut fastrand::Rng::with_seed(seed);
        crate::case::word(&number.unwrap_or_else(|| crate::case::residue(image, random)))
    }
}
