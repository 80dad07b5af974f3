//! The groups of instructions that a core has or lacks as a whole.

use crate::{FieldKind, Instruction};

macro_rules! features {
    ($($feature:ident $name:literal [$($field:ident),*] $description:literal;)*) => {
        /// A group of instructions that a core has or lacks as a whole.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Feature {
            $(#[doc = $description] $feature,)*
        }

        impl Feature {
            /// Every feature.
            pub const ALL: &[Self] = &[$(Self::$feature),*];

            /// Its name in the manual and in errors.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$feature => $name,)*
                }
            }

            /// What its instructions are for.
            pub const fn description(self) -> &'static str {
                match self {
                    $(Self::$feature => $description,)*
                }
            }

            /// Whether programs over this kind of field have its instructions. Features with no
            /// kind of field in common may share encodings.
            pub fn exists_in(self, field: FieldKind) -> bool {
                match self {
                    $(Self::$feature => [$(FieldKind::$field),*].contains(&field),)*
                }
            }
        }
    };
}

features! {
    Base      "base"      [Prime, Binary] "arithmetic mod p, memory, bits and control";
    Order     "order"     [Prime]         "arithmetic mod n, and products with the key";
    Multiples "multiples" [Prime]         "small multiples mod p";
    Fused     "fused"     [Binary]        "products fused with a sum and with squarings";
    Logic     "logic"     [Prime]         "logic, shifts and integer sums on words of 256 bits";
    Ports     "ports"     [Prime]         "the secret unit, the hash unit and the entropy source";
}

/// A set of features.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Features(u16);

const _: () = assert!(Feature::ALL.len() <= u16::BITS as usize, "a set has one bit for each");

impl Features {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// These and one more.
    #[must_use]
    pub const fn with(self, feature: Feature) -> Self {
        Self(self.0 | 1 << feature as u32)
    }

    /// Whether `feature` is among these.
    pub const fn contains(self, feature: Feature) -> bool {
        self.0 >> feature as u32 & 1 == 1
    }

    /// Each of them, in the order of [`Feature::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Feature> {
        Feature::ALL.iter().copied().filter(move |&feature| self.contains(feature))
    }

    /// Those of the instructions in `code`. An illegal word needs none: every core traps on it.
    pub(crate) fn of_code(code: impl Iterator<Item = Instruction>) -> Self {
        code.fold(Self::NONE, |all, it| all.with(it.spec().feature))
    }
}
