//! X25519 (RFC 7748) on any engine.

use std::sync::Arc;

use ecc19_assembler::{Assembly, Curve};
use ecc19_isa::Engine;
use ecc19_schemes::steps::x25519;

use super::Seed;
use crate::{
    Error, SharedSecret, Tables, Timed,
    library::{assemble_for, assembly_accessors},
    run::Runner,
};

/// The X25519 firmware. Each operation takes an engine with [`Self::image`] loaded.
pub struct X25519 {
    assembly: Arc<Assembly>,
}

assembly_accessors!(X25519);

impl X25519 {
    /// Assembles the firmware.
    pub fn new() -> Result<Self, Error> {
        Self::with_tables(Tables::Full)
    }

    /// As [`Self::new`]. With small tables it has none, and a public key takes a whole ladder.
    pub fn with_tables(tables: Tables) -> Result<Self, Error> {
        let curve = Curve::builtin("X25519").expect("the curve is built in");
        Ok(Self {
            assembly: assemble_for(
                curve,
                "x25519.e19",
                &[("X25519_COMB", tables == Tables::Full)],
            )?
            .into(),
        })
    }

    /// The public key of a seed.
    pub fn public_key(
        &self,
        engine: &mut dyn Engine,
        seed: &Seed,
    ) -> Result<Timed<[u8; 32]>, Error> {
        Runner::time(engine, |runner| x25519::public_key(runner, seed.as_bytes()))
    }

    /// The secret shared with a peer, which should go through a key derivation function. The top bit
    /// of the peer's key is ignored, and the rest is taken modulo p. A secret of zero is refused
    /// with [`Refusal::ZeroSecret`](crate::Refusal::ZeroSecret).
    pub fn agree(
        &self,
        engine: &mut dyn Engine,
        seed: &Seed,
        peer: &[u8; 32],
    ) -> Result<Timed<SharedSecret>, Error> {
        Runner::time(engine, |runner| {
            let secret = x25519::agree(runner, seed.as_bytes(), peer)?;
            runner.forget().map(|()| SharedSecret::new(secret.to_vec()))
        })
    }
}
