//! Files that are mistaken for keys, or are keys of another kind: what each is, and what converts
//! it. The messages are constants, so none can repeat a part of the file.

use der::{
    Decode, Tag, Tagged,
    asn1::{AnyRef, ObjectIdentifier},
};
use x509_parser::prelude::{FromDer, X509CertificationRequest};

use crate::{
    error::{Result, require},
    text,
};

pub const RSA: &str = "it is an RSA key, not one on an elliptic curve";
pub const DSA: &str = "it is a DSA key, not one on an elliptic curve";
const LEGACY: &str = "it is encrypted in OpenSSL's legacy way (`Proc-Type: 4,ENCRYPTED`): \
    `openssl pkcs8 -topk8 -in FILE -out key.pem` converts it";
const SSH2: &str =
    "it is a public key in the format of RFC 4716: `ssh-keygen -i -f FILE` converts it";
const PKCS12: &str = "it is a PKCS#12 bundle: `openssl pkcs12 -in FILE -out key.pem` converts it";
const PKCS7: &str = "it is a PKCS#7 bundle: `openssl pkcs7 -print_certs -in FILE` prints its \
    certificates, with `-inform DER` if it is binary";
const REQUEST: &str = "it is a certificate request: `openssl req -in FILE -pubkey -noout` prints \
    its key, with `-inform DER` if it is binary";
const TRUSTED: &str = "it is a certificate with OpenSSL's trust settings: \
    `openssl x509 -in FILE -out cert.pem` converts it";
const REVOCATIONS: &str = "it is a certificate revocation list, which has no key";
const PARAMETERS: &str = "it holds a curve's EC PARAMETERS, but no key";
const SIGNATURE: &str = "it is an ECDSA signature, not a key";

pub fn algorithm(oid: ObjectIdentifier) -> Option<&'static str> {
    Some(match oid.to_string().as_str() {
        "1.2.840.113549.1.1.1" | "1.2.840.113549.1.1.10" => RSA,
        "1.2.840.10040.4.1" => DSA,
        _ => return None,
    })
}

/// Refuses armour that resembles PEM, but has headers.
pub fn in_armour(text: &str) -> Result<()> {
    require(!text.contains("Proc-Type:"), LEGACY)?;
    require(
        !text.contains("-----BEGIN PGP "),
        "it is in OpenPGP's format, which is not supported",
    )?;
    require(!text.contains("PuTTY-User-Key-File"), "it is a PuTTY key, which is not supported")?;
    require(!text.contains("BEGIN SSH2 PUBLIC KEY"), SSH2)
}

/// Goes by a PEM block's label.
pub fn label(label: &str) -> Option<&'static str> {
    Some(match label {
        "RSA PRIVATE KEY" | "RSA PUBLIC KEY" => RSA,
        "DSA PRIVATE KEY" => DSA,
        "PKCS7" | "CMS" => PKCS7,
        "CERTIFICATE REQUEST" | "NEW CERTIFICATE REQUEST" => REQUEST,
        "TRUSTED CERTIFICATE" => TRUSTED,
        "X509 CRL" => REVOCATIONS,
        "EC PARAMETERS" => PARAMETERS,
        _ => return None,
    })
}

/// Goes by the types of the outermost fields. A certificate must have been ruled out.
pub fn in_der(der: &[u8]) -> Option<&'static str> {
    use Tag::{BitString, Integer, OctetString, Sequence};

    let fields = Vec::<AnyRef<'_>>::from_der(der).ok()?;
    Some(match fields.iter().map(Tagged::tag).collect::<Vec<_>>()[..] {
        // An RSA public key is two numbers too, but its first has 1024 bits or more.
        [Integer, Integer] if fields[0].value().len() < 128 => SIGNATURE,
        [Integer, Integer, Integer, Integer, Integer, Integer] => DSA,
        [Integer, Integer, ..] => RSA,
        [Sequence, Sequence, BitString] if X509CertificationRequest::from_der(der).is_ok() => {
            REQUEST
        }
        [Sequence, Sequence, BitString] => "it is a revocation list or a damaged certificate",
        [Integer, Sequence] | [Integer, Sequence, Sequence] => PKCS12,
        [Integer, Sequence, Sequence, OctetString, ..] => PARAMETERS,
        [Tag::ObjectIdentifier, content] if content.is_context_specific() => PKCS7,
        _ => return None,
    })
}

/// For a file in none of the forms that are read.
pub fn other(bytes: &[u8], text: &str) -> &'static str {
    if text.contains("-----END ") {
        "its PEM block is cut short: the BEGIN line is missing"
    } else if <ObjectIdentifier>::from_der(bytes).is_ok() {
        PARAMETERS
    } else if text::narrowed(bytes).is_some() {
        text::UNMARKED
    } else if text::is_text(bytes) {
        "the file is text, but no key in any form that is read"
    } else if bytes.first() == Some(&0x30) {
        "it begins like DER, but is damaged, cut short or followed by other bytes"
    } else {
        "the file is neither text nor DER: if it is a key's raw bytes, `xxd -p FILE` makes hex of \
         them"
    }
}
