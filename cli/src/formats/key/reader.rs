//! Finding the key in a file, whatever its form.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;

use super::{
    Key, PrivateKey, Role, bare,
    certificate::{self, Certificate},
    encrypted::Encrypted,
    foreign,
    password::Password,
    pem::{self, Block},
    structures,
};
use crate::{
    curves::Known,
    files::{self, Files, describe},
    firmware::Secret,
    formats::{
        MAX_BYTES,
        text::{self, Hex},
    },
};

/// What a key file may leave unsaid.
#[derive(Args)]
pub struct KeyOptions {
    /// The key's curve: needed for hex, and for an OID that is not built in
    #[arg(long, value_name = "NAME|FILE")]
    pub(in crate::formats) curve: Option<String>,

    /// A file whose first line is an encrypted key's password [default: ask on the terminal]
    #[arg(long, value_name = "FILE")]
    pub(in crate::formats) password_file: Option<PathBuf>,
}

impl KeyOptions {
    /// Reads the files of these options. `inputs` are all the command's other files, so that two
    /// claims on standard input are found before either has waited for it or misread it.
    pub fn reader<'a>(&self, files: &'a Files, inputs: &[&Path]) -> Result<KeyReader<'a>> {
        let (curve, password_file) = (self.curve.as_deref(), self.password_file.as_deref());
        let own = [curve.map(Path::new), password_file].into_iter().flatten();
        files::check_one_stdin(own.chain(inputs.iter().copied()))?;
        let known = Known::read(files, curve)?;
        Ok(KeyReader { files, known, password: Password::read(files, password_file)? })
    }
}

pub struct KeyReader<'a> {
    files: &'a Files,
    known: Known,
    password: Password,
}

impl KeyReader<'_> {
    pub fn private(&self, path: &Path) -> Result<PrivateKey> {
        match self.read(path, Role::Private)? {
            Key::Private(key) => Ok(key),
            Key::Public { .. } => {
                bail!("{} holds a public key, but this needs the private one", describe(path))
            }
        }
    }

    pub fn read(&self, path: &Path, role: Role) -> Result<Key> {
        // The error for a missing file would repeat a key that was given in the file's place. So
        // would clap's for PEM, which is why these options allow a leading hyphen.
        let is_value = !path.exists() && path.to_str().is_some_and(looks_like_a_key);
        ensure!(!is_value, "an option for a key takes a file, not the key's value");
        let (bytes, name) = (self.files.read(path, "a key", MAX_BYTES)?, describe(path));
        self.parse(&bytes, &name, role).with_context(|| format!("cannot use the key in {name}"))
    }

    /// `name` is for the prompt that asks for a password.
    pub(in crate::formats) fn parse(&self, bytes: &[u8], name: &str, role: Role) -> Result<Key> {
        if let Some(key) = self.der(bytes, name)? {
            return Ok(key);
        }
        let text = text::of(bytes);
        ensure!(!text.trim().is_empty(), "the file is empty");
        let blocks = pem::blocks(&text)?;
        if !blocks.is_empty() {
            let key = self.der(&only_key(&blocks)?, name)?;
            return key.context("its PEM block is damaged: it is not PKCS#8, SEC1 or SPKI");
        }
        let hex = Hex::parse(&text);
        let spelt_out = hex.as_ref().map(|hex| hex.bytes.clone()).or_else(|| pem::base64(&text));
        if let Some(bytes) = spelt_out
            && let Some(key) = self.der(&bytes, name)?
        {
            return Ok(key);
        }
        match hex {
            Some(hex) => bare::decode(&hex, role, self.known.given()),
            None => bare::in_dump(&text, &self.known)?.context(foreign::other(bytes, &text)),
        }
    }

    /// `None` if the bytes are no structure that has a name.
    fn der(&self, der: &[u8], name: &str) -> Result<Option<Key>> {
        if let Some(encrypted) = Encrypted::parse(der)? {
            let pkcs8 = self.password.unlock(name, |password| encrypted.decrypt(password))?;
            structures::decode(&pkcs8, &self.known)
        } else if let Some(certificate) = Certificate::parse(der) {
            structures::decode(&certificate.spki, &self.known)
        } else if let Some(message) = foreign::in_der(der) {
            bail!(message)
        } else {
            structures::decode(der, &self.known)
        }
    }
}

/// The DER of the private key or, if there is none, of the public one. Copies count as one.
fn only_key(blocks: &[Block<'_>]) -> Result<Secret> {
    let labelled = |suffix| -> Result<Vec<_>> {
        let decode = |block: &Block<'_>| match foreign::in_pem(block) {
            Some(message) => bail!(message),
            None => block.decode(),
        };
        blocks.iter().filter(|block| block.label.ends_with(suffix)).map(decode).collect()
    };
    let mut keys = labelled("PRIVATE KEY")?;
    if keys.is_empty() {
        keys = labelled("PUBLIC KEY")?;
        keys.extend(certificate::leaf_keys(&labelled("CERTIFICATE")?)?);
    }
    keys.dedup();
    ensure!(keys.len() < 2, "the file holds several keys: copy the right one to a file of its own");
    keys.pop().with_context(|| match blocks.iter().find_map(foreign::in_pem) {
        Some(message) => message.into(),
        None => {
            let labels: Vec<_> = blocks.iter().map(|block| block.label).collect();
            format!("it holds {:?}, but no key", labels.join(", "))
        }
    })
}

/// PEM, a decimal number, or hex that has its `0x` or is too long for a name.
fn looks_like_a_key(argument: &str) -> bool {
    argument.contains("PRIVATE KEY-----")
        || argument.parse::<u64>().is_ok()
        || Hex::parse(argument).is_some_and(|hex| hex.has_prefix || hex.digits > 16)
}
