//! The host's sealed keys, and what the reference knows of them.

use ecc19_assembler::Curve;
use ecc19_isa::Trap;
use num_bigint::BigUint;

use crate::{
    host::{Host, Input, ROM, ROOT, input, stream},
    reference::{self, Device, Open, STARTUP_BYTES, Source, word},
};

pub const SECP256K1: usize = 0;
pub const P256: usize = 1;
pub const ED25519: usize = 2;
pub const X25519: usize = 3;

/// Each image of the ROM that signs, with the scheme and its entry.
pub const SIGNERS: [Signer; 4] = [
    Signer { image: SECP256K1, scheme: "ecdsa", entry: "sign" },
    Signer { image: SECP256K1, scheme: "bip340", entry: "schnorr_sign" },
    Signer { image: P256, scheme: "ecdsa", entry: "sign" },
    Signer { image: ED25519, scheme: "ed25519", entry: "sign" },
];

const FIELDS: [&str; 9] = ["header", "curve", "device", "x", "y", "nonce", "high", "low", "tag"];

#[derive(Clone, Copy, Debug)]
pub struct Signer {
    pub image: usize,
    pub scheme: &'static str,
    pub entry: &'static str,
}

/// The reference for an image of the ROM.
pub fn device(image: usize) -> Device {
    let curve = Curve::builtin(&ROM[image].program().curve).unwrap();
    let b = if image == ED25519 { "d" } else { "b" };
    let numbers =
        ["p", "n", "a", b, "gx", "gy", "h"].map(|it| curve.parameter(it).unwrap().clone());
    let (name, shape) = (curve.name().into(), curve.shape_name().unwrap().into());
    Device { root: ROOT, curve: reference::Curve { name, shape, numbers } }
}

/// The entropy that runs get after a reset.
pub fn after_reset() -> impl Iterator<Item = u8> {
    stream().skip(STARTUP_BYTES)
}

/// The inputs that take the nine words of a sealed key.
pub fn inputs(words: &[u8]) -> Vec<Input> {
    FIELDS
        .iter()
        .zip(words.chunks(32))
        .map(|(it, word)| input(&format!("sealed_{it}"), word))
        .collect()
}

pub struct Key {
    pub words: Vec<u8>,
    pub open: Open,
}

impl Key {
    /// The key's inputs, and more.
    pub fn with(&self, others: &[(&str, &[u8])]) -> Vec<Input> {
        let others = others.iter().map(|(name, word)| input(name, word));
        inputs(&self.words).into_iter().chain(others).collect()
    }

    /// The inputs with which to sign 32 bytes: as the digest for ECDSA, else as the message.
    pub fn to_sign(&self, signer: Signer, signed: &[u8; 32]) -> Vec<Input> {
        self.with(&[("digest", &signed[..])][..usize::from(signer.scheme == "ecdsa")])
    }
}

impl Host {
    pub fn generate(&mut self, randomness: u8) -> Key {
        self.seal("generate", input("host_random", &[randomness; 32])).unwrap()
    }

    /// Runs an entry that makes a key, and learns from the reference what must stay hidden.
    pub fn seal(&mut self, entry: &str, input: Input) -> Result<Key, Trap> {
        self.run(entry, &[input], &[])?;
        let words = FIELDS.map(|it| self.output(&format!("result_{it}"))).concat();
        let device = device(self.selected);
        let open = device.open(&words).expect("the reference opens the key");
        let sealing_key = device.sealing_key(&words[160..192]);
        for secret in [&open.secret, &word(&device.scalar(&open.secret)), &sealing_key] {
            self.must_never_see(secret);
        }
        Ok(Key { words, open })
    }

    /// The nonce that the core must use next, if `source` is in step with its entropy.
    pub fn foresee(
        &mut self,
        signer: Signer,
        key: &Key,
        signed: &[u8],
        source: Source<'_>,
    ) -> BigUint {
        let device = device(signer.image);
        let nonce = device.nonce(signer.scheme, &key.open, signed, source);
        self.must_never_see(&word(&nonce));
        self.must_never_see(&word(&(device.curve.order() - &nonce)));
        nonce
    }

    /// Checks that the signature in the outputs has this nonce.
    pub fn assert_signed_with(&mut self, signer: Signer, nonce: &BigUint) {
        let expected = device(signer.image).commitment(signer.scheme, nonce);
        assert_eq!(Some(self.output("signature_r")), expected, "{signer:?}");
    }
}
