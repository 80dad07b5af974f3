//! JSON Web Keys (RFC 7517, 7518 and 8037), alone or as a set.

use ecc19_curves::Curve;
use jose_jwk::{Ec, Key as Contents, Okp};
use serde::Deserialize;
use serde_json::Value;

use crate::{
    Key,
    error::{Result, require, unusable},
    foreign,
    known::Known,
};

/// `None` if `text` is not meant as one.
pub fn decode(text: &str, known: Known<'_>) -> Result<Option<Key>> {
    if !text.contains("\"kty\"") {
        return Ok(None);
    }
    // Members such as `alg` and `use` are passed over, whatever they say.
    let keys = match text.contains("\"keys\"") {
        true => serde_json::from_str(text).map(|set: Set| set.keys),
        false => serde_json::from_str(text).map(|key| vec![key]),
    };
    // The parser's own message may quote a value.
    let keys = keys.map_err(|error| match error.is_data() {
        true => unusable("it is a JSON Web Key, but a member is missing, is not unpadded Base64url, or names an unknown curve"),
        false => unusable(format!("it is a JSON Web Key, but its JSON is damaged at line {}, column {}", error.line(), error.column())),
    })?;
    Key::only(keys.iter().map(|contents| key(contents, known))).map(Some)
}

#[derive(Deserialize)]
struct Set {
    keys: Vec<Contents>,
}

fn key(contents: &Contents, known: Known<'_>) -> Result<Key> {
    // The format's names for curves are among the built-in ones.
    let curve = |name: serde_json::Result<Value>| -> Result<Curve> {
        known.with_name(name.unwrap_or_default().as_str().unwrap_or_default())
    };
    let (curve, point, secret) = match contents {
        Contents::Ec(Ec { crv, x, y, d }) => {
            require(x.len() == y.len(), "its x and its y differ in length")?;
            (curve(serde_json::to_value(crv))?, [&[4], &x[..], y].concat(), d)
        }
        Contents::Okp(Okp { crv, x, d }) => (curve(serde_json::to_value(crv))?, x.to_vec(), d),
        Contents::Rsa(_) => return Err(unusable(foreign::RSA)),
        _ => return Err(unusable("it is a JSON Web Key, but not one on an elliptic curve")),
    };
    match secret {
        Some(secret) => Ok(Key::private(&curve, secret)?.storing(Some(&point))),
        None => Key::public(&curve, &point),
    }
}
