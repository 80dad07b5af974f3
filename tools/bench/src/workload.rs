//! The built-in input of each scheme and curve. It is the same every time.

use std::convert::Infallible;

use ecc19_curves::Curve;
use ecc19_emulator::RootSecret;
use ecc19_firmware::{
    Hash, Timed,
    scheme::{EncodedPoint, Firmware, KeyRef, Options, PrivateKey, Scheme, Signatures},
    vault::SealedKey,
};
use ecc19_isa::Engine;

use crate::error::Result;

/// What a scheme may offer, by the names of the subcommands.
pub const OPERATIONS: [&str; 4] = ["pubkey", "sign", "verify", "ecdh"];

pub const MESSAGES: [&str; 4] = [
    "Pay 19 coins to the bearer",
    "Pay 91 coins to the bearer",
    "Pay nothing to the bearer",
    "Pay the bearer tomorrow",
];

/// A root secret for an emulated vault. Like the workloads' keys, it is known to all.
pub fn public_root() -> RootSecret {
    RootSecret::new([19; _])
}

/// One of a workload's keys, in the form that its firmware takes.
pub(crate) struct Held<'a> {
    plain: &'a PrivateKey,
    sealed: Option<SealedKey>,
    pub point: EncodedPoint,
}

impl Held<'_> {
    pub fn key(&self) -> KeyRef<'_> {
        self.sealed.as_ref().map_or(self.plain.into(), KeyRef::from)
    }
}

/// A curve under one scheme, with the keys of two parties.
#[derive(Clone)]
pub struct Workload {
    /// The microcode, whose image an engine must hold.
    pub firmware: Firmware,
    pub(crate) key: PrivateKey,
    pub(crate) peer_key: PrivateKey,
}

impl Workload {
    /// Every scheme of each curve, its default first.
    pub fn all(curves: &[Curve]) -> Result<Vec<Self>> {
        let mut workloads = Vec::new();
        for curve in curves {
            let (key, peer_key) = (key(curve, "ours")?, key(curve, "theirs")?);
            for scheme in Scheme::serving(curve) {
                let firmware = scheme.assemble(curve)?;
                workloads.push(Self { firmware, key: key.clone(), peer_key: peer_key.clone() });
            }
        }
        Ok(workloads)
    }

    /// The same work for a vault, which is given the keys to seal. It fails if no vault can do it.
    pub fn on_vault(&self) -> Result<Self> {
        let firmware = self.firmware.scheme().assemble_for_vault(self.key.curve())?;
        Ok(Self { firmware, ..self.clone() })
    }

    /// Has the engine compute a public key. A vault does that as it seals the key, and only then.
    pub(crate) fn hold<'a>(
        &self,
        engine: &mut dyn Engine,
        plain: &'a PrivateKey,
    ) -> Result<Timed<Held<'a>>> {
        let Some(vault) = self.firmware.vault() else {
            let Timed { value: point, cycles } = self.firmware.public_key(engine, plain)?;
            return Ok(Timed { value: Held { plain, sealed: None, point }, cycles });
        };
        let Timed { value: sealed, cycles } = vault.import(engine, plain, &[0; _])?;
        let point = sealed.public_key().clone();
        Ok(Timed { value: Held { plain, sealed: Some(sealed), point }, cycles })
    }

    /// The curve's name, and the scheme's if that is not the curve's default.
    pub fn name(&self) -> String {
        let (curve, scheme) = (self.key.curve(), self.firmware.scheme());
        match Scheme::default_for(curve).is_ok_and(|default| default.name == scheme.name) {
            true => curve.name().into(),
            false if scheme.title.starts_with(curve.name()) => scheme.title.into(),
            false => format!("{} {}", curve.name(), scheme.title),
        }
    }

    /// Signing and verifying are measured apart, so the one does not include the other.
    pub(crate) fn signatures(&self) -> Result<Signatures<'_>> {
        Ok(self.firmware.signatures(Options { verify_after: false, ..Options::default() })?)
    }
}

/// A key of the curve's full length that is the same every time, and so known to all.
fn key(curve: &Curve, label: &str) -> Result<PrivateKey> {
    let mut block = label.as_bytes().to_vec();
    Ok(PrivateKey::generate(curve, |bytes| {
        for chunk in bytes.chunks_mut(32) {
            block = Hash::Sha256.digest(&block);
            chunk.copy_from_slice(&block[..chunk.len()]);
        }
        Ok::<_, Infallible>(())
    })?)
}
