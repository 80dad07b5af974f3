//! Signing and verifying, in one part or in many.

use cryptoki_sys::*;
use ecc19_firmware::{
    Hash, Hasher,
    scheme::{KeyForm, Message, Options, Scheme, Signatures},
    vault::SealedKey,
};
use ecc19_isa::Engine;

use super::{Token, Work};
use crate::{
    device::Device,
    error::{Result, require},
    mechanism::Mechanism,
};

/// A signature that is being made or checked.
pub struct Signing {
    key: SealedKey,
    input: Input,
    has_parts: bool,
}

enum Input {
    Hashed(Hasher),
    Digest(Vec<u8>),
    /// Ed25519 reads its message more than once.
    Message(Vec<u8>),
}

/// What an operation is for.
#[derive(Clone, Copy)]
pub enum Purpose {
    Sign,
    Verify,
}

impl Work {
    const fn operation(&mut self, purpose: Purpose) -> &mut Option<Signing> {
        match purpose {
            Purpose::Sign => &mut self.signing,
            Purpose::Verify => &mut self.verifying,
        }
    }
}

impl Token {
    pub fn begin(
        &self,
        session: CK_SESSION_HANDLE,
        purpose: Purpose,
        mechanism: &Mechanism<'_>,
        key: CK_OBJECT_HANDLE,
    ) -> Result {
        let (function, usage) = match purpose {
            Purpose::Sign => (CKF_SIGN, CKA_SIGN),
            Purpose::Verify => (CKF_VERIFY, CKA_VERIFY),
        };
        self.with_work(session, |work| {
            let operation = work.operation(purpose);
            require(operation.is_none(), CKR_OPERATION_ACTIVE)?;
            let row = mechanism.row(function)?;
            let key = self.key(session, key)?.key_for(row, usage)?.clone();
            let input = match row.hash {
                Some(hash) => Input::Hashed(hash.hasher()),
                None if row.kind == CKM_ECDSA => Input::Digest(Vec::new()),
                None => Input::Message(Vec::new()),
            };
            *operation = Some(Signing { key, input, has_parts: false });
            Ok(())
        })
    }

    /// Hands a session's operation to `step`. It ends there, even on an error, unless `step` gives
    /// it back.
    pub fn advance(
        &self,
        session: CK_SESSION_HANDLE,
        purpose: Purpose,
        step: impl FnOnce(Signing) -> Result<Option<Signing>>,
    ) -> Result {
        self.with_work(session, |work| {
            let operation = work.operation(purpose);
            *operation = step(operation.take().ok_or(CKR_OPERATION_NOT_INITIALIZED)?)?;
            Ok(())
        })
    }
}

impl Signing {
    /// The bytes of the signature.
    pub fn length(&self) -> Result<usize> {
        let curve = self.key.curve();
        Ok(2 * KeyForm::of(curve)?.secret_length(curve))
    }

    pub fn with_part(mut self, part: &[u8]) -> Result<Self> {
        match &mut self.input {
            Input::Hashed(hasher) => hasher.update(part),
            Input::Digest(bytes) | Input::Message(bytes) => {
                bytes.try_reserve(part.len()).map_err(|_| CKR_HOST_MEMORY)?;
                bytes.extend(part);
            }
        }
        Ok(Self { has_parts: true, ..self })
    }

    /// Takes the data of `C_Sign` or `C_Verify`, which cannot end an operation in many parts.
    pub fn with_whole(self, data: Option<&[u8]>) -> Result<Self> {
        let Some(data) = data else { return Ok(self) };
        require(!self.has_parts, CKR_OPERATION_ACTIVE)?;
        self.with_part(data)
    }

    pub fn sign(self, device: &Device) -> Result<Vec<u8>> {
        self.finish(device, |signatures, engine, key, message| {
            Ok(signatures.sign(engine, key, message)?.value)
        })
    }

    pub fn verify(self, device: &Device, signature: &[u8]) -> Result {
        require(signature.len() == self.length()?, CKR_SIGNATURE_LEN_RANGE)?;
        self.finish(device, |signatures, engine, key, message| {
            let verdict = signatures.verify(engine, key.public_key(), message, signature)?.value;
            require(verdict.is_valid(), CKR_SIGNATURE_INVALID)
        })
    }

    fn finish<T>(
        self,
        device: &Device,
        act: impl FnOnce(&Signatures<'_>, &mut dyn Engine, &SealedKey, &mut Message<'_>) -> Result<T>,
    ) -> Result<T> {
        let (bytes, prehashed) = match self.input {
            Input::Hashed(hasher) => (hasher.finalize(), true),
            Input::Digest(digest) => Hash::check_length(&digest).map(|()| (digest, true))?,
            Input::Message(message) => (message, false),
        };
        let curve = self.key.curve();
        device.run(curve, |vault, engine| {
            let firmware = vault.firmware(Scheme::default_for(curve)?)?;
            let signatures = firmware.signatures(Options { prehashed, ..Options::default() })?;
            act(&signatures, engine, &self.key, &mut signatures.message(&bytes)?)
        })
    }
}
