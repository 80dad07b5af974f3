//! The parts of a core that carry instructions out.

macro_rules! units {
    ($($unit:ident $name:literal $description:literal;)*) => {
        /// The part of a core that carries an instruction out.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Unit {
            $(#[doc = $description] $unit,)*
        }

        impl Unit {
            /// Every unit. A unit's discriminant is its position here.
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$unit),*];

            /// Its name in the manual and in a profile.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$unit => $name,)*
                }
            }
        }
    };
}

units! {
    Multiplier "multiplier" "The Montgomery multiplier.";
    Inverter   "inverter"   "The inverter.";
    Adder      "adder"      "The modular adder, which also moves and compares words.";
    Memory     "memory"     "Data memory.";
    Bits       "bits"       "The flag, the bit pointer and X.";
    Control    "control"    "The program counter and its stacks.";
    Secret     "secret"     "The masked Ascon permutation, which alone reads the root secret.";
    Hash       "hash"       "SHA-256 and SHA-512, with the host's message.";
    Entropy    "entropy"    "The entropy source and its health tests.";
}
