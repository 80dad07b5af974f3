//! A shared secret as an object, which lies in the host's memory until its session ends.

use cryptoki_sys::*;

use super::{Attributes, Object, Template, common, template};
use crate::error::{Error, Result};

const AES_LENGTHS: [usize; 3] = [16, 24, 32];

const FREE: [CK_ATTRIBUTE_TYPE; 7] = [
    CKA_LABEL,
    CKA_ID,
    CKA_DESTROYABLE,
    CKA_SENSITIVE,
    CKA_EXTRACTABLE,
    CKA_KEY_TYPE,
    CKA_VALUE_LEN,
];

/// The token has no mechanism that takes a secret key.
const DENIED: [CK_ATTRIBUTE_TYPE; 8] = [
    CKA_SIGN,
    CKA_VERIFY,
    CKA_ENCRYPT,
    CKA_DECRYPT,
    CKA_WRAP,
    CKA_UNWRAP,
    CKA_TRUSTED,
    CKA_WRAP_WITH_TRUSTED,
];

/// The template of `C_DeriveKey`, checked.
pub struct SecretRequest {
    attributes: Attributes,
    length: usize,
}

impl SecretRequest {
    /// `available` is the length of the whole secret that `base` will give.
    pub fn new(template: &Template<'_>, base: &Object, available: usize) -> Result<Self> {
        let mut attributes = common(CKO_SECRET_KEY, &DENIED);
        attributes.set_number(CKA_KEY_TYPE, CKK_GENERIC_SECRET);
        attributes.set_flag(CKA_SENSITIVE, false);
        attributes.set_flag(CKA_EXTRACTABLE, true);
        attributes.adopt(&template::choices(template, &attributes, &FREE)?, &FREE);

        let length = attributes.number(CKA_VALUE_LEN)?.map_or(available, |it| it as usize);
        let suits_type = match attributes.number(CKA_KEY_TYPE)? {
            Some(CKK_GENERIC_SECRET) => length > 0,
            Some(CKK_AES) => AES_LENGTHS.contains(&length),
            _ => {
                let cause = "a derived key is CKK_GENERIC_SECRET or CKK_AES";
                return Err(Error::new(CKR_TEMPLATE_INCONSISTENT, cause));
            }
        };
        if !suits_type || length > available {
            let cause = format!("a secret of {available} bytes gives no such key of {length}");
            return Err(Error::new(CKR_TEMPLATE_INCONSISTENT, cause));
        }
        attributes.set_number(CKA_VALUE_LEN, length as CK_ULONG);
        for (kind, holds) in [
            (CKA_ALWAYS_SENSITIVE, attributes.is(CKA_SENSITIVE)),
            (CKA_NEVER_EXTRACTABLE, !attributes.is(CKA_EXTRACTABLE)),
        ] {
            attributes.set_flag(kind, holds && base.attributes.is(kind));
        }
        Ok(Self { attributes, length })
    }

    /// PKCS#11 shortens a secret by dropping its first bytes.
    pub fn fill(mut self, secret: &[u8]) -> Object {
        self.attributes.set(CKA_VALUE, &secret[secret.len() - self.length..]);
        Object { attributes: self.attributes, key: None }
    }
}
