//! X25519.

use std::collections::BTreeSet;

use curve25519_dalek::constants::EIGHT_TORSION;
use ecc19_firmware::{
    Error, Refusal,
    curve25519::{Seed, X25519},
};
use x25519_dalek::{X25519_BASEPOINT_BYTES, x25519};

use crate::{engine_with, little_endian, p, seeded, with_top_bit};

/// The seeds of the smallest and the largest scalar, and others.
fn seeds(others: usize) -> impl Iterator<Item = [u8; 32]> {
    [[0; 32], [0xff; 32]].into_iter().chain(seeded("seed").take(others))
}

#[test]
fn keys_and_secrets_are_daleks_in_equal_cycles() {
    let firmware = X25519::new().unwrap_or_else(|error| panic!("{error}"));
    let mut engine = engine_with(firmware.image());
    let mut cycles = BTreeSet::new();
    for bytes in seeds(3) {
        let seed = Seed::from_bytes(&bytes);
        let public = firmware.public_key(&mut engine, &seed).unwrap();
        assert_eq!(public.value, x25519(bytes, X25519_BASEPOINT_BYTES));

        // G and −G share u = 9. About half of the seeded points lie on the twist.
        let special = [
            X25519_BASEPOINT_BYTES,
            little_endian(p() + 9u8),
            little_endian(p() + 2u8),
            [0xff; 32],
        ];
        let with_zero_at =
            |i: usize| seeded("zero").find(|&peer| x25519(bytes, peer)[i] == 0).unwrap();
        for peer in
            special.into_iter().chain([0, 31].map(with_zero_at)).chain(seeded("peer").take(6))
        {
            let shared = firmware.agree(&mut engine, &seed, &peer).unwrap();
            assert_eq!(shared.value.as_bytes(), x25519(bytes, peer));
            cycles.insert((public.cycles, shared.cycles));
        }
    }
    assert_eq!(cycles.len(), 1);
    assert!(cycles.iter().all(|&(public, shared)| public.max(shared) <= 92_000));
}

#[test]
fn a_peer_of_small_order_is_refused() {
    let firmware = X25519::new().unwrap();
    let mut engine = engine_with(firmware.image());
    let on_curve = EIGHT_TORSION.map(|point| point.to_montgomery().to_bytes());
    let others = [p() - 1u8, p(), p() + 1u8].map(little_endian);
    let peers: BTreeSet<_> = on_curve.into_iter().chain(others).collect();
    for peer in peers.into_iter().flat_map(|peer| [peer, with_top_bit(peer)]) {
        for seed in seeds(0) {
            assert_eq!(x25519(seed, peer), [0; 32]);
            let result = firmware.agree(&mut engine, &Seed::from_bytes(&seed), &peer);
            assert!(matches!(result, Err(Error::Refused(Refusal::ZeroSecret))));
        }
    }
}
