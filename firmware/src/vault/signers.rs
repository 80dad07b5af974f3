//! Sealed keys behind the traits of [`signature`]. Each new signature is verified before it is given
//! out, as a guard against faults.

use std::marker::PhantomData;

use ecc19_curves::Curve;
use ecc19_isa::Engine;
use signature::{
    Keypair, Signer, Verifier,
    hazmat::{PrehashSigner, PrehashVerifier},
};

use super::{SealedKey, Vault};
use crate::{
    Error, Hash, Loaded, Signature,
    scheme::{self, EncodedPoint, Firmware, Options, Scheme, row::fixed},
};

/// A type of signature: [`Signature`] for ECDSA, and 64 bytes for BIP-340 and Ed25519.
pub trait SignatureBytes: Sized {
    /// The signature with this r and s.
    fn from_halves(curve: &Curve, bytes: &[u8]) -> Result<Self, Error>;

    /// Its r and then its s.
    fn to_halves(&self, curve: &Curve) -> Vec<u8>;
}

impl SignatureBytes for Signature {
    fn from_halves(curve: &Curve, bytes: &[u8]) -> Result<Self, Error> {
        Self::from_bytes(curve, bytes)
    }

    fn to_halves(&self, curve: &Curve) -> Vec<u8> {
        self.to_bytes(curve)
    }
}

impl SignatureBytes for [u8; 64] {
    fn from_halves(_: &Curve, bytes: &[u8]) -> Result<Self, Error> {
        fixed(bytes).copied()
    }

    fn to_halves(&self, _: &Curve) -> Vec<u8> {
        self.into()
    }
}

/// A sealed key that signs on its vault. docs/firmware.md has an example.
pub struct VaultSigner<'a, E, S> {
    key: SealedKey,
    verifier: VaultVerifier<'a, E, S>,
}

/// A public key that verifies on a vault.
pub struct VaultVerifier<'a, E, S> {
    loaded: &'a Loaded<Vault, E>,
    firmware: Firmware,
    options: Options,
    point: EncodedPoint,
    signature: PhantomData<fn() -> S>,
}

/// For a scheme, the constructors of its verifier and of its signer.
macro_rules! constructors {
    ($name:ident, $signature:ty, $title:literal, $row:path, prehashed: $prehashed:literal) => {
        impl<'a, E: Engine> VaultVerifier<'a, E, $signature> {
            #[doc = concat!("A verifier of ", $title, ".")]
            pub fn $name(loaded: &'a Loaded<Vault, E>, point: EncodedPoint) -> Result<Self, Error> {
                const ROW: &Scheme = &$row;
                let firmware = loaded.firmware().firmware(ROW)?;
                let options = Options { prehashed: $prehashed, ..Options::default() };
                Ok(Self { loaded, firmware, options, point, signature: PhantomData })
            }
        }

        impl<'a, E: Engine> VaultSigner<'a, E, $signature> {
            #[doc = concat!("A signer of ", $title, ". The vault opens the key once, to vouch for it.")]
            pub fn $name(loaded: &'a Loaded<Vault, E>, key: SealedKey) -> Result<Self, Error> {
                let point = loaded.with(|vault, engine| vault.public_key(engine, &key))?.value;
                Ok(Self { key, verifier: VaultVerifier::$name(loaded, point)? })
            }
        }
    };
}

constructors!(ecdsa, Signature, "ECDSA, with SHA-256", scheme::ecdsa::ROW, prehashed: false);
// To the table, a message that BIP-340 takes as it stands is one that the caller has hashed.
constructors!(schnorr, [u8; 64], "BIP-340", scheme::bip340::ROW, prehashed: true);
constructors!(ed25519, [u8; 64], "Ed25519", scheme::ed25519::ROW, prehashed: false);

/// Any digest, whichever hash gave it.
fn prehashed(options: Options) -> Options {
    Options { hash: None, prehashed: true, ..options }
}

impl<E> VaultSigner<'_, E, Signature> {
    /// Uses this hash.
    #[must_use]
    pub fn with_hash(self, hash: Hash) -> Self {
        Self { verifier: self.verifier.with_hash(hash), ..self }
    }
}

impl<E: Engine, S: SignatureBytes> VaultSigner<'_, E, S> {
    fn sign_with(&self, options: Options, message: &[u8]) -> signature::Result<S> {
        let VaultVerifier { loaded, firmware, .. } = &self.verifier;
        let signatures = firmware.signatures(options)?;
        let message = &mut signatures.message(message)?;
        let signed = loaded.with(|_, engine| signatures.sign(engine, &self.key, message))?;
        Ok(S::from_halves(firmware.curve(), &signed.value)?)
    }
}

impl<E: Engine, S: SignatureBytes> Signer<S> for VaultSigner<'_, E, S> {
    fn try_sign(&self, message: &[u8]) -> signature::Result<S> {
        self.sign_with(self.verifier.options, message)
    }
}

impl<E: Engine> PrehashSigner<Signature> for VaultSigner<'_, E, Signature> {
    fn sign_prehash(&self, digest: &[u8]) -> signature::Result<Signature> {
        self.sign_with(prehashed(self.verifier.options), digest)
    }
}

impl<'a, E, S> Keypair for VaultSigner<'a, E, S> {
    type VerifyingKey = VaultVerifier<'a, E, S>;

    fn verifying_key(&self) -> Self::VerifyingKey {
        self.verifier.clone()
    }
}

impl<E> VaultVerifier<'_, E, Signature> {
    /// Uses this hash.
    #[must_use]
    pub fn with_hash(self, hash: Hash) -> Self {
        Self { options: Options { hash: Some(hash), ..self.options }, ..self }
    }

    /// Refuses an s above n/2, as Bitcoin does.
    #[must_use]
    pub fn requiring_low_s(self) -> Self {
        Self { options: Options { low_s: true, ..self.options }, ..self }
    }
}

impl<E, S> VaultVerifier<'_, E, S> {
    /// The key.
    pub const fn public_key(&self) -> &EncodedPoint {
        &self.point
    }
}

// Deriving this would ask for an engine that can be cloned.
impl<E, S> Clone for VaultVerifier<'_, E, S> {
    fn clone(&self) -> Self {
        Self { firmware: self.firmware.clone(), point: self.point.clone(), ..*self }
    }
}

impl<E: Engine, S: SignatureBytes> VaultVerifier<'_, E, S> {
    fn verify_with(
        &self,
        options: Options,
        message: &[u8],
        signature: &S,
    ) -> signature::Result<()> {
        let signatures = self.firmware.signatures(options)?;
        let (message, signature) =
            (&mut signatures.message(message)?, signature.to_halves(self.firmware.curve()));
        let verdict = self
            .loaded
            .with(|_, engine| signatures.verify(engine, &self.point, message, &signature));
        Ok(verdict?.value.into_result()?)
    }
}

impl<E: Engine, S: SignatureBytes> Verifier<S> for VaultVerifier<'_, E, S> {
    fn verify(&self, message: &[u8], signature: &S) -> signature::Result<()> {
        self.verify_with(self.options, message, signature)
    }
}

impl<E: Engine> PrehashVerifier<Signature> for VaultVerifier<'_, E, Signature> {
    fn verify_prehash(&self, digest: &[u8], signature: &Signature) -> signature::Result<()> {
        self.verify_with(prehashed(self.options), digest, signature)
    }
}
