//! A folder with a root secret, and the module initialized in it.

use std::{
    env,
    ffi::OsStr,
    fs,
    ops::Deref,
    path::PathBuf,
    ptr::null_mut,
    sync::{Mutex, MutexGuard, PoisonError},
};

use cryptoki_sys::*;
use tempfile::TempDir;

use crate::caller::Session;

pub const ROOT: &str = "7d1c19ec40b2a85f63e9d7021ac4f8b35e60971dc2a4b8f3095e7c61d3a2f48b";
pub const VARIABLES: [&str; 4] = ["ECC19_PORT", "ECC19_BAUD", "ECC19_ROOT_SECRET", "ECC19_KEYS"];

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        let sandbox = Self(tempfile::tempdir().unwrap());
        sandbox.write("root", ROOT);
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// Everything in the folder of keys.
    pub fn key_files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.path("keys")).into_iter().flatten();
        entries.map(|entry| entry.unwrap().path()).collect()
    }
}

/// The module of this process, for which tests take turns.
pub struct Module {
    sandbox: Sandbox,
    _turn: MutexGuard<'static, ()>,
}

impl Module {
    /// On an emulated vault, with a session that may write.
    pub fn start() -> (Self, Session) {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let module = Self { sandbox: Sandbox::new(), _turn };
        VARIABLES.iter().for_each(|name| module.set(name, ""));
        module.set("ECC19_ROOT_SECRET", module.path("root"));
        module.set("ECC19_KEYS", module.path("keys"));
        let session = module.restart();
        (module, session)
    }

    pub fn restart(&self) -> Session {
        call!(C_Finalize(null_mut()));
        assert_eq!(call!(C_Initialize(null_mut())), CKR_OK);
        Session::open(CKF_RW_SESSION)
    }

    pub fn set(&self, name: &str, value: impl AsRef<OsStr>) {
        // SAFETY: the other threads read the environment only through `std`, which locks it.
        unsafe { env::set_var(name, value) }
    }
}

impl Deref for Module {
    type Target = Sandbox;

    fn deref(&self) -> &Sandbox {
        &self.sandbox
    }
}
