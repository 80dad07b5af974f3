//! RustCrypto's curves as oracles.

use anyhow::Result;
use ecdsa::{
    EcdsaCurve, RecoveryId, Signature, VerifyingKey,
    elliptic_curve::{
        CurveArithmetic, NonZeroScalar, PublicKey, SecretKey,
        ecdh::diffie_hellman,
        point::DecompressPoint,
        sec1::{FromSec1Point, ModulusSize, ToSec1Point},
    },
    hazmat::{sign_prehashed, sign_prehashed_rfc6979, verify_prehashed},
};
use sha2::{Sha256, Sha384, Sha512};

use super::{Oracle, recoverable::Ecdsa};

pub struct RustCrypto<C>(pub C);

impl<C> Oracle for RustCrypto<C>
where
    C: EcdsaCurve<FieldBytesSize: ModulusSize>,
    C: CurveArithmetic<AffinePoint: FromSec1Point<C> + ToSec1Point<C>>,
{
    fn public_key(&self, key: &[u8], compressed: bool) -> Result<Vec<u8>> {
        let point = PublicKey::<C>::from_secret_scalar(&scalar(key)?);
        Ok(point.to_sec1_point(compressed).as_bytes().to_vec())
    }

    /// These curves all have h = 1.
    fn ecdh(&self, key: &[u8], peer: &[u8], _cofactor: bool) -> Result<Option<Vec<u8>>> {
        let Ok(peer) = PublicKey::<C>::from_sec1_bytes(peer) else { return Ok(None) };
        Ok(Some(diffie_hellman(scalar::<C>(key)?, peer.as_affine()).raw_secret_bytes().to_vec()))
    }

    fn sign(&self, key: &[u8], digest: &[u8], nonce: Option<&[u8]>) -> Result<Option<Vec<u8>>> {
        let (length, key) = (key.len(), &scalar::<C>(key)?);
        // Without a nonce, the hash of RFC 6979 is the one that suits the curve.
        let (signature, _) = match (nonce, length) {
            (Some(nonce), _) => sign_prehashed::<C>(key, &scalar(nonce)?, digest)?,
            (None, ..=32) => sign_prehashed_rfc6979::<C, Sha256>(key, digest, &[]),
            (None, 33..=48) => sign_prehashed_rfc6979::<C, Sha384>(key, digest, &[]),
            (None, _) => sign_prehashed_rfc6979::<C, Sha512>(key, digest, &[]),
        };
        Ok(Some(bytes(&signature)))
    }

    fn verify(&self, key: &[u8], digest: &[u8], signature: &[u8]) -> Result<bool> {
        let parsed = (PublicKey::<C>::from_sec1_bytes(key), Signature::<C>::from_slice(signature));
        let (Ok(key), Ok(signature)) = parsed else { return Ok(false) };
        Ok(verify_prehashed(&key.to_projective(), digest, &signature).is_ok())
    }

    fn requires_low_s(&self) -> bool {
        C::NORMALIZE_S
    }
}

impl<C> Ecdsa for RustCrypto<C>
where
    C: EcdsaCurve<FieldBytesSize: ModulusSize>,
    C: CurveArithmetic<AffinePoint: DecompressPoint<C> + FromSec1Point<C> + ToSec1Point<C>>,
{
    fn recovers(&self, key: &[u8], digest: &[u8], signature: &[u8], id: u8) -> Result<bool> {
        let (key, signature) =
            (VerifyingKey::from_sec1_bytes(key)?, Signature::from_slice(signature)?);
        let found =
            VerifyingKey::<C>::recover_from_prehash(digest, &signature, RecoveryId::try_from(id)?);
        Ok(found.is_ok_and(|found| found == key))
    }
}

fn scalar<C: CurveArithmetic>(bytes: &[u8]) -> Result<NonZeroScalar<C>> {
    Ok(SecretKey::<C>::from_slice(bytes)?.to_nonzero_scalar())
}

fn bytes<C: EcdsaCurve>(signature: &Signature<C>) -> Vec<u8> {
    let (r, s) = signature.split_bytes();
    [&r[..], &s[..]].concat()
}
