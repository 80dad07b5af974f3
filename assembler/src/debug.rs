//! What a source says about its program beyond the image: places and names.

use std::ops::Range;

use ecc19_isa::{CodeAddress, DataAddress, Modulus, Reg};
use num_bigint::BigInt;

use crate::{Annotation, Claim, Origin, TurnLimit};

/// The link from an image back to its source.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct DebugInfo {
    /// The statement behind each code word, by address.
    pub code: Vec<Origin>,
    /// Every name, in the order of definition. A name in a macro appears once for each call.
    pub definitions: Vec<Definition>,
    /// Every `.routine`, in order of address.
    pub routines: Vec<Routine>,
    /// What the source tells the checker, in its order.
    pub annotations: Vec<Annotation>,
    /// The systems of coordinates that its contracts name.
    pub systems: Vec<String>,
    /// What it says of loops that a jump closes.
    pub turn_limits: Vec<TurnLimit>,
    /// For each constant, by address: the modulus, if `mont` or `mont_n` gave it a factor R.
    pub montgomery: Vec<Option<Modulus>>,
    /// The outputs that are declared `secret`, in order of address.
    pub secret_outputs: Vec<DataAddress>,
    /// Decimal numbers such as `010`, which C would take for octal: the first of each line.
    pub octal_lookalikes: Vec<Origin>,
}

impl DebugInfo {
    /// The annotations that `.declassify` has made.
    pub fn declassified(&self) -> impl Iterator<Item = &Annotation> {
        self.annotations.iter().filter(|it| it.claim == Claim::Declassified)
    }
}

/// A name that a source defines.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Definition {
    /// The name.
    pub name: String,
    /// What it stands for.
    pub meaning: Meaning,
    /// Where it is defined.
    pub origin: Origin,
    /// The code of the scope that it is local to, or `None` for a global name.
    pub scope: Option<Range<CodeAddress>>,
}

/// What a name stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// A label, a routine or an entry.
    Label(CodeAddress),
    /// Words of data memory.
    Data(Range<DataAddress>),
    /// A register.
    Register(Reg),
    /// A temporary of a `.schedule`. While it holds a value, a narrower definition gives its register.
    Temporary,
    /// A number, or an address computed from another.
    Number(BigInt),
    /// A macro.
    Macro,
    /// A function.
    Function,
}

/// The extent of a `.routine`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Routine {
    /// Its name.
    pub name: String,
    /// Its instructions.
    pub code: Range<CodeAddress>,
}

impl DebugInfo {
    /// The statement behind the word at `address`.
    pub fn origin(&self, address: CodeAddress) -> Option<&Origin> {
        self.code.get(address.0 as usize)
    }

    /// Every label, local ones too.
    pub fn labels(&self) -> impl Iterator<Item = (&str, CodeAddress)> {
        self.definitions.iter().filter_map(|definition| match definition.meaning {
            Meaning::Label(address) => Some((definition.name.as_str(), address)),
            _ => None,
        })
    }

    /// Every name of data, with its words.
    pub fn data(&self) -> impl Iterator<Item = (&str, Range<DataAddress>)> {
        self.definitions.iter().filter_map(|definition| match &definition.meaning {
            Meaning::Data(words) => Some((definition.name.as_str(), words.clone())),
            _ => None,
        })
    }

    /// The names that registers have in the scopes around `address`, latest first.
    pub fn registers(&self, address: CodeAddress) -> impl Iterator<Item = (&str, Reg)> {
        self.definitions.iter().rev().filter_map(move |definition| {
            let Meaning::Register(register) = definition.meaning else { return None };
            let visible = definition.scope.as_ref().is_none_or(|code| code.contains(&address));
            visible.then_some((definition.name.as_str(), register))
        })
    }
}
