//! What the host can do with the entropy source.

use std::{collections::HashMap, iter};

use ecc19_emulator::Entropy;
use ecc19_isa::{
    DEFAULT_BUDGET, TrapCause,
    registers::{Command, Status},
};

use crate::{
    host::{Host, ROM, input, stream},
    keys::{SIGNERS, after_reset},
    reference::STARTUP_BYTES,
};

const SIGNED: [&[u8; 32]; 2] =
    [b"the first of two, which differ..", b"the first of two, which differ.,"];

#[test]
fn a_stuck_source_gives_no_key_and_no_signature() {
    let (mut host, signer) = (Host::new(), SIGNERS[2]);
    host.select(signer.image);
    let key = host.generate(10);
    let signing = key.to_sign(signer, SIGNED[0]);
    // At 0, at 1, after a good start, after one good word, and with a bias of 7 to 1.
    let sources = [(0, 0), (0, 0xff), (STARTUP_BYTES, 0), (STARTUP_BYTES + 32, 0xff), (0, 0x10)];
    for (good, byte) in sources {
        host.restart(Entropy::from_bytes(stream().take(good).chain(iter::repeat(byte))));
        let cause = host.run(signer.entry, &signing, &[]).unwrap_err().cause;
        assert_eq!(cause, TrapCause::Entropy, "{good} {byte}");
        let cause = host.seal("generate", input("host_random", &[0; 32])).err().unwrap().cause;
        assert!(cause == TrapCause::Entropy && host.is(Status::Unhealthy), "{good} {byte}");
    }
    host.read_every_row();

    host.restart(Entropy::from_bytes(stream().take(STARTUP_BYTES)));
    host.start(signer.entry, &signing, DEFAULT_BUDGET);
    host.simulation.idle(20_000).unwrap();
    assert!(host.is(Status::Starved));
    host.read_every_row();
    assert!(host.command(Command::Wipe));
    host.wait();
    host.assert_no_output();
}

/// Before each operation the host resets the core, so all of them get the very same entropy.
#[test]
fn a_replayed_source_gives_no_keystream_twice_and_no_nonce_two_challenges() {
    let mut host = Host::new();
    let (mut keystreams, mut nonces) = (HashMap::new(), HashMap::new());
    // The input `plain_key_mask` is left at 0. One number, which is a private key on every curve, and another that differs in one bit.
    let number = *b"\x17one number for all of th\xe9 curve";
    let mut neighbour = number;
    neighbour[16] ^= 1;
    let sealings = [
        ("generate", input("host_random", &[0; 32])),
        ("generate", input("host_random", &[1; 32])),
        ("import", input("plain_key", &number)),
        ("import", input("plain_key", &neighbour)),
    ];
    for image in 0..ROM.len() {
        host.selected = image;
        let mut keys = Vec::new();
        for (entry, input) in &sealings {
            host.restart(stream());
            let key = host.seal(entry, input.clone()).unwrap();
            // Each block of the cipher has its own keystream.
            for (cipher, plain) in key.words[192..256].chunks(16).zip(key.open.secret.chunks(16)) {
                let keystream: Vec<_> = cipher.iter().zip(plain).map(|(a, b)| a ^ b).collect();
                assert_eq!(keystreams.insert(keystream, (image, entry)), None);
            }
            keys.push(key);
        }
        for signer in SIGNERS.into_iter().filter(|it| it.image == image) {
            for (key, signed) in [(0, 0), (2, 0), (2, 1), (3, 0)] {
                let (key, signed) = (&keys[key], SIGNED[signed]);
                host.restart(stream());
                let nonce = host.foresee(signer, key, signed, &mut after_reset());
                host.run(signer.entry, &key.to_sign(signer, signed), &[signed]).unwrap();
                host.assert_signed_with(signer, &nonce);
                assert_eq!(nonces.insert(nonce, (image, signer.scheme)), None);
            }
        }
    }
    assert_eq!((keystreams.len(), nonces.len()), (64, 16));
}

/// The control for the test above: the host really does make the source repeat itself.
#[test]
fn a_replay_of_everything_gives_the_same_key_and_the_same_signature() {
    let (mut host, signer) = (Host::new(), SIGNERS[3]);
    host.selected = signer.image;
    let [first, second] = [(); 2].map(|()| {
        host.restart(stream());
        let key = host.generate(11);
        let [first, second] = [(); 2].map(|()| {
            host.run(signer.entry, &key.with(&[]), &[SIGNED[0]]).unwrap();
            [host.output("signature_r"), host.output("signature_s")]
        });
        assert_ne!(first, second, "without a reset, the entropy is fresh");
        (key.words, first)
    });
    assert_eq!(first, second);
}
