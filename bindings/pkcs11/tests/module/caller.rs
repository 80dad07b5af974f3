//! The calls of a client, with Rust's types.

use std::ptr::{self, null_mut};

use cryptoki_sys::*;

/// Calls a function of the list.
macro_rules! call {
    ($name:ident($($argument:expr),*)) => {
        // SAFETY: the tests pass null pointers, or ones that are valid for their lengths.
        unsafe { $crate::caller::functions().$name.unwrap()($($argument),*) }
    };
}

pub type Handle = CK_OBJECT_HANDLE;
pub type Template<'a> = [(CK_ATTRIBUTE_TYPE, &'a [u8])];
/// A mechanism that makes keys, and the `CKA_EC_PARAMS` for it.
pub type Curve = (CK_MECHANISM_TYPE, &'static [u8]);

pub const P256: Curve = (CKM_EC_KEY_PAIR_GEN, b"\x06\x08\x2a\x86\x48\xce\x3d\x03\x01\x07");
pub const K256: Curve = (CKM_EC_KEY_PAIR_GEN, b"\x06\x05\x2b\x81\x04\x00\x0a");
pub const ED25519: Curve = (CKM_EC_EDWARDS_KEY_PAIR_GEN, b"\x13\x0cedwards25519");
pub const X25519: Curve = (CKM_EC_MONTGOMERY_KEY_PAIR_GEN, b"\x06\x03\x2b\x65\x6e");

pub const YES: &[u8] = &[CK_TRUE];
pub const NO: &[u8] = &[CK_FALSE];
pub const STORED: (CK_ATTRIBUTE_TYPE, &[u8]) = (CKA_TOKEN, YES);
pub const PRIVATE: (CK_ATTRIBUTE_TYPE, &[u8]) = (CKA_CLASS, &CKO_PRIVATE_KEY.to_ne_bytes());

pub fn functions() -> &'static CK_FUNCTION_LIST {
    let mut list = null_mut();
    // SAFETY: the function stores a pointer to a static table.
    unsafe {
        assert_eq!(ecc19_pkcs11::C_GetFunctionList(&mut list), CKR_OK);
        &*list
    }
}

pub fn start<T>(bytes: &[u8]) -> *mut T {
    bytes.as_ptr().cast_mut().cast()
}

pub fn count<T>(items: &[T]) -> CK_ULONG {
    items.len() as CK_ULONG
}

pub fn plain(mechanism: CK_MECHANISM_TYPE) -> CK_MECHANISM {
    CK_MECHANISM { mechanism, pParameter: null_mut(), ulParameterLen: 0 }
}

pub fn with_parameter<T>(mechanism: CK_MECHANISM_TYPE, parameter: &mut T) -> CK_MECHANISM {
    let (pointer, length) = (ptr::from_mut(parameter).cast(), size_of::<T>() as CK_ULONG);
    CK_MECHANISM { mechanism, pParameter: pointer, ulParameterLen: length }
}

fn attributes(template: &Template<'_>) -> Vec<CK_ATTRIBUTE> {
    let raw =
        |&(type_, value)| CK_ATTRIBUTE { type_, pValue: start(value), ulValueLen: count(value) };
    template.iter().map(raw).collect()
}

fn checked(code: CK_RV) -> Result<(), CK_RV> {
    if code == CKR_OK { Ok(()) } else { Err(code) }
}

#[derive(Clone, Copy)]
pub struct Session(pub CK_SESSION_HANDLE);

impl Session {
    pub fn open(flags: CK_FLAGS) -> Self {
        let (flags, mut handle) = (flags | CKF_SERIAL_SESSION, 0);
        assert_eq!(call!(C_OpenSession(0, flags, null_mut(), None, &mut handle)), CKR_OK);
        Self(handle)
    }

    /// The public and the private key, from one template for both.
    pub fn pair(self, curve: Curve, template: &Template<'_>) -> (Handle, Handle) {
        self.generate(curve, template, template).unwrap()
    }

