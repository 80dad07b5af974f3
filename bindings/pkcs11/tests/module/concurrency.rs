//! Several threads and processes at once.

use std::{panic, ptr::null_mut, thread};

use cryptoki_sys::*;

use crate::{caller::*, clients::Board, operations::assert_p256_signed, sandbox::Module};

/// Makes a key with this id, and signs with it and with the one whose id is 0.
fn work(id: u8) {
    let session = Session::open(CKF_RW_SESSION);
    session.pair(P256, &[STORED, (CKA_ID, &[id])]);
    for id in [id, 0] {
        let [public, private] = session.find(&[(CKA_ID, &[id])]).try_into().unwrap();
        let signature = session.sign(CKM_ECDSA, private, &[id; 32]).unwrap();
        assert_p256_signed(&session.point(public), &[id; 32], &signature);
    }
    assert_eq!(call!(C_CloseSession(session.0)), CKR_OK);
}

#[test]
fn threads_share_the_token() {
    let (_module, session) = Module::start();
    session.pair(P256, &[STORED, (CKA_ID, &[0])]);
    thread::scope(|scope| (1..=6).for_each(|id| drop(scope.spawn(move || work(id)))));
    assert_eq!(session.find(&[PRIVATE]).len(), 7);
}

#[test]
fn threads_take_turns_on_a_board() {
    let ((module, session), (_board, port)) = (Module::start(), Board::plug_in());
    session.pair(P256, &[STORED, (CKA_ID, &[0])]);
    module.set("ECC19_ROOT_SECRET", "");
    module.set("ECC19_PORT", port);
    let session = module.restart();
    thread::scope(|scope| (1..=2).for_each(|id| drop(scope.spawn(move || work(id)))));
    assert_eq!(session.find(&[PRIVATE]).len(), 3);
}

#[test]
fn forked_children_start_afresh_and_their_keys_reach_the_parent() {
    let (_module, session) = Module::start();
    let (_, first) = session.pair(P256, &[STORED, (CKA_ID, &[0])]);
    let child = |id| {
        assert_eq!(session.destroy(first), CKR_CRYPTOKI_NOT_INITIALIZED);
        assert_eq!(call!(C_Initialize(null_mut())), CKR_OK);
        assert_eq!(session.destroy(first), CKR_SESSION_HANDLE_INVALID);
        work(id);
    };
    // SAFETY: a child never returns to the test harness, whose other threads it lacks.
    let children = [1, 2, 3].map(|id| match unsafe { libc::fork() } {
        0 => unsafe { libc::_exit(panic::catch_unwind(|| child(id)).is_err().into()) },
        process => process,
    });
    for process in children {
        let mut status = -1;
        // SAFETY: `status` can be written.
        assert_eq!((unsafe { libc::waitpid(process, &mut status, 0) }, status), (process, 0));
    }
    let keys = session.find(&[PRIVATE]);
    assert_eq!((keys.len(), keys[0]), (4, first));
}
