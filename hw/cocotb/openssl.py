"""The oracle for signatures on secp256k1."""

import subprocess
import tempfile
from pathlib import Path

SEQUENCE, INTEGER, OCTET_STRING, OID, PARAMETERS = 0x30, 0x02, 0x04, 0x06, 0xA0
SECP256K1 = bytes.fromhex("2b8104000a")


def der(tag: int, *parts: bytes) -> bytes:
    """An element of fewer than 128 bytes."""
    contents = b"".join(parts)
    return bytes([tag, len(contents)]) + contents


def integer(value: int) -> bytes:
    return der(INTEGER, value.to_bytes(value.bit_length() // 8 + 1, "big"))


def verifies(private_key: int, message: bytes, r: int, s: int) -> bool:
    """Whether (r, s) signs the message's SHA-256. OpenSSL derives the public key itself."""
    scalar = der(OCTET_STRING, private_key.to_bytes(32, "big"))
    key = der(SEQUENCE, integer(1), scalar, der(PARAMETERS, der(OID, SECP256K1)))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "key").write_bytes(key)
        Path(folder, "signature").write_bytes(der(SEQUENCE, integer(r), integer(s)))
        files = ["-keyform", "DER", "-prverify", "key", "-signature", "signature"]
        result = subprocess.run(
            ["openssl", "dgst", "-sha256", *files], input=message, cwd=folder, capture_output=True
        )
    assert result.stdout.startswith(b"Verifi"), result.stderr.decode()
    return result.returncode == 0
