//! ECDH on curves over binary fields.

use anyhow::{Result, bail};
use ecc19_firmware::{PublicKey, SecretKey, Timed, binary::Binary};
use ecc19_isa::{Engine, Image};

use super::{Agreement, Encoded, Firmware, Secret, Signatures};
use crate::scheme::SchemeChoice;

impl Firmware for Binary {
    fn image(&self) -> &Image {
        self.as_ref()
    }

    fn public_key(&self, engine: &mut dyn Engine, secret: &[u8]) -> Result<Timed<Encoded>> {
        let key = SecretKey::from_bytes(self.curve(), secret)?;
        Ok(Self::public_key(self, engine, &key)?.map(Encoded::from))
    }

    fn signatures(&self, _: SchemeChoice) -> Result<Box<dyn Signatures + '_>> {
        bail!(
            "{} is a binary curve: NIST has deprecated these curves, and signing is not offered \
             on them; their keys are for `ecdh`",
            self.curve().name()
        )
    }

    fn agreement(&self) -> Result<&dyn Agreement> {
        Ok(self)
    }
}

impl Agreement for Binary {
    fn agree(
        &self,
        engine: &mut dyn Engine,
        secret: &[u8],
        peer: &[u8],
        cofactor: bool,
    ) -> Result<Timed<Secret>> {
        let key = SecretKey::from_bytes(self.curve(), secret)?;
        let peer = PublicKey::from_sec1(self.curve(), peer)?;
        let shared = self.ecdh(engine, &key, &peer, cofactor)?;
        Ok(shared.map(|shared| Secret::new(shared.as_bytes().into())))
    }
}
