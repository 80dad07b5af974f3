//! PKCS#11's conventions: bad arguments, lengths, and when an operation ends.

use std::{ptr::null_mut, slice};

use cryptoki_sys::*;

use crate::{caller::*, sandbox::Module};

#[test]
fn the_list_has_no_null_entry() {
    let words = size_of::<CK_FUNCTION_LIST>() / size_of::<usize>();
    let first = &raw const functions().C_Initialize;
    // SAFETY: after its version, the list is nothing but pointers.
    let entries = unsafe { slice::from_raw_parts(first.cast::<usize>(), words - 1) };
    assert_eq!(entries.iter().filter(|&&entry| entry != 0).count(), 68);
}

#[test]
fn the_module_is_initialized_once_and_forgets_its_sessions() {
    let (module, session) = Module::start();
    assert_eq!(call!(C_Initialize(null_mut())), CKR_CRYPTOKI_ALREADY_INITIALIZED);
    assert_eq!(call!(C_Finalize(start(b"x"))), CKR_ARGUMENTS_BAD);
    assert_eq!(call!(C_Finalize(null_mut())), CKR_OK);
    assert_eq!(call!(C_Logout(session.0)), CKR_CRYPTOKI_NOT_INITIALIZED);
    assert_eq!(call!(C_DigestKey(session.0, 1)), CKR_CRYPTOKI_NOT_INITIALIZED);
    let mut options = CK_C_INITIALIZE_ARGS { pReserved: start(b"x"), ..Default::default() };
    assert_eq!(call!(C_Initialize((&raw mut options).cast())), CKR_ARGUMENTS_BAD);
    module.restart();
    assert_eq!(call!(C_Logout(session.0)), CKR_SESSION_HANDLE_INVALID);
    assert_eq!(call!(C_DigestKey(session.0, 1)), CKR_FUNCTION_NOT_SUPPORTED);
}

#[test]
fn a_login_is_not_required_but_succeeds() {
    let (_module, Session(session)) = Module::start();
    let (mut token, mut info) = (CK_TOKEN_INFO::default(), CK_SESSION_INFO::default());
    assert_eq!(call!(C_GetTokenInfo(0, &mut token)), CKR_OK);
    assert_eq!((token.flags & CKF_LOGIN_REQUIRED, token.ulRwSessionCount), (0, 1));
    for code in [CKR_OK, CKR_USER_ALREADY_LOGGED_IN] {
        assert_eq!(call!(C_Login(session, CKU_USER, start(b"any"), 3)), code);
    }
    assert_eq!(call!(C_GetSessionInfo(session, &mut info)), CKR_OK);
    assert_eq!(info.state, CKS_RW_USER_FUNCTIONS);
    assert_eq!(call!(C_CloseAllSessions(0)), CKR_OK);
    assert_eq!(call!(C_Logout(Session::open(0).0)), CKR_USER_NOT_LOGGED_IN);
}

#[test]
fn null_pointers_are_refused_before_any_work() {
    let (module, session @ Session(handle)) = Module::start();
    let (public, private) = session.pair(P256, &[]);
    let mut dangling = CK_ATTRIBUTE { type_: CKA_ID, pValue: null_mut(), ulValueLen: 4 };
    let (how, none) = (&mut plain(P256.0), null_mut());
    let codes = [
        call!(C_GetFunctionList(null_mut())),
        call!(C_GetInfo(null_mut())),
        call!(C_GetSlotList(CK_TRUE, null_mut(), null_mut())),
        call!(C_GetSlotInfo(0, null_mut())),
        call!(C_GetTokenInfo(0, null_mut())),
        call!(C_GetMechanismList(0, &mut 0, null_mut())),
        call!(C_GetMechanismInfo(0, CKM_ECDSA, null_mut())),
        call!(C_OpenSession(0, CKF_SERIAL_SESSION, null_mut(), None, null_mut())),
        call!(C_GetSessionInfo(handle, null_mut())),
        call!(C_FindObjectsInit(handle, none, 1)),
        call!(C_FindObjectsInit(handle, &mut dangling, 1)),
        call!(C_FindObjectsInit(handle, &mut dangling, CK_ULONG::MAX)),
        call!(C_FindObjects(handle, null_mut(), 1, &mut 0)),
        call!(C_GetAttributeValue(handle, public, none, 1)),
        call!(C_SignInit(handle, null_mut(), private)),
        call!(C_GenerateKeyPair(handle, how, none, 0, none, 0, &mut 0, null_mut())),
        call!(C_DeriveKey(handle, null_mut(), private, none, 0, &mut 0)),
    ];
    assert_eq!(codes, codes.map(|_| CKR_ARGUMENTS_BAD));
    assert!(module.key_files().is_empty());

    assert_eq!(call!(C_GetSlotInfo(1, null_mut())), CKR_SLOT_ID_INVALID);
    assert_eq!(call!(C_FindObjectsFinal(handle)), CKR_OPERATION_NOT_INITIALIZED);
    assert_eq!(session.sign(CKM_ECDSA, CK_INVALID_HANDLE, b""), Err(CKR_KEY_HANDLE_INVALID));
    assert_eq!(session.sign(CKM_RSA_PKCS, private, b""), Err(CKR_MECHANISM_INVALID));
    assert_eq!(session.sign(P256.0, private, b""), Err(CKR_MECHANISM_INVALID));
    assert_eq!(session.sign(CKM_ECDSA, public, b""), Err(CKR_KEY_FUNCTION_NOT_PERMITTED));
    let mut hashed = CK_ECDH1_DERIVE_PARAMS { kdf: CKD_SHA256_KDF, ..Default::default() };
    for mut how in [plain(CKM_ECDH1_DERIVE), with_parameter(CKM_ECDH1_DERIVE, &mut hashed)] {
        let code = call!(C_DeriveKey(handle, &mut how, private, none, 0, &mut 0));
        assert_eq!(code, CKR_MECHANISM_PARAM_INVALID);
    }
}

