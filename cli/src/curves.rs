//! The built-in curves, by the names that people use and the OIDs that key files use.

use anyhow::{Context, Result};
use der::asn1::ObjectIdentifier;
use ecc19_assembler::Curve;

pub fn named(name: &str) -> Result<&'static Curve> {
    Curve::builtin(name).with_context(|| format!("unknown curve `{name}`; {}", choices()))
}

pub fn with_oid(wanted: ObjectIdentifier) -> Result<&'static Curve> {
    let curve = Curve::builtins().iter().find(|curve| oid(curve).is_ok_and(|it| it == wanted));
    curve.with_context(|| format!("its curve, {wanted}, is unknown; {}", choices()))
}

pub fn oid(curve: &Curve) -> Result<ObjectIdentifier> {
    let oid = curve.oid().and_then(|oid| ObjectIdentifier::new(oid).ok());
    oid.with_context(|| format!("curve {} has no OID, which a key file needs", curve.name()))
}

fn choices() -> String {
    let names: Vec<_> = Curve::builtins().iter().map(Curve::name).collect();
    format!("the curves are: {}", names.join(", "))
}
