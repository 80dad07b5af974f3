//! The token of this process.
//!
//! The child of a `fork` inherits its parent's locks, but not the threads that would release them. So
//! it leaves all that it has inherited untouched, and starts afresh with `C_Initialize`.

use std::{
    process, ptr,
    sync::{
        Arc, Mutex,
        atomic::{AtomicPtr, Ordering},
    },
};

use cryptoki_sys::*;

use crate::{
    error::{Result, require},
    info, lock,
    token::Token,
};

struct Process {
    id: u32,
    token: Mutex<Option<Arc<Token>>>,
}

static CURRENT: AtomicPtr<Process> = AtomicPtr::new(ptr::null_mut());

fn current() -> &'static Process {
    loop {
        let seen = CURRENT.load(Ordering::Acquire);
        // SAFETY: the pointer is null or comes from the box below, which is never freed.
        if let Some(own) = unsafe { seen.as_ref() }.filter(|it| it.id == process::id()) {
            return own;
        }
        let fresh = Box::into_raw(Box::new(Process { id: process::id(), token: Mutex::default() }));
        // If another thread was first, the next turn finds what it stored.
        let _ = CURRENT.compare_exchange(seen, fresh, Ordering::AcqRel, Ordering::Acquire);
    }
}

pub fn initialize() -> Result {
    let mut token = lock(&current().token);
    require(token.is_none(), CKR_CRYPTOKI_ALREADY_INITIALIZED)?;
    *token = Some(Token::from_environment()?.into());
    Ok(())
}

pub fn finalize() -> Result {
    require(lock(&current().token).take().is_some(), CKR_CRYPTOKI_NOT_INITIALIZED)
}

pub fn token() -> Result<Arc<Token>> {
    Ok(lock(&current().token).clone().ok_or(CKR_CRYPTOKI_NOT_INITIALIZED)?)
}

pub fn token_in(slot: CK_SLOT_ID) -> Result<Arc<Token>> {
    let token = token()?;
    require(slot == info::SLOT, CKR_SLOT_ID_INVALID).map(|()| token)
}
