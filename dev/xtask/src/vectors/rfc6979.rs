//! The ECDSA vectors of RFC 6979, appendix A.2, as JSON.

use anyhow::{Context, Result};
use ecc19_assembler::Curve;
use ecc19_firmware::Hash;
use serde::Deserialize;
use sha1::{Digest, Sha1};

use super::{case::Case, claim::Claim};

/// Numbers are in hex, with as many digits as they need.
#[derive(Deserialize)]
struct Key {
    curve: String,
    private: String,
    #[serde(rename = "Ux")]
    x: String,
    #[serde(rename = "Uy")]
    y: String,
    cases: Vec<Signed>,
}

#[derive(Deserialize)]
struct Signed {
    hash: String,
    message: String,
    k: String,
    r: String,
    s: String,
}

pub fn parse(text: &str) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for key in serde_json::from_str::<Vec<Key>>(text)? {
        let curve = key.curve.trim_start_matches("NIST ");
        for signed in &key.cases {
            let name = format!("{curve}, {} of {:?}", signed.hash, signed.message);
            let claim = match Curve::builtin(curve) {
                Some(curve) => Ok(claim(curve, &key, signed).context(name.clone())?),
                None => Err("the curve is not built in"),
            };
            cases.push(Case { name, curve: curve.into(), scheme: None, claim });
        }
    }
    Ok(cases)
}

/// ecc19 derives no nonce by SHA-1, so such a case is given the file's.
fn claim(curve: &Curve, key: &Key, signed: &Signed) -> Result<Claim> {
    let padded = |digits: &str, length: usize| hex::decode(format!("{digits:0>0$}", 2 * length));
    let scalar = |digits| padded(digits, curve.scalar_length());
    let element = |digits| padded(digits, curve.element_length());
    let hash = (signed.hash != "SHA-1").then(|| signed.hash.parse::<Hash>()).transpose()?;
    let text = signed.message.as_bytes();
    let claim = Box::new(Claim::Signs {
        key: scalar(&key.private)?,
        point: Some([vec![4], element(&key.x)?, element(&key.y)?].concat()),
        randomness: hash.is_none().then(|| scalar(&signed.k)).transpose()?,
        message: hash.map_or_else(|| Sha1::digest(text).to_vec(), |hash| hash.digest(text)),
        signature: [scalar(&signed.r)?, scalar(&signed.s)?].concat(),
    });
    Ok(Claim::Under { hash, context: None, claim })
}
