//! The C interface. It turns pointers into slices and results into codes, and decides nothing else.
//!
//! Every `unsafe` function here has the contract that PKCS#11 gives its callers: a pointer is null, or
//! leads to as many values as its length says, which no other thread changes during the call.

#![allow(unsafe_code, reason = "C passes pointers")]

mod arguments;
mod functions;
mod memory;
mod process;

use cryptoki_sys::{CK_FUNCTION_LIST, CK_RV};

use self::{functions::LIST, memory::Out};
use crate::error::answer;

/// Gives the table of the module's functions. It is the one symbol that a client looks up.
///
/// # Safety
///
/// `list` is null, or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn C_GetFunctionList(list: *mut *mut CK_FUNCTION_LIST) -> CK_RV {
    // SAFETY: the caller vouches for `list`, and PKCS#11 lets it only read the table.
    answer(|| unsafe { Out::new(list) }.map(|out| out.put((&raw const LIST).cast_mut())))
}
