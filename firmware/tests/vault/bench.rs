//! A vault on an engine, beside the reference with the same root secret and the same entropy.

use ecc19_assembler::{Assembly, Curve, Source, assemble};
use ecc19_emulator::{Entropy, Interpreter, RootSecret, Wiring};
use ecc19_firmware::{
    Error, Hash, Library, Refusal, Timed, Verdict,
    scheme::{EncodedPoint, Firmware, Options, PrivateKey, Scheme},
    vault::{SealedKey, Vault},
};
use ecc19_isa::{Core, Engine, Outputs, Request, Word};

use crate::reference::{self, Device, STARTUP_BYTES};

pub const ROOT: [u8; 32] = *b"the root secret of the test rigs";
pub const HOST: [u8; 32] = *b"what the host gives to a new key";

/// Each scheme with signatures, on the curves of the default ROM.
pub const SIGNING: [(&str, &str); 4] =
    [("secp256k1", "ecdsa"), ("secp256k1", "bip340"), ("P-256", "ecdsa"), ("Ed25519", "ed25519")];
pub const CURVES: [&str; 4] = ["secp256k1", "P-256", "Ed25519", "X25519"];

/// Bytes without pattern, which are the same each time.
pub fn noise() -> impl Iterator<Item = u8> + Send + 'static {
    (0u64..).flat_map(|count| Hash::Sha256.digest(&count.to_le_bytes()))
}

pub fn core() -> &'static Core {
    Core::named("vault").unwrap()
}

pub fn wiring(root: [u8; 32], bytes: impl Iterator<Item = u8> + Send + 'static) -> Wiring {
    Wiring { root: RootSecret::new(root), entropy: Entropy::from_bytes(bytes) }
}

/// Assembles `program` in words of 256 bits, for a built-in curve or one of the tests' own.
pub fn assemble_on(curve: &str, program: &str) -> Assembly {
    let files = [
        include_str!("../curves/tiny.e19"),
        include_str!("curves.e19"),
        include_str!("../../../examples/secp224k1.e19"),
    ];
    let mut definitions = files.iter().flat_map(|file| file.split_inclusive(".enddefcurve"));
    let definition = definitions.find(|it| it.contains(&format!(".defcurve {curve}\n")));
    let text = format!("{}\n.curve {curve}, 256\n{program}", definition.unwrap_or_default());
    assemble(&Source::new(curve, text), &Library, &[]).unwrap_or_else(|error| panic!("{error}"))
}

pub fn curve(name: &str) -> Curve {
    assemble_on(name, ".entry nothing\nHALT\n").curve
}

/// Options under which a scheme signs the bytes that it is given: a digest, or a whole message.
pub fn as_given(firmware: &Firmware) -> Options {
    Options { prehashed: firmware.scheme().signs_digests(), ..Options::default() }
}

pub struct Bench {
    pub vault: Vault,
    pub engine: Box<dyn Engine>,
    pub device: Device,
    /// The entropy that the engine has yet to take, as long as the reference keeps step.
    pub source: Box<dyn Iterator<Item = u8>>,
}

impl Bench {
    pub fn new(name: &str) -> Self {
        let vault = Vault::new(&curve(name)).unwrap_or_else(|error| panic!("{error}"));
        Self::on(vault, Interpreter::wired(core(), wiring(ROOT, noise())))
    }

    pub fn on(vault: Vault, mut engine: impl Engine + 'static) -> Self {
        vault.attach(&mut engine).unwrap();
        let curve = vault.curve();
        let b = if curve.parameter("d").is_some() { "d" } else { "b" };
        let curve = reference::Curve {
            name: curve.name().into(),
            shape: curve.shape_name().unwrap().into(),
            numbers: ["p", "n", "a", b, "gx", "gy", "h"]
                .map(|it| curve.parameter(it).unwrap().clone()),
        };
        let (device, source) = (Device { root: ROOT, curve }, noise().skip(STARTUP_BYTES));
        Self { vault, engine: Box::new(engine), device, source: Box::new(source) }
    }

    /// The same firmware after a reset, with other wires.
    pub fn rewired(&self, wiring: Wiring) -> Self {
        Self::on(self.vault.clone(), Interpreter::wired(core(), wiring))
    }

    /// The same device after a reset, whose source replays itself.
    pub fn replayed(&self) -> Self {
        self.rewired(wiring(ROOT, noise()))
    }

    pub fn firmware(&self, scheme: &str) -> Firmware {
        self.vault.firmware(Scheme::named(scheme).unwrap()).unwrap()
    }

    pub fn default_firmware(&self) -> Firmware {
        self.firmware(Scheme::default_for(self.vault.curve()).unwrap().name)
    }

    pub fn point(&self, bytes: &[u8]) -> EncodedPoint {
        EncodedPoint::new(self.vault.curve(), bytes).unwrap()
    }

    pub fn generate(&mut self) -> SealedKey {
        self.vault.generate(&mut self.engine, &HOST).unwrap().value
    }

    pub fn import(&mut self, secret: &[u8]) -> SealedKey {
        let key = PrivateKey::new(self.vault.curve(), secret).unwrap();
        self.vault.import(&mut self.engine, &key, &HOST).unwrap().value
    }

    /// Signs a digest by ECDSA, or a message by any other scheme.
    pub fn sign(
        &mut self,
        scheme: &str,
        key: &SealedKey,
        signed: &[u8],
    ) -> Result<Timed<Vec<u8>>, Error> {
        let firmware = self.firmware(scheme);
        let signatures = firmware.signatures(as_given(&firmware))?;
        signatures.sign(&mut self.engine, key, &mut signatures.message(signed)?)
    }

    pub fn verify(
        &mut self,
        scheme: &str,
        point: &[u8],
        signed: &[u8],
        signature: &[u8],
    ) -> Verdict {
        let (firmware, point) = (self.firmware(scheme), self.point(point));
        let signatures = firmware.signatures(as_given(&firmware)).unwrap();
        let message = &mut signatures.message(signed).unwrap();
        signatures.verify(&mut self.engine, &point, message, signature).unwrap().value
    }

    pub fn agree(
        &mut self,
        key: &SealedKey,
        peer: &[u8],
        cofactor: bool,
    ) -> Result<Vec<u8>, Refusal> {
        let peer = self.point(peer);
        match self.default_firmware().agree(&mut self.engine, key, &peer, cofactor) {
            Ok(shared) => Ok(shared.value.as_bytes().into()),
            Err(Error::Refused(reason)) => Err(reason),
            Err(other) => panic!("{other}"),
        }
    }

    /// Runs an entry as a host with no library would.
    pub fn run(&mut self, entry: &str, inputs: &[(&str, &Word)]) -> Result<Outputs, Refusal> {
        let outcome = self.engine.run(&Request::new(entry, inputs)).unwrap();
        outcome.result.map_err(|trap| Refusal::from_trap(trap).unwrap())
    }
}
