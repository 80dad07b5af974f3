//! Keys: PKCS#8 (RFC 5958), SEC1 (RFC 5915) and SPKI (RFC 5480), each in PEM or DER.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use der::{
    Decode, Encode, Tag, Tagged,
    asn1::{AnyRef, BitStringRef, ObjectIdentifier, OctetStringRef},
};
use ecc19_assembler::{Curve, decode_text};
use ecc19_firmware::{PublicKey, SecretKey};
use pkcs8::PrivateKeyInfoRef;
use sec1::{ALGORITHM_OID, EcParameters, EcPrivateKey};
use spki::{AlgorithmIdentifierRef, SubjectPublicKeyInfoRef};
use zeroize::Zeroizing;

use super::pem;
use crate::{
    curves,
    files::{Files, describe},
    values,
};

const MAX_BYTES: usize = 64 << 10;
const PRIVATE_LABEL: &str = "PRIVATE KEY";
const PUBLIC_LABEL: &str = "PUBLIC KEY";
const EXPLICIT_CURVE: &str = "it gives its curve by explicit parameters; \
    `openssl ec -param_enc named_curve` converts it";

pub struct PrivateKey {
    pub curve: &'static Curve,
    pub secret: SecretKey,
}

/// What a key file holds.
pub enum Key {
    Private(PrivateKey),
    Public { curve: &'static Curve, point: PublicKey },
}

impl PrivateKey {
    pub fn read(files: &Files, path: &Path) -> Result<Self> {
        match Key::read(files, path)? {
            Key::Private(key) => Ok(key),
            Key::Public { .. } => {
                bail!("{} holds a public key, but this needs the private one", describe(path))
            }
        }
    }

    /// PKCS#8 in PEM, with the public key inside as OpenSSL has it.
    pub fn to_pem(&self, public: &PublicKey) -> Result<Zeroizing<String>> {
        let (scalar, point) = (self.secret.to_bytes(), public.to_sec1());
        let sec1 =
            EcPrivateKey { private_key: &scalar, parameters: None, public_key: Some(&point) };
        let sec1 = Zeroizing::new(sec1.to_der()?);
        let oid = curves::oid(self.curve)?;
        let pkcs8 = PrivateKeyInfoRef::new(algorithm(&oid), OctetStringRef::new(&sec1)?);
        pem::encode(PRIVATE_LABEL, &Zeroizing::new(pkcs8.to_der()?)).map(Zeroizing::new)
    }

    /// Any public key in the file is ignored: the engine computes it afresh.
    fn from_sec1(curve: &'static Curve, key: &EcPrivateKey<'_>) -> Result<Self> {
        Ok(Self { secret: SecretKey::from_bytes(curve, key.private_key)?, curve })
    }
}

impl Key {
    pub fn read(files: &Files, path: &Path) -> Result<Self> {
        // The error for a missing file would repeat a key that was given in the file's place.
        let is_value = !path.exists() && path.to_str().is_some_and(values::looks_like_a_number);
        ensure!(!is_value, "`--key` takes a file, not the key's value");
        let bytes = files.read(path, "a key", MAX_BYTES)?;
        Self::parse(&bytes).with_context(|| format!("cannot use the key in {}", describe(path)))
    }

    pub const fn curve(&self) -> &'static Curve {
        match self {
            Self::Private(PrivateKey { curve, .. }) | Self::Public { curve, .. } => curve,
        }
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        ensure!(!bytes.is_empty(), "the file is empty");
        if AnyRef::from_der(bytes).is_ok_and(|value| value.tag() == Tag::Sequence) {
            return Self::from_der(bytes);
        }
        let text = Zeroizing::new(decode_text(bytes));
        let blocks = pem::blocks(&text)?;
        let labelled = |label| -> Vec<_> {
            blocks.iter().filter(|block| block.label.ends_with(label)).collect()
        };
        match (&labelled(PRIVATE_LABEL)[..], &labelled(PUBLIC_LABEL)[..], blocks.first()) {
            ([block], ..) | ([], [block], _) => {
                ensure!(!block.is_encrypted(), "it is encrypted; `openssl pkey` decrypts it");
                Self::from_der(&block.decode()?)
            }
            ([], [], Some(other)) => bail!("the file holds {:?}, but no key", other.label),
            ([], [], None) => bail!("the file is neither PEM nor DER"),
            _ => bail!("the file holds several keys"),
        }
    }

    /// The structure tells the three formats apart, so a PEM label does not matter.
    fn from_der(der: &[u8]) -> Result<Self> {
        if let Ok(pkcs8) = PrivateKeyInfoRef::from_der(der) {
            let curve = curve_of(&pkcs8.algorithm)?;
            let key = EcPrivateKey::from_der(pkcs8.private_key.as_bytes())
                .map_err(|_| anyhow!("its PKCS#8 envelope holds no SEC1 key"))?;
            let inner = key.parameters.and_then(EcParameters::named_curve);
            let outer = curves::oid(curve)?;
            ensure!(inner.is_none_or(|inner| inner == outer), "it names two different curves");
            return PrivateKey::from_sec1(curve, &key).map(Self::Private);
        }
        if let Ok(spki) = SubjectPublicKeyInfoRef::from_der(der) {
            let curve = curve_of(&spki.algorithm)?;
            let point =
                spki.subject_public_key.as_bytes().context("its point is not whole bytes")?;
            return Ok(Self::Public { point: PublicKey::from_sec1(curve, point)?, curve });
        }
        match EcPrivateKey::from_der(der) {
            Ok(key) => {
                let oid = key.parameters.and_then(EcParameters::named_curve);
                let curve = curves::with_oid(oid.context("it names no curve")?)?;
                PrivateKey::from_sec1(curve, &key).map(Self::Private)
            }
            Err(_) if has_explicit_parameters(der) => bail!(EXPLICIT_CURVE),
            Err(_) => bail!("it is not an unencrypted PKCS#8, SEC1 or SPKI key"),
        }
    }
}

/// A public key as SPKI in PEM.
pub fn public_pem(curve: &Curve, key: &PublicKey) -> Result<String> {
    let (oid, point) = (curves::oid(curve)?, key.to_sec1());
    let subject_public_key = BitStringRef::from_bytes(&point)?;
    let spki = SubjectPublicKeyInfoRef { algorithm: algorithm(&oid), subject_public_key };
    pem::encode(PUBLIC_LABEL, &spki.to_der()?)
}

fn algorithm(curve: &ObjectIdentifier) -> AlgorithmIdentifierRef<'_> {
    AlgorithmIdentifierRef { oid: ALGORITHM_OID, parameters: Some(curve.into()) }
}

fn curve_of(algorithm: &AlgorithmIdentifierRef<'_>) -> Result<&'static Curve> {
    let oid = algorithm.oid;
    ensure!(oid == ALGORITHM_OID, "it is not an ECDSA key: its algorithm is {oid}");
    let parameters = algorithm.parameters.context("it names no curve")?;
    ensure!(parameters.tag() != Tag::Sequence, EXPLICIT_CURVE);
    curves::with_oid(parameters.decode_as().context("it names no curve")?)
}

/// Whether the third field of a SEC1 key wraps a sequence, where a named curve has its OID.
fn has_explicit_parameters(der: &[u8]) -> bool {
    let fields = Vec::<AnyRef<'_>>::from_der(der).unwrap_or_default();
    let wrapper = fields.get(2).filter(|field| field.tag().is_context_specific());
    let parameters = wrapper.and_then(|wrapper| AnyRef::from_der(wrapper.value()).ok());
    parameters.is_some_and(|parameters| parameters.tag() == Tag::Sequence)
}
