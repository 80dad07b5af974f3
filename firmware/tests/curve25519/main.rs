//! Ed25519 and X25519 against the dalek crates, and their microcode and Ed448's on tiny curves.

#[path = "../common/mod.rs"]
mod common;
mod ed25519;
mod tiny;
mod tiny_goldilocks;
mod x25519;

use ecc19_firmware::Hash;
use ecc19_isa::{Core, Engine, Image};
use num_bigint::BigUint;

use crate::common::BothEngines;

fn engine_with(image: &Image) -> BothEngines {
    let core = Core::first_fit(image.needs()).unwrap();
    assert_eq!(core.name, "standard");
    let mut engine = BothEngines::new(core);
    engine.load(image).unwrap();
    engine
}

/// The same strings for the same `label`, without pattern.
fn seeded(label: &str) -> impl Iterator<Item = [u8; 32]> {
    (0..).map(move |count| {
        Hash::Sha256.digest(format!("{label} {count}").as_bytes())[..].try_into().unwrap()
    })
}

fn p() -> BigUint {
    (BigUint::from(1u8) << 255u8) - 19u8
}

fn little_endian(number: impl Into<BigUint>) -> [u8; 32] {
    let bytes = number.into().to_bytes_le();
    std::array::from_fn(|i| bytes.get(i).copied().unwrap_or(0))
}

fn with_top_bit(mut bytes: [u8; 32]) -> [u8; 32] {
    bytes[31] |= 0x80;
    bytes
}
