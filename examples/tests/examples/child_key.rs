//! The child key, against the reference of docs/sealed.md and against k256.

#[path = "../../../firmware/tests/vault/reference.rs"]
mod reference;

use ecc19_assembler::{Source, assemble};
use ecc19_emulator::{Entropy, Interpreter, RootSecret, Wiring};
use ecc19_firmware::{
    Error, Library, Loaded,
    scheme::PrivateKey,
    signature::{Signer, Verifier},
    vault::{Origin, SealedKey, Vault, VaultSigner},
};
use ecc19_isa::{Core, Word};

const ROOT: [u8; 32] = [0x19; 32];

fn device(root: [u8; 32]) -> Loaded<Vault, Interpreter> {
    let source = Source::new("child_key.e19", include_str!("../../child_key.e19"));
    let assembly = assemble(&source, &Library, &[]).unwrap_or_else(|error| panic!("{error}"));
    let core = Core::first_fit(assembly.image.needs()).unwrap();
    assert!(ecc19_checker::check(&assembly, core).findings.is_empty());
    let wiring = Wiring { root: RootSecret::new(root), entropy: Entropy::seeded(1) };
    Loaded::attach(Vault::from_assembly(assembly), Interpreter::wired(core, wiring)).unwrap()
}

fn child(
    device: &Loaded<Vault, Interpreter>,
    parent: &SealedKey,
    index: u32,
) -> Result<SealedKey, Error> {
    let inputs = [("index", &Word::from(index))];
    Ok(device.with(|vault, engine| vault.derive(engine, "child", parent, &inputs))?.value)
}

#[test]
fn a_child_follows_from_its_parent_and_its_index_and_signs() {
    let loaded = device(ROOT);
    let plain = PrivateKey::new(loaded.firmware().curve(), &[7; 32]).unwrap();
    let parent = loaded.with(|vault, engine| vault.import(engine, &plain, &[5; 32])).unwrap().value;
    let curve = reference::Curve::of_sealed(&parent.to_bytes());
    let reference = reference::Device { root: ROOT, curve };
    let open = reference.open(&parent.to_bytes()).unwrap();

    for index in [0, 1, 0] {
        let child = child(&loaded, &parent, index).unwrap();
        let inputs = [&open.secret[..], &open.public, &reference::word(&index.into())];
        let expected = reference.derive("example child key", &inputs, 64);
        assert_eq!(reference.open(&child.to_bytes()).unwrap().secret, expected);
        assert_eq!(child.origin(), Origin::Generated);

        let scalar = reference::word(&reference.scalar(&expected));
        let theirs = k256::ecdsa::SigningKey::from_slice(&scalar).unwrap();
        let signature = VaultSigner::ecdsa(&loaded, child).unwrap().sign(b"hello");
        let signature = k256::ecdsa::Signature::from_slice(&signature.to_bytes(parent.curve()));
        theirs.verifying_key().verify(b"hello", &signature.unwrap()).unwrap();
    }
    assert!(matches!(child(&device([0x20; 32]), &parent, 0), Err(Error::OtherDevice)));
}
