//! A PKCS#11 module over the sealed keys of a `vault`, on a board or on the emulator.
//! `docs/pkcs11.md` is its manual.
//!
//! | Module | Job |
//! |---|---|
//! | `boundary` | The C functions, and all `unsafe` code |
//! | `token` | What those functions do: sessions, searches, new keys and signatures |
//! | `object` | Keys as sets of attributes, and what a template may choose |
//! | `folder`, `notes` | Keys as files |
//! | `device` | The vault that does the arithmetic |

mod boundary;
mod device;
mod error;
mod folder;
mod info;
mod mechanism;
mod notes;
mod object;
mod settings;
mod token;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use boundary::C_GetFunctionList;

/// A panic fails one call, and must not fail all later ones.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
