//! Files that are mistaken for keys, or are keys of another kind: what each is, and what converts
//! it. The messages are constants, so none can repeat a part of the file.

use der::{
    Decode, Tag, Tagged,
    asn1::{AnyRef, ObjectIdentifier},
};

use super::{certificate, pem::Block};

const RSA: &str = "it is an RSA key, not one on an elliptic curve";
const DSA: &str = "it is a DSA key, not one on an elliptic curve";
const LEGACY: &str = "it is encrypted in OpenSSL's legacy way (`Proc-Type: 4,ENCRYPTED`): \
    `openssl pkcs8 -topk8 -in FILE -out key.pem` converts it";
const SSH_PRIVATE: &str = "it is an OpenSSH private key: if it is for ECDSA, \
    `ssh-keygen -p -m PKCS8 -f COPY` converts a copy in place";
const SSH_PUBLIC: &str = "it is an OpenSSH public key: if it is for ECDSA, \
    `ssh-keygen -e -m PKCS8 -f FILE` converts it";
const PKCS12: &str = "it is a PKCS#12 bundle: `openssl pkcs12 -in FILE -out key.pem` converts it";
const PKCS7: &str = "it is a PKCS#7 bundle: `openssl pkcs7 -print_certs -in FILE` prints its \
    certificates, with `-inform DER` if it is binary";
const REQUEST: &str = "it is a certificate request: `openssl req -in FILE -pubkey -noout` prints \
    its key, with `-inform DER` if it is binary";
const TRUSTED: &str = "it is a certificate with OpenSSL's trust settings: \
    `openssl x509 -in FILE -out cert.pem` converts it";
const REVOCATIONS: &str = "it is a certificate revocation list, which has no key";
const PARAMETERS: &str = "it holds a curve's EC PARAMETERS, but no key: `ecc19 keygen` makes one";
const SIGNATURE: &str = "it is an ECDSA signature, not a key";

pub fn algorithm(oid: ObjectIdentifier) -> Option<&'static str> {
    Some(match oid.to_string().as_str() {
        "1.2.840.113549.1.1.1" | "1.2.840.113549.1.1.10" => RSA,
        "1.2.840.10040.4.1" => DSA,
        "1.3.101.111" => "it is an X448 key, and that curve (1.3.101.111) is not supported",
        "1.3.101.113" => "it is an Ed448 key, and that curve (1.3.101.113) is not supported",
        _ => return None,
    })
}

pub fn in_pem(block: &Block<'_>) -> Option<&'static str> {
    Some(match block.label {
        "RSA PRIVATE KEY" | "RSA PUBLIC KEY" => RSA,
        "DSA PRIVATE KEY" => DSA,
        "OPENSSH PRIVATE KEY" => SSH_PRIVATE,
        "PKCS7" | "CMS" => PKCS7,
        "CERTIFICATE REQUEST" | "NEW CERTIFICATE REQUEST" => REQUEST,
        "TRUSTED CERTIFICATE" => TRUSTED,
        "X509 CRL" => REVOCATIONS,
        "EC PARAMETERS" => PARAMETERS,
        label if label.starts_with("PGP ") => "it is in OpenPGP's format, which is not supported",
        _ if block.body.contains("Proc-Type:") => LEGACY,
        _ => return None,
    })
}

/// Goes by the types of the outermost fields. A certificate must have been ruled out.
pub fn in_der(der: &[u8]) -> Option<&'static str> {
    use Tag::{Integer, OctetString, Sequence};

    if let Some(signed) = certificate::signed_fields(der) {
        let is_request =
            matches!(signed[..], [_, _, _, attributes] if attributes.tag().is_context_specific());
        return Some(if is_request { REQUEST } else { REVOCATIONS });
    }
    let fields = Vec::<AnyRef<'_>>::from_der(der).ok()?;
    Some(match fields.iter().map(Tagged::tag).collect::<Vec<_>>()[..] {
        // An RSA public key is two numbers too, but its first has 1024 bits or more.
        [Integer, Integer] if fields[0].value().len() < 128 => SIGNATURE,
        [Integer, Integer, Integer, Integer, Integer, Integer] => DSA,
        [Integer, Integer, ..] => RSA,
        [Integer, Sequence] | [Integer, Sequence, Sequence] => PKCS12,
        [Integer, Sequence, Sequence, OctetString, ..] => PARAMETERS,
        [Tag::ObjectIdentifier, content] if content.is_context_specific() => PKCS7,
        _ => return None,
    })
}

/// For a file in none of the forms that are read.
pub fn other(bytes: &[u8], text: &str) -> &'static str {
    let has = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
    if has(&["PuTTY-User-Key-File"]) {
        "it is a PuTTY key, which is not supported"
    } else if has(&["ecdsa-sha2-", "ssh-ed25519", "ssh-rsa", "BEGIN SSH2 PUBLIC KEY"]) {
        SSH_PUBLIC
    } else if has(&["\"kty\""]) {
        "it is a JSON Web Key, which is not supported"
    } else if has(&["-----END "]) {
        "its PEM block is cut short: the BEGIN line is missing"
    } else if <ObjectIdentifier>::from_der(bytes).is_ok() {
        PARAMETERS
    } else if text.chars().all(|character| character == '\n' || !character.is_control()) {
        "the file is text, but neither PEM nor hex"
    } else if bytes.first() == Some(&0x30) {
        "it begins like DER, but is damaged, cut short or followed by other bytes"
    } else {
        "the file is neither text nor DER: if it is a key's raw bytes, `xxd -p FILE` makes hex of \
         them, and if it is a signature, it belongs after `--sig`"
    }
}
