//! The token between `C_Initialize` and `C_Finalize`, and its sessions.
//!
//! A thread that takes several locks takes a session's work, then the sessions, then the objects.
//! It holds only the first while the vault runs, so other sessions go on.

mod keys;
mod objects;
mod signing;

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
    },
    vec,
};

use cryptoki_sys::*;

pub use self::signing::Purpose;
use self::{objects::Objects, signing::Signing};
use crate::{
    device::Device,
    error::{Result, require},
    folder::Folder,
    info, lock,
    object::Template,
    settings,
};

pub struct Token {
    pub device: Device,
    folder: Folder,
    sessions: Mutex<Sessions>,
    objects: Mutex<Objects>,
}

#[derive(Default)]
struct Sessions {
    open: HashMap<CK_SESSION_HANDLE, Arc<Session>>,
    /// It guards nothing, but clients check that a login shows in a session's state.
    is_logged_in: bool,
}

struct Session {
    is_writing: bool,
    work: Mutex<Work>,
}

/// The operations that a session has begun.
#[derive(Default)]
struct Work {
    found: Option<vec::IntoIter<CK_OBJECT_HANDLE>>,
    signing: Option<Signing>,
    verifying: Option<Signing>,
}

/// No handle is given twice, even after `C_Finalize`, so a stale one never names another key.
fn new_handle() -> CK_ULONG {
    static NEXT: AtomicUsize = AtomicUsize::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed) as CK_ULONG
}

impl Token {
    pub fn from_environment() -> Result<Self> {
        Ok(Self {
            device: Device::new(settings::place()?),
            folder: Folder(settings::keys()?),
            sessions: Mutex::default(),
            objects: Mutex::default(),
        })
    }

    pub fn info(&self) -> CK_TOKEN_INFO {
        let open = &lock(&self.sessions).open;
        info::token(open.len(), open.values().filter(|session| session.is_writing).count())
    }

    pub fn open_session(&self, flags: CK_FLAGS) -> Result<CK_SESSION_HANDLE> {
        require(flags & CKF_SERIAL_SESSION != 0, CKR_SESSION_PARALLEL_NOT_SUPPORTED)?;
        let session = Session { is_writing: flags & CKF_RW_SESSION != 0, work: Mutex::default() };
        let handle = new_handle();
        lock(&self.sessions).open.insert(handle, session.into());
        Ok(handle)
    }

    pub fn close_session(&self, handle: CK_SESSION_HANDLE) -> Result {
        self.session(handle).map(|_| self.close_sessions(|open| open == handle))
    }

    pub fn close_sessions(&self, is_chosen: impl Fn(CK_SESSION_HANDLE) -> bool) {
        let mut sessions = lock(&self.sessions);
        sessions.open.retain(|&handle, _| !is_chosen(handle));
        sessions.is_logged_in &= !sessions.open.is_empty();
        lock(&self.objects).drop_with_sessions(is_chosen);
    }

    pub fn session_info(&self, handle: CK_SESSION_HANDLE) -> Result<CK_SESSION_INFO> {
        let is_writing = self.session(handle)?.is_writing;
        let state = match (is_writing, lock(&self.sessions).is_logged_in) {
            (false, false) => CKS_RO_PUBLIC_SESSION,
            (false, true) => CKS_RO_USER_FUNCTIONS,
            (true, false) => CKS_RW_PUBLIC_SESSION,
            (true, true) => CKS_RW_USER_FUNCTIONS,
        };
        let flags = CKF_SERIAL_SESSION | if is_writing { CKF_RW_SESSION } else { 0 };
        Ok(CK_SESSION_INFO { slotID: info::SLOT, state, flags, ulDeviceError: 0 })
    }

    pub fn login(&self, session: CK_SESSION_HANDLE, user: CK_USER_TYPE) -> Result {
        self.session(session)?;
        require(user != CKU_CONTEXT_SPECIFIC, CKR_OPERATION_NOT_INITIALIZED)?;
        require(user == CKU_USER, CKR_USER_TYPE_INVALID)?;
        require(!self.replace_login(true), CKR_USER_ALREADY_LOGGED_IN)
    }

    pub fn logout(&self, session: CK_SESSION_HANDLE) -> Result {
        self.session(session)?;
        require(self.replace_login(false), CKR_USER_NOT_LOGGED_IN)
    }

    /// Each search reads the folder again, and so finds what other processes have made.
    pub fn begin_search(&self, session: CK_SESSION_HANDLE, template: &Template<'_>) -> Result {
        self.with_work(session, |work| {
            require(work.found.is_none(), CKR_OPERATION_ACTIVE)?;
            let mut objects = lock(&self.objects);
            objects.refresh(&self.folder)?;
            work.found = Some(objects.matching(template).into_iter());
            Ok(())
        })
    }

    pub fn found(&self, session: CK_SESSION_HANDLE, most: usize) -> Result<Vec<CK_OBJECT_HANDLE>> {
        self.with_work(session, |work| {
            Ok(work.found.as_mut().ok_or(CKR_OPERATION_NOT_INITIALIZED)?.take(most).collect())
        })
    }

    pub fn end_search(&self, session: CK_SESSION_HANDLE) -> Result {
        self.with_work(session, |work| {
            require(work.found.take().is_some(), CKR_OPERATION_NOT_INITIALIZED)
        })
    }

    fn replace_login(&self, is_logged_in: bool) -> bool {
        std::mem::replace(&mut lock(&self.sessions).is_logged_in, is_logged_in)
    }

    fn session(&self, handle: CK_SESSION_HANDLE) -> Result<Arc<Session>> {
        Ok(lock(&self.sessions).open.get(&handle).ok_or(CKR_SESSION_HANDLE_INVALID)?.clone())
    }

    fn with_work<T>(
        &self,
        session: CK_SESSION_HANDLE,
        act: impl FnOnce(&mut Work) -> Result<T>,
    ) -> Result<T> {
        act(&mut lock(&self.session(session)?.work))
    }
}
