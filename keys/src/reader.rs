//! Finding the key in a file, whatever its form.

use ecc19_curves::Curve;
use ecc19_firmware::{scheme::PrivateKey, vault::SealedKey};

use crate::{
    Key, OwnKey, Passwords, Secret, bare, certificate, dump,
    encrypted::Encrypted,
    error::{Error, Result, Unless, require, unusable},
    foreign, jwk,
    key::Role,
    known::Known,
    openssh, password,
    pem::{self, Block, PRIVATE},
    sealed, structures,
    text::{self, Digits},
};

/// Reads keys in every form, and tells the forms apart by their contents. It holds what a file may
/// leave unsaid.
#[derive(Clone, Copy, Default)]
pub struct Reader<'a> {
    known: Known<'a>,
    passwords: Option<&'a Passwords<'a>>,
}

impl<'a> Reader<'a> {
    /// Takes keys on this curve alone. It need not be built in, and it is that of bare digits.
    #[must_use]
    pub const fn on_curve(self, curve: &'a Curve) -> Self {
        Self { known: Known(Some(curve)), ..self }
    }

    /// Takes encrypted keys too.
    #[must_use]
    pub const fn with_passwords(self, passwords: &'a Passwords<'a>) -> Self {
        Self { passwords: Some(passwords), ..self }
    }

    /// A private key whose file says what it is, and for which curve. With bare digits, a slip in
    /// either gives another valid key, and one nonce on two curves gives the key away.
    pub fn private(&self, file: &[u8]) -> Result<PrivateKey> {
        self.private_as(file, Role::Private)
    }

    /// As [`Self::private`], but the key may be bare digits. Write it out once, and keep that file.
    pub fn import(&self, file: &[u8]) -> Result<PrivateKey> {
        self.private_as(file, Role::Import)
    }

    /// A key to sign or agree with: as [`Self::private`], or a sealed one.
    pub fn own(&self, file: &[u8]) -> Result<OwnKey> {
        match self.sealed(file)? {
            Some(key) => Ok(OwnKey::Sealed(key.into())),
            None => self.private(file).map(OwnKey::Plain),
        }
    }

    /// A sealed key, or `None` if the file holds anything else.
    pub fn sealed(&self, file: &[u8]) -> Result<Option<SealedKey>> {
        sealed::decode(file, self.known)
    }

    /// A peer's key: a public one, or a private or a sealed one that stands for it.
    pub fn peer(&self, file: &[u8]) -> Result<Key> {
        self.read(file, Role::Public)
    }

    /// As [`Self::peer`], for a key to verify under. With `x_only` it may be BIP-340's bare x.
    ///
    /// Its curve must be built in or the reader's. Whoever made the file chose any other, and on a
    /// weak one, or under another generator, anybody can sign.
    pub fn verifying(&self, file: &[u8], x_only: bool) -> Result<Key> {
        let key = self.read(file, if x_only { Role::XOnly } else { Role::Public })?;
        if self.known.has(key.curve()) { Ok(key) } else { Err(Error::UntrustedCurve) }
    }

    fn private_as(&self, file: &[u8], role: Role) -> Result<PrivateKey> {
        match self.read(file, role)? {
            Key::Private(key) => Ok(key),
            Key::Public(_) => Err(Error::NotPrivate),
        }
    }

