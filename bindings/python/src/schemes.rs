//! The operations of the table of schemes, each on the firmware that suits its key and the core.

use ecc19_curves::Curve;
use ecc19_firmware::{
    Error, Timed,
    scheme::{EncodedPoint, Firmware, KeyRef, Options, Scheme, Signatures},
    vault::{SealedKey, Vault},
};
use ecc19_isa::Engine;
use ecc19_keys::{Secret, signature};
use pyo3::prelude::*;
use zeroize::Zeroizing;

use crate::{
    arguments,
    device::Device,
    errors::{exception, failure, invalid},
};

/// How a message is signed, and its signature written.
pub struct Style {
    /// Without one it is the curve's default.
    scheme: Option<&'static Scheme>,
    pub options: Options,
    pub context: Option<Vec<u8>>,
    is_der: bool,
}

impl Style {
    pub fn new(
        scheme: Option<&str>,
        hash: Option<&str>,
        prehashed: bool,
        is_der: bool,
    ) -> PyResult<Self> {
        let hash = hash.map(arguments::hash).transpose()?;
        let options = Options { hash, prehashed, ..Options::default() };
        Ok(Self {
            scheme: scheme.map(arguments::scheme).transpose()?,
            options,
            context: None,
            is_der,
        })
    }

    fn signatures<'f>(&'f self, firmware: &'f Firmware) -> PyResult<Signatures<'f>> {
        let mut signatures = firmware.signatures(self.options).map_err(exception)?;
        if let Some(context) = &self.context {
            signatures = signatures.with_context(context).map_err(exception)?;
        }
        if self.is_der && !signatures.is_der() {
            return Err(invalid(format!("{} has no signatures in DER", firmware.scheme().title)));
        }
        Ok(signatures)
    }

    /// r and s, unless the bytes are malformed. A signature has one spelling here, unlike in a file.
    fn decode(&self, signatures: &Signatures<'_>, bytes: &[u8]) -> Option<Vec<u8>> {
        if !self.is_der {
            return (bytes.len() == signatures.length()).then(|| bytes.into());
        }
        let mut readings = signature::read(signatures, bytes).ok()?.into_iter();
        readings.find(|raw| signature::to_der(raw).is_ok_and(|der| der == bytes))
    }
}

impl Device {
    pub fn public_key(&mut self, key: KeyRef<'_>) -> PyResult<EncodedPoint> {
        let firmware = self.firmware_for(None, key)?;
        self.with_firmware(&firmware, |engine| Ok(firmware.public_key(engine, key)?.value))
    }

    pub fn sign(&mut self, key: KeyRef<'_>, message: &[u8], style: &Style) -> PyResult<Vec<u8>> {
        let firmware = self.firmware_for(style.scheme, key)?;
        let signatures = style.signatures(&firmware)?;
        let message = &mut signatures.message(message).map_err(exception)?;
        let raw = self.with_firmware(&firmware, |engine| signatures.sign(engine, key, message))?;
        if style.is_der { signature::to_der(&raw.value).map_err(failure) } else { Ok(raw.value) }
    }

    pub fn verify(
        &mut self,
        key: &EncodedPoint,
        message: &[u8],
        signature: &[u8],
        style: &Style,
    ) -> PyResult<bool> {
        let is_vault = self.backend.core().is_some_and(|core| core.is_vault());
        let scheme = or_default(style.scheme, key.curve())?;
        let firmware = self.firmware(scheme, key.curve(), is_vault).map_err(exception)?;
        let signatures = style.signatures(&firmware)?;
        let message = &mut signatures.message(message).map_err(exception)?;
        let Some(raw) = style.decode(&signatures, signature) else { return Ok(false) };
        self.with_firmware(&firmware, |engine| {
            Ok(signatures.verify(engine, key, message, &raw)?.value.is_valid())
        })
    }

    pub fn recover(
        &mut self,
        curve: &Curve,
        message: &[u8],
        signature: &[u8],
        style: &Style,
    ) -> PyResult<EncodedPoint> {
        let is_vault = self.backend.core().is_some_and(|core| core.is_vault());
        let scheme = or_default(None, curve)?.with_recovery().map_err(exception)?;
        let firmware = self.firmware(scheme, curve, is_vault).map_err(exception)?;
        let signatures = style.signatures(&firmware)?;
        let message = &mut signatures.message(message).map_err(exception)?;
        self.with_firmware(&firmware, |engine| {
            Ok(signatures.recover(engine, message, signature)?.value)
        })
    }

    pub fn agree(
        &mut self,
        key: KeyRef<'_>,
        peer: &EncodedPoint,
        cofactor: bool,
    ) -> PyResult<Secret> {
        let firmware = self.firmware_for(None, key)?;
        firmware.require_agreement().map_err(exception)?;
        self.with_firmware(&firmware, |engine| {
            Ok(firmware.agree(engine, key, peer, cofactor)?.value.as_bytes().to_vec().into())
        })
    }

    /// The key that `make` gets from the vault. It is given fresh random bytes.
    pub fn seal(
        &mut self,
        curve: &Curve,
        make: impl FnOnce(&Vault, &mut dyn Engine, &[u8; 32]) -> Result<Timed<SealedKey>, Error>,
    ) -> PyResult<SealedKey> {
        let firmware = self.firmware_of_kind(None, curve, true)?;
        self.with_firmware(&firmware, |engine| {
            let (vault, mut random) = (firmware.vault(), Zeroizing::new([0; _]));
            getrandom::fill(&mut *random).map_err(|error| Error::Random(error.into()))?;
            Ok(make(&vault.ok_or(Error::NeedsVault)?, engine, &random)?.value)
        })
    }

    fn firmware_for(
        &mut self,
        scheme: Option<&'static Scheme>,
        key: KeyRef<'_>,
    ) -> PyResult<Firmware> {
        self.firmware_of_kind(scheme, key.curve(), matches!(key, KeyRef::Sealed(_)))
    }

    /// An emulated vault would run the firmware for plain keys, but no real one has that in its ROM.
    fn firmware_of_kind(
        &mut self,
        scheme: Option<&'static Scheme>,
        curve: &Curve,
        is_sealed: bool,
    ) -> PyResult<Firmware> {
        match (is_sealed, self.backend.core().is_some_and(|core| core.is_vault())) {
            (true, false) => Err(failure(
                "a sealed key needs core `vault`: a board with that, or an engine with `root_secret`",
            )),
            (false, true) => {
                Err(failure("a vault takes only sealed keys: `seal` makes one of this"))
            }
            _ => self.firmware(or_default(scheme, curve)?, curve, is_sealed).map_err(exception),
        }
    }
}

fn or_default(scheme: Option<&'static Scheme>, curve: &Curve) -> PyResult<&'static Scheme> {
    scheme.map_or_else(|| Scheme::default_for(curve), Ok).map_err(exception)
}
