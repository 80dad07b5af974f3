//! Names and expressions, for the passes that expand and link.

mod functions;
mod symbols;
mod value;

use std::{ops::Range, rc::Rc};

use ecc19_isa::DataAddress;
use num_bigint::BigInt;
use num_traits::Zero;
pub use symbols::{Binding, Context, Entity, Namespace, ScopeId, Symbols, Viewpoint};
pub use value::{Kind, Value};

use crate::{
    Curve, Error, Span,
    curve::Multiples,
    error::Result,
    limits::{MAX_EVALUATION_DEPTH, MAX_INTEGER_BITS, MAX_STEPS},
    parse::ast::{Binary, Binder, Expr, ExprKind, Name},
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

/// Parameters and indices, which hide every other name. The last is the innermost.
pub type Locals = [(Rc<str>, Value)];

/// Everything that expressions can refer to.
#[derive(Default)]
pub struct Environment {
    pub symbols: Symbols,
    pub curve: Option<Curve>,
    /// The words of each data declaration, once they are laid out.
    pub data: Vec<Range<DataAddress>>,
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
        Evaluator { environment: self, phase, depth: 0 }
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
        Evaluator { environment: self, phase: Phase::Expanding, depth: 0 }
            .number(expression, Site { viewpoint, locals })
    }

    /// Gives every binding its final value. Each depends only on earlier ones and on addresses.
    pub fn resolve_bindings(&mut self) -> Result<()> {
        for index in 0..self.symbols.all.len() {
            let Entity::Binding(binding) = &self.symbols.all[index].entity else { continue };
            let (binder, expression) = (binding.binder, binding.expression.clone());
            let context = binding.context.clone();
            // An argument is like an operand: a name in it may be a label that was defined since.
            let value = match binding.value.clone().filter(|_| binder != Binder::Argument) {
                Some(value) => value,
                None => self.value(Phase::Linking, &expression, &context)?,
            };
            if binder == Binder::Reg && value.kind != Kind::Register {
                return Err(
                    mismatch(&expression, Kind::Register, value.kind).traced(&context.trail)
                );
            }
            if let Entity::Binding(binding) = &mut self.symbols.all[index].entity {
                binding.value = Some(value);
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

/// Where an expression's names are looked up.
#[derive(Clone, Copy)]
struct Site<'a> {
    viewpoint: Viewpoint,
    locals: &'a Locals,
}

struct Evaluator<'a> {
    environment: &'a mut Environment,
    phase: Phase,
    depth: usize,
}

impl Evaluator<'_> {
    fn value(&mut self, expression: &Expr, site: Site<'_>) -> Result<Value> {
        let span = &expression.span;
        if self.depth == MAX_EVALUATION_DEPTH {
            let message = format!("evaluation nests at most {MAX_EVALUATION_DEPTH} deep");
            return Err(Error::new(span, message));
        }
        self.depth += 1;
        let value = match &*expression.kind {
            ExprKind::Number(number) => Value::number(number.clone()),
            ExprKind::Register(register) => {
                Value { kind: Kind::Register, integer: register.index().into() }
            }
            ExprKind::Name(name) => self.name(name, site)?,
            ExprKind::Unary(operator, operand) => {
                Value::number(self.number(operand, site)?).unary(*operator)
            }
            ExprKind::Binary(operator, left, right) => self.binary(*operator, left, right, site)?,
            ExprKind::Conditional(test, yes, no) => {
                let chosen = if self.number(test, site)?.is_zero() { no } else { yes };
                self.value(chosen, site)?
            }
            ExprKind::Call(name, arguments) => self.call(name, arguments, site)?,
        };
        self.depth -= 1;
        if value.integer.bits() > MAX_INTEGER_BITS {
            return Err(Error::new(span, value::too_large()));
        }
        self.environment.spend(limbs(&value.integer), span)?;
        Ok(value)
    }

    fn number(&mut self, expression: &Expr, site: Site<'_>) -> Result<BigInt> {
        match self.value(expression, site)? {
            Value { kind: Kind::Number, integer } => Ok(integer),
            Value { kind, .. } => Err(mismatch(expression, Kind::Number, kind)),
        }
    }

    fn binary(
        &mut self,
        operator: Binary,
        left: &Expr,
        right: &Expr,
        site: Site<'_>,
    ) -> Result<Value> {
        let x = self.value(left, site)?;
        match operator {
            Binary::And if x.kind == Kind::Number && x.integer.is_zero() => return Ok(x),
            Binary::Or if x.kind == Kind::Number && !x.integer.is_zero() => {
                return Ok(Value::number(1));
            }
            _ => {}
        }
        let y = self.value(right, site)?;
        let kinds = (x.kind, y.kind);
        x.binary(operator, y).map_err(|message| {
            let hint = shadowing_hint(&left.span, kinds.0) + &shadowing_hint(&right.span, kinds.1);
            Error::new(&left.span.through(&right.span), message + &hint)
        })
    }

    fn name(&mut self, name: &Name, site: Site<'_>) -> Result<Value> {
        self.spend_on_lookup(name, site)?;
        if let Some((_, value)) = site.locals.iter().rfind(|(local, _)| *local == name.text) {
            return Ok(value.clone());
        }
        let Environment { symbols, data, .. } = &*self.environment;
        let Some(symbol) = symbols.find(Namespace::Value, name, site.viewpoint) else {
            return self.curve_symbol(name).ok_or_else(|| self.undefined(name, site));
        };
        match (&symbol.entity, self.phase) {
            (Entity::Number(number), _) => Ok(Value::number(number.clone())),
            (Entity::Binding(Binding { value: Some(value), .. }), _) => Ok(value.clone()),
            (Entity::Binding(Binding { expression, context, .. }), Phase::Expanding) => {
                let (expression, context) = (expression.clone(), context.clone());
                self.value(&expression, Site { viewpoint: context.viewpoint, locals: &[] })
                    .map_err(|error| error.traced(&context.trail))
            }
            (Entity::Label(address), Phase::Expanding | Phase::Linking) => {
                Ok(Value { kind: Kind::Code, integer: address.0.into() })
            }
            (Entity::Data(index), Phase::Linking) => {
                Ok(Value { kind: Kind::Data, integer: data[*index].start.0.into() })
            }
            _ => {
                let message =
                    format!("`{}` is an address, which is not known this early", name.text);
                Err(Error::new(&name.span, message + &shadowing_hint(&name.span, Kind::Data)))
            }
        }
    }

    fn spend_on_lookup(&mut self, name: &Name, site: Site<'_>) -> Result<()> {
        let places = self.environment.symbols.depth(site.viewpoint.scope) + site.locals.len() + 1;
        self.environment.spend(places as u64, &name.span)
    }

    fn curve_symbol(&self, name: &Name) -> Option<Value> {
        let shorthand = SHORTHANDS.into_iter().find(|&shorthand| shorthand == &*name.text);
        let parameter = name.text.strip_prefix("curve.").or(shorthand)?;
        self.environment.curve.as_ref()?.symbol(parameter).map(Value::number)
    }

    fn undefined(&self, name: &Name, site: Site<'_>) -> Error {
        let Environment { symbols, curve, .. } = &*self.environment;
        let text = &name.text;
        let later = symbols.find(Namespace::Value, name, symbols.now(site.viewpoint.scope));
        let message = match (later, text.strip_prefix("curve."), curve) {
            (Some(later), ..) => {
                format!("`{text}` is used before its definition, at {}", later.origin.span)
            }
            (_, Some(parameter), Some(curve)) => {
                format!("curve `{}` has no `{parameter}`", curve.name())
            }
            (_, Some(_), None) => format!("`{text}` needs a `.curve` before it"),
            _ if self.phase == Phase::Linking => format!("`{text}` is not defined"),
            _ => format!("`{text}` is not defined above this line"),
        };
        Error::new(&name.span, message)
    }
}

/// The length of an integer in machine words, at least 1: the measure of the work that it makes.
fn limbs(integer: &BigInt) -> u64 {
    integer.bits() / 64 + 1
}
