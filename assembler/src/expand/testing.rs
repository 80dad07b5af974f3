//! `.test` and its steps. Their expressions wait for the program to be linked, and for a trial.

use std::ops::Range;

use super::{Expander, Position, Within};
use crate::{
    Error, Origin, Span,
    error::Result,
    evaluate::{Context, Entity},
    parse::ast::{Block, Name, TestStep},
};

pub struct WrittenTest {
    pub name: String,
    pub origin: Origin,
    pub steps: Vec<WrittenStep>,
    /// The time of its latest step, or of its first line.
    time: usize,
}

pub struct WrittenStep {
    pub step: TestStep,
    pub context: Context,
    pub origin: Origin,
    /// The variable that the step defines, if it defines one.
    pub variable: usize,
    /// The names that the test defines between its last step and this one, by their times.
    pub names: Range<usize>,
}

impl Expander<'_> {
    /// A test that is not wanted is not expanded, and so costs a program nothing.
    pub(super) fn test(
        &mut self,
        name: &Name,
        body: &Block,
        span: &Span,
        at: &Position,
    ) -> Result<()> {
        if !(self.wants_test)(&name.text) {
            return Ok(());
        }
        let (name, origin) = (name.text.to_string(), at.trail.to(span));
        let time = self.context(at).viewpoint.time;
        self.output.tests.push(WrittenTest { name, origin, steps: Vec::new(), time });
        let inner = Position { within: Within::Test, ..at.deeper(span)? };
        self.scope(inner, |this, inner| {
            this.block(body, &Position { test_scope: Some(inner.scope), ..inner.clone() })
        })?;

        let checks = |it: &WrittenStep| matches!(it.step, TestStep::Expect(..) | TestStep::Trap(_));
        if self.open_test().steps.iter().any(checks) {
            return Ok(());
        }
        Err(Error::new(span, "this test cannot fail: it needs an `.expect` or a `.trap`"))
    }

    pub(super) fn test_step(&mut self, step: &TestStep, span: &Span, at: &Position) -> Result<()> {
        use TestStep::{Call, Expect, Get, Give, Random, Trap};
        let fault = match (self.open_test().steps.last().map(|it| &it.step), step) {
            (None | Some(Random(..) | Give(..)), Random(..) | Give(..) | Call(_)) => None,
            (None | Some(Random(..) | Give(..)), _) => Some("this needs a `.call` above it"),
            (Some(Call(_)), Call(_) | Trap(_)) => None,
            (Some(Call(_) | Get(..) | Expect(..)), Get(..) | Expect(..)) => None,
            (_, Random(..) | Give(..)) => Some("this belongs above the test's `.call`"),
            (Some(Trap(_)), _) | (_, Trap(_)) => Some("a run that traps leaves nothing to check"),
            (_, Call(_)) => Some("a test makes all its calls before it checks a result"),
        };
        if let Some(message) = fault {
            return Err(Error::new(span, message));
        }
        let (context, origin) = (self.context(at), at.trail.to(span));
        let variable = self.output.environment.variables.len();
        let (test, now) = (self.open_test(), context.viewpoint.time);
        let names = std::mem::replace(&mut test.time, now)..now;
        test.steps.push(WrittenStep { step: step.clone(), context, origin, variable, names });
        if let Random(name, _) | Get(name, _) = step {
            self.output.environment.variables.push(None);
            self.define(name, Entity::Variable(variable), at)?;
        }
        Ok(())
    }

    fn open_test(&mut self) -> &mut WrittenTest {
        self.output.tests.last_mut().expect("a step stands in a test")
    }
}
