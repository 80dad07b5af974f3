//! Ed25519 (RFC 8032, section 5.1) on any engine.

use std::{
    io::{self, Write},
    sync::Arc,
};

use ecc19_assembler::Assembly;
use ecc19_isa::Engine;
use ecc19_schemes::steps::ed25519;
use sha2::Sha512;

use super::{Seed, SigningKey, assemble_builtin};
use crate::{Error, Tables, Timed, Verdict, library::assembly_accessors, message, run::Runner};

/// The Ed25519 firmware. Each operation takes an engine with [`Self::image`] loaded.
pub struct Ed25519 {
    assembly: Arc<Assembly>,
}

assembly_accessors!(Ed25519);

impl Ed25519 {
    /// Assembles the firmware.
    pub fn new() -> Result<Self, Error> {
        Self::with_tables(Tables::Full)
    }

    /// As [`Self::new`], with tables of this size.
    pub fn with_tables(tables: Tables) -> Result<Self, Error> {
        Ok(Self { assembly: assemble_builtin("Ed25519", "ed25519.e19", tables)?.into() })
    }

    /// The public key of a seed.
    pub fn public_key(
        &self,
        engine: &mut dyn Engine,
        seed: &Seed,
    ) -> Result<Timed<[u8; 32]>, Error> {
        Runner::time(engine, |runner| ed25519::public_key::<Sha512, _>(runner, seed.as_bytes()))
    }

    /// Derives the public key of a seed, once for any number of signatures.
    pub fn signing_key(
        &self,
        engine: &mut dyn Engine,
        seed: &Seed,
    ) -> Result<Timed<SigningKey>, Error> {
        let Timed { value: public, cycles } = self.public_key(engine, seed)?;
        Ok(Timed { value: SigningKey { seed: seed.clone(), public }, cycles })
    }

    /// Signs a message.
    pub fn sign(
        &self,
        engine: &mut dyn Engine,
        key: &SigningKey,
        message: &[u8],
    ) -> Result<Timed<[u8; 64]>, Error> {
        self.sign_stream(engine, key, |sink| sink.write_all(message))
    }

    /// Signs the message that `feed` writes to its sink. `feed` is called twice. If the bytes differ,
    /// the result is [`Error::MessageChanged`]: one nonce on two messages would reveal the key.
    pub fn sign_stream(
        &self,
        engine: &mut dyn Engine,
        key: &SigningKey,
        feed: impl FnMut(&mut dyn Write) -> io::Result<()>,
    ) -> Result<Timed<[u8; 64]>, Error> {
        Self::sign_in(&[], engine, key, feed)
    }

    /// Like [`Self::sign_stream`], with the RFC's dom2 in front of both hashes.
    pub(crate) fn sign_in(
        domain: &[u8],
        engine: &mut dyn Engine,
        key: &SigningKey,
        mut feed: impl FnMut(&mut dyn Write) -> io::Result<()>,
    ) -> Result<Timed<[u8; 64]>, Error> {
        let feed = &mut |absorb: &mut ed25519::Absorb<'_>| message::read(&mut feed, absorb);
        Runner::time(engine, |runner| {
            ed25519::sign::<Sha512, _>(runner, (key.seed.as_bytes(), &key.public), domain, feed)
        })
    }

    /// Checks that R = S·B − (k mod L)·A, with no cofactor. S must be below L. In A and R, y must be
    /// below p, and the sign bit clear if x = 0. Points of small order are not refused.
    pub fn verify(
        &self,
        engine: &mut dyn Engine,
        key: &[u8; 32],
        message: &[u8],
        signature: &[u8; 64],
    ) -> Result<Timed<Verdict>, Error> {
        self.verify_stream(engine, key, |sink| sink.write_all(message), signature)
    }

    /// Like [`Self::verify`], for the message that `feed` writes to its sink.
    pub fn verify_stream(
        &self,
        engine: &mut dyn Engine,
        key: &[u8; 32],
        feed: impl FnOnce(&mut dyn Write) -> io::Result<()>,
        signature: &[u8; 64],
    ) -> Result<Timed<Verdict>, Error> {
        Self::verify_in(&[], engine, key, feed, signature)
    }

    /// Like [`Self::verify_stream`], with the RFC's dom2 in front of the hash.
    pub(crate) fn verify_in(
        domain: &[u8],
        engine: &mut dyn Engine,
        key: &[u8; 32],
        feed: impl FnOnce(&mut dyn Write) -> io::Result<()>,
        signature: &[u8; 64],
    ) -> Result<Timed<Verdict>, Error> {
        let feed = |absorb: &mut ed25519::Absorb<'_>| message::read(feed, absorb);
        Runner::time(engine, |runner| {
            Verdict::of(ed25519::verify::<Sha512, _>(runner, key, domain, feed, signature))
        })
    }
}