    pub fn generate(
        self,
        (mechanism, parameters): Curve,
        public: &Template<'_>,
        private: &Template<'_>,
    ) -> Result<(Handle, Handle), CK_RV> {
        let mut public = attributes(&[public, &[(CKA_EC_PARAMS, parameters)]].concat());
        let (mut private, mut pair) = (attributes(private), (0, 0));
        checked(call!(C_GenerateKeyPair(
            self.0,
            &mut plain(mechanism),
            public.as_mut_ptr(),
            count(&public),
            private.as_mut_ptr(),
            count(&private),
            &mut pair.0,
            &mut pair.1
        )))?;
        Ok(pair)
    }

    pub fn find(self, template: &Template<'_>) -> Vec<Handle> {
        let (mut template, mut found) = (attributes(template), Vec::new());
        assert_eq!(
            call!(C_FindObjectsInit(self.0, template.as_mut_ptr(), count(&template))),
            CKR_OK
        );
        let (mut some, mut length) = ([0; 3], 1);
        while length > 0 {
            assert_eq!(call!(C_FindObjects(self.0, some.as_mut_ptr(), 3, &mut length)), CKR_OK);
            found.extend(&some[..length as usize]);
        }
        assert_eq!(call!(C_FindObjectsFinal(self.0)), CKR_OK);
        found
    }

    pub fn get(self, object: Handle, type_: CK_ATTRIBUTE_TYPE) -> Result<Vec<u8>, CK_RV> {
        let mut attribute = CK_ATTRIBUTE { type_, pValue: null_mut(), ulValueLen: 0 };
        checked(call!(C_GetAttributeValue(self.0, object, &mut attribute, 1)))?;
        let mut value = vec![0; attribute.ulValueLen as usize];
        attribute.pValue = value.as_mut_ptr().cast();
        checked(call!(C_GetAttributeValue(self.0, object, &mut attribute, 1))).map(|()| value)
    }

    /// A public key's point, without its OCTET STRING.
    pub fn point(self, public: Handle) -> Vec<u8> {
        let wrapped = self.get(public, CKA_EC_POINT).unwrap();
        assert_eq!(wrapped[..2], [4, wrapped.len() as u8 - 2]);
        wrapped[2..].into()
    }

    pub fn destroy(self, object: Handle) -> CK_RV {
        call!(C_DestroyObject(self.0, object))
    }

    pub fn sign(self, how: CK_MECHANISM_TYPE, key: Handle, data: &[u8]) -> Result<Vec<u8>, CK_RV> {
        checked(call!(C_SignInit(self.0, &mut plain(how), key)))?;
        let (mut signature, mut length) = (vec![0; 100], 100);
        checked(call!(C_Sign(
            self.0,
            start(data),
            count(data),
            signature.as_mut_ptr(),
            &mut length
        )))?;
        Ok(signature[..length as usize].into())
    }

    pub fn verify(self, how: CK_MECHANISM_TYPE, key: Handle, data: &[u8], sig: &[u8]) -> CK_RV {
        match call!(C_VerifyInit(self.0, &mut plain(how), key)) {
            CKR_OK => call!(C_Verify(self.0, start(data), count(data), start(sig), count(sig))),
            code => code,
        }
    }

    pub fn derive(self, key: Handle, peer: &[u8], wanted: &Template<'_>) -> Result<Handle, CK_RV> {
        let mut parameter = CK_ECDH1_DERIVE_PARAMS {
            kdf: CKD_NULL,
            pPublicData: start(peer),
            ulPublicDataLen: count(peer),
            ..Default::default()
        };
        let mut how = with_parameter(CKM_ECDH1_DERIVE, &mut parameter);
        let (mut wanted, mut secret) = (attributes(wanted), 0);
        let length = count(&wanted);
        checked(call!(C_DeriveKey(
            self.0,
            &mut how,
            key,
            wanted.as_mut_ptr(),
            length,
            &mut secret
        )))?;
        Ok(secret)
    }
}
