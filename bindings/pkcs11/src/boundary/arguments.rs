//! The structures that callers pass, which hold pointers of their own.

use std::ffi::c_void;

use cryptoki_sys::*;

use super::memory::{Buffer, Out, items, value};
use crate::{
    error::{Error, Result, require},
    mechanism::{Mechanism, Row},
    object::Object,
};

/// The module locks by the system's means, so it refuses a caller who allows only its own.
pub unsafe fn check_initialization(arguments: *mut c_void) -> Result {
    if arguments.is_null() {
        return Ok(());
    }
    // SAFETY: the contract.
    let it: CK_C_INITIALIZE_ARGS = unsafe { value(arguments.cast()) }?;
    let (create, destroy, lock, unlock) =
        (it.CreateMutex, it.DestroyMutex, it.LockMutex, it.UnlockMutex);
    let given = [create.is_some(), destroy.is_some(), lock.is_some(), unlock.is_some()];
    require(it.pReserved.is_null() && given == [given[0]; 4], CKR_ARGUMENTS_BAD)?;
    require(!given[0] || it.flags & CKF_OS_LOCKING_OK != 0, CKR_CANT_LOCK)
}

pub unsafe fn template<'a>(
    start: *const CK_ATTRIBUTE,
    count: CK_ULONG,
) -> Result<Vec<(CK_ATTRIBUTE_TYPE, &'a [u8])>> {
    // SAFETY: the contract, for the array and for each value.
    unsafe {
        let read = |it: &CK_ATTRIBUTE| Ok((it.type_, items(it.pValue.cast(), it.ulValueLen)?));
        items(start, count)?.iter().map(read).collect()
    }
}

/// Fills in every attribute that it can, even after one has failed.
pub unsafe fn fill_template(object: &Object, start: *mut CK_ATTRIBUTE, count: CK_ULONG) -> Result {
    // SAFETY: the contract. `items` checks the array, and no reference to it outlives that line.
    unsafe {
        let (count, mut outcome) = (items(start, count)?.len(), Ok(()));
        for attribute in (0..count).map(|index| start.add(index)) {
            let length = &raw mut (*attribute).ulValueLen;
            let buffer = Buffer::new((*attribute).pValue.cast(), length)?;
            let revealed = object.reveal((*attribute).type_).map_err(Error::from);
            if let Err(error) = revealed.and_then(|bytes| buffer.fill(bytes)) {
                Out::new(length)?.put(CK_UNAVAILABLE_INFORMATION);
                outcome = Err(error);
            }
        }
        outcome
    }
}

pub unsafe fn mechanism<'a>(pointer: *const CK_MECHANISM) -> Result<Mechanism<'a>> {
    let refused = |cause| Err(Error::new(CKR_MECHANISM_PARAM_INVALID, cause));
    // SAFETY: the contract, by which a mechanism's type also gives that of its parameter.
    unsafe {
        let given = value(pointer)?;
        match (Row::of(given.mechanism)?.kind, given.ulParameterLen) {
            (CKM_ECDH1_DERIVE, _) => {
                let ecdh: CK_ECDH1_DERIVE_PARAMS = parameter(&given)?;
                if ecdh.kdf != CKD_NULL || ecdh.ulSharedDataLen != 0 {
                    return refused("ECDH takes only CKD_NULL, without shared data");
                }
                let peer = items(ecdh.pPublicData, ecdh.ulPublicDataLen);
                Ok(Mechanism::Ecdh { peer: peer.map_err(|_| CKR_MECHANISM_PARAM_INVALID)? })
            }
            (kind, 0) => Ok(Mechanism::Plain(kind)),
            (CKM_EDDSA, _) => match parameter(&given)? {
                CK_EDDSA_PARAMS { phFlag: CK_FALSE, ulContextDataLen: 0, .. } => {
                    Ok(Mechanism::Plain(CKM_EDDSA))
                }
                _ => refused("EdDSA takes neither a context nor a digest"),
            },
            _ => refused("this mechanism takes no parameter"),
        }
    }
}

unsafe fn parameter<T: Copy>(mechanism: &CK_MECHANISM) -> Result<T> {
    let is_whole = mechanism.ulParameterLen as usize == size_of::<T>();
    require(is_whole && !mechanism.pParameter.is_null(), CKR_MECHANISM_PARAM_INVALID)?;
    // SAFETY: the contract, and the length is a `T`'s.
    unsafe { value(mechanism.pParameter.cast()) }
}
