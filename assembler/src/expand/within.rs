//! Which statements may stand in which kind of block.

use ecc19_isa::{Op, Transfer};

use crate::{Claim, Error, Span, error::Result, parse::ast::StatementKind as Kind};

/// The innermost block that limits what may stand in it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Within {
    #[default]
    Program,
    Schedule,
    Test,
}

impl Within {
    /// `op` is the statement's instruction, if it is one.
    pub fn admit(self, kind: &Kind, op: Option<Op>, span: &Span) -> Result<()> {
        use Within::{Program, Schedule, Test};
        let homes: &[Self] = match kind {
            Kind::Operation(..) => match op.map(|op| op.spec().action.transfer()) {
                None => &[Program, Schedule, Test],
                Some(Transfer::Next) => &[Program, Schedule],
                Some(_) => &[Program],
            },
            Kind::Bind(..) | Kind::Function(..) | Kind::Macro(..) | Kind::Scope(_) => {
                &[Program, Schedule, Test]
            }
            Kind::If(_) | Kind::Repeat { .. } | Kind::Assert(..) | Kind::Error(_) => {
                &[Program, Schedule, Test]
            }
            Kind::Annotate(Claim::Declassified, ..) | Kind::Assume(..) | Kind::Turns(_) => {
                &[Program]
            }
            Kind::Annotate(..) | Kind::Data(_) | Kind::Include(_) => &[Program, Schedule],
            Kind::Schedule(..) | Kind::KeepOrder => &[Program, Schedule],
            Kind::Label(_) | Kind::Word(_) | Kind::Entry(_) | Kind::Routine(..) => &[Program],
            Kind::Curve(..) | Kind::DefineCurve(..) | Kind::Unchecked | Kind::Test(..) => {
                &[Program]
            }
            Kind::Temporaries(_) => &[Schedule],
            Kind::TestStep(_) => &[Test],
        };
        let message = match (self, homes) {
            _ if homes.contains(&self) => return Ok(()),
            (_, [Schedule]) => "this belongs in a `.schedule`",
            (_, [Test]) => "this belongs in a `.test`",
            (Test, _) => "a `.test` holds no code, data or labels: it runs them by `.call`",
            (Program | Schedule, _) => {
                "a `.schedule` holds straight-line code that may move, so this has no place in it: \
                 end the block above this line"
            }
        };
        Err(Error::new(span, message))
    }
}
