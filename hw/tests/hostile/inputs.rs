//! What the host can do with sealed keys, messages and points of its own making.

use ecc19_firmware::Refusal;
use ecc19_isa::DEFAULT_BUDGET;
use num_bigint::BigUint;

use crate::{
    host::{Host, ROM, refusal},
    keys::{P256, SECP256K1, SIGNERS, X25519, device, inputs},
    reference::word,
};

/// The images take the bits in turn, and the entries that open a key take an image's bits in turn.
fn change_bits(image: usize) {
    let mut host = Host::new();
    host.select(image);
    let key = host.generate(6);
    let opens = |name: &str| host.image().needed_inputs(name).any(|it| it.name == "sealed_tag");
    let entries = host.image().entries().iter().filter(|it| opens(&it.name));
    let entries: Vec<_> = entries.map(|it| it.name.as_str()).collect();
    assert!(entries.len() > 1);
    // ECDH looks at its point first.
    let [.., gx, gy, _] = device(image).curve.numbers.map(|it| word(&it));
    let peer = [("key_x".into(), gx), ("key_y".into(), gy)];

    let bits = (image..8 * key.words.len()).step_by(ROM.len());
    for (bit, &entry) in bits.zip(entries.iter().cycle()) {
        let mut words = key.words.clone();
        words[bit / 8] ^= 1 << (bit % 8);
        let mut inputs = inputs(&words);
        inputs.extend(peer.iter().filter(|_| entry == "ecdh").cloned());
        let expected = match bit / 256 {
            0 => Refusal::SealedFormat,
            1 => Refusal::OtherCurve,
            2 => Refusal::OtherDevice,
            _ => Refusal::BrokenSeal,
        };
        assert_eq!(refusal(host.run(entry, &inputs, &[])), Some(expected), "{entry}, bit {bit}");
    }
    host.run("public_key", &key.with(&[]), &[]).unwrap();
    host.read_every_row();
}

#[test]
fn a_changed_bit_is_refused_on_the_weierstrass_curves() {
    [SECP256K1, P256].into_iter().for_each(change_bits);
}

#[test]
fn a_changed_bit_is_refused_on_the_other_curves() {
    (P256 + 1..ROM.len()).for_each(change_bits);
}

#[test]
fn a_key_opens_on_no_other_curve_and_with_no_other_origin() {
    let mut host = Host::new();
    host.select(SECP256K1);
    let key = host.generate(7);
    let mut words = key.words.clone();
    words[17] = b'I';
    assert_eq!(refusal(host.run("public_key", &inputs(&words), &[])), Some(Refusal::BrokenSeal));

    host.select(P256);
    assert_eq!(refusal(host.run("public_key", &key.with(&[]), &[])), Some(Refusal::OtherCurve));
    let mut words = key.words.clone();
    words[32..96].copy_from_slice(&host.generate(7).words[32..96]);
    assert_eq!(refusal(host.run("public_key", &inputs(&words), &[])), Some(Refusal::BrokenSeal));
}

#[test]
fn a_message_that_changes_between_passes_is_not_signed() {
    let mut host = Host::new();
    let first = [0x5a; 160];
    let mut flipped = first;
    flipped[159] ^= 1;
    let padded = [&first[..], &[0x80]].concat();
    for signer in SIGNERS.into_iter().filter(|it| it.scheme != "ecdsa") {
        host.select(signer.image);
        let key = host.generate(8);
        for second in [&flipped[..], &first[..128], &padded, &[]] {
            host.start(signer.entry, &key.with(&[]), DEFAULT_BUDGET);
            assert_eq!(refusal(host.finish(&[&first, second])), Some(Refusal::MessageChanged));
        }
        host.read_every_row();
        host.run(signer.entry, &key.with(&[]), &[&first]).unwrap();
    }
}

#[test]
fn a_point_off_the_curve_or_of_small_order_gets_no_product() {
    let mut host = Host::new();
    for image in [SECP256K1, P256] {
        host.select(image);
        let key = host.generate(9);
        let [p, _, _, _, x, y, _] = device(image).curve.numbers;
        let points = [
            (&x, &(&y + 1u8), Refusal::OffCurve),
            (&x, &BigUint::ZERO, Refusal::OffCurve),
            (&BigUint::ZERO, &BigUint::ZERO, Refusal::OffCurve),
            (&p, &y, Refusal::CoordinateRange),
        ];
        for (x, y, expected) in points {
            let inputs = key.with(&[("key_x", &word(x)), ("key_y", &word(y))]);
            assert_eq!(refusal(host.run("ecdh", &inputs, &[])), Some(expected));
        }
    }
    host.select(X25519);
    let key = host.generate(9);
    // −1 has order 4, on the twist.
    for u in [BigUint::ZERO, &device(X25519).curve.numbers[0] - 1u8] {
        let string: Vec<_> = word(&u).into_iter().rev().collect();
        let inputs = key.with(&[("key_bytes", &string)]);
        assert_eq!(refusal(host.run("agree", &inputs, &[])), Some(Refusal::ZeroSecret));
    }
    host.read_every_row();
}
