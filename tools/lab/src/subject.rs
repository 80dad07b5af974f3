//! What is tested.

use ecc19_isa::{Core, Image};
use ecc19_program::{Interface, Program};

use crate::{Error, Inputs, effects::Effects, inputs::Role, survey::Survey, workshop};

/// One entry of a program on one core.
pub struct Subject<'a> {
    pub(crate) program: &'a Program,
    pub(crate) core: Core,
    pub(crate) entry: &'a str,
    pub(crate) inputs: &'a Inputs,
    pub(crate) roles: Vec<(String, Role)>,
    pub(crate) uses_key: bool,
    /// The image that seals keys, if the entry opens one.
    pub(crate) workshop: Option<Image>,
    /// By code address. An illegal word has none.
    pub(crate) effects: Vec<Option<Effects>>,
}

impl<'a> Subject<'a> {
    /// Checks that the entry exists, that the core has room, and that `inputs` suit the program.
    pub fn new(
        program: &'a Program,
        core: &Core,
        entry: &str,
        inputs: &'a Inputs,
    ) -> Result<Self, Error> {
        let image = &program.image;
        core.admit(image.needs()).map_err(ecc19_isa::EngineError::from)?;
        let interface = Interface::of(image, Some(entry))?;
        let roles = inputs.roles(image, &interface)?;
        let opens_key = roles.iter().any(|(_, role)| matches!(role, Role::Sealed));
        let workshop =
            opens_key.then(|| workshop::image(inputs.curve.as_ref().ok_or(Error::NoCurve)?));
        let effects = program.addresses().map(|at| image.instruction(at).map(Effects::of));
        Ok(Self {
            program,
            core: *core,
            entry: interface.entry,
            inputs,
            roles,
            uses_key: interface.uses_key,
            workshop: workshop.transpose()?,
            effects: effects.collect(),
        })
    }

    /// The entry's name.
    pub const fn entry(&self) -> &'a str {
        self.entry
    }

    /// Whether the entry can read a secret input or a key, or its run takes the root secret.
    pub fn has_secrets(&self) -> Result<bool, Error> {
        let is_secret = |role: &Role| {
            matches!(role, Role::Secret(_) | Role::Share(..) | Role::ShareMask | Role::Sealed)
        };
        let read = Interface::of(&self.program.image, Some(self.entry))?.inputs;
        let reads_secret =
            self.roles.iter().any(|(name, role)| is_secret(role) && read.contains(&&**name));
        Ok(self.uses_key || reads_secret || Survey::of(self, 0)?.0.has_secrets())
    }
}
