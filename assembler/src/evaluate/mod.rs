//! Names and expressions, for the passes that expand and link.

mod bytes;
mod curve;
mod field;
mod functions;
mod symbols;
mod trial;
mod value;
mod walk;

use std::{ops::Range, rc::Rc};

use ecc19_curves::Multiples;
use ecc19_isa::{DataAddress, image::Moduli};
use num_bigint::BigInt;
pub use symbols::{Binding, Context, Entity, Namespace, ScopeId, Symbols, Viewpoint};
pub use value::{Kind, Value};
use walk::{Evaluator, Site, limbs};

use crate::{
    Curve, Error, Span,
    error::Result,
    limits::MAX_STEPS,
    parse::ast::{Binder, Expr, ExprKind},
};

/// The parameters of the curve that need no `curve.` before them.
const SHORTHANDS: [&str; 6] = ["p", "n", "a", "b", "gx", "gy"];

/// Which addresses an evaluation may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// None: a later label could still shadow one. The caller will try again when linking.
    Tentative,
    /// The labels so far: the expansion cannot go on without the value.
    Expanding,
    /// All.
    Linking,
}

const FIRST_OUTPUT: &str = "outputs.first";
const OUTPUT_COUNT: &str = "outputs.count";

/// Parameters and indices, which hide every other name. The last is the innermost.
pub type Locals = [(Rc<str>, Value)];

/// Everything that expressions can refer to.
#[derive(Default)]
pub struct Environment {
    pub symbols: Symbols,
    pub curve: Option<Curve>,
    /// The curve's moduli, with the words that `.curve` chose.
    pub moduli: Option<Moduli>,
    /// The words of each data declaration, once they are laid out.
    pub data: Vec<Range<DataAddress>>,
    /// The addresses of all outputs, from then on too.
    pub outputs: Range<u32>,
    /// What the tests have drawn and read in this trial.
    pub variables: Vec<Option<BigInt>>,
    /// Whether an evaluation has met a variable that has no value yet.
    awaits_trial: bool,
    /// The bindings that depend on one, in order.
    varying: Vec<usize>,
    /// Whether the expression is one that a test compares.
    is_expecting: bool,
    multiples: Option<Multiples>,
    steps: u64,
}

impl Environment {
    /// Accounts for work, before it is done.
    pub fn spend(&mut self, steps: u64, span: &Span) -> Result<()> {
        self.steps += steps;
        if self.steps > MAX_STEPS {
            return Err(Error::new(span, format!("assembling takes more than {MAX_STEPS} steps")));
        }
        Ok(())
    }

    pub fn value(&mut self, phase: Phase, expression: &Expr, context: &Context) -> Result<Value> {
        Evaluator::new(self, phase)
            .value(expression, Site { viewpoint: context.viewpoint, locals: &[] })
            .map_err(|error| error.traced(&context.trail))
    }

    /// The value of an expression that must be a plain number, and be known on its own line.
    pub fn number(
        &mut self,
        expression: &Expr,
        viewpoint: Viewpoint,
        locals: &Locals,
    ) -> Result<BigInt> {
        Ok(self.constant(expression, viewpoint, locals)?.integer)
    }

    /// Like [`Self::number`], with all that is known of it.
    pub fn constant(
        &mut self,
        expression: &Expr,
        viewpoint: Viewpoint,
        locals: &Locals,
    ) -> Result<Value> {
        Evaluator::new(self, Phase::Expanding).numeric(expression, Site { viewpoint, locals })
    }

    /// Refuses `LOAD r1, a` where `.input a` was forgotten, rather than load from the curve's a.
    pub fn check_address(&self, expression: &Expr, context: &Context) -> Result<()> {
        let (mut expression, mut context) = (expression, context);
        while let ExprKind::Name(name) = &*expression.kind {
            match self
                .symbols
                .find(Namespace::Value, name, context.viewpoint)
                .map(|symbol| &symbol.entity)
            {
                Some(Entity::Binding(binding)) if binding.binder == Binder::Argument => {
                    (expression, context) = (&binding.expression, &binding.context);
                }
                Some(_) => break,
                None if &*name.text == FIRST_OUTPUT => break,
                None => {
                    let what = if &*name.text == OUTPUT_COUNT {
                        "a count"
                    } else {
                        "the curve's parameter"
                    };
                    let message = format!("`{}` is {what}, not an address", name.text);
                    return Err(Error::at(&context.trail.to(&name.span), message));
                }
            }
        }
        Ok(())
    }

    /// Gives every binding its final value. Each depends only on earlier ones and on addresses.
    pub fn resolve_bindings(&mut self) -> Result<()> {
        for index in 0..self.symbols.all.len() {
            let Entity::Binding(binding) = &self.symbols.all[index].entity else { continue };
            let (binder, expression) = (binding.binder, binding.expression.clone());
            let context = binding.context.clone();
            // An argument is like an operand: a name in it may be a label that was defined since.
            let value = match binding.value.clone().filter(|_| binder != Binder::Argument) {
                Some(value) => Some(value),
                None => self.value_before_trial(&expression, &context)?,
            };
            if let Some(value) = &value
                && binder == Binder::Reg
                && !matches!(value.kind, Kind::Register | Kind::Temporary)
            {
                return Err(
                    mismatch(&expression, Kind::Register, value.kind).traced(&context.trail)
                );
            }
            self.varying.extend(value.is_none().then_some(index));
            if let Entity::Binding(binding) = &mut self.symbols.all[index].entity {
                (binding.varies, binding.value) = (value.is_none(), value);
            }
        }
        Ok(())
    }
}

/// The error for an expression of the wrong kind.
pub fn mismatch(expression: &Expr, expected: Kind, found: Kind) -> Error {
    let message = format!("expected {expected}, but this is {found}");
    Error::new(&expression.span, message + &shadowing_hint(&expression.span, found))
}

/// Explains what `.input b` does to `mont(3 * b)`.
fn shadowing_hint(span: &Span, found: Kind) -> String {
    let text = span.text();
    if found != Kind::Number && SHORTHANDS.contains(&text) {
        format!("; the curve's parameter is `curve.{text}`")
    } else {
        String::new()
    }
}
