//! Signatures and shared secrets, judged by RustCrypto and dalek.

use cryptoki_sys::*;
use ecc19_firmware::Hash;
use p256::{ecdsa::signature::hazmat::PrehashVerifier, elliptic_curve::sec1::ToSec1Point};

use crate::{caller::*, sandbox::Module};

const MESSAGE: &[u8] = b"a message in more than one part";

#[track_caller]
pub fn assert_p256_signed(point: &[u8], digest: &[u8], signature: &[u8]) {
    let key = p256::ecdsa::VerifyingKey::from_sec1_bytes(point).unwrap();
    key.verify_prehash(digest, &p256::ecdsa::Signature::from_slice(signature).unwrap()).unwrap();
}

/// Signs and verifies [`MESSAGE`] in parts.
fn in_parts(
    session: Session,
    how: CK_MECHANISM_TYPE,
    (public, private): (Handle, Handle),
) -> Vec<u8> {
    assert_eq!(call!(C_SignInit(session.0, &mut plain(how), private)), CKR_OK);
    assert_eq!(call!(C_VerifyInit(session.0, &mut plain(how), public)), CKR_OK);
    for part in MESSAGE.chunks(7) {
        assert_eq!(call!(C_SignUpdate(session.0, start(part), count(part))), CKR_OK);
        assert_eq!(call!(C_VerifyUpdate(session.0, start(part), count(part))), CKR_OK);
    }
    let mut signature = vec![0; 64];
    assert_eq!(call!(C_SignFinal(session.0, signature.as_mut_ptr(), &mut 64)), CKR_OK);
    assert_eq!(call!(C_VerifyFinal(session.0, start(&signature), 64)), CKR_OK);
    signature
}

#[test]
fn ecdsa_signs_with_each_hash() {
    let (_module, session) = Module::start();
    let pair @ (public, private) = session.pair(P256, &[]);
    let point = session.point(public);
    for (how, hash) in [
        (CKM_ECDSA_SHA224, Hash::Sha224),
        (CKM_ECDSA_SHA256, Hash::Sha256),
        (CKM_ECDSA_SHA384, Hash::Sha384),
        (CKM_ECDSA_SHA512, Hash::Sha512),
    ] {
        let digest = hash.digest(MESSAGE);
        assert_p256_signed(&point, &digest, &in_parts(session, how, pair));
        let signature = session.sign(CKM_ECDSA, private, &digest).unwrap();
        assert_p256_signed(&point, &digest, &signature);
        assert_eq!(session.verify(how, public, MESSAGE, &signature), CKR_OK);
        assert_eq!(session.verify(how, public, b"another", &signature), CKR_SIGNATURE_INVALID);
    }
    let verify = |signature| session.verify(CKM_ECDSA_SHA256, public, MESSAGE, signature);
    assert_eq!(verify(&[0; 64]), CKR_SIGNATURE_INVALID);
    assert_eq!(verify(&[1; 63]), CKR_SIGNATURE_LEN_RANGE);
    assert_eq!(session.sign(CKM_ECDSA, private, MESSAGE), Err(CKR_DATA_LEN_RANGE));

    let (public, private) = session.pair(K256, &[]);
    let signature = session.sign(CKM_ECDSA_SHA256, private, MESSAGE).unwrap();
    let key = k256::ecdsa::VerifyingKey::from_sec1_bytes(&session.point(public)).unwrap();
    let signature = k256::ecdsa::Signature::from_slice(&signature).unwrap();
    key.verify_prehash(&Hash::Sha256.digest(MESSAGE), &signature).unwrap();
}

