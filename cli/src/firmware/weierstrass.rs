//! ECDSA, BIP-340 and ECDH.

use std::io::{self, Read, Write};

use anyhow::{Result, bail, ensure};
use ecc19_firmware::{Hash, PublicKey, SecretKey, Timed, Weierstrass};
use ecc19_isa::{Engine, Image, Precision};

use super::{
    Agreement, Encoded, Firmware, Secret, Signatures, Signed, Validity, halves, malformed,
    not_64_bytes, validity,
};
use crate::{
    curves,
    files::Input,
    formats::signature,
    scheme::{Scheme, SchemeChoice},
};

impl Firmware for Weierstrass {
    fn image(&self) -> &Image {
        self.as_ref()
    }

    fn public_key(&self, engine: &mut dyn Engine, secret: &[u8]) -> Result<Timed<Encoded>> {
        let key = SecretKey::from_bytes(self.curve(), secret)?;
        Ok(Self::public_key(self, engine, &key)?.map(Encoded::from))
    }

    fn signatures(&self, choice: SchemeChoice) -> Result<Box<dyn Signatures + '_>> {
        let SchemeChoice { scheme, hash, prehashed, low_s } = choice;
        let (firmware, curve) = (self, self.curve());
        let hash = hash.unwrap_or_else(|| Hash::default_for(curve));
        match scheme {
            None | Some(Scheme::Ecdsa) => Ok(Box::new(Ecdsa { firmware, hash, prehashed, low_s })),
            Some(Scheme::Bip340) => {
                let is_defined = curves::are_same(curve, curves::named("secp256k1")?);
                ensure!(is_defined, "BIP-340 needs a key on secp256k1, not on {}", curve.name());
                ensure!(!low_s, "`--low-s` is for ECDSA");
                Ok(Box::new(Bip340 { firmware, hash: (!prehashed).then_some(hash) }))
            }
            Some(Scheme::Ed25519) => {
                bail!("that scheme needs an Ed25519 key, not one on {}", curve.name())
            }
        }
    }

    fn agreement(&self) -> Result<&dyn Agreement> {
        Ok(self)
    }
}

impl Agreement for Weierstrass {
    /// The firmware exists only for curves whose cofactor is 1.
    fn agree(
        &self,
        engine: &mut dyn Engine,
        secret: &[u8],
        peer: &[u8],
        _cofactor: bool,
    ) -> Result<Timed<Secret>> {
        let key = SecretKey::from_bytes(self.curve(), secret)?;
        let shared = self.ecdh(engine, &key, &PublicKey::from_sec1(self.curve(), peer)?)?;
        Ok(shared.map(|shared| Secret::new(shared.as_bytes().into())))
    }
}

struct Ecdsa<'a> {
    firmware: &'a Weierstrass,
    /// Also derives the nonce.
    hash: Hash,
    prehashed: bool,
    low_s: bool,
}

impl Ecdsa<'_> {
    fn digest(&self, message: &mut Input) -> Result<Vec<u8>> {
        if !self.prehashed {
            return digest(self.hash, message);
        }
        // Only as many leading bits count as n has. The rest is drained for the sake of a pipe.
        let mut leading = Vec::new();
        message.read(|digest| {
            digest.take(Precision::MAX.bits().div_ceil(8).into()).read_to_end(&mut leading)?;
            io::copy(digest, &mut io::sink())
        })?;
        Ok(leading)
    }
}

impl Signatures for Ecdsa<'_> {
    fn sign(
        &self,
        engine: &mut dyn Engine,
        secret: &[u8],
        message: &mut Input,
    ) -> Result<Timed<Signed>> {
        let key = SecretKey::from_bytes(self.firmware.curve(), secret)?;
        let signed = self.firmware.sign(engine, &key, self.hash, &self.digest(message)?)?;
        let bytes = signature::to_der(&signed.value)?;
        let encoded = signed.map(|it| Encoded { bytes, numbers: vec![("r", it.r), ("s", it.s)] });
        Ok(encoded.map(|signature| Signed { signature, point: None }))
    }

    fn verify(
        &self,
        engine: &mut dyn Engine,
        point: &[u8],
        message: &mut Input,
        signature: &[u8],
    ) -> Result<Timed<Validity>> {
        let key = PublicKey::from_sec1(self.firmware.curve(), point)?;
        let digest = self.digest(message)?;
        let readings = |file: &[u8]| signature::ecdsa(self.firmware.curve(), file);
        let found = signature::diagnose(signature, |file| !readings(file).is_empty());
        let forms = "strict DER or r‖s at the curve's length, raw or in hex";
        let mut answer = malformed(&format!("it is not {forms}; {found}"));
        for signature in readings(signature) {
            let Timed { value, cycles } =
                validity(self.firmware.verify(engine, &key, &digest, &signature, self.low_s)?);
            answer = Timed { value, cycles: answer.cycles + cycles };
            if answer.value.is_ok() {
                break;
            }
        }
        Ok(answer)
    }
}

struct Bip340<'a> {
    firmware: &'a Weierstrass,
    /// What turns the file into the scheme's message. With none, the file is that message.
    hash: Option<Hash>,
}

impl Bip340<'_> {
    /// No auxiliary randomness, so that signing is deterministic.
    const AUXILIARY: [u8; 32] = [0; 32];

    /// What writes the scheme's message to a sink.
    fn feed(&self, file: &mut Input) -> Result<impl FnMut(&mut dyn Write) -> io::Result<()>> {
        let digest = self.hash.map(|hash| digest(hash, file)).transpose()?;
        Ok(move |sink: &mut dyn Write| match &digest {
            Some(digest) => sink.write_all(digest),
            None => file.feed(sink),
        })
    }
}

impl Signatures for Bip340<'_> {
    fn sign(
        &self,
        engine: &mut dyn Engine,
        secret: &[u8],
        message: &mut Input,
    ) -> Result<Timed<Signed>> {
        let key = SecretKey::from_bytes(self.firmware.curve(), secret)?;
        if self.hash.is_none() {
            message.keep()?;
        }
        let feed = self.feed(message)?;
        let signed = self.firmware.schnorr_sign_stream(engine, &key, feed, &Self::AUXILIARY)?;
        let encoded =
            signed.map(|it| Encoded { bytes: it.into(), numbers: halves(["r", "s"], &it) });
        Ok(encoded.map(|signature| Signed { signature, point: None }))
    }

    fn verify(
        &self,
        engine: &mut dyn Engine,
        point: &[u8],
        message: &mut Input,
        signature: &[u8],
    ) -> Result<Timed<Validity>> {
        let key = PublicKey::from_sec1(self.firmware.curve(), point)?;
        let Some(signature) = signature::fixed(signature) else {
            return Ok(not_64_bytes(signature));
        };
        let feed = self.feed(message)?;
        Ok(validity(self.firmware.schnorr_verify_stream(engine, &key, feed, &signature)?))
    }
}

fn digest(hash: Hash, message: &mut Input) -> Result<Vec<u8>> {
    let mut hasher = hash.hasher();
    message.read(|message| io::copy(message, &mut hasher)).map(|_| hasher.finalize())
}
