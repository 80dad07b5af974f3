//! The mechanisms, and how PKCS#11 names curves and writes points.

use cryptoki_sys::*;
use der::{
    Decode,
    asn1::{AnyRef, OctetStringRef, PrintableStringRef},
};
use ecc19_curves::Curve;
use ecc19_firmware::{Hash, scheme::EncodedPoint};

use crate::error::{Error, Result};

/// A mechanism as a caller names it. The boundary has read its parameter.
pub enum Mechanism<'a> {
    Plain(CK_MECHANISM_TYPE),
    Ecdh { peer: &'a [u8] },
}

pub struct Row {
    pub kind: CK_MECHANISM_TYPE,
    functions: CK_FLAGS,
    pub key_types: &'static [CK_KEY_TYPE],
    /// The hash that the host applies to a message.
    pub hash: Option<Hash>,
}

const SIGNATURES: CK_FLAGS = CKF_SIGN | CKF_VERIFY;

pub static ROWS: [Row; 10] = [
    Row::new(CKM_EC_KEY_PAIR_GEN, CKF_GENERATE_KEY_PAIR, &[CKK_EC]),
    Row::new(CKM_EC_EDWARDS_KEY_PAIR_GEN, CKF_GENERATE_KEY_PAIR, &[CKK_EC_EDWARDS]),
    Row::new(CKM_EC_MONTGOMERY_KEY_PAIR_GEN, CKF_GENERATE_KEY_PAIR, &[CKK_EC_MONTGOMERY]),
    Row::new(CKM_ECDSA, SIGNATURES, &[CKK_EC]),
    Row::ecdsa(CKM_ECDSA_SHA224, Hash::Sha224),
    Row::ecdsa(CKM_ECDSA_SHA256, Hash::Sha256),
    Row::ecdsa(CKM_ECDSA_SHA384, Hash::Sha384),
    Row::ecdsa(CKM_ECDSA_SHA512, Hash::Sha512),
    Row::new(CKM_EDDSA, SIGNATURES, &[CKK_EC_EDWARDS]),
    Row::new(CKM_ECDH1_DERIVE, CKF_DERIVE, &[CKK_EC, CKK_EC_MONTGOMERY]),
];

impl Row {
    const fn new(
        kind: CK_MECHANISM_TYPE,
        functions: CK_FLAGS,
        key_types: &'static [CK_KEY_TYPE],
    ) -> Self {
        Self { kind, functions, key_types, hash: None }
    }

    const fn ecdsa(kind: CK_MECHANISM_TYPE, hash: Hash) -> Self {
        Self { hash: Some(hash), ..Self::new(kind, SIGNATURES, &[CKK_EC]) }
    }

    pub fn of(kind: CK_MECHANISM_TYPE) -> Result<&'static Self> {
        Ok(ROWS.iter().find(|row| row.kind == kind).ok_or(CKR_MECHANISM_INVALID)?)
    }

    /// The first mechanism that has a function, such as `CKF_SIGN`, for keys on a curve.
    pub fn offering(function: CK_FLAGS, curve: &Curve) -> Option<&'static Self> {
        ROWS.iter().find(|row| row.functions & function != 0 && row.serves(curve))
    }

    pub fn serves(&self, curve: &Curve) -> bool {
        self.key_types.contains(&key_type(curve))
    }

    pub fn info(&self, is_board: bool) -> CK_MECHANISM_INFO {
        let (least, most) = if self.key_types.contains(&CKK_EC) { (224, 256) } else { (255, 255) };
        let curves = CKF_EC_F_P | CKF_EC_OID | CKF_EC_CURVENAME | CKF_EC_UNCOMPRESS;
        let flags = self.functions | curves | if is_board { CKF_HW } else { 0 };
        CK_MECHANISM_INFO { ulMinKeySize: least, ulMaxKeySize: most, flags }
    }
}

impl Mechanism<'_> {
    /// The mechanism's row, if it has this function.
    pub fn row(&self, function: CK_FLAGS) -> Result<&'static Row> {
        let row = Row::of(match *self {
            Self::Plain(kind) => kind,
            Self::Ecdh { .. } => CKM_ECDH1_DERIVE,
        })?;
        if row.functions & function == 0 { Err(CKR_MECHANISM_INVALID.into()) } else { Ok(row) }
    }
}

pub fn key_type(curve: &Curve) -> CK_KEY_TYPE {
    match curve.shape_name() {
        Some("edwards") => CKK_EC_EDWARDS,
        Some("montgomery") => CKK_EC_MONTGOMERY,
        _ => CKK_EC,
    }
}

/// The built-in curve that a `CKA_EC_PARAMS` names, by its OID or in a printable string.
pub fn curve(parameters: &[u8]) -> Result<&'static Curve> {
    // `pkcs11-tool` 0.23 gives this one name a length that is too great by one.
    let parameters = match parameters {
        b"\x13\x0bcurve25519" => b"\x13\x0acurve25519",
        sound => sound,
    };
    AnyRef::from_der(parameters)
        .map_err(|_| Error::new(CKR_DOMAIN_PARAMS_INVALID, "CKA_EC_PARAMS is not DER"))?;
    let has_oid = |curve: &&Curve| ecc19_keys::curve_der(curve).is_ok_and(|it| it == parameters);
    let found = match PrintableStringRef::from_der(parameters) {
        Ok(name) => Curve::builtin(name.as_str()),
        Err(_) => Curve::builtins().iter().find(has_oid),
    };
    found
        .ok_or_else(|| Error::new(CKR_CURVE_NOT_SUPPORTED, "CKA_EC_PARAMS names no built-in curve"))
}

/// A peer's point, bare or in an OCTET STRING as `CKA_EC_POINT` has it. Clients send both.
pub fn peer(curve: &Curve, bytes: &[u8]) -> Result<EncodedPoint> {
    let point = EncodedPoint::new(curve, bytes).or_else(|error| {
        let wrapped = <&OctetStringRef>::from_der(bytes).map_err(|_| error)?;
        EncodedPoint::new(curve, wrapped.as_bytes())
    });
    point.map_err(bad_peer)
}

pub fn bad_peer(cause: ecc19_firmware::Error) -> Error {
    Error::new(CKR_MECHANISM_PARAM_INVALID, format!("cannot use the peer's key: {cause}"))
}
