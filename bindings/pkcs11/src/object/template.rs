//! What a template may say of a new object.

use cryptoki_sys::*;

use super::{Attributes, Template};
use crate::error::{Error, Result};

/// It keeps a key's file far below the size at which it would no longer be read.
const MAX_VALUE_BYTES: usize = 1024;

/// Clients ask for these by habit, whatever the key. They are taken, and the object then says
/// whether it has them.
const WISHES: [CK_ATTRIBUTE_TYPE; 12] = [
    CKA_PRIVATE,
    CKA_MODIFIABLE,
    CKA_COPYABLE,
    CKA_SIGN,
    CKA_VERIFY,
    CKA_DERIVE,
    CKA_SIGN_RECOVER,
    CKA_VERIFY_RECOVER,
    CKA_ENCRYPT,
    CKA_DECRYPT,
    CKA_WRAP,
    CKA_UNWRAP,
];

const OTHER_FLAGS: [CK_ATTRIBUTE_TYPE; 4] =
    [CKA_TOKEN, CKA_DESTROYABLE, CKA_SENSITIVE, CKA_EXTRACTABLE];

/// Only the token sets these.
const RESULTS: [CK_ATTRIBUTE_TYPE; 7] = [
    CKA_LOCAL,
    CKA_KEY_GEN_MECHANISM,
    CKA_ALWAYS_SENSITIVE,
    CKA_NEVER_EXTRACTABLE,
    CKA_VALUE,
    CKA_EC_POINT,
    CKA_PUBLIC_KEY_INFO,
];

/// A template's attributes, if each is well-formed and has one value.
pub fn read(template: &Template<'_>) -> Result<Attributes> {
    let mut attributes = Attributes::default();
    for &(kind, value) in template {
        let is_flag = WISHES.contains(&kind) || OTHER_FLAGS.contains(&kind);
        if is_flag && value.len() != 1 || value.len() > MAX_VALUE_BYTES {
            return Err(refused(CKR_ATTRIBUTE_VALUE_INVALID, kind, "has a wrong length"));
        }
        let value = if is_flag && value != [CK_FALSE] { &[CK_TRUE] } else { value };
        if attributes.get(kind).is_some_and(|earlier| earlier != value) {
            return Err(refused(CKR_TEMPLATE_INCONSISTENT, kind, "has two values"));
        }
        attributes.set(kind, value);
    }
    Ok(attributes)
}

/// The values that a template gives to the `free` attributes. Any other must agree with `defaults`.
pub fn choices(
    template: &Template<'_>,
    defaults: &Attributes,
    free: &[CK_ATTRIBUTE_TYPE],
) -> Result<Attributes> {
    let asked = read(template)?;
    for &(kind, _) in template {
        let (code, cause) = match defaults.get(kind) {
            _ if free.contains(&kind) || WISHES.contains(&kind) => continue,
            _ if RESULTS.contains(&kind) => (CKR_ATTRIBUTE_READ_ONLY, "is set by the token"),
            None => (CKR_ATTRIBUTE_TYPE_INVALID, "is none that this key has"),
            fixed if fixed == asked.get(kind) => continue,
            _ if [CKA_CLASS, CKA_KEY_TYPE].contains(&kind) => {
                (CKR_TEMPLATE_INCONSISTENT, "does not suit the mechanism")
            }
            _ => (CKR_ATTRIBUTE_VALUE_INVALID, "has a value that this token cannot honour"),
        };
        return Err(refused(code, kind, cause));
    }
    let mut chosen = Attributes::default();
    chosen.adopt(&asked, free);
    Ok(chosen)
}

fn refused(code: CK_RV, kind: CK_ATTRIBUTE_TYPE, cause: &str) -> Error {
    let name = match kind {
        CKA_SENSITIVE => "CKA_SENSITIVE".into(),
        CKA_EXTRACTABLE => "CKA_EXTRACTABLE".into(),
        CKA_TOKEN => "CKA_TOKEN".into(),
        _ => format!("attribute {kind:#x}"),
    };
    Error::new(code, format!("the template's {name} {cause}"))
}
