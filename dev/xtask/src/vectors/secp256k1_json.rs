//! The ECDSA fixtures of bitcoinjs/tiny-secp256k1. `m` is the digest, and nonces follow RFC 6979
//! with SHA-256.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;

use super::{
    case::{Case, Hex},
    claim::{Claim, Fault},
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct File {
    valid: Vec<Signed>,
    invalid: Invalid,
    extra_entropy: Vec<Signed>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Invalid {
    sign: Vec<BadKey>,
    verify: Vec<BadSignature>,
    recover: Vec<BadRecovery>,
}

#[derive(Deserialize)]
struct Signed {
    d: Hex,
    m: Hex,
    signature: Hex,
    #[serde(rename = "recoveryId")]
    id: Option<u8>,
    /// Those named `extraEntropy…` are further signatures, whose nonces had entropy added.
    #[serde(flatten)]
    others: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
struct BadKey {
    d: Hex,
}

#[derive(Deserialize)]
struct BadSignature {
    #[serde(rename = "Q")]
    q: Hex,
    m: Hex,
    signature: Hex,
    exception: Option<String>,
    #[serde(default)]
    strict: bool,
}

#[derive(Deserialize)]
struct BadRecovery {
    m: Hex,
    signature: Hex,
    #[serde(rename = "recoveryId", default)]
    id: u8,
}

pub fn parse(text: &str) -> Result<Vec<Case>> {
    let File { valid, invalid, extra_entropy } = serde_json::from_str(text)?;
    ensure!(!valid.is_empty() && !invalid.verify.is_empty(), "its lists of cases are empty");

    let (mut cases, mut recoverable) = (Vec::new(), Vec::new());
    let mut add = |name, claim| {
        cases.push(Case { name, curve: "secp256k1".into(), scheme: None, claim });
    };
    for (list, records) in [("valid", valid), ("extraEntropy", extra_entropy)] {
        for (index, Signed { d: Hex(key), m: Hex(message), signature, id, others }) in
            (0..).zip(records)
        {
            for (field, value) in
                others.iter().filter(|(field, _)| field.starts_with("extraEntropy"))
            {
                let name = format!("{list}[{index}].{field}");
                let Hex(signature) = Hex::deserialize(value).context(name.clone())?;
                let (key, message) = (key.clone(), message.clone());
                add(name.clone(), Ok(Claim::Accepts { key, message, signature }));
                add(name, Err("signing with extra entropy (those signatures are verified)"));
            }
            let signs = |id: &[u8]| Claim::Signs {
                key: key.clone(),
                point: None,
                randomness: None,
                message: message.clone(),
                signature: [&signature.0, id].concat(),
            };
            add(format!("{list}[{index}]"), Ok(signs(&[])));
            recoverable.extend(id.map(|id| (format!("{list}[{index}]"), signs(&[id]))));
        }
    }
    for (index, BadKey { d: Hex(key) }) in invalid.sign.into_iter().enumerate() {
        add(format!("invalid.sign[{index}]"), Ok(Claim::RefusesKey { key }));
    }
    for (index, record) in invalid.verify.into_iter().enumerate() {
        add(format!("invalid.verify[{index}]"), Ok(refusal(record)));
    }
    for (index, BadRecovery { m, signature, id }) in invalid.recover.into_iter().enumerate() {
        let claim =
            Claim::RecoversNothing { message: m.0, signature: [signature.0, vec![id]].concat() };
        recoverable.push((format!("invalid.recover[{index}]"), claim));
    }
    cases.extend(recoverable.into_iter().map(|(name, claim)| Case {
        name,
        curve: "secp256k1".into(),
        scheme: Some("recoverable"),
        claim: Ok(claim),
    }));
    Ok(cases)
}

fn refusal(BadSignature { q, m, signature, exception, strict }: BadSignature) -> Claim {
    let fault = match exception.as_deref() {
        Some("Expected Point") => Fault::Point,
        _ if strict => Fault::HighS,
        _ => Fault::Range,
    };
    Claim::Verifies {
        point: q.0,
        message: m.0,
        signature: signature.0,
        low_s: strict,
        fault: Some(fault),
    }
}
