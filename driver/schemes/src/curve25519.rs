//! Ed25519 and X25519. `H` is SHA-512, which `vault` has on the chip and so leaves unused.

use ecc19_driver::Bus;
use ecc19_isa::{Word, image::SymbolKind};
use zeroize::Zeroizing;

use crate::{
    Bytes, Device, Error,
    device::Runs,
    steps::{
        ed25519::{self, Absorb, Sha512},
        encoding::{halves, pack, to_bytes, word},
        x25519,
    },
};

impl<B: Bus> Device<'_, B> {
    /// The public key, as RFC 8032 encodes it.
    pub fn ed25519_public_key<H: Sha512>(
        &mut self,
        key: &[u8],
    ) -> Result<[u8; 32], Error<B::Error>> {
        self.require_curve("Ed25519")?;
        self.wiping(|it| match it.is_vault() {
            true => it.sealed_point(key).map(|point| pack(&point)),
            false => ed25519::public_key::<H, _>(&mut Runs(it), seed(key)?),
        })
    }

    /// Signs a message, and verifies the signature before it gives that out.
    pub fn ed25519_sign<H: Sha512>(
        &mut self,
        key: &[u8],
        message: &[u8],
    ) -> Result<[u8; 64], Error<B::Error>> {
        self.require_curve("Ed25519")?;
        if self.is_vault() {
            let outputs = ["signature_r", "signature_s"];
            let words = self.wiping(|it| it.run_sealed((key, message), "sign", &[], outputs))?;
            let mut signature = [0; 64];
            signature.copy_from_slice(&Bytes::of(&[], &words, 32));
            return Ok(signature);
        }
        let point = self.ed25519_public_key::<H>(key)?;
        let signature = self.wiping(|it| {
            ed25519::sign::<H, _>(&mut Runs(it), (seed(key)?, &point), &[], &mut whole(message))
        })?;
        // A fault in the public key that was hashed must not be met by the same fault here.
        let point = self.ed25519_public_key::<H>(key)?;
        self.ed25519_verify::<H>(&point, message, &signature).map_err(Error::after_signing)?;
        Ok(signature)
    }

    /// Succeeds only if the signature is valid.
    pub fn ed25519_verify<H: Sha512>(
        &mut self,
        point: &[u8; 32],
        message: &[u8],
        signature: &[u8; 64],
    ) -> Result<(), Error<B::Error>> {
        self.require_curve("Ed25519")?;
        if !self.is_vault() {
            return ed25519::verify::<H, _>(&mut Runs(self), point, &[], whole(message), signature);
        }
        let [r, s] = halves(signature).map(|half| word(half));
        let inputs = [("key_bytes", &word(point)), ("claimed_r", &r), ("claimed_s", &s)];
        self.check_on(message, "verify_message", inputs)
    }

    /// The public key, as RFC 7748 encodes it.
    pub fn x25519_public_key(&mut self, key: &[u8]) -> Result<[u8; 32], Error<B::Error>> {
        self.require_curve("X25519")?;
        self.wiping(|it| match it.is_vault() {
            true => it.sealed_point(key).map(|[u, _]| to_bytes(&u)),
            false => x25519::public_key(&mut Runs(it), seed(key)?),
        })
    }

    /// The secret shared with a peer, which should go through a key derivation function. A peer of
    /// small order is refused.
    pub fn x25519(&mut self, key: &[u8], peer: &[u8; 32]) -> Result<Bytes, Error<B::Error>> {
        self.require_curve("X25519")?;
        self.wiping(|it| {
            if it.is_vault() {
                let inputs: &[(_, &Word)] = &[("key_bytes", &word(peer))];
                let secret = it.run_sealed((key, &[]), "agree", inputs, ["secret_result"])?;
                return Ok(Bytes::of(&[], &secret, 32));
            }
            let secret: Zeroizing<_> = x25519::agree(&mut Runs(it), seed(key)?, peer)?;
            Ok(Bytes::of(&*secret, &[], 32))
        })
    }

    fn require_curve(&self, name: &'static str) -> Result<(), Error<B::Error>> {
        self.address(&[SymbolKind::Curve], name).map(drop).or(Err(Error::OtherScheme))
    }
}

fn seed<E>(key: &[u8]) -> Result<&[u8; 32], Error<E>> {
    key.as_array().ok_or(Error::Malformed("private key"))
}

/// A message of one piece.
fn whole<E>(message: &[u8]) -> impl FnMut(&mut Absorb<'_>) -> Result<(), E> {
    move |absorb| {
        absorb(message);
        Ok(())
    }
}
