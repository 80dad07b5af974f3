//! The calls on bytes, on the cores' Verilog, against RustCrypto and dalek.

use std::slice;

use ecc19_assembler::{Curve, Source, assemble};
use ecc19_driver::Bus;
use ecc19_emulator::{Entropy, Wiring};
use ecc19_firmware::{Library, vault::SealedKey};
use ecc19_hw::{Builder, Design, Interface, Simulation, SimulationError};
use ecc19_isa::{
    Core, DataAddress, Image,
    image::View,
    registers::{Register, data_address},
};
use ecc19_schemes::{Device, Error, Options, Refusal};
use p256::ecdsa::signature::{Signer, Verifier};
use sha2::{Digest, Sha256, Sha512};

const KEY: [u8; 32] = [7; 32];
const MESSAGE: &[u8] = b"a boot image";
const DER: Options = Options { raw: false, prehashed: false, low_s: false };
const RAW: Options = Options { raw: true, ..DER };

fn image(curve: &str, file: &str) -> Image {
    let source = Source::new("test", format!(".curve {curve}\n.include \"{file}.e19\""));
    assemble(&source, &Library, &[]).unwrap().image
}

fn simulation(core: &str, image: &Image) -> Simulation {
    let core = Core::named(core).unwrap();
    let verilog = Design::new(core, Interface::Axi).verilog();
    let model = Builder::from_env().unwrap().build(core, &verilog, &|_| ()).unwrap();
    let wiring = Wiring { root: "19".repeat(32).parse().unwrap(), entropy: Entropy::seeded(1) };
    let mut bus = Simulation::wired(&model, 1, wiring).unwrap();
    if core.is_vault() {
        bus.fill_rom(slice::from_ref(image)).unwrap();
    }
    bus
}

fn attach<B: Bus<Error = SimulationError>>(bus: B, image: &Image) -> Device<'static, B> {
    Device::attach(bus, &View::parse(image.to_bytes().leak()).unwrap()).unwrap()
}

fn device(core: &str, curve: &str, file: &str) -> Device<'static, Simulation> {
    let image = image(curve, file);
    attach(simulation(core, &image), &image)
}

