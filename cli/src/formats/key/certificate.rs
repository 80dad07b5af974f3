//! The public key in an X.509 certificate (RFC 5280, section 4.1). Nothing else in it is checked,
//! so the other fields are passed over unparsed, and their common flaws do not matter.

use anyhow::{Context, Result};
use der::{Decode, Encode, Tag, Tagged, asn1::AnyRef};

use crate::firmware::Secret;

pub struct Certificate<'a> {
    issuer: AnyRef<'a>,
    subject: AnyRef<'a>,
    pub spki: Vec<u8>,
}

impl<'a> Certificate<'a> {
    pub fn parse(der: &'a [u8]) -> Option<Self> {
        let fields = signed_fields(der)?;
        // Version 1 leaves out the version.
        let has_version = fields.first()?.tag().is_context_specific();
        let [serial, _algorithm, issuer, validity, subject, spki] =
            *fields[has_version.into()..].first_chunk()?;
        let is_certificate = serial.tag() == Tag::Integer && validity.tag() == Tag::Sequence;
        is_certificate.then_some(Self { issuer, subject, spki: spki.to_der().ok()? })
    }
}

/// The fields under the signature of a certificate, a request for one or a revocation list.
pub fn signed_fields(der: &[u8]) -> Option<Vec<AnyRef<'_>>> {
    let [signed, _algorithm, signature] = Vec::<AnyRef<'_>>::from_der(der).ok()?.try_into().ok()?;
    signed.decode_as().ok().filter(|_| signature.tag() == Tag::BitString)
}

/// The keys of the certificates that have issued no other. A chain, in any order, has one.
pub fn leaf_keys(ders: &[Secret]) -> Result<Vec<Secret>> {
    let all: Option<Vec<_>> = ders.iter().map(|der| Certificate::parse(der)).collect();
    let all = all.context("its PEM block is damaged: it is not a certificate")?;
    // Self-signed certificates that share a name have not issued each other.
    let has_issued = |parent: &Certificate<'_>| {
        all.iter().any(|child| child.issuer == parent.subject && child.subject != parent.subject)
    };
    let leaves = all.iter().filter(|certificate| !has_issued(certificate));
    Ok(leaves.map(|leaf| leaf.spki.clone().into()).collect())
}
