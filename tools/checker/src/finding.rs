//! What is wrong, and where.

use std::{collections::BTreeMap, fmt};

use ecc19_assembler::{DebugInfo, Origin, TurnLimit};

/// The kinds of fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Kind {
    /// A secret decides a branch or whether the run traps, or reaches an output that is not secret.
    Secret,
    /// A read of something that was not written, or was clobbered since.
    Unwritten,
    /// An operand was computed modulo the other modulus.
    Modulus,
    /// An operand may not be below its modulus.
    Unreduced,
    /// Two values with different powers of R are added, subtracted or tested for equality.
    Form,
    /// A routine is given a point in another system of coordinates than it takes.
    Coordinates,
    /// A routine breaks its contract, or a register that is declared zero is written.
    Contract,
    /// A stack can overflow or underflow, or the run can trap other than by `FAIL`.
    Trap,
    /// No path leads to some code.
    Unreachable,
    /// There are too many paths to follow.
    Limit,
    /// An entry cannot do its work within the default budget.
    Budget,
    /// A number is written so that C would read another.
    Literal,
}

impl Kind {
    /// One word in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Secret => "secret",
            Self::Unwritten => "unwritten",
            Self::Modulus => "modulus",
            Self::Unreduced => "unreduced",
            Self::Form => "form",
            Self::Coordinates => "coordinates",
            Self::Contract => "contract",
            Self::Trap => "trap",
            Self::Unreachable => "unreachable",
            Self::Limit => "limit",
            Self::Budget => "budget",
            Self::Literal => "literal",
        }
    }
}

/// A fault. It displays as a report of several lines.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// Its kind.
    pub kind: Kind,
    /// What is wrong, in one line.
    pub message: String,
    /// The instruction, or the literal.
    pub origin: Origin,
    /// Other places that explain it.
    pub notes: Vec<(Origin, String)>,
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heading = format!("{} [{}]", self.message, self.kind.name());
        write!(f, "{}", self.origin.report(&heading))?;
        self.notes.iter().try_for_each(|(origin, note)| write!(f, "\n{}", origin.report(note)))
    }
}

/// The first finding of each kind at each instruction.
pub struct Findings<'a> {
    debug: &'a DebugInfo,
    all: BTreeMap<(u32, Kind), Finding>,
}

impl<'a> Findings<'a> {
    pub fn new(debug: &'a DebugInfo) -> Self {
        Self { debug, all: BTreeMap::new() }
    }

    pub fn add(&mut self, address: u32, kind: Kind, message: impl fmt::Display) {
        self.explain(address, kind, message, []);
    }

    /// Adds a finding with notes on other instructions.
    pub fn explain(
        &mut self,
        address: u32,
        kind: Kind,
        message: impl fmt::Display,
        notes: impl IntoIterator<Item = (u32, String)>,
    ) {
        let origin = |address: u32| self.debug.code[address as usize].clone();
        self.all.entry((address, kind)).or_insert_with(|| Finding {
            kind,
            message: message.to_string(),
            origin: origin(address),
            notes: notes.into_iter().map(|(address, note)| (origin(address), note)).collect(),
        });
    }

    pub fn misplace(&mut self, TurnLimit { address, origin, .. }: &TurnLimit) {
        let (kind, message) = (Kind::Contract, "`.turns` must stand before a jump backward".into());
        let finding = Finding { kind, message, origin: origin.clone(), notes: Vec::new() };
        self.all.insert((address.0, kind), finding);
    }

    pub fn into_list(self) -> Vec<Finding> {
        let literals = self.debug.octal_lookalikes.iter().map(|origin| Finding {
            kind: Kind::Literal,
            message: "this number is decimal, but C would take it for octal: \
                      leave out the leading zero"
                .into(),
            origin: origin.clone(),
            notes: Vec::new(),
        });
        literals.chain(self.all.into_values()).collect()
    }
}
