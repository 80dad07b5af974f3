//! What a template asks for is honoured, refused, or reported as it is.

use cryptoki_sys::*;

use crate::{caller::*, sandbox::Module};

#[test]
fn a_template_that_cannot_be_honoured_makes_no_key() {
    let (module, session) = Module::start();
    for (attribute, code) in [
        ((CKA_SENSITIVE, NO), CKR_ATTRIBUTE_VALUE_INVALID),
        ((CKA_EXTRACTABLE, YES), CKR_ATTRIBUTE_VALUE_INVALID),
        ((CKA_ALWAYS_AUTHENTICATE, YES), CKR_ATTRIBUTE_VALUE_INVALID),
        ((CKA_END_DATE, b"20300101"), CKR_ATTRIBUTE_VALUE_INVALID),
        ((CKA_SIGN, &[0; 4]), CKR_ATTRIBUTE_VALUE_INVALID),
        ((CKA_LABEL, &[b'x'; 1025]), CKR_ATTRIBUTE_VALUE_INVALID),
        ((CKA_VALUE, &[1; 32]), CKR_ATTRIBUTE_READ_ONLY),
        ((CKA_ALLOWED_MECHANISMS, &CKM_ECDSA.to_ne_bytes()), CKR_ATTRIBUTE_TYPE_INVALID),
        ((CKA_KEY_TYPE, &CKK_RSA.to_ne_bytes()), CKR_TEMPLATE_INCONSISTENT),
        ((CKA_EC_PARAMS, K256.1), CKR_TEMPLATE_INCONSISTENT),
        ((CKA_TOKEN, NO), CKR_TEMPLATE_INCONSISTENT),
    ] {
        assert_eq!(session.generate(P256, &[], &[STORED, attribute]), Err(code), "{attribute:?}");
    }
    for (parameters, code) in [
        (ED25519.1, CKR_TEMPLATE_INCONSISTENT),
        (b"\x13\x05P-384", CKR_CURVE_NOT_SUPPORTED),
        (b"\x06\x05\x2b\x81\x04\x00\x06", CKR_CURVE_NOT_SUPPORTED),
        (b"\x06\x08\x2a", CKR_DOMAIN_PARAMS_INVALID),
    ] {
        assert_eq!(session.generate((P256.0, parameters), &[], &[STORED]), Err(code));
    }
    let ed448 = (ED25519.0, &b"\x06\x03\x2b\x65\x71"[..]);
    assert_eq!(session.generate(ed448, &[], &[STORED]), Err(CKR_CURVE_NOT_SUPPORTED));
    assert_eq!(session.generate(P256, &[STORED], &[]), Err(CKR_TEMPLATE_INCONSISTENT));
    assert_eq!(Session::open(0).generate(P256, &[], &[STORED]), Err(CKR_SESSION_READ_ONLY));
    assert!(module.key_files().is_empty() && session.find(&[]).is_empty());
}

#[test]
fn restrictions_are_enforced_after_a_restart() {
    let (module, session) = Module::start();
    let make = |label, public, private| {
        session.generate(P256, &[STORED, public], &[STORED, (CKA_LABEL, label), private]).unwrap()
    };
    let point = session.point(make(b"signs", (CKA_VERIFY, NO), (CKA_SIGN, YES)).0);
    make(b"derives", (CKA_VERIFY, YES), (CKA_SIGN, NO));
    make(b"stays", (CKA_VERIFY, YES), (CKA_DESTROYABLE, NO));

    let session = module.restart();
    let pair = |label: &[u8]| session.find(&[(CKA_LABEL, label)]);
    let (signs, derives, denied) =
        (pair(b"signs"), pair(b"derives"), CKR_KEY_FUNCTION_NOT_PERMITTED);
    let signature = session.sign(CKM_ECDSA, signs[1], &[1; 32]).unwrap();
    assert_eq!(session.verify(CKM_ECDSA, signs[0], &[1; 32], &signature), denied);
    assert_eq!(session.derive(signs[1], &point, &[]), Err(denied));
    assert_eq!(session.sign(CKM_ECDSA, derives[1], &[1; 32]), Err(denied));
    session.derive(derives[1], &point, &[]).unwrap();
    assert_eq!(session.destroy(pair(b"stays")[1]), CKR_ACTION_PROHIBITED);
    assert_eq!(Session::open(0).destroy(signs[1]), CKR_SESSION_READ_ONLY);
}

#[test]
fn a_key_does_not_claim_what_it_cannot_do() {
    let (_module, session) = Module::start();
    let wishes = [CKA_SIGN, CKA_DECRYPT, CKA_UNWRAP, CKA_PRIVATE, CKA_MODIFIABLE];
    let template = [&wishes.map(|kind| (kind, YES))[..], &[(CKA_DERIVE, YES)]].concat();
    let (_, private) = session.generate(X25519, &[], &template).unwrap();
    for kind in wishes {
        assert_eq!(session.get(private, kind).unwrap(), NO, "{kind:#x}");
    }
    for kind in [CKA_DERIVE, CKA_SENSITIVE, CKA_NEVER_EXTRACTABLE, CKA_LOCAL] {
        assert_eq!(session.get(private, kind).unwrap(), YES, "{kind:#x}");
    }
}
