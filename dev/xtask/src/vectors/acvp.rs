//! NIST's ACVP vectors for EdDSA, X25519 and X448, each with its expected results.

use anyhow::{Result, bail};
use serde::Deserialize;

use super::{
    case::{Case, Hex},
    claim::Claim,
    rfc8032::Signed,
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct File<Group> {
    test_groups: Vec<Group>,
}

#[derive(Deserialize)]
struct Test<Values> {
    #[serde(rename = "tcId")]
    id: u32,
    #[serde(flatten)]
    values: Values,
}

pub fn signatures(text: &str) -> Result<Vec<Case>> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Group {
        curve: String,
        d: Hex,
        q: Hex,
        pre_hash: bool,
        tests: Vec<Test<Signed>>,
    }
    let mut cases = Vec::new();
    for Group { curve, d, q, pre_hash, tests } in serde_json::from_str::<File<_>>(text)?.test_groups
    {
        let (curve, prehashed) = match curve.as_str() {
            "ED-25519" => ("Ed25519", "ed25519ph"),
            "ED-448" => ("Ed448", "ed448ph"),
            other => bail!("it has the unknown curve {other:?}"),
        };
        cases.extend(tests.into_iter().map(|Test { id, values }| Case {
            name: format!("test {id}"),
            curve: curve.into(),
            scheme: pre_hash.then_some(prehashed),
            claim: Ok(values.by(&d, &q)),
        }));
    }
    Ok(cases)
}

/// Each test is run from both sides.
pub fn agreements(text: &str) -> Result<Vec<Case>> {
    #[derive(Deserialize)]
    struct Group {
        curve: String,
        tests: Vec<Test<Exchange>>,
    }
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Exchange {
        private_server: Hex,
        public_server: Hex,
        private_iut: Hex,
        public_iut: Hex,
        z: Hex,
    }
    let mut cases = Vec::new();
    for Group { curve, tests } in serde_json::from_str::<File<_>>(text)?.test_groups {
        let curve = match curve.as_str() {
            "Curve25519" => "X25519",
            "Curve448" => "X448",
            other => bail!("it has the unknown curve {other:?}"),
        };
        for Test { id, values: it } in tests {
            for (side, Hex(key), Hex(point), Hex(peer)) in [
                ("server", &it.private_server, &it.public_server, &it.public_iut),
                ("client", &it.private_iut, &it.public_iut, &it.public_server),
            ] {
                let [key, point, peer, secret] = [key, point, peer, &it.z.0].map(Vec::clone);
                let claim = Ok(Claim::Agrees { key, point: Some(point), peer, secret });
                let name = format!("test {id}, {side}");
                cases.push(Case { name, curve: curve.into(), scheme: None, claim });
            }
        }
    }
    Ok(cases)
}
