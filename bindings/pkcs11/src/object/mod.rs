//! Keys as PKCS#11 shows them.

mod attributes;
mod pair;
mod secret;
mod template;

use cryptoki_sys::*;
use ecc19_firmware::vault::SealedKey;

pub use self::{
    attributes::{Attributes, Template},
    pair::{Pair, PairRequest, digest_of},
    secret::SecretRequest,
};
use crate::{
    error::{Result, require},
    mechanism::Row,
};

/// An object never changes once it is made.
pub struct Object {
    pub attributes: Attributes,
    /// Both halves of a pair have it. A derived secret has none.
    key: Option<SealedKey>,
}

impl Object {
    /// An attribute's value, unless the object lacks it or hides it.
    pub fn reveal(&self, kind: CK_ATTRIBUTE_TYPE) -> Result<&[u8], CK_RV> {
        let attributes = &self.attributes;
        let hides = attributes.is(CKA_SENSITIVE) || attributes.flag(CKA_EXTRACTABLE) == Some(false);
        if kind == CKA_VALUE && hides {
            return Err(CKR_ATTRIBUTE_SENSITIVE);
        }
        attributes.get(kind).ok_or(CKR_ATTRIBUTE_TYPE_INVALID)
    }

    /// A hidden value matches nothing, or a search would test guesses at it.
    pub fn matches(&self, template: &Template<'_>) -> bool {
        template.iter().all(|&(kind, value)| self.reveal(kind) == Ok(value))
    }

    pub fn is_private_key(&self) -> bool {
        self.matches(&[(CKA_CLASS, &CKO_PRIVATE_KEY.to_ne_bytes())])
    }

    /// The key, if it suits a mechanism and permits a use, such as `CKA_SIGN`.
    pub fn key_for(&self, row: &Row, usage: CK_ATTRIBUTE_TYPE) -> Result<&SealedKey> {
        let key = self.key.as_ref().filter(|key| row.serves(key.curve()));
        let key = key.ok_or(CKR_KEY_TYPE_INCONSISTENT)?;
        require(self.attributes.is(usage), CKR_KEY_FUNCTION_NOT_PERMITTED).map(|()| key)
    }
}

/// What a key of any class starts from. `denied` are the flags of its class that are always false.
fn common(class: CK_OBJECT_CLASS, denied: &[CK_ATTRIBUTE_TYPE]) -> Attributes {
    let mut attributes = Attributes::default();
    attributes.set_number(CKA_CLASS, class);
    attributes.set_flag(CKA_DESTROYABLE, true);
    attributes.set_number(CKA_KEY_GEN_MECHANISM, CK_UNAVAILABLE_INFORMATION);
    for kind in [CKA_LABEL, CKA_ID, CKA_START_DATE, CKA_END_DATE] {
        attributes.set(kind, []);
    }
    let flags = [CKA_TOKEN, CKA_PRIVATE, CKA_MODIFIABLE, CKA_COPYABLE, CKA_DERIVE, CKA_LOCAL];
    flags.iter().chain(denied).for_each(|&kind| attributes.set_flag(kind, false));
    attributes
}
