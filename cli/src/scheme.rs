//! The options that choose how a message is signed.

use anyhow::{Context, Result, anyhow, ensure};
use clap::{
    Args,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};
use ecc19_curves::Curve;
use ecc19_firmware::{
    Error, Hash,
    scheme::{Firmware, Message, Options, SCHEMES, Scheme, Signatures},
};
use ecc19_keys::{MAX_BYTES, digest};

use crate::files::Input;

fn scheme_parser() -> impl TypedValueParser<Value = &'static Scheme> {
    // A recoverable signature is a format of ECDSA's.
    let signing = SCHEMES.iter().filter(|scheme| scheme.signs() && !scheme.recovers());
    let names = signing.map(|scheme| PossibleValue::new(scheme.name).help(scheme.summary));
    PossibleValuesParser::new(names).try_map(|name| Scheme::named(&name).ok_or("no such scheme"))
}

fn context_parser(text: &str) -> Result<Box<[u8]>, &'static str> {
    let digits = text.strip_prefix("0x").unwrap_or(text);
    hex::decode(digits).map(Box::from).map_err(|_| "it must be hex, with two digits for each byte")
}

#[derive(Args)]
pub struct SchemeChoice {
    /// The signature scheme [default: the first that serves the key's curve]
    #[arg(long, value_parser = scheme_parser(), ignore_case = true)]
    pub scheme: Option<&'static Scheme>,

    /// For Ed25519 and Ed448: up to 255 bytes that the signature is bound to
    #[arg(long, value_name = "HEX", value_parser = context_parser)]
    context: Option<Box<[u8]>>,

    #[command(flatten)]
    pub hashing: Hashing,
}

/// How a file becomes what is signed.
#[derive(Args)]
pub struct Hashing {
    /// A SHA-2 or SHA-3 hash, such as sha256 or sha3-256, or keccak256 [default: the one that suits the curve]
    #[arg(long, value_name = "NAME")]
    hash: Option<Hash>,

    /// The file holds a digest, as bytes or in hex, not the message; `--hash` then names its hash
    #[arg(long)]
    prehashed: bool,
}

impl SchemeChoice {
    pub fn on(&self, curve: &Curve) -> Result<&'static Scheme> {
        Ok(self.scheme.map_or_else(|| Scheme::default_for(curve), Ok)?)
    }

    /// The firmware's signatures, in the context if one is given.
    pub fn signatures<'a>(
        &'a self,
        firmware: &'a Firmware,
        options: Options,
    ) -> Result<Signatures<'a>> {
        let signatures = firmware.signatures(options)?;
        Ok(match &self.context {
            Some(context) => signatures.with_context(context)?,
            None => signatures,
        })
    }
}

impl Hashing {
    pub fn options(&self) -> Options {
        Options { hash: self.hash, prehashed: self.prehashed, ..Options::default() }
    }

    /// The message that a file stands for.
    pub fn message(&self, scheme: &Signatures<'_>, mut file: Input) -> Result<Message<'static>> {
        let name = file.name().to_owned();
        if scheme.signs_whole_message() {
            file.keep()?;
        }
        if self.prehashed {
            let head = file.head(MAX_BYTES + 1)?;
            let digest = self.digest(scheme, &head).map_err(|error| {
                anyhow!(
                    "{name} is not a digest: {error}; without `--prehashed` the file itself is \
                     hashed, and `xxd -p FILE` makes hex of its bytes"
                )
            })?;
            if let Some(digest) = digest {
                return Ok(scheme.streamed_message(move |sink| sink.write_all(&digest))?);
            }
        }
        scheme.streamed_message(move |sink| file.feed(sink)).or_else(|error| match error {
            Error::Message(error) => Err(error).with_context(|| format!("cannot read {name}")),
            other => Err(other.into()),
        })
    }

    /// `None` for a long file that the scheme signs as it stands.
    fn digest(&self, scheme: &Signatures<'_>, head: &[u8]) -> Result<Option<Vec<u8>>> {
        let is_whole = head.len() <= MAX_BYTES;
        if !scheme.signs_whole_message() {
            ensure!(is_whole, "it is longer than any");
            Ok(Some(digest::read(head, self.hash)?))
        } else if is_whole {
            Ok(Some(digest::message(head)?))
        } else {
            Ok(digest::check_long_message(head).map(|()| None)?)
        }
    }
}
