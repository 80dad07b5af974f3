//! A set of attributes, each in the bytes that C sees.

use std::collections::BTreeMap;

use cryptoki_sys::*;
use ecc19_keys::Secret;

use crate::error::Result;

/// A caller's attributes, in the caller's memory.
pub type Template<'a> = [(CK_ATTRIBUTE_TYPE, &'a [u8])];

/// Every value is zeroized, since one may be a shared secret.
#[derive(Clone, Default)]
pub struct Attributes(BTreeMap<CK_ATTRIBUTE_TYPE, Secret>);

impl Attributes {
    pub fn get(&self, kind: CK_ATTRIBUTE_TYPE) -> Option<&[u8]> {
        self.0.get(&kind).map(|value| value.as_slice())
    }

    pub fn flag(&self, kind: CK_ATTRIBUTE_TYPE) -> Option<bool> {
        self.get(kind).map(|value| value != [CK_FALSE])
    }

    /// Whether a flag is present and true.
    pub fn is(&self, kind: CK_ATTRIBUTE_TYPE) -> bool {
        self.flag(kind) == Some(true)
    }

    pub fn number(&self, kind: CK_ATTRIBUTE_TYPE) -> Result<Option<CK_ULONG>> {
        let bytes = self.get(kind).map(TryInto::try_into).transpose();
        Ok(bytes.map_err(|_| CKR_ATTRIBUTE_VALUE_INVALID)?.map(CK_ULONG::from_ne_bytes))
    }

    pub fn set(&mut self, kind: CK_ATTRIBUTE_TYPE, value: impl Into<Vec<u8>>) {
        self.0.insert(kind, value.into().into());
    }

    pub fn set_flag(&mut self, kind: CK_ATTRIBUTE_TYPE, value: bool) {
        self.set(kind, [CK_BBOOL::from(value)]);
    }

    pub fn set_number(&mut self, kind: CK_ATTRIBUTE_TYPE, value: CK_ULONG) {
        self.set(kind, value.to_ne_bytes());
    }

    /// Takes the values that `other` has for these kinds.
    pub fn adopt(&mut self, other: &Self, kinds: &[CK_ATTRIBUTE_TYPE]) {
        let values = other.0.iter().filter(|(kind, _)| kinds.contains(kind));
        self.0.extend(values.map(|(&kind, value)| (kind, value.clone())));
    }
}
