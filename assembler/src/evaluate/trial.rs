//! The values that a test has only while it runs.

use std::ops::Range;

use super::{Context, Entity, Environment, Phase, Value};
use crate::{error::Result, parse::ast::Expr};

impl Environment {
    /// The value when linking, or `None` if it depends on a trial.
    pub fn value_before_trial(
        &mut self,
        expression: &Expr,
        context: &Context,
    ) -> Result<Option<Value>> {
        self.awaits_trial = false;
        let value = self.value(Phase::Linking, expression, context);
        if self.awaits_trial { Ok(None) } else { value.map(Some) }
    }

    /// Each trial may take as many steps as a whole assembly.
    pub fn begin_trial(&mut self) {
        self.variables.fill(None);
        self.steps = 0;
    }

    /// Gives this trial's values to the bindings that were defined in a span of time.
    pub fn settle(&mut self, times: Range<usize>) -> Result<()> {
        let place = |time| self.varying.partition_point(|&index| index < time);
        for place in place(times.start)..place(times.end) {
            let index = self.varying[place];
            let Entity::Binding(binding) = &self.symbols.all[index].entity else { continue };
            let (expression, context) = (binding.expression.clone(), binding.context.clone());
            let value = self.value(Phase::Linking, &expression, &context)?;
            if let Entity::Binding(binding) = &mut self.symbols.all[index].entity {
                binding.value = Some(value);
            }
        }
        Ok(())
    }

    /// The value of a side of `.expect`. `r2 != r3` would always hold, and so is refused.
    pub fn expected(&mut self, expression: &Expr, context: &Context) -> Result<Value> {
        self.is_expecting = true;
        let value = self.value(Phase::Linking, expression, context);
        self.is_expecting = false;
        value
    }
}
