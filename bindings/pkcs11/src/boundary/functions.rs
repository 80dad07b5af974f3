//! The function list.

use cryptoki_sys::*;

use super::{
    C_GetFunctionList,
    arguments::{self, fill_template, mechanism, template},
    memory::{Buffer, Out, items},
    process::{self, token, token_in},
};
use crate::{
    error::{Result, answer, require},
    info,
    mechanism::{ROWS, Row},
    object::Pair,
    token::Purpose,
};

type Session = CK_SESSION_HANDLE;
type Handle = CK_OBJECT_HANDLE;
type Bytes = *mut CK_BYTE;
type Length = *mut CK_ULONG;
type Attributes = *mut CK_ATTRIBUTE;
type Mechanism = *mut CK_MECHANISM;
type Void = *mut std::ffi::c_void;

/// Defines [`LIST`], with every body behind [`answer`]. The compiler checks that no function is
/// missing, and that each has its type. Those after the `;` only refuse, with the code given.
macro_rules! functions {
    (
        $($name:ident($($argument:tt: $type:ty),*) $body:block)*;
        $($code:ident => [$($refusing:ident($($ignored:ty),*)),* $(,)?])*
    ) => {
        pub static LIST: CK_FUNCTION_LIST = CK_FUNCTION_LIST {
            version: info::CRYPTOKI_VERSION,
            C_GetFunctionList: Some(C_GetFunctionList),
            $($name: {
                #[allow(unused_unsafe, reason = "some functions take no pointer")]
                unsafe extern "C" fn function($($argument: $type),*) -> CK_RV {
                    // SAFETY: a body passes on the caller's pointers, each with its own length, under
                    // the boundary's contract. It keeps none after it returns.
                    answer(|| unsafe { $body })
                }
                Some(function)
            },)*
            $($($refusing: {
                extern "C" fn function($(_: $ignored),*) -> CK_RV {
                    answer(|| token().and(Err($code.into())))
                }
                Some(function)
            },)*)*
        };
    };
}

