//! The vectors of RFC 8032, section 7, as JSON. Each file holds one variant.

use anyhow::Result;
use serde::Deserialize;

use super::{
    case::{Case, Hex},
    claim::Claim,
};

/// What one signature is made of, beside its key.
#[derive(Deserialize)]
pub struct Signed {
    message: Hex,
    context: Option<Hex>,
    signature: Hex,
}

impl Signed {
    pub fn by(self, key: &Hex, point: &Hex) -> Claim {
        let claim = Box::new(Claim::Signs {
            key: key.0.clone(),
            point: Some(point.0.clone()),
            randomness: None,
            message: self.message.0,
            signature: self.signature.0,
        });
        Claim::Under { hash: None, context: self.context.map(|it| it.0), claim }
    }
}

pub fn parse(text: &str, curve: &str, scheme: Option<&'static str>) -> Result<Vec<Case>> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Test {
        name: String,
        secret_key: Hex,
        public_key: Hex,
        #[serde(flatten)]
        signed: Signed,
    }
    let case = |Test { name, secret_key, public_key, signed }| {
        let claim = Ok(signed.by(&secret_key, &public_key));
        Case { name, curve: curve.into(), scheme, claim }
    };
    Ok(serde_json::from_str::<Vec<Test>>(text)?.into_iter().map(case).collect())
}
