//! What the vault refuses, and what the API calls it.

use std::{io, iter};

use ecc19_emulator::Interpreter;
use ecc19_firmware::{
    Error, Hash, Refusal,
    scheme::{Options, PrivateKey, Scheme},
    vault::{SealedKey, Vault},
};
use ecc19_isa::{Core, Engine, EngineError, Image, Outcome, Request, Word};

use crate::bench::{Bench, CURVES, HOST, ROOT, as_given, core, curve, noise, wiring};

fn flipped(bytes: &[u8], bit: usize) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    bytes[bit / 8] ^= 0x80 >> (bit % 8);
    bytes
}

/// The bytes with their checksum made right again.
fn mended(bytes: &[u8]) -> Vec<u8> {
    let body = &bytes[..bytes.len() - 32];
    [body, &Hash::Sha256.digest(body)].concat()
}

/// The core's refusal of the nine words in `bytes`, whichever entry is given them.
fn core_refusal(bench: &mut Bench, entry: &str, bytes: &[u8]) -> Option<Refusal> {
    let ports = bench.vault.image().inputs().iter().map(|port| port.name.clone());
    let (sealed, others): (Vec<_>, Vec<_>) = ports.partition(|name| name.starts_with("sealed_"));
    let words: Vec<_> = bytes.chunks(32).map(|it| Word::from_be_bytes(it).unwrap()).collect();
    let parameter =
        |name| Word::from_biguint(bench.vault.curve().parameter(name).unwrap()).unwrap();
    let (gx, gy) = (parameter("gx"), parameter("gy"));
    let others = others.iter().map(|name| (name.as_str(), if name == "key_y" { &gy } else { &gx }));
    let inputs: Vec<_> = sealed.iter().map(String::as_str).zip(&words).chain(others).collect();
    bench.run(entry, &inputs).err()
}

#[test]
fn the_core_refuses_every_changed_bit_of_its_nine_words() {
    let mut bench = Bench::new("P-256");
    let bytes = bench.generate().to_bytes();
    for bit in 0..9 * 256 {
        let expected = match bit / 256 {
            0 => Refusal::SealedFormat,
            1 => Refusal::OtherCurve,
            2 => Refusal::OtherDevice,
            _ => Refusal::BrokenSeal,
        };
        assert_eq!(
            core_refusal(&mut bench, "sign", &flipped(&bytes, bit)),
            Some(expected),
            "{bit}"
        );
    }
}

#[test]
fn no_entry_takes_an_imported_key_for_a_generated_one() {
    let mut tried = 0;
    for name in CURVES {
        let mut bench = Bench::new(name);
        let (image, bytes) = (bench.vault.image().clone(), bench.import(&[7; 32]).to_bytes());
        let promoted = [&bytes[..17], b"G", &bytes[18..]].concat();
        for entry in image.entries().iter().map(|entry| entry.name.as_str()) {
            if image.needed_inputs(entry).any(|port| port.name.starts_with("sealed_")) {
                assert_eq!(core_refusal(&mut bench, entry, &bytes), None, "{entry}");
                assert_eq!(core_refusal(&mut bench, entry, &promoted), Some(Refusal::BrokenSeal));
                tried += 1;
            }
        }
    }
    assert_eq!(tried, 11);
}

#[test]
fn every_change_of_the_bytes_is_refused_even_with_the_checksum_mended() {
    let mut bench = Bench::new("X25519");
    let bytes = bench.generate().to_bytes();
    let is_damage = |read| matches!(read, Err(Error::DamagedSeal(_)));
    for bit in 0..8 * bytes.len() {
        assert!(is_damage(SealedKey::from_bytes(&flipped(&bytes, bit))), "{bit}");
    }
    // The first nine words are a whole key as a driver gives it, and only the core checks their tag.
    let mut open = |bytes: &[u8]| {
        SealedKey::from_bytes(bytes).and_then(|key| bench.vault.public_key(&mut bench.engine, &key))
    };
    assert!(open(&bytes[..288]).is_ok());
    assert!(matches!(open(&mended(&bytes[..288])), Err(Error::DamagedSeal(_))));
    for length in (0..bytes.len()).filter(|length| ![256, 288].contains(length)) {
        assert!(is_damage(SealedKey::from_bytes(&bytes[..length])), "{length}");
        let shortened = mended(&[&bytes[..length.min(544)], &[0; 32]].concat());
        assert!(is_damage(SealedKey::from_bytes(&shortened)), "{length}");
    }
    // A bit of each byte, up to the name, which is only a label.
    for byte in 0..544 {
        let read = SealedKey::from_bytes(&mended(&flipped(&bytes, 8 * byte + byte % 8)));
        match (byte, read.and_then(|key| bench.vault.public_key(&mut bench.engine, &key))) {
            (16, Err(Error::SealedVersion(0x81))) | (64..96, Err(Error::OtherDevice)) => {}
            (..16 | 17..64 | 96.., Err(Error::DamagedSeal(_))) => {}
            (_, other) => panic!("byte {byte}: {other:?}"),
        }
    }
    let with_source = mended(&[&bytes[..544], b"X25519\nHALT", &[0; 32]].concat());
    assert!(is_damage(SealedKey::from_bytes(&with_source)));
}

