//! Libraries that share no arithmetic with ecc19. They only check: nothing that they compute is
//! shown as a result.

use anyhow::Result;
use ecc19_assembler::Curve;
use ecc19_firmware::signature::Signer;

use crate::{curves, scheme::Scheme};

/// What a key gives, in the bytes that the command writes.
pub struct Results {
    pub point: Vec<u8>,
    pub signature: Option<Vec<u8>>,
    pub shared: Option<Vec<u8>>,
}

#[derive(Clone, Copy)]
pub struct Oracle {
    pub name: &'static str,
    pub compute: Compute,
}

type Compute = fn(secret: &[u8], peer_secret: &[u8], message: &[u8]) -> Result<Results>;

/// ECDSA and ECDH by one of RustCrypto's curve crates.
macro_rules! weierstrass {
    ($library:ident) => {
        Oracle {
            name: stringify!($library),
            compute: |secret, peer_secret, message| {
                use $library::{SecretKey, ecdh, ecdsa};
                let key = ecdsa::SigningKey::from_slice(secret)?;
                let signature: ecdsa::Signature = key.sign(message);
                let peer = SecretKey::from_slice(peer_secret)?.public_key();
                let shared = ecdh::diffie_hellman(key.as_nonzero_scalar(), peer.as_affine());
                Ok(Results {
                    point: key.verifying_key().to_sec1_point(false).as_bytes().into(),
                    signature: Some(signature.to_der().as_bytes().into()),
                    shared: Some(shared.raw_secret_bytes().to_vec()),
                })
            },
        }
    };
}

const ORACLES: &[(&str, Option<Scheme>, Oracle)] = &[
    ("secp256k1", None, weierstrass!(k256)),
    ("secp256k1", Some(Scheme::Bip340), Oracle { name: "k256", compute: bip340 }),
    ("P-256", None, weierstrass!(p256)),
    ("P-384", None, weierstrass!(p384)),
    ("P-521", None, weierstrass!(p521)),
    ("Ed25519", None, Oracle { name: "ed25519-dalek", compute: ed25519 }),
    ("X25519", None, Oracle { name: "x25519-dalek", compute: x25519 }),
];

impl Oracle {
    pub fn of(curve: &Curve, scheme: Option<Scheme>) -> Option<Self> {
        let is_curve = |name| Curve::builtin(name).is_some_and(|it| curves::are_same(it, curve));
        let entry = ORACLES.iter().find(|(name, its, _)| *its == scheme && is_curve(name));
        entry.map(|&(.., oracle)| oracle)
    }
}

fn bip340(secret: &[u8], _: &[u8], message: &[u8]) -> Result<Results> {
    let key = k256::ecdsa::SigningKey::from_slice(secret)?;
    let signature = k256::schnorr::SigningKey::from(*key.as_nonzero_scalar()).sign(message);
    let point = key.verifying_key().to_sec1_point(false).as_bytes().into();
    Ok(Results { point, signature: Some(signature.to_bytes().into()), shared: None })
}

fn ed25519(secret: &[u8], _: &[u8], message: &[u8]) -> Result<Results> {
    let key = ed25519_dalek::SigningKey::from_bytes(secret.try_into()?);
    let (point, signature) = (key.verifying_key().to_bytes(), key.sign(message).to_bytes());
    Ok(Results { point: point.into(), signature: Some(signature.into()), shared: None })
}

fn x25519(secret: &[u8], peer_secret: &[u8], _: &[u8]) -> Result<Results> {
    use x25519_dalek::{X25519_BASEPOINT_BYTES as BASE, x25519};
    let (secret, peer) = (secret.try_into()?, x25519(peer_secret.try_into()?, BASE));
    let (point, shared) = (x25519(secret, BASE), x25519(secret, peer));
    Ok(Results { point: point.into(), signature: None, shared: Some(shared.into()) })
}