/// A device for each kind of core, with the key as that core takes it.
fn both(curve: &str, file: &str) -> [(Device<'static, Simulation>, Vec<u8>); 2] {
    let mut vault = device("vault", &format!("{curve}, 256"), "vault");
    let sealed = vault.import(&KEY, &[0x5a; 32]).unwrap();
    [(device("standard", curve, file), KEY.into()), (vault, sealed.into())]
}

fn p256_claim() -> (Vec<u8>, p256::ecdsa::Signature) {
    let key = p256::ecdsa::SigningKey::from_slice(&KEY).unwrap();
    (key.verifying_key().to_sec1_point(true).as_bytes().into(), key.sign(MESSAGE))
}

#[test]
fn ecdsa_and_ecdh_agree_with_rust_crypto() {
    let oracle = p256::ecdsa::SigningKey::from_slice(&KEY).unwrap();
    let ((point, expected), peer) = (p256_claim(), p256::SecretKey::from_slice(&[9; 32]).unwrap());
    for (mut device, key) in both("P-256", "weierstrass") {
        let public = device.ecdsa_public_key(&key).unwrap();
        assert_eq!(*public, *oracle.verifying_key().to_sec1_point(false).as_bytes());

        let signature = device.ecdsa_sign::<Sha256>(&key, MESSAGE, DER).unwrap();
        let parsed = p256::ecdsa::Signature::from_der(&signature).unwrap();
        oracle.verifying_key().verify(MESSAGE, &parsed).unwrap();
        assert_eq!(parsed == expected, key == KEY, "only an accelerator follows RFC 6979");

        device.ecdsa_verify::<Sha256>(&point, MESSAGE, &expected.to_bytes(), RAW).unwrap();
        let refusal = device.ecdsa_verify::<Sha256>(&public, b"another", &signature, DER);
        assert!(matches!(refusal, Err(Error::Refused(Refusal::Mismatch))));
        let on_core = device.ecdsa_verify_on_core(&public, MESSAGE, &signature, DER);
        assert_eq!(on_core.is_ok(), key != KEY, "only a vault hashes");

        let secret = device.ecdh(&key, &peer.public_key().to_sec1_bytes()).unwrap();
        let shared = p256::ecdh::diffie_hellman(
            peer.to_nonzero_scalar(),
            oracle.verifying_key().as_affine(),
        );
        assert_eq!(*secret, **shared.raw_secret_bytes());
    }
}

#[test]
fn the_low_s_is_given_on_request() {
    let (oracle, mut device) =
        (p256::ecdsa::SigningKey::from_slice(&KEY).unwrap(), device("standard", "P-256", "ecdsa"));
    let signed = |byte: u8| -> p256::ecdsa::Signature { oracle.sign(&[byte]) };
    for is_low in [false, true] {
        let byte = (0..).find(|&it| (signed(it).normalize_s() == signed(it)) == is_low).unwrap();
        let signature = device.ecdsa_sign::<Sha256>(&KEY, &[byte], Options { low_s: true, ..RAW });
        assert_eq!(*signature.unwrap(), *signed(byte).normalize_s().to_bytes());
    }
}

#[test]
fn a_signature_on_p521_takes_the_long_form_of_der() {
    let key = [1; 66];
    let expected: p521::ecdsa::Signature =
        p521::ecdsa::SigningKey::from_slice(&key).unwrap().sign(MESSAGE);
    let prehashed = Options { prehashed: true, ..DER };
    let signature = device("wide", "P-521", "ecdsa").ecdsa_sign::<Sha512>(
        &key,
        &Sha512::digest(MESSAGE),
        prehashed,
    );
    assert_eq!(*signature.unwrap(), *expected.to_der().as_bytes());
}

#[test]
fn ed25519_agrees_with_dalek() {
    let oracle = ed25519_dalek::SigningKey::from_bytes(&KEY);
    let (point, expected) = (oracle.verifying_key().to_bytes(), oracle.sign(MESSAGE).to_bytes());
    for (mut device, key) in both("Ed25519", "ed25519") {
        assert_eq!(device.ed25519_public_key::<Sha512>(&key).unwrap(), point);
        let signature = device.ed25519_sign::<Sha512>(&key, MESSAGE).unwrap();
        oracle.verify(MESSAGE, &signature.into()).unwrap();
        assert_eq!(signature == expected, key == KEY);
        device.ed25519_verify::<Sha512>(&point, MESSAGE, &expected).unwrap();
        let refusal = device.ed25519_verify::<Sha512>(&point, b"another", &expected);
        assert!(matches!(refusal, Err(Error::Refused(_))));
        assert!(matches!(device.ecdsa_public_key(&key), Err(Error::OtherScheme)));
        assert!(matches!(device.x25519_public_key(&key), Err(Error::OtherScheme)));
    }
}

#[test]
fn x25519_agrees_with_dalek_and_leaves_no_secret_in_the_core() {
    let base = x25519_dalek::X25519_BASEPOINT_BYTES;
    let peer = x25519_dalek::x25519([9; 32], base);
    for (mut device, key) in both("X25519", "x25519") {
        assert_eq!(device.x25519_public_key(&key).unwrap(), x25519_dalek::x25519(KEY, base));
        assert!(matches!(device.x25519(&key, &[0; 32]), Err(Error::Refused(Refusal::ZeroSecret))));
        assert_eq!(*device.x25519(&key, &peer).unwrap(), x25519_dalek::x25519(KEY, peer));
        let bus = device.driver_mut().bus_mut();
        let [first, end] =
            [Register::ScratchEnd, Register::DataEnd].map(|it| bus.read(it as u32).unwrap());
        assert!((first..end).all(|word| bus.read(data_address(DataAddress(word))).unwrap() == 0));
    }
}

#[test]
fn a_generated_key_serves_the_command_too_and_a_changed_one_is_refused() {
    let mut vault = device("vault", "X25519, 256", "vault");
    let mut key = vault.generate(&[3; 32]).unwrap();
    let whole = SealedKey::from_bytes(&key).unwrap();
    assert!(whole.curve().is_same(Curve::builtin("X25519").unwrap()));
    assert_eq!(vault.x25519_public_key(&whole.to_bytes()).unwrap(), whole.public_key().as_bytes());
    assert!(matches!(vault.x25519_public_key(&KEY), Err(Error::Malformed("sealed key"))));
    key[200] ^= 1;
    assert!(matches!(vault.x25519_public_key(&key), Err(Error::Refused(Refusal::BrokenSeal))));
}

#[test]
fn the_image_for_secure_boot_only_verifies() {
    let ((point, signature), mut device) =
        (p256_claim(), device("standard", "P-256", "secure_boot"));
    device.ecdsa_verify::<Sha256>(&point, MESSAGE, &signature.to_bytes(), RAW).unwrap();
    assert!(device.ecdsa_verify::<Sha256>(&point, b"another", &signature.to_bytes(), RAW).is_err());
    assert!(matches!(device.ecdsa_sign::<Sha256>(&KEY, MESSAGE, DER), Err(Error::Lacks("sign"))));

    let (oracle, mut device) = (
        ed25519_dalek::SigningKey::from_bytes(&KEY),
        self::device("standard", "Ed25519", "secure_boot"),
    );
    let (point, signature) = (oracle.verifying_key().to_bytes(), oracle.sign(MESSAGE).to_bytes());
    device.ed25519_verify::<Sha512>(&point, MESSAGE, &signature).unwrap();
    assert!(device.ed25519_verify::<Sha512>(&point, b"another", &signature).is_err());
}

#[test]
fn bad_arguments_are_named() {
    let ((point, signature), mut device) = (p256_claim(), device("standard", "P-256", "ecdsa"));
    let der = signature.to_der().as_bytes().to_vec();
    let longer = [&der[..], &[0]].concat();
    for (point, signature, options, culprit) in [
        (&point[1..], &der[..], DER, "public key"),
        (&[], &der, DER, "public key"),
        (&point, &longer, DER, "signature"),
        (&point, &der[1..], DER, "signature"),
        (&point, &der, RAW, "signature"),
        (&point, &der, Options { prehashed: true, ..DER }, "digest"),
    ] {
        let refusal = device.ecdsa_verify::<Sha256>(point, MESSAGE, signature, options);
        assert!(matches!(refusal, Err(Error::Malformed(it)) if it == culprit), "{refusal:?}");
    }
    let high =
        p256::ecdsa::Signature::from_scalars(signature.r(), -signature.normalize_s().s()).unwrap();
    let refusal = device.ecdsa_verify::<Sha256>(
        &point,
        MESSAGE,
        &high.to_bytes(),
        Options { low_s: true, ..RAW },
    );
    assert!(matches!(refusal, Err(Error::Refused(Refusal::HighS))));
    assert!(matches!(device.ecdsa_public_key(&KEY[1..]), Err(Error::Malformed("private key"))));
    for key in [[0; 32], [0xff; 32]] {
        assert!(matches!(device.ecdsa_public_key(&key), Err(Error::Refused(Refusal::ScalarRange))));
    }
}

/// A bus on which one address reads with a bit flipped.
struct Faulty(Simulation, u32);

impl Bus for Faulty {
    type Error = SimulationError;

    fn read(&mut self, address: u32) -> Result<u32, SimulationError> {
        Ok(self.0.read(address)? ^ u32::from(address == self.1))
    }

    fn write(&mut self, address: u32, value: u32) -> Result<(), SimulationError> {
        self.0.write(address, value)
    }

    fn wait_clear(&mut self, address: u32, mask: u32, cycles: u64) -> Result<u32, SimulationError> {
        self.0.wait_clear(address, mask, cycles)
    }
}

#[test]
fn a_faulty_signature_is_withheld() {
    let faulty = |image: Image| {
        let output = image.outputs().iter().find(|port| port.name == "signature_s").unwrap();
        attach(Faulty(simulation("standard", &image), data_address(output.address)), &image)
    };
    let ecdsa = faulty(image("P-256", "ecdsa")).ecdsa_sign::<Sha256>(&KEY, MESSAGE, DER);
    let ed25519 = faulty(image("Ed25519", "ed25519")).ed25519_sign::<Sha512>(&KEY, MESSAGE);
    assert!(matches!((ecdsa, ed25519), (Err(Error::Withheld), Err(Error::Withheld))));
}
