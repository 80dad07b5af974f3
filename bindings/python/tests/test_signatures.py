"""The oracles are the RFCs' values and the `openssl` command."""

import hashlib
import subprocess
from pathlib import Path

import pytest

import ecc19
from programs import N

ROOT = bytes(range(32))
# RFC 6979, section A.2.5: SHA-256 of "sample".
SECRET = bytes.fromhex("c9afa9d845ba75166b5c215767b1d6934e50c3db36e89b127b8a622b120f6721")
SIGNATURE = bytes.fromhex(
    "efd48b2aacb6a8fd1140dd9cd45e81d69d2c877b56aaf991c34d0ea84eaf3716"
    "f7cb1c942d657c41d436c7a1b6e29f65f3e900dbb9aff4064dc4ab2f843acda8"
)
KEY = ecc19.PrivateKey("P-256", SECRET)


@pytest.fixture
def openssl(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("message").write_bytes(b"hello")
    return lambda line: subprocess.check_output(["openssl", *line.split()])


@pytest.mark.parametrize("kind", ["interp", "jit", "rtl"])
def test_rfc_6979(kind):
    with ecc19.Engine(kind) as engine:
        assert engine.sign(KEY, b"sample", verify_after=False) == SIGNATURE


def test_rfc_8032(engine):
    secret = bytes.fromhex("4ccd089b28ff96da9db6c346ec114e0f5b8a319f35aba624da8cf6ed4fb8a6fb")
    key = ecc19.PrivateKey("Ed25519", secret)
    public, signature = engine.public_key(key), engine.sign(key, b"\x72")
    assert public.to_bytes().hex() == (
        "3d4017c3e843895a92b70aa74d1b7ebc9c982ccf2ec4968cc0cd55f12af4660c"
    )
    assert signature.hex() == (
        "92a009a9f0d4cab8720e820b5f642540a2b27b5416503f8fb3762223ebdb69da"
        "085ac1e43e15996e458f3613d0f11d8c387b2eaeb4302aeeb00d291612bb0c00"
    )
    assert engine.verify(public, b"\x72", signature) is True
    assert engine.verify(public, b"\x73", signature) is False


def test_options_and_malformed_signatures(engine):
    public, digest = engine.public_key(KEY), hashlib.sha256(b"sample").digest()
    assert engine.sign(KEY, digest, prehashed=True) == SIGNATURE
    assert engine.verify(public, digest, SIGNATURE, prehashed=True)
    low = SIGNATURE[:32] + (N - int.from_bytes(SIGNATURE[32:])).to_bytes(32)
    assert engine.verify(public, b"sample", low, low_s=True)
    assert not engine.verify(public, b"sample", SIGNATURE, low_s=True)
    der = engine.sign(KEY, b"sample", der=True)
    for bad in [b"", bytes(64), b"\xff" * 64, SIGNATURE[1:], der]:
        assert not engine.verify(public, b"sample", bad)
    for bad in [b"", SIGNATURE, der + b"\0", der.hex().encode()]:
        assert not engine.verify(public, b"sample", bad, der=True)
    assert not engine.verify(ecc19.PublicKey("P-256", b"\4" + bytes(64)), b"sample", SIGNATURE)


def test_a_scheme_is_chosen_by_name(engine):
    key = ecc19.PrivateKey.generate("secp256k1")
    public = ecc19.PublicKey("secp256k1", b"\2" + engine.public_key(key).to_bytes()[1:33])
    signature = engine.sign(key, b"hello", scheme="bip340")
    assert engine.verify(public, b"hello", signature, scheme="bip340")
    assert not engine.verify(public, b"hello", signature)


def test_a_signature_is_valid_in_its_context_alone(engine):
    key = ecc19.PrivateKey.generate("Ed448")
    public, signature = engine.public_key(key), engine.sign(key, b"hello", context=b"foo")
    for context in [b"foo", b"bar", None]:
        assert engine.verify(public, b"hello", signature, context=context) == (context == b"foo")


def test_a_key_is_recovered(engine):
    signature = engine.sign(KEY, b"sample", scheme="recoverable")
    assert signature[:-1] == SIGNATURE
    assert engine.recover("P-256", b"sample", signature) == engine.public_key(KEY)
    assert engine.recover("P-256", b"other", signature) != engine.public_key(KEY)
    with pytest.raises(ValueError, match="recovery id"):
        engine.recover("P-256", b"sample", SIGNATURE + b"\x04")


@pytest.mark.parametrize(("curve", "hash"), [("secp256k1", "sha512"), ("P-384", "sha256")])
def test_openssl_both_ways(engine, openssl, curve, hash):
    openssl(f"genpkey -algorithm EC -pkeyopt group:{curve} -aes128 -pass pass:word -out key.pem")
    key = ecc19.read_key("key.pem", password=b"word")
    Path("public.pem").write_text(engine.public_key(key).to_pem())
    Path("ours").write_bytes(engine.sign(key, b"hello", hash=hash, der=True))
    assert openssl(f"dgst -{hash} -verify public.pem -signature ours message") == b"Verified OK\n"
    theirs = openssl(f"dgst -{hash} -sign key.pem -passin pass:word message")
    assert engine.verify(ecc19.read_public_key("public.pem"), b"hello", theirs, hash=hash, der=True)
    for password in [None, b"wrong"]:
        with pytest.raises(ecc19.Error, match=r"password|encrypted"):
            ecc19.read_key("key.pem", password=password)


@pytest.mark.parametrize("curve", [curve for curve in ecc19.CURVES if not curve.startswith("Ed")])
def test_agreement_with_openssl(engine, openssl, curve):
    algorithm = curve if curve.startswith("X") else f"EC -pkeyopt group:{curve}"
    openssl(f"genpkey -algorithm {algorithm} -out theirs.pem")
    openssl("pkey -in theirs.pem -pubout -out peer.pem")
    key = ecc19.PrivateKey.generate(curve)
    Path("ours.pem").write_text(engine.public_key(key).to_pem())
    expected = openssl("pkeyutl -derive -inkey theirs.pem -peerkey ours.pem")
    assert engine.agree(key, ecc19.read_public_key("peer.pem")) == expected


def test_a_vault_signs_with_sealed_keys_of_its_own(engine, openssl):
    vault = ecc19.Engine(root_secret=ROOT)
    Path("sealed.pem").write_text(vault.generate_sealed("P-256").to_pem())
    key = ecc19.read_key("sealed.pem")
    public, signature = vault.public_key(key), vault.sign(key, b"hello", der=True)
    Path("public.pem").write_text(public.to_pem())
    Path("ours").write_bytes(signature)
    assert openssl("dgst -sha256 -verify public.pem -signature ours message") == b"Verified OK\n"
    assert vault.verify(public, b"hello", signature, der=True)
    assert vault.public_key(vault.seal(KEY)) == engine.public_key(KEY) != public
    assert vault.agree(key, engine.public_key(KEY)) == engine.agree(KEY, public)

    own = ecc19.assemble('.curve P-256, 256\n.include "vault.e19"')
    x = vault.run(own, "public_key", key=key).outputs["result_x"]
    assert x.to_bytes(32) == public.to_bytes()[1:33]

    for signer, wrong, cause in [
        (ecc19.Engine(root_secret=ROOT[::-1]), key, "another device"),
        (ecc19.Engine(core="vault"), key, "no root secret"),
        (engine, key, "needs core `vault`"),
        (vault, KEY, "only sealed keys"),
    ]:
        with pytest.raises(ecc19.Error, match=cause):
            signer.sign(wrong, b"hello")


@pytest.mark.parametrize(
    ("curve", "options", "cause"),
    [
        ("P-256", {"scheme": "rsa"}, "ecdsa"),
        ("P-256", {"scheme": "bip340"}, "secp256k1"),
        ("P-256", {"hash": "md5"}, "SHA-256"),
        ("P-256", {"prehashed": True}, "not 5"),
        ("Ed25519", {"der": True}, "DER"),
        ("Ed25519", {"hash": "sha256"}, "hashes the message itself"),
        ("X25519", {}, "X25519"),
        ("P-256", {"context": b""}, "no context"),
    ],
)
def test_options_that_do_not_suit_are_refused(engine, curve, options, cause):
    with pytest.raises(ValueError, match=cause):
        engine.sign(ecc19.PrivateKey.generate(curve), b"hello", **options)


def test_a_public_key_is_one_member_of_a_set_in_either_encoding(engine):
    full = engine.public_key(KEY)
    point = full.to_bytes()
    short = ecc19.PublicKey("P-256", bytes([2 + point[-1] % 2]) + point[1:33])
    assert len({full, short, engine.public_key(ecc19.PrivateKey.generate("P-256"))}) == 2


def test_bad_keys_are_refused_and_no_secret_is_shown(engine):
    idle = ecc19.assemble(".curve secp256k1\n.entry idle\nHALT")
    assert (repr(KEY), KEY.secret_bytes()) == ("<ecc19.PrivateKey on P-256>", SECRET)
    for attempt, error in [
        (lambda: ecc19.PrivateKey("P-256", SECRET + b"\0"), ValueError),
        (lambda: ecc19.PrivateKey("Ed25519", SECRET[:31]), ValueError),
        (lambda: ecc19.PrivateKey(SECRET.hex(), SECRET), ValueError),
        (lambda: ecc19.PrivateKey("P-256", SECRET.hex()), TypeError),
        (lambda: ecc19.PublicKey("P-256", SECRET), ValueError),
        (lambda: engine.sign(SECRET.hex(), b""), TypeError),
        (lambda: engine.sign(KEY, b"", hash=SECRET.hex()), ValueError),
        (lambda: engine.run(idle, SECRET.hex()), ValueError),
        (lambda: engine.run(idle, inputs={SECRET.hex(): 1}), ValueError),
        (lambda: ecc19.read_key(SECRET.hex()), ecc19.Error),
        (lambda: engine.agree(KEY, ecc19.PublicKey("X25519", SECRET)), ValueError),
        (lambda: engine.agree(KEY, ecc19.PublicKey("P-256", b"\4" + SECRET * 2)), ecc19.Error),
    ]:
        with pytest.raises(error) as raised:
            attempt()
        assert SECRET.hex()[:8] not in repr(raised.value)
