//! Libraries that share no arithmetic with ecc19. They only check: nothing that they compute is
//! shown as a result.

use ecc19_firmware::{
    scheme::Firmware,
    signature::{Signer, Verifier},
};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// What a key gives, in its scheme's bytes.
pub struct Results {
    pub point: Vec<u8>,
    pub signature: Option<Vec<u8>>,
    pub shared: Option<Vec<u8>>,
}

#[derive(Clone, Copy)]
pub struct Oracle {
    pub name: &'static str,
    pub compute: Compute,
    /// For the schemes whose signatures a vault makes.
    pub verify: Option<Verify>,
}

type Compute = fn(secret: &[u8], peer_secret: &[u8], message: &[u8]) -> Result<Results>;
type Verify = fn(point: &[u8], message: &[u8], signature: &[u8]) -> Result<()>;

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
                    signature: Some(signature.to_vec()),
                    shared: Some(shared.raw_secret_bytes().to_vec()),
                })
            },
            verify: Some(|point, message, signature| {
                use $library::ecdsa::{Signature, VerifyingKey};
                let key = VerifyingKey::from_sec1_bytes(point)?;
                Ok(key.verify(message, &Signature::from_slice(signature)?)?)
            }),
        }
    };
}

/// The same crates' recoverable signatures.
macro_rules! recoverable {
    ($library:ident) => {
        Oracle {
            name: stringify!($library),
            compute: |secret, _, message| {
                let key = $library::ecdsa::SigningKey::from_slice(secret)?;
                let (signature, id) = key.sign_recoverable(message);
                Ok(Results {
                    point: key.verifying_key().to_sec1_point(false).as_bytes().into(),
                    signature: Some([signature.to_vec(), vec![id.to_byte()]].concat()),
                    shared: None,
                })
            },
            verify: None,
        }
    };
}

const GOLDILOCKS: &str = "ed448-goldilocks";

/// By the names of the curve and the scheme.
const ORACLES: &[(&str, &str, Oracle)] = &[
    ("secp256k1", "ecdsa", weierstrass!(k256)),
    ("secp256k1", "bip340", Oracle { name: "k256", compute: bip340, verify: Some(verify_bip340) }),
    ("P-256", "ecdsa", weierstrass!(p256)),
    ("P-384", "ecdsa", weierstrass!(p384)),
    ("P-521", "ecdsa", weierstrass!(p521)),
    (
        "Ed25519",
        "ed25519",
        Oracle { name: "ed25519-dalek", compute: ed25519, verify: Some(verify_ed25519) },
    ),
    ("X25519", "x25519", Oracle { name: "x25519-dalek", compute: x25519, verify: None }),
    ("secp256k1", "recoverable", recoverable!(k256)),
    ("P-256", "recoverable", recoverable!(p256)),
    ("P-384", "recoverable", recoverable!(p384)),
    ("P-521", "recoverable", recoverable!(p521)),
    ("Ed25519", "ed25519ph", Oracle { name: "ed25519-dalek", compute: ed25519ph, verify: None }),
    ("Ed448", "ed448", Oracle { name: GOLDILOCKS, compute: ed448::<false>, verify: None }),
    ("Ed448", "ed448ph", Oracle { name: GOLDILOCKS, compute: ed448::<true>, verify: None }),
    ("X448", "x448", Oracle { name: GOLDILOCKS, compute: x448, verify: None }),
];

impl Oracle {
    pub fn of(firmware: &Firmware) -> Option<Self> {
        let names = (firmware.curve().as_builtin()?.name(), firmware.scheme().name);
        ORACLES.iter().find(|&&(curve, scheme, _)| (curve, scheme) == names).map(|row| row.2)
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

fn ed25519ph(secret: &[u8], _: &[u8], message: &[u8]) -> Result<Results> {
    use ed25519_dalek::{Digest, Sha512, SigningKey};
    let key = SigningKey::from_bytes(secret.try_into()?);
    let signature = key.sign_prehashed(Sha512::new_with_prefix(message), None)?.to_bytes();
    let point = key.verifying_key().to_bytes().into();
    Ok(Results { point, signature: Some(signature.into()), shared: None })
}

fn ed448<const IS_PREHASHED: bool>(secret: &[u8], _: &[u8], message: &[u8]) -> Result<Results> {
    use ed448_goldilocks::{
        PreHasherXof, SigningKey,
        shake::{Shake256, Update},
    };
    let key = SigningKey::try_from(secret)?;
    let signature = match IS_PREHASHED {
        true => key.sign_prehashed(None, PreHasherXof::new(Shake256::default().chain(message)))?,
        false => key.sign_raw(message),
    };
    let point = key.verifying_key().to_bytes().into();
    Ok(Results { point, signature: Some(signature.to_bytes().into()), shared: None })
}

/// The library reduces a scalar mod n, which changes no multiple of the generator. Its ladder
/// is right for even scalars alone, and of k and n − k, which give the same u, one is even.
fn x448(secret: &[u8], peer_secret: &[u8], _: &[u8]) -> Result<Results> {
    use ed448_goldilocks::{EdwardsScalar, MontgomeryPoint, WideEdwardsScalarBytes};
    let times = |seed: &[u8], point: &MontgomeryPoint| {
        let mut clamped = WideEdwardsScalarBytes::default();
        clamped[..seed.len()].copy_from_slice(seed);
        clamped[0] &= !3;
        clamped[55] |= 0x80;
        let k = EdwardsScalar::from_bytes_mod_order_wide(&clamped);
        point * &if k.bits()[0] { -k } else { k }
    };
    let [point, peer] = [secret, peer_secret].map(|it| times(it, &MontgomeryPoint::GENERATOR));
    let shared = Some(times(secret, &peer).0.into());
    Ok(Results { point: point.0.into(), signature: None, shared })
}

/// BIP-340's key is the x that follows the first byte of a SEC1 point.
fn verify_bip340(point: &[u8], message: &[u8], signature: &[u8]) -> Result<()> {
    use k256::schnorr::{Signature, VerifyingKey};
    Ok(VerifyingKey::from_slice(&point[1..33])?
        .verify(message, &Signature::try_from(signature)?)?)
}

fn verify_ed25519(point: &[u8], message: &[u8], signature: &[u8]) -> Result<()> {
    let key = ed25519_dalek::VerifyingKey::try_from(point)?;
    Ok(key.verify_strict(message, &signature.try_into()?)?)
}