#[test]
fn eddsa_signs_whole_messages_and_nothing_else() {
    let (_module, session) = Module::start();
    let pair @ (public, private) = session.pair(ED25519, &[]);
    let key = ed25519_dalek::VerifyingKey::try_from(&*session.point(public)).unwrap();
    let empty = session.sign(CKM_EDDSA, private, b"").unwrap();
    for (message, signature) in [(MESSAGE, &in_parts(session, CKM_EDDSA, pair)), (b"", &empty)] {
        key.verify_strict(message, &signature[..].try_into().unwrap()).unwrap();
    }
    assert_eq!(session.verify(CKM_EDDSA, public, MESSAGE, &empty), CKR_SIGNATURE_INVALID);
    assert_eq!(session.sign(CKM_ECDSA, private, &[1; 32]), Err(CKR_KEY_TYPE_INCONSISTENT));

    let pure = CK_EDDSA_PARAMS::default();
    let context = CK_EDDSA_PARAMS { ulContextDataLen: 1, pContextData: start(b"c"), ..pure };
    for (mut parameter, code) in [
        (CK_EDDSA_PARAMS { phFlag: CK_TRUE, ..pure }, CKR_MECHANISM_PARAM_INVALID),
        (context, CKR_MECHANISM_PARAM_INVALID),
        (pure, CKR_OK),
    ] {
        let mut how = with_parameter(CKM_EDDSA, &mut parameter);
        assert_eq!(call!(C_SignInit(session.0, &mut how, private)), code);
    }
}

#[test]
fn ecdh_takes_a_point_in_any_form_and_refuses_one_off_the_curve() {
    let (_module, session) = Module::start();
    let (public, private) = session.pair(P256, &[]);
    let theirs = p256::SecretKey::from_slice(&[7; 32]).unwrap();
    let ours = p256::PublicKey::from_sec1_bytes(&session.point(public)).unwrap();
    let expected = p256::ecdh::diffie_hellman(theirs.to_nonzero_scalar(), ours.as_affine());
    let expected = expected.raw_secret_bytes().to_vec();

    let [mut peer, compressed] =
        [false, true].map(|it| theirs.public_key().to_sec1_point(it).as_bytes().to_vec());
    for form in [&peer, &[&[4, 65], &peer[..]].concat(), &compressed] {
        let secret = session.derive(private, form, &[]).unwrap();
        assert_eq!(session.get(secret, CKA_VALUE).unwrap(), expected);
    }
    let (aes, sixteen) = (CKK_AES.to_ne_bytes(), CK_ULONG::to_ne_bytes(16));
    let short = session.derive(private, &peer, &[(CKA_KEY_TYPE, &aes), (CKA_VALUE_LEN, &sixteen)]);
    assert_eq!(session.get(short.unwrap(), CKA_VALUE).unwrap(), expected[16..]);

    peer[64] ^= 1;
    for bad in [&peer[..], &peer[..64], &[]] {
        assert_eq!(session.derive(private, bad, &[]), Err(CKR_MECHANISM_PARAM_INVALID));
    }
}

#[test]
fn x25519_gives_a_secret_that_obeys_its_template_and_ends_with_its_session() {
    let (_module, session) = Module::start();
    let (public, private) = session.pair(X25519, &[]);
    let peer = x25519_dalek::x25519([7; 32], x25519_dalek::X25519_BASEPOINT_BYTES);
    let expected = x25519_dalek::x25519([7; 32], session.point(public).try_into().unwrap());

    let other = Session::open(0);
    let secret = other.derive(private, &peer, &[]).unwrap();
    for hiding in [(CKA_SENSITIVE, YES), (CKA_EXTRACTABLE, NO)] {
        let hidden = other.derive(private, &peer, &[hiding]).unwrap();
        assert_eq!(session.get(hidden, CKA_VALUE), Err(CKR_ATTRIBUTE_SENSITIVE));
    }
    assert_eq!(session.find(&[(CKA_VALUE, &expected)]), [secret]);
    assert_eq!(call!(C_CloseSession(other.0)), CKR_OK);
    assert_eq!(session.get(secret, CKA_VALUE), Err(CKR_OBJECT_HANDLE_INVALID));

    assert_eq!(session.derive(private, &[0; 32], &[]), Err(CKR_MECHANISM_PARAM_INVALID));
    assert_eq!(session.derive(private, &peer, &[STORED]), Err(CKR_ATTRIBUTE_VALUE_INVALID));
    for length in [0, 33, CK_ULONG::MAX] {
        let refused = session.derive(private, &peer, &[(CKA_VALUE_LEN, &length.to_ne_bytes())]);
        assert_eq!(refused, Err(CKR_TEMPLATE_INCONSISTENT));
    }
}
