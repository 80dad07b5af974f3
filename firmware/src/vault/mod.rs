//! The firmware of the `vault` core, whose keys are made on the chip and leave it only sealed.
//!
//! A [`Vault`] makes and imports keys. Its [`Vault::firmware`] signs, verifies and agrees as any
//! other in [`scheme`](crate::scheme) does, with a [`SealedKey`] in the place of a private key.
//! [`VaultSigner`] offers the traits of [`signature`] instead.
//!
//! ```
//! use ecc19_curves::Curve;
//! use ecc19_emulator::{Entropy, Interpreter, Wiring};
//! use ecc19_firmware::scheme::{Options, Scheme};
//! use ecc19_firmware::vault::{SealedKey, Vault};
//! use ecc19_isa::Core;
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let wiring = Wiring { root: "19".repeat(32).parse()?, entropy: Entropy::system() };
//! let engine = &mut Interpreter::wired(Core::named("vault").expect("a core"), wiring);
//! let vault = Vault::new(Curve::builtin("Ed25519").expect("a built-in curve"))?;
//! vault.attach(engine)?;
//!
//! let file = vault.generate(engine, &[7; 32])?.value.to_bytes();
//! let key = SealedKey::from_bytes(&file)?;
//! let firmware = vault.firmware(Scheme::default_for(key.curve())?)?;
//! let signatures = firmware.signatures(Options::default())?;
//! let message = &mut signatures.message(b"hello")?;
//! let signature = signatures.sign(engine, &key, message)?.value;
//! assert!(signatures.verify(engine, key.public_key(), message, &signature)?.value.is_valid());
//! # Ok(())
//! # }
//! ```

pub(crate) mod curve25519;
mod keys;
mod parameters;
mod sealed_key;
mod sealing;
mod signers;
pub(crate) mod weierstrass;

use std::{
    io::{self, Write},
    sync::Arc,
};

use ecc19_assembler::Assembly;
use ecc19_curves::Curve;
use ecc19_isa::{Engine, Image, Modulus};

pub(crate) use self::sealing::Sealing;
pub use self::{
    sealed_key::{Origin, SEALED_INPUT, SealedKey},
    signers::{SignatureBytes, VaultSigner, VaultVerifier},
};
use crate::{
    Error, Timed, Verdict,
    library::{assemble_widened, assembly_accessors},
    run::Runner,
    scheme::{EncodedPoint, Options, Scheme, row::Terms},
};

/// The bytes of a word, as the vault's units take it.
const WORD_BYTES: usize = 32;

/// The images of a vault whose ROM the user has not chosen.
pub fn default_rom() -> Result<Vec<Image>, Error> {
    let curves = ["secp256k1", "P-256", "Ed25519", "X25519"].into_iter().filter_map(Curve::builtin);
    curves.map(|curve| Ok(Vault::new(curve)?.image().clone())).collect()
}

/// The vault's firmware for one curve. Each operation takes an engine that has been given to
/// [`Self::attach`].
#[derive(Clone)]
pub struct Vault {
    assembly: Arc<Assembly>,
}

assembly_accessors!(Vault);

impl Vault {
    /// Assembles the firmware for a curve that it [serves](Self::serves).
    pub fn new(curve: &Curve) -> Result<Self, Error> {
        Self::require(curve)?;
        assemble_widened(curve, ".include \"vault.e19\"").map(Self::from_assembly)
    }

    /// The firmware in a program of the user's own, which includes `vault.e19`.
    pub fn from_assembly(assembly: Assembly) -> Self {
        Self { assembly: assembly.into() }
    }

    /// Whether there is firmware for a curve: for Ed25519, for X25519, and for any short Weierstrass
    /// curve over a prime field of up to 256 bits.
    pub fn serves(curve: &Curve) -> bool {
        Self::require(curve).is_ok()
    }

    fn require(curve: &Curve) -> Result<(), Error> {
        Sealing::of(Scheme::default_for(curve)?, curve)?;
        let n = curve.moduli().get(Modulus::N);
        let reason = if curve.element_length().max(curve.scalar_length()) > WORD_BYTES {
            "it has more than 256 bits"
        } else if curve.parameter("h").is_some_and(|h| (h % n).bits() == 0) {
            "n divides its cofactor"
        } else {
            return Ok(());
        };
        Err(Error::NoVault { curve: curve.name().into(), reason })
    }

    /// Selects this image or, on a device whose ROM lacks it, the device's own for the curve. Then
    /// it asks the image for the hash of its curve, since an image's file names only p and n.
    pub fn attach(&self, engine: &mut dyn Engine) -> Result<(), Error> {
        engine.attach(self.image())?;
        let found = Runner::time(engine, |runner| runner.run("identify", &[], ["result_curve"]))?;
        if found.value == [parameters::hash(self.curve())] {
            Ok(())
        } else {
            Err(Error::OtherImage { curve: self.curve().name().into() })
        }
    }

    /// Verifies a signature of the message that `feed` writes to its sink, once. The core hashes
    /// all of it: for ECDSA by the hash in `options`, which is SHA-256 or SHA-512, and for BIP-340
    /// and Ed25519 as their standards say. This needs no root secret.
    pub fn verify_stream(
        &self,
        engine: &mut dyn Engine,
        scheme: &'static Scheme,
        point: &EncodedPoint,
        mut feed: impl FnMut(&mut dyn Write) -> io::Result<()>,
        signature: &[u8],
        options: Options,
    ) -> Result<Timed<Verdict>, Error> {
        let firmware = self.firmware(scheme)?;
        firmware.signatures(options)?;
        let signing = firmware.sealing()?.signing()?;
        let verify = signing.hashing_for(options).ok_or_else(|| Error::NoHashOnCore {
            scheme: scheme.title,
            hashes: signing.hashing.iter().map(|row| row.0.name()).collect(),
        })?;
        let on = firmware.on(engine, &[point.curve()])?;
        verify(
            on,
            point.as_bytes(),
            &mut feed,
            signature,
            Terms { low_s: options.low_s, context: &[] },
        )
    }
}