#[test]
fn only_a_question_of_length_leaves_a_signature_going() {
    let (_module, session @ Session(handle)) = Module::start();
    let (public, private) = session.pair(P256, &[]);
    let begin = || call!(C_SignInit(handle, &mut plain(CKM_ECDSA_SHA256), private));
    // The signature takes the place of the message.
    let mut bytes = [9; 64];
    let buffer = bytes.as_mut_ptr();
    let sign = |out, mut length| (call!(C_Sign(handle, buffer, 5, out, &mut length)), length);

    assert_eq!([begin(), begin()], [CKR_OK, CKR_OPERATION_ACTIVE]);
    assert_eq!(sign(null_mut(), 0), (CKR_OK, 64));
    assert_eq!(sign(buffer, 63), (CKR_BUFFER_TOO_SMALL, 64));
    assert_eq!(sign(buffer, 64), (CKR_OK, 64));
    assert_eq!(sign(buffer, 64).0, CKR_OPERATION_NOT_INITIALIZED);

    assert_eq!(begin(), CKR_OK);
    assert_eq!(call!(C_SignUpdate(handle, null_mut(), 1)), CKR_ARGUMENTS_BAD);
    assert_eq!(begin(), CKR_OK);
    assert_eq!(call!(C_SignFinal(handle, buffer, null_mut())), CKR_ARGUMENTS_BAD);
    assert_eq!(begin(), CKR_OK);
    assert_eq!(call!(C_SignUpdate(handle, buffer, 1)), CKR_OK);
    assert_eq!(sign(buffer, 64).0, CKR_OPERATION_ACTIVE);
    assert_eq!(session.verify(CKM_ECDSA_SHA256, public, &[9; 5], &bytes), CKR_OK);
}

#[test]
fn each_attribute_is_answered_by_itself() {
    let (_module, session) = Module::start();
    let (_, private) = session.pair(X25519, &[(CKA_LABEL, b"four")]);
    for (type_, room, code) in [
        (CKA_VALUE, 8, CKR_ATTRIBUTE_SENSITIVE),
        (CKA_MODULUS, 8, CKR_ATTRIBUTE_TYPE_INVALID),
        (CKA_LABEL, 3, CKR_BUFFER_TOO_SMALL),
    ] {
        let (mut first, mut second) = ([0_u8; 8], [0_u8; 8]);
        let mut wanted = [
            CK_ATTRIBUTE { type_, pValue: first.as_mut_ptr().cast(), ulValueLen: room },
            CK_ATTRIBUTE { type_: CKA_LABEL, pValue: second.as_mut_ptr().cast(), ulValueLen: 8 },
        ];
        assert_eq!(call!(C_GetAttributeValue(session.0, private, wanted.as_mut_ptr(), 2)), code);
        assert_eq!(wanted.map(|it| it.ulValueLen), [CK_UNAVAILABLE_INFORMATION, 4]);
        assert_eq!((first, &second), ([0; 8], b"four\0\0\0\0"));
    }
}
