//! Why a core cannot run a program.

use core::fmt;

use crate::{CORES, Core, Feature, FieldKind, image::Needs};

/// A core lacks the field, a feature or the room that a program needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misfit {
    /// The core that refused.
    pub core: Core,
    /// What the program needs.
    pub needs: Needs,
}

impl Misfit {
    /// The features that the program needs and the core lacks.
    pub fn missing_features(&self) -> impl Iterator<Item = Feature> {
        self.core.missing_features(self.needs)
    }

    fn write_field(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Needs { field, polynomial, precision, .. } = self.needs;
        write!(f, "a {field} field")?;
        if field == FieldKind::Binary {
            write!(f, " modulo x^{}", precision.bits())?;
            for term in (1..u128::BITS).rev().filter(|term| polynomial >> term & 1 == 1) {
                if term == 1 { write!(f, " + x") } else { write!(f, " + x^{term}") }?;
            }
            write!(f, " + 1")?;
        }
        Ok(())
    }

    /// The field and the features that are missing.
    fn write_lacks(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut joint = "";
        if !self.core.has_field(self.needs) {
            self.write_field(f)?;
            joint = " and ";
        }
        for feature in self.missing_features() {
            write!(f, "{joint}the feature `{}` ({})", feature.name(), feature.description())?;
            joint = " and ";
        }
        // If no core has the field, this one is not worth naming.
        if CORES.iter().any(|other| other.has_field(self.needs)) {
            write!(f, ", which core `{}` lacks", self.core.name)?;
        }
        Ok(())
    }
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { core, needs } = *self;
        write!(f, "the program needs ")?;
        match core.shortfall(needs) {
            Some((resource, needed, present)) if core.has_arithmetic(needs) => {
                write!(f, "{needed} {resource}, but core `{}` has room for {present}", core.name)?;
            }
            _ => self.write_lacks(f)?,
        }
        match Core::first_fit(needs) {
            Ok(_) if core.has_arithmetic(needs) && core.original().admit(needs).is_ok() => {
                write!(f, "; its default sizes fit")
            }
            Ok(other) => write!(f, "; core `{}` fits", other.name),
            Err(_) => write!(f, "; no core fits"),
        }
    }
}

impl core::error::Error for Misfit {}