#[test]
fn a_key_of_another_device_curve_or_kind_is_named() {
    let (mut bench, mut p256) = (Bench::new("secp256k1"), Bench::new("P-256"));
    let key = bench.generate();
    let mut other = bench.rewired(wiring(HOST, noise()));
    assert!(matches!(other.sign("ecdsa", &key, &[1; 32]), Err(Error::OtherDevice)));
    let error = p256.sign("ecdsa", &key, &[1; 32]).unwrap_err();
    assert_eq!(error.to_string(), "the key is on secp256k1, but the firmware is for P-256");
    assert_eq!(core_refusal(&mut p256, "sign", &key.to_bytes()), Some(Refusal::OtherCurve));

    let plain = PrivateKey::new(key.curve(), &[7; 32]).unwrap();
    let on_vault = bench.default_firmware().public_key(&mut bench.engine, &plain);
    assert!(matches!(on_vault, Err(Error::NotSealed)));
    let firmware = Scheme::default_for(key.curve()).unwrap().assemble(key.curve()).unwrap();
    assert!(matches!(firmware.public_key(&mut bench.engine, &key), Err(Error::NeedsVault)));
    let damaged = plain.storing(key.public_key().as_bytes());
    assert!(matches!(
        bench.vault.import(&mut bench.engine, &damaged, &HOST),
        Err(Error::DamagedKey)
    ));
}

#[test]
fn a_message_that_changes_or_breaks_off_is_not_signed() {
    for (name, scheme) in [("secp256k1", "bip340"), ("Ed25519", "ed25519")] {
        let mut bench = Bench::new(name);
        let (key, firmware) = (bench.generate(), bench.firmware(scheme));
        let options = Options { verify_after: false, ..as_given(&firmware) };
        let signatures = firmware.signatures(options).unwrap();
        let mut sign = |passes: &[&[u8]]| {
            let mut passes = passes.iter();
            let feed = |sink: &mut dyn io::Write| {
                sink.write_all(passes.next().ok_or(io::ErrorKind::BrokenPipe)?)
            };
            signatures.sign(&mut bench.engine, &key, &mut signatures.streamed_message(feed)?)
        };
        // The last two would be the first if the padding could be mistaken for a part of it.
        for second in [&b"pay 9"[..], b"pay ", b"", b"pay 1\0", b"pay 1\x80"] {
            assert!(matches!(sign(&[b"pay 1", second]), Err(Error::MessageChanged)));
            assert!(matches!(sign(&[b"pay 1", b"pay 1", second]), Err(Error::MessageChanged)));
        }
        assert!(matches!(sign(&[b"pay 1"]), Err(Error::Message(_))));
        sign(&[&b"pay 1"[..]; 3]).unwrap();
    }
}

#[test]
fn bad_points_and_scalars_are_refused() {
    for name in ["secp256k1", "P-256", "P-224"] {
        let mut bench = Bench::new(name);
        let key = bench.generate();
        let point = key.public_key().as_bytes();
        assert_eq!(bench.agree(&key, &flipped(point, 99), false), Err(Refusal::OffCurve));
        let too_large = [vec![4], vec![0xff; point.len() - 1]].concat();
        assert_eq!(bench.agree(&key, &too_large, false), Err(Refusal::CoordinateRange));
        for scalar in [Word::default(), Word::from_biguint(bench.device.curve.order()).unwrap()] {
            let shares = [("plain_key", &Word::default()), ("plain_key_mask", &scalar)];
            assert_eq!(bench.run("import", &shares), Err(Refusal::ScalarRange));
        }
    }
    let mut bench = Bench::new("X25519");
    let key = bench.generate();
    for point in curve25519_dalek::constants::EIGHT_TORSION {
        assert_eq!(bench.agree(&key, &point.to_montgomery().0, false), Err(Refusal::ZeroSecret));
    }
}

#[test]
fn a_stuck_source_or_a_blank_root_gives_nothing() {
    let mut bench = Bench::new("Ed25519");
    let key = bench.generate();
    let errors = |wiring| {
        let mut bench = bench.rewired(wiring);
        let generated = bench.vault.generate(&mut bench.engine, &HOST);
        [generated.unwrap_err(), bench.sign("ed25519", &key, b"").unwrap_err()]
    };
    for stuck in [0, 0xff] {
        // From reset on, and from within each of the four words that a new key takes.
        for healthy in [0, 140, 170, 200, 240] {
            let errors = errors(wiring(ROOT, noise().take(healthy).chain(iter::repeat(stuck))));
            assert!(matches!(errors, [Error::Entropy, Error::Entropy]), "{errors:?}");
        }
        let errors = errors(wiring([stuck; 32], noise()));
        assert!(matches!(errors, [Error::RootSecret, Error::RootSecret]), "{errors:?}");
    }
}

/// A device whose ROM has one image, which it takes for any.
struct OneImage(Interpreter, Image);

impl Engine for OneImage {
    fn core(&self) -> &Core {
        self.0.core()
    }

    fn load(&mut self, _: &Image) -> Result<(), EngineError> {
        self.0.load(&self.1)
    }

    fn set_key(&mut self, key: &Word) -> Result<(), EngineError> {
        self.0.set_key(key)
    }

    fn run(&mut self, request: &Request<'_>) -> Result<Outcome, EngineError> {
        self.0.run(request)
    }
}

#[test]
fn a_curve_or_an_image_that_does_not_fit_is_named() {
    let [held, wanted] = ["five", "any_a"].map(|name| Vault::new(&curve(name)).unwrap());
    let device = &mut OneImage(Interpreter::new(core()), held.image().clone());
    held.attach(device).unwrap();
    assert!(matches!(wanted.attach(device), Err(Error::OtherImage { .. })));

    for (name, reason) in [("P-384", "more than 256 bits"), ("K-163", "its field is binary")] {
        let curve = ecc19_assembler::Curve::builtin(name).unwrap();
        assert!(Vault::new(curve).err().unwrap().to_string().ends_with(reason));
        assert!(!Scheme::default_for(curve).unwrap().has_vault(curve));
    }
}
