//! A scheme's microcode for one curve.

use std::{borrow::Cow, sync::Arc};

use ecc19_assembler::Assembly;
use ecc19_curves::Curve;
use ecc19_isa::{Core, Engine, Image};

use super::{EncodedPoint, KeyRef, PrivateKey, Scheme, row::On};
use crate::{
    Error, SharedSecret, Tables, Timed,
    vault::{Sealing, Vault},
};

/// A scheme's microcode for one curve. Each operation takes an engine that has been given to
/// [`Self::attach`], and leaves no secret there. A vault's microcode takes sealed keys, and any other
/// plain ones.
#[derive(Clone)]
pub struct Firmware {
    scheme: &'static Scheme,
    assembly: Arc<Assembly>,
    is_vault: bool,
}

impl Scheme {
    /// Assembles the scheme's microcode for a curve that it serves.
    pub fn assemble(&'static self, curve: &Curve) -> Result<Firmware, Error> {
        self.require_curve(curve)?;
        Ok(Firmware {
            scheme: self,
            assembly: (self.assemble)(curve, Tables::Full)?,
            is_vault: false,
        })
    }

    /// The same for the vault, whose image serves all schemes of its curve.
    pub fn assemble_for_vault(&'static self, curve: &Curve) -> Result<Firmware, Error> {
        self.require_curve(curve)?;
        Vault::new(curve)?.firmware(self)
    }

    /// Whether the vault has this scheme on this curve.
    pub fn has_vault(&self, curve: &Curve) -> bool {
        self.curves.contain(curve) && self.sealing.is_ok() && Vault::serves(curve)
    }

    fn require_curve(&self, curve: &Curve) -> Result<(), Error> {
        if self.curves.contain(curve) {
            return Ok(());
        }
        let (scheme, needs) = (self.title, self.curves.description());
        Err(Error::WrongCurve { scheme, needs, curve: curve.name().into() })
    }
}

impl Vault {
    /// This image as the firmware of a scheme that serves its curve.
    pub fn firmware(&self, scheme: &'static Scheme) -> Result<Firmware, Error> {
        scheme.require_curve(self.curve())?;
        Sealing::of(scheme, self.curve())?;
        Ok(Firmware { scheme, assembly: self.clone().into_assembly(), is_vault: true })
    }
}

impl Firmware {
    /// The scheme.
    pub const fn scheme(&self) -> &'static Scheme {
        self.scheme
    }

    /// The curve.
    pub fn curve(&self) -> &Curve {
        &self.assembly.curve
    }

    /// The image to load into an engine.
    pub fn image(&self) -> &Image {
        &self.assembly.image
    }

    /// That image, or the same firmware with [small tables](Tables::Small) if the core's memories are
    /// too small for it.
    pub fn image_for(&self, core: &Core) -> Result<Cow<'_, Image>, Error> {
        let needs = self.image().needs();
        if self.is_vault || core.admit(needs).is_ok() || core.original().admit(needs).is_err() {
            return Ok(Cow::Borrowed(self.image()));
        }
        Ok(Cow::Owned((self.scheme.assemble)(self.curve(), Tables::Small)?.image.clone()))
    }

    /// The image with its debugging information.
    pub fn assembly(&self) -> &Assembly {
        &self.assembly
    }

    /// The vault whose image this is, if it is one's.
    pub fn vault(&self) -> Option<Vault> {
        self.is_vault.then(|| Vault::of(&self.assembly))
    }

    /// Makes an engine ready for the operations: it loads the [image for its core](Self::image_for), or
    /// attaches a vault's.
    pub fn attach(&self, engine: &mut dyn Engine) -> Result<(), Error> {
        match self.vault() {
            Some(vault) => vault.attach(engine),
            None => Ok(engine.load(&*self.image_for(engine.core())?)?),
        }
    }

    /// The public key, uncompressed. If another came with the private key, that is an error.
    pub fn public_key<'k>(
        &self,
        engine: &mut dyn Engine,
        key: impl Into<KeyRef<'k>>,
    ) -> Result<Timed<EncodedPoint>, Error> {
        let key = match self.usable(key.into())? {
            KeyRef::Plain(key) => key,
            KeyRef::Sealed(key) => return Vault::of(&self.assembly).public_key(engine, key),
        };
        let Timed { value, cycles } =
            (self.scheme.public_key)(self.on(engine, &[key.curve()])?, key.secret())?;
        let value = EncodedPoint::new(self.curve(), &value)?;
        key.check(&value).map(|()| Timed { value, cycles })
    }

    /// The uncompressed form of a public key, unless the core refuses it.
    pub fn validate(
        &self,
        engine: &mut dyn Engine,
        point: &EncodedPoint,
    ) -> Result<Timed<EncodedPoint>, Error> {
        let validate = self.scheme.validate.map_err(Error::NoValidation)?;
        let Timed { value, cycles } =
            validate(self.on(engine, &[point.curve()])?, point.as_bytes())?;
        Ok(Timed { value: EncodedPoint::new(self.curve(), &value)?, cycles })
    }

    /// The secret shared with a peer, whose key the core checks. With `cofactor`, the point is also
    /// multiplied by the curve's h, where the scheme does not do so anyway.
    pub fn agree<'k>(
        &self,
        engine: &mut dyn Engine,
        key: impl Into<KeyRef<'k>>,
        peer: &EncodedPoint,
        cofactor: bool,
    ) -> Result<Timed<SharedSecret>, Error> {
        let agree = self.scheme.agree.map_err(Error::NoAgreement)?;
        let key = self.usable(key.into())?;
        let curves = [key.curve(), peer.curve()];
        match key {
            KeyRef::Plain(key) => {
                self.check_stored_points(engine, key)?;
                agree(self.on(engine, &curves)?, key.secret(), peer.as_bytes(), cofactor)
            }
            KeyRef::Sealed(key) => {
                self.sealing()?.agree()?(self.on(engine, &curves)?, key, peer.as_bytes(), cofactor)
            }
        }
    }

    /// Fails with the reason if the scheme has no key agreement.
    pub fn require_agreement(&self) -> Result<(), Error> {
        self.scheme.agree.map(drop).map_err(Error::NoAgreement)
    }

    /// `key`, if it is of the kind that this firmware takes.
    pub(super) const fn usable<'k>(&self, key: KeyRef<'k>) -> Result<KeyRef<'k>, Error> {
        match (key, self.is_vault) {
            (KeyRef::Plain(_), true) => Err(Error::NotSealed),
            (KeyRef::Sealed(_), false) => Err(Error::NeedsVault),
            _ => Ok(key),
        }
    }

    pub(crate) fn sealing(&self) -> Result<&'static Sealing, Error> {
        Sealing::of(self.scheme, self.curve())
    }

    pub(super) fn check_stored_points(
        &self,
        engine: &mut dyn Engine,
        key: &PrivateKey,
    ) -> Result<(), Error> {
        if key.stored_points().is_empty() { Ok(()) } else { self.public_key(engine, key).map(drop) }
    }

    /// What a row's operation takes, once the curves of its keys prove to be this one.
    pub(crate) fn on<'a>(
        &'a self,
        engine: &'a mut dyn Engine,
        curves: &[&Curve],
    ) -> Result<On<'a>, Error> {
        curves.iter().try_for_each(|curve| Error::unless_same(curve, self.curve()))?;
        Ok((&self.assembly, engine))
    }
}

impl AsRef<Image> for Firmware {
    fn as_ref(&self) -> &Image {
        self.image()
    }
}
