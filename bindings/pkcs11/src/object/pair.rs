//! A sealed key as two objects.

use cryptoki_sys::*;
use der::{Encode, asn1::OctetStringRef};
use ecc19_curves::Curve;
use ecc19_firmware::{
    Hash,
    vault::{Origin, SealedKey},
};

use super::{Attributes, Object, Template, common, template};
use crate::{
    error::{Error, Result},
    mechanism::{self, Row},
};

/// The bytes of a default `CKA_ID`: as many as other tokens' ids have.
const ID_BYTES: usize = 20;
const NAMES: [CK_ATTRIBUTE_TYPE; 3] = [CKA_LABEL, CKA_ID, CKA_SUBJECT];
const STORAGE: [CK_ATTRIBUTE_TYPE; 2] = [CKA_TOKEN, CKA_DESTROYABLE];

#[derive(Default)]
pub struct Pair<T> {
    pub public: T,
    pub private: T,
}

/// What tells the two halves apart.
struct Half {
    class: CK_OBJECT_CLASS,
    /// Each use's attribute, with the function that a mechanism must have for it.
    uses: &'static [(CK_ATTRIBUTE_TYPE, CK_FLAGS)],
    denied: &'static [CK_ATTRIBUTE_TYPE],
}

const PUBLIC: Half = Half {
    class: CKO_PUBLIC_KEY,
    uses: &[(CKA_VERIFY, CKF_VERIFY)],
    denied: &[CKA_ENCRYPT, CKA_VERIFY_RECOVER, CKA_WRAP, CKA_TRUSTED],
};

const PRIVATE: Half = Half {
    class: CKO_PRIVATE_KEY,
    uses: &[(CKA_SIGN, CKF_SIGN), (CKA_DERIVE, CKF_DERIVE)],
    denied: &[
        CKA_DECRYPT,
        CKA_SIGN_RECOVER,
        CKA_UNWRAP,
        CKA_EXTRACTABLE,
        CKA_WRAP_WITH_TRUSTED,
        CKA_ALWAYS_AUTHENTICATE,
    ],
};

/// The templates of `C_GenerateKeyPair`, checked.
pub struct PairRequest {
    pub curve: &'static Curve,
    pub choices: Pair<Attributes>,
}

impl PairRequest {
    pub fn new(row: &Row, templates: &Pair<&Template<'_>>) -> Result<Self> {
        let curve = curve_in(templates)?;
        if !row.serves(curve) {
            let cause = format!("this mechanism makes no keys on {}", curve.name());
            return Err(Error::new(CKR_TEMPLATE_INCONSISTENT, cause));
        }
        let mut public = PUBLIC.choices(curve, templates.public)?;
        let mut private = PRIVATE.choices(curve, templates.private)?;
        if public.is(CKA_TOKEN) && !private.is(CKA_TOKEN) {
            let cause = "a public key is stored only with its private key: set CKA_TOKEN on both";
            return Err(Error::new(CKR_TEMPLATE_INCONSISTENT, cause));
        }
        // Clients find one half by the other's name.
        for kind in NAMES {
            match (public.get(kind), private.get(kind)) {
                (None, Some(_)) => public.adopt(&private, &[kind]),
                (Some(_), None) => private.adopt(&public, &[kind]),
                _ => {}
            }
        }
        Ok(Self { curve, choices: Pair { public, private } })
    }
}

fn curve_in(templates: &Pair<&Template<'_>>) -> Result<&'static Curve> {
    let both = templates.public.iter().chain(templates.private);
    let named = both.filter(|it| it.0 == CKA_EC_PARAMS).map(|it| mechanism::curve(it.1));
    match named.collect::<Result<Vec<_>>>()?.as_slice() {
        [] => Err(Error::new(CKR_TEMPLATE_INCOMPLETE, "the template lacks CKA_EC_PARAMS")),
        [curve, others @ ..] if others.iter().all(|other| other.is_same(curve)) => Ok(curve),
        _ => Err(Error::new(CKR_TEMPLATE_INCONSISTENT, "the templates name two curves")),
    }
}

impl Pair<Object> {
    /// Where `choices` are silent, a half is a token object with this label and every use.
    pub fn new(
        key: &SealedKey,
        label: &str,
        choices: &Pair<Attributes>,
    ) -> Result<Self, ecc19_keys::Error> {
        let mut public = PUBLIC.object(key, label, &choices.public)?;
        let point = OctetStringRef::new(key.public_key().as_bytes())?.to_der()?;
        public.attributes.set(CKA_EC_POINT, point);

        let mut private = PRIVATE.object(key, label, &choices.private)?;
        for kind in [CKA_ALWAYS_SENSITIVE, CKA_NEVER_EXTRACTABLE] {
            private.attributes.set_flag(kind, key.origin() == Origin::Generated);
        }
        Ok(Self { public, private })
    }
}

impl Half {
    fn defaults(&self, curve: &Curve) -> Attributes {
        let mut attributes = common(self.class, self.denied);
        attributes.set_number(CKA_KEY_TYPE, mechanism::key_type(curve));
        attributes.set(CKA_SUBJECT, []);
        if self.class == CKO_PRIVATE_KEY {
            attributes.set_flag(CKA_SENSITIVE, true);
        }
        attributes
    }

    fn choices(&self, curve: &Curve, template: &Template<'_>) -> Result<Attributes> {
        let uses: Vec<_> = self.uses.iter().map(|usage| usage.0).collect();
        let free = [&NAMES[..], &STORAGE, &uses, &[CKA_EC_PARAMS]].concat();
        let mut chosen = template::choices(template, &self.defaults(curve), &free)?;
        chosen.set_flag(CKA_TOKEN, chosen.is(CKA_TOKEN));
        // `pkcs11-tool --usage-sign` restricts a key by naming that use alone.
        if uses.iter().any(|&kind| chosen.is(kind)) {
            uses.iter().for_each(|&kind| chosen.set_flag(kind, chosen.is(kind)));
        }
        Ok(chosen)
    }

    fn object(
        &self,
        key: &SealedKey,
        label: &str,
        chosen: &Attributes,
    ) -> Result<Object, ecc19_keys::Error> {
        let curve = key.curve();
        let mut attributes = self.defaults(curve);
        attributes.set(CKA_LABEL, label);
        attributes.set(CKA_ID, digest_of(key));
        attributes.set_flag(CKA_TOKEN, true);
        attributes.adopt(chosen, &[&NAMES[..], &STORAGE].concat());
        for &(kind, function) in self.uses {
            let is_possible = Row::offering(function, curve).is_some();
            attributes.set_flag(kind, is_possible && chosen.flag(kind) != Some(false));
        }
        attributes.set(CKA_EC_PARAMS, ecc19_keys::curve_der(curve)?);
        attributes.set(CKA_PUBLIC_KEY_INFO, ecc19_keys::public_der(key.public_key())?);
        let maker = Row::offering(CKF_GENERATE_KEY_PAIR, curve);
        if let (Origin::Generated, Some(maker)) = (key.origin(), maker) {
            attributes.set_flag(CKA_LOCAL, true);
            attributes.set_number(CKA_KEY_GEN_MECHANISM, maker.kind);
        }
        Ok(Object { attributes, key: Some(key.clone()) })
    }
}

/// What names a key that has no other name: the start of its public point's SHA-256.
pub fn digest_of(key: &SealedKey) -> Vec<u8> {
    Hash::Sha256.digest(key.public_key().as_bytes())[..ID_BYTES].into()
}
