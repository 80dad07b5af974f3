//! What a test vector claims, whatever the format that it came in.

use anyhow::{Result, ensure};
use ecc19_firmware::{Error, Hash, PublicKey, Refusal, SecretKey, Signature, Verdict, Weierstrass};
use ecc19_isa::Engine;

/// One test vector.
pub struct Case {
    /// Where it stands in its file.
    pub name: String,
    pub curve: String,
    /// What to check, or why the case is left out.
    pub check: Result<Check, &'static str>,
}

/// A claim about the firmware. Numbers are big-endian, a point is SEC1, and a signature is r‖s.
pub enum Check {
    /// RFC 6979 gives this signature, and the key's public key accepts it.
    Signs { key: Vec<u8>, hash: Hash, digest: Vec<u8>, signature: Vec<u8> },
    /// The public key of this private key accepts a signature that was made with another nonce.
    Accepts { key: Vec<u8>, digest: Vec<u8>, signature: Vec<u8> },
    /// This is no private key.
    RefusesKey { key: Vec<u8> },
    /// Verification refuses this signature, and for the right reason.
    Refuses { point: Vec<u8>, digest: Vec<u8>, signature: Vec<u8>, low_s: bool, fault: Fault },
}

/// What is wrong with a case that verification must refuse. Such a case seldom has a matching
/// signature, so a refusal alone would not show that the check in question works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Point,
    Range,
    HighS,
}

impl Check {
    pub const fn is_refusal(&self) -> bool {
        matches!(self, Self::RefusesKey { .. } | Self::Refuses { .. })
    }

    /// Fails unless the claim holds on `engine`, which has the firmware loaded.
    pub fn run(&self, ecdsa: &Weierstrass, engine: &mut dyn Engine) -> Result<()> {
        let curve = ecdsa.curve();
        match self {
            Self::Signs { key, hash, digest, signature } => {
                let secret = SecretKey::from_bytes(curve, key)?;
                let made = ecdsa.sign(engine, &secret, *hash, digest)?.value.to_bytes(curve);
                ensure!(made == *signature, "signing gave {}", hex::encode(made));
                accepts(ecdsa, engine, key, digest, signature)?;
            }
            Self::Accepts { key, digest, signature } => {
                accepts(ecdsa, engine, key, digest, signature)?;
            }
            Self::RefusesKey { key } => {
                let refused =
                    matches!(SecretKey::from_bytes(curve, key), Err(Error::SecretKeyRange));
                ensure!(refused, "the private key was accepted");
            }
            Self::Refuses { point, digest, signature, low_s, fault } => {
                let Ok(public) = PublicKey::from_sec1(curve, point) else {
                    ensure!(*fault == Fault::Point, "the public key's encoding was refused");
                    return Ok(());
                };
                let signature = Signature::from_bytes(curve, signature)?;
                let verdict = ecdsa.verify(engine, &public, digest, &signature, *low_s)?.value;
                ensure!(fault.explains(verdict), "the fault is {fault:?}, the verdict {verdict:?}");
            }
        }
        Ok(())
    }
}

impl Fault {
    fn explains(self, verdict: Verdict) -> bool {
        use Refusal::{CoordinateRange, HighS, OffCurve, RRange, SRange};
        matches!(
            (self, verdict),
            (Self::Point, Verdict::Invalid(CoordinateRange | OffCurve))
                | (Self::Range, Verdict::Invalid(RRange | SRange))
                | (Self::HighS, Verdict::Invalid(HighS))
        )
    }
}

fn accepts(
    ecdsa: &Weierstrass,
    engine: &mut dyn Engine,
    key: &[u8],
    digest: &[u8],
    signature: &[u8],
) -> Result<()> {
    let public = ecdsa.public_key(engine, &SecretKey::from_bytes(ecdsa.curve(), key)?)?.value;
    let signature = Signature::from_bytes(ecdsa.curve(), signature)?;
    let verdict = ecdsa.verify(engine, &public, digest, &signature, false)?.value;
    ensure!(verdict.is_valid(), "verification gave {verdict:?}");
    Ok(())
}
