//! The folder of keys.

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use cryptoki_sys::*;
use ecc19_emulator::{Entropy, Interpreter, Wiring};
use ecc19_firmware::{Hash, scheme::PrivateKey, vault::Vault};
use ecc19_isa::Core;
use ecc19_keys::{MAX_BYTES, OwnKey, Reader};

use crate::{
    caller::*,
    operations::assert_p256_signed,
    sandbox::{Module, ROOT},
};

/// What `ecc19 import --sealed` writes on the device with this root secret.
fn imported(root: &str) -> String {
    let wiring = Wiring { root: root.parse().unwrap(), entropy: Entropy::system() };
    let engine = &mut Interpreter::wired(Core::named("vault").unwrap(), wiring);
    let curve = ecc19_curves::Curve::builtin("P-256").unwrap();
    let (vault, key) = (Vault::new(curve).unwrap(), PrivateKey::new(curve, &[7; 32]).unwrap());
    vault.attach(engine).unwrap();
    ecc19_keys::sealed_pem(&vault.import(engine, &key, &[1; 32]).unwrap().value).unwrap()
}

#[test]
fn any_label_and_id_persist_in_a_private_file_that_the_command_reads() {
    let (module, session) = Module::start();
    let label = b"../x\n-----BEGIN PRIVATE KEY-----\nProc-Type: %41 \xff\npkcs11 private sign: no";
    let names = [STORED, (CKA_LABEL, label), (CKA_ID, b"\0\n")];
    let point = session.point(session.generate(P256, &[STORED], &names).unwrap().0);

    let [file] = module.key_files().try_into().unwrap();
    let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!((mode(&module.path("keys")), mode(&file)), (0o700, 0o600));
    let read = Reader::default().own(fs::read_to_string(file).unwrap().as_bytes());
    assert!(matches!(read, Ok(OwnKey::Sealed(key)) if key.public_key().as_bytes() == point));

    let session = module.restart();
    let [_, private] = session.find(&names).try_into().unwrap();
    assert_p256_signed(&point, &[1; 32], &session.sign(CKM_ECDSA, private, &[1; 32]).unwrap());
}

#[test]
fn a_dropped_key_is_found_among_files_that_are_none() {
    let (module, session) = Module::start();
    assert!(session.find(&[]).is_empty());
    let key = imported(ROOT);
    fs::create_dir_all(module.path("keys/folder")).unwrap();
    module.write("keys/a-cut", &key[..key.len() / 2]);
    module.write("keys/b-long", key.clone() + &"\n".repeat(MAX_BYTES));
    module.write("keys/c-note", format!("pkcs11 private sign: never\n{key}"));
    module.write("keys/d-bytes", [0xff; 100]);
    module.write("keys/.hidden", &key);
    module.write("keys/mine.sealed", &key);

    let [public, private] = session.find(&[]).try_into().unwrap();
    assert_eq!(session.find(&[(CKA_LABEL, b"mine")]), [public, private]);
    let point = session.point(public);
    assert_eq!(session.get(private, CKA_ID).unwrap(), Hash::Sha256.digest(&point)[..20]);
    for kind in [CKA_LOCAL, CKA_ALWAYS_SENSITIVE, CKA_NEVER_EXTRACTABLE] {
        assert_eq!(session.get(private, kind).unwrap(), NO);
    }
    assert_p256_signed(&point, &[1; 32], &session.sign(CKM_ECDSA, private, &[1; 32]).unwrap());

    // A handle must neither use nor delete a file that has taken its own file's name.
    module.write("keys/mine.sealed", imported(&ROOT.replace('7', "8")));
    assert_eq!(session.sign(CKM_ECDSA, private, &[1; 32]), Err(CKR_KEY_HANDLE_INVALID));
    assert_eq!(session.destroy(private), CKR_OBJECT_HANDLE_INVALID);
    let [foreign] = session.find(&[PRIVATE]).try_into().unwrap();
    assert_eq!(session.sign(CKM_ECDSA, foreign, &[1; 32]), Err(CKR_FUNCTION_FAILED));
}

#[test]
fn a_restriction_holds_however_an_editor_saved_its_file() {
    let text = format!("pkcs11 private sign: no\n{}", imported(ROOT));
    let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [wide, text.replace('\n', "\r").into_bytes(), text.replace('\n', "\r\n").into()] {
        let (module, session) = Module::start();
        fs::create_dir_all(module.path("keys")).unwrap();
        module.write("keys/key", file);
        let [private] = session.find(&[PRIVATE]).try_into().unwrap();
        assert_eq!(session.get(private, CKA_SIGN).unwrap(), NO);
    }
}

#[test]
fn a_link_and_a_file_with_other_blocks_are_not_deleted() {
    let (module, session) = Module::start();
    let other = "-----BEGIN X509 CRL-----\nAAAA\n-----END X509 CRL-----\n";
    fs::create_dir_all(module.path("keys")).unwrap();
    module.write("keys/both", imported(ROOT) + other);
    module.write("elsewhere", imported(ROOT));
    std::os::unix::fs::symlink(module.path("elsewhere"), module.path("keys/link")).unwrap();
    let keys: [_; 2] = session.find(&[PRIVATE]).try_into().unwrap();
    assert_eq!(keys.map(|key| session.destroy(key)), [CKR_ACTION_PROHIBITED; 2]);
    assert_eq!(module.key_files().len(), 2);
}

#[test]
fn only_the_private_key_takes_its_file_with_it() {
    let (module, session) = Module::start();
    let (public, private) = session.pair(X25519, &[STORED]);
    assert_eq!(session.destroy(public), CKR_OK);
    assert_eq!(session.find(&[]), [private]);

    let session = module.restart();
    let [public, private] = session.find(&[]).try_into().unwrap();
    assert_eq!([session.destroy(private), session.destroy(public)], [CKR_OK; 2]);
    assert_eq!(session.destroy(private), CKR_OBJECT_HANDLE_INVALID);
    assert!(module.key_files().is_empty() && session.find(&[]).is_empty());
}

#[test]
fn session_objects_are_not_stored() {
    let (module, session) = Module::start();
    session.pair(X25519, &[]);
    assert!(module.key_files().is_empty());
    let (_, stored) = session.generate(X25519, &[], &[STORED]).unwrap();
    assert_eq!(session.find(&[]).len(), 4);
    assert_eq!(call!(C_CloseSession(session.0)), CKR_OK);
    assert_eq!(Session::open(0).find(&[]), [stored]);
    assert_eq!(module.restart().find(&[]).len(), 1);
}

#[test]
fn keys_are_listed_without_a_device() {
    let (module, session) = Module::start();
    session.pair(ED25519, &[STORED]);
    module.set("ECC19_ROOT_SECRET", "");
    let session = module.restart();
    let [private] = session.find(&[PRIVATE]).try_into().unwrap();
    assert_eq!(session.sign(CKM_EDDSA, private, b""), Err(CKR_DEVICE_ERROR));
}