functions! {
    C_Initialize(options: Void) {
        arguments::check_initialization(options)?;
        process::initialize()
    }
    C_Finalize(reserved: Void) {
        require(reserved.is_null(), CKR_ARGUMENTS_BAD)?;
        process::finalize()
    }
    C_GetInfo(out: *mut CK_INFO) {
        token()?;
        Out::new(out).map(|out| out.put(info::module()))
    }
    C_GetSlotList(_: CK_BBOOL, slots: *mut CK_SLOT_ID, count: Length) {
        token()?;
        Buffer::new(slots, count)?.fill(&[info::SLOT])
    }
    C_GetSlotInfo(slot: CK_SLOT_ID, out: *mut CK_SLOT_INFO) {
        let info = info::slot(token_in(slot)?.device.is_board());
        Out::new(out).map(|out| out.put(info))
    }
    C_GetTokenInfo(slot: CK_SLOT_ID, out: *mut CK_TOKEN_INFO) {
        let info = token_in(slot)?.info();
        Out::new(out).map(|out| out.put(info))
    }
    C_GetMechanismList(slot: CK_SLOT_ID, kinds: *mut CK_MECHANISM_TYPE, count: Length) {
        token_in(slot)?;
        Buffer::new(kinds, count)?.fill(&ROWS.each_ref().map(|row| row.kind))
    }
    C_GetMechanismInfo(slot: CK_SLOT_ID, kind: CK_MECHANISM_TYPE, out: *mut CK_MECHANISM_INFO) {
        let is_board = token_in(slot)?.device.is_board();
        let info = Row::of(kind)?.info(is_board);
        Out::new(out).map(|out| out.put(info))
    }

    C_OpenSession(slot: CK_SLOT_ID, flags: CK_FLAGS, _: Void, _: CK_NOTIFY, out: *mut Session) {
        let (token, out) = (token_in(slot)?, Out::new(out)?);
        token.open_session(flags).map(|session| out.put(session))
    }
    C_CloseSession(session: Session) { token()?.close_session(session) }
    C_CloseAllSessions(slot: CK_SLOT_ID) { token_in(slot).map(|it| it.close_sessions(|_| true)) }
    C_GetSessionInfo(session: Session, out: *mut CK_SESSION_INFO) {
        let info = token()?.session_info(session)?;
        Out::new(out).map(|out| out.put(info))
    }
    C_Login(session: Session, user: CK_USER_TYPE, _: Bytes, _: CK_ULONG) {
        token()?.login(session, user)
    }
    C_Logout(session: Session) { token()?.logout(session) }

    C_FindObjectsInit(session: Session, wanted: Attributes, count: CK_ULONG) {
        token()?.begin_search(session, &template(wanted, count)?)
    }
    C_FindObjects(session: Session, handles: *mut Handle, most: CK_ULONG, count: Length) {
        let (token, buffer) = (token()?, Buffer::with_capacity(handles, most, count)?);
        require(!handles.is_null(), CKR_ARGUMENTS_BAD)?;
        buffer.fill(&token.found(session, most as usize)?)
    }
    C_FindObjectsFinal(session: Session) { token()?.end_search(session) }
    C_GetAttributeValue(session: Session, object: Handle, wanted: Attributes, count: CK_ULONG) {
        fill_template(&*token()?.object(session, object)?, wanted, count)
    }
    C_GetObjectSize(session: Session, object: Handle, out: Length) {
        token()?.object(session, object)?;
        Out::new(out).map(|out| out.put(CK_UNAVAILABLE_INFORMATION))
    }
    C_DestroyObject(session: Session, object: Handle) { token()?.destroy(session, object) }

    C_GenerateKeyPair(
        session: Session, how: Mechanism,
        public: Attributes, public_count: CK_ULONG, private: Attributes, private_count: CK_ULONG,
        public_out: *mut Handle, private_out: *mut Handle
    ) {
        let (token, public_out, private_out) =
            (token()?, Out::new(public_out)?, Out::new(private_out)?);
        let (public, private) = (template(public, public_count)?, template(private, private_count)?);
        let templates = Pair { public: &*public, private: &*private };
        let made = token.generate(session, &mechanism(how)?, &templates)?;
        public_out.put(made.public);
        private_out.put(made.private);
        Ok(())
    }
    C_DeriveKey(
        session: Session, how: Mechanism, base: Handle, wanted: Attributes, count: CK_ULONG,
        out: *mut Handle
    ) {
        let (token, out) = (token()?, Out::new(out)?);
        token.derive(session, &mechanism(how)?, base, &template(wanted, count)?).map(|it| out.put(it))
    }

    C_SignInit(session: Session, how: Mechanism, key: Handle) {
        token()?.begin(session, Purpose::Sign, &mechanism(how)?, key)
    }
    C_SignUpdate(session: Session, part: Bytes, length: CK_ULONG) {
        token()?.advance(session, Purpose::Sign, |it| it.with_part(items(part, length)?).map(Some))
    }
    C_Sign(session: Session, data: Bytes, length: CK_ULONG, out: Bytes, out_length: Length) {
        sign(session, items(data, length).map(Some), Buffer::new(out, out_length))
    }
    C_SignFinal(session: Session, out: Bytes, length: Length) {
        sign(session, Ok(None), Buffer::new(out, length))
    }
    C_VerifyInit(session: Session, how: Mechanism, key: Handle) {
        token()?.begin(session, Purpose::Verify, &mechanism(how)?, key)
    }
    C_VerifyUpdate(session: Session, part: Bytes, length: CK_ULONG) {
        token()?.advance(session, Purpose::Verify, |it| it.with_part(items(part, length)?).map(Some))
    }
    C_Verify(session: Session, data: Bytes, length: CK_ULONG, signature: Bytes, size: CK_ULONG) {
        verify(session, items(data, length).map(Some), items(signature, size))
    }
    C_VerifyFinal(session: Session, signature: Bytes, length: CK_ULONG) {
        verify(session, Ok(None), items(signature, length))
    };

    CKR_ACTION_PROHIBITED => [
        C_CopyObject(Session, Handle, Attributes, CK_ULONG, *mut Handle),
        C_SetAttributeValue(Session, Handle, Attributes, CK_ULONG),
    ]
    CKR_RANDOM_NO_RNG => [
        C_SeedRandom(Session, Bytes, CK_ULONG),
        C_GenerateRandom(Session, Bytes, CK_ULONG),
    ]
    CKR_FUNCTION_NOT_PARALLEL => [C_GetFunctionStatus(Session), C_CancelFunction(Session)]
    CKR_FUNCTION_NOT_SUPPORTED => [
        C_InitToken(CK_SLOT_ID, Bytes, CK_ULONG, Bytes),
        C_InitPIN(Session, Bytes, CK_ULONG),
        C_SetPIN(Session, Bytes, CK_ULONG, Bytes, CK_ULONG),
        C_WaitForSlotEvent(CK_FLAGS, *mut CK_SLOT_ID, Void),
        C_GetOperationState(Session, Bytes, Length),
        C_SetOperationState(Session, Bytes, CK_ULONG, Handle, Handle),
        C_CreateObject(Session, Attributes, CK_ULONG, *mut Handle),
        C_GenerateKey(Session, Mechanism, Attributes, CK_ULONG, *mut Handle),
        C_WrapKey(Session, Mechanism, Handle, Handle, Bytes, Length),
        C_UnwrapKey(Session, Mechanism, Handle, Bytes, CK_ULONG, Attributes, CK_ULONG, *mut Handle),
        C_EncryptInit(Session, Mechanism, Handle),
        C_Encrypt(Session, Bytes, CK_ULONG, Bytes, Length),
        C_EncryptUpdate(Session, Bytes, CK_ULONG, Bytes, Length),
        C_EncryptFinal(Session, Bytes, Length),
        C_DecryptInit(Session, Mechanism, Handle),
        C_Decrypt(Session, Bytes, CK_ULONG, Bytes, Length),
        C_DecryptUpdate(Session, Bytes, CK_ULONG, Bytes, Length),
        C_DecryptFinal(Session, Bytes, Length),
        C_DigestInit(Session, Mechanism),
        C_Digest(Session, Bytes, CK_ULONG, Bytes, Length),
        C_DigestUpdate(Session, Bytes, CK_ULONG),
        C_DigestKey(Session, Handle),
        C_DigestFinal(Session, Bytes, Length),
        C_SignRecoverInit(Session, Mechanism, Handle),
        C_SignRecover(Session, Bytes, CK_ULONG, Bytes, Length),
        C_VerifyRecoverInit(Session, Mechanism, Handle),
        C_VerifyRecover(Session, Bytes, CK_ULONG, Bytes, Length),
        C_DigestEncryptUpdate(Session, Bytes, CK_ULONG, Bytes, Length),
        C_DecryptDigestUpdate(Session, Bytes, CK_ULONG, Bytes, Length),
        C_SignEncryptUpdate(Session, Bytes, CK_ULONG, Bytes, Length),
        C_DecryptVerifyUpdate(Session, Bytes, CK_ULONG, Bytes, Length),
    ]
}

/// The arguments come as results because a bad one must end the operation too. Only a call that
/// learns the signature's length leaves it going.
fn sign(session: Session, data: Result<Option<&[u8]>>, out: Result<Buffer<CK_BYTE>>) -> Result {
    let (token, mut announced) = (token()?, Ok(()));
    token.advance(session, Purpose::Sign, |signing| {
        let (data, out, length) = (data?, out?, signing.length()?);
        if !out.holds(length) {
            announced = out.announce(length);
            return Ok(Some(signing));
        }
        out.fill(&signing.with_whole(data)?.sign(&token.device)?).map(|()| None)
    })?;
    announced
}

fn verify(session: Session, data: Result<Option<&[u8]>>, signature: Result<&[u8]>) -> Result {
    let token = token()?;
    token.advance(session, Purpose::Verify, |signing| {
        signing.with_whole(data?)?.verify(&token.device, signature?).map(|()| None)
    })
}