    fn read(&self, file: &[u8], role: Role) -> Result<Key> {
        if let Some(key) = sealed::decode(file, self.known)? {
            return match role {
                Role::Private | Role::Import => Err(Error::Sealed),
                Role::Public | Role::XOnly => Ok(Key::Public(key.public_key().clone())),
            };
        } else if let Some(key) = self.der(file)? {
            return Ok(key);
        }
        let (text, known) = (text::of(file), self.known);
        require(!text.trim().is_empty(), "the file is empty")?;
        let blocks = pem::blocks(&text)?;
        let has_dump = dump::secret(&text).is_some();
        // A private key comes before a certificate, be it only a dump.
        if !blocks.is_empty() && (!has_dump || labelled(&blocks, PRIVATE).next().is_some()) {
            // `openssl pkey -text` adds a dump even where only the PEM can be read.
            let dumped = has_dump.then(|| dump::decode(&text, role, known).ok()?).flatten();
            return self.in_blocks(&blocks, dumped);
        }
        if let Some(digits) = Digits::parse(&text) {
            if let Some(key) = self.der(&digits.bytes)? {
                return Ok(key);
            } else if digits.is_hex || bare::has_a_keys_length(&digits.bytes) {
                return bare::decode(&digits, role, known.0);
            }
        }
        let forms: [&dyn Fn() -> Result<Option<Key>>; 3] =
            [&|| jwk::decode(&text, known), &|| openssh::public(&text, known), &|| {
                dump::decode(&text, role, known)
            }];
        let found = forms.iter().find_map(|decode| decode().transpose());
        found.unwrap_or_else(|| Err(unusable(foreign::other(file, &text))))
    }

    /// The private key in PEM blocks or, if there is none, the public one.
    fn in_blocks(&self, blocks: &[Block], dumped: Option<Key>) -> Result<Key> {
        let mut private: Vec<_> = labelled(blocks, PRIVATE).collect();
        private.dedup_by_key(|block| &block.contents);
        if private.is_empty() {
            return self.public_in(blocks);
        }
        let key = Key::only(private.into_iter().map(|it| self.block(it)).chain(dumped.map(Ok)))?;
        if !matches!(&key, Key::Private(key) if key.stored_points().is_empty()) {
            return Ok(key);
        }
        // A key that does not hold its public key has the one that stands beside it.
        Ok(match self.public_in(blocks) {
            Ok(Key::Public(point)) if point.curve().is_same(key.curve()) => {
                key.storing(Some(point.as_bytes()))
            }
            _ => key,
        })
    }

    fn public_in(&self, blocks: &[Block]) -> Result<Key> {
        let is_plain = |block: &&Block| foreign::label(&block.label).is_none();
        let certificates = labelled(blocks, "CERTIFICATE").filter(is_plain);
        let leaves = certificate::leaf_keys(certificates.map(|block| &block.contents))?;
        let keys = labelled(blocks, "PUBLIC KEY").map(|block| self.block(block));
        let keys: Vec<_> = keys.chain(leaves.iter().map(|spki| self.structure(spki))).collect();
        if keys.is_empty() {
            let labels: Vec<_> = blocks.iter().map(|block| block.label.as_str()).collect();
            let message = labels.iter().find_map(|label| foreign::label(label)).map(String::from);
            let unknown = || format!("it holds {:?}, but no key", labels.join(", "));
            return Err(unusable(message.unwrap_or_else(unknown)));
        }
        Key::only(keys)
    }

    fn block(&self, Block { label, contents }: &Block) -> Result<Key> {
        match foreign::label(label) {
            Some(message) => Err(unusable(message)),
            None if label == openssh::LABEL => {
                openssh::private(contents, self.known, self.passwords)
            }
            None => self.structure(contents),
        }
    }

    fn structure(&self, der: &Secret) -> Result<Key> {
        self.der(der)?.unless("its PEM block is damaged: it is not PKCS#8, SEC1 or SPKI")
    }

    /// `None` if the bytes are no structure that has a name.
    fn der(&self, der: &[u8]) -> Result<Option<Key>> {
        let inner = match Encrypted::parse(der)? {
            Some(encrypted) => Some(password::unlock(self.passwords, |it| encrypted.decrypt(it))?),
            None => certificate::key(der),
        };
        match (inner, foreign::in_der(der)) {
            (Some(inner), _) => structures::decode(&inner, self.known),
            (None, Some(message)) => Err(unusable(message)),
            (None, None) => structures::decode(der, self.known),
        }
    }
}

fn labelled<'a>(blocks: &'a [Block], suffix: &'a str) -> impl Iterator<Item = &'a Block> {
    blocks.iter().filter(move |block| block.label.ends_with(suffix))
}
