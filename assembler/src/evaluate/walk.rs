//! The walk over an expression's tree.

use num_bigint::BigInt;
use num_traits::Zero;

use super::{
    Binding, Entity, Environment, Kind, Locals, Namespace, Phase, SHORTHANDS, Value, Viewpoint,
    mismatch, shadowing_hint, value,
};
use crate::{
    Error,
    error::Result,
    limits::{MAX_EVALUATION_DEPTH, MAX_INTEGER_BITS, integer_too_large},
    parse::ast::{Binary, Expr, ExprKind, Name},
};

/// Where an expression's names are looked up.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub viewpoint: Viewpoint,
    pub locals: &'a Locals,
}

pub struct Evaluator<'a> {
    pub environment: &'a mut Environment,
    phase: Phase,
    depth: usize,
}

impl<'a> Evaluator<'a> {
    pub fn new(environment: &'a mut Environment, phase: Phase) -> Self {
        Self { environment, phase, depth: 0 }
    }

    pub fn value(&mut self, expression: &Expr, site: Site<'_>) -> Result<Value> {
        let span = &expression.span;
        if self.depth == MAX_EVALUATION_DEPTH {
            let message = format!("evaluation nests at most {MAX_EVALUATION_DEPTH} deep");
            return Err(Error::new(span, message));
        }
        self.depth += 1;
        let value = match &*expression.kind {
            ExprKind::Number(number) => Value::number(number.clone()),
            ExprKind::Register(register) => Value::of(Kind::Register, register.index()),
            ExprKind::Name(name) => self.name(name, site)?,
            ExprKind::Text(_) => {
                return Err(Error::new(span, "expected a number; `text(\"…\")` makes one of text"));
            }
            ExprKind::Unary(operator, operand) => self.numeric(operand, site)?.unary(*operator),
            ExprKind::Binary(operator, left, right) => self.binary(*operator, left, right, site)?,
            ExprKind::Conditional(test, yes, no) => {
                let chosen = if self.number(test, site)?.is_zero() { no } else { yes };
                self.value(chosen, site)?
            }
            ExprKind::Call(name, arguments) => self.call(name, arguments, site)?,
        };
        self.depth -= 1;
        if value.integer.bits() > MAX_INTEGER_BITS {
            return Err(Error::new(span, integer_too_large()));
        }
        self.environment.spend(limbs(&value.integer), span)?;
        Ok(value)
    }

    pub fn number(&mut self, expression: &Expr, site: Site<'_>) -> Result<BigInt> {
        Ok(self.numeric(expression, site)?.integer)
    }

    pub fn numeric(&mut self, expression: &Expr, site: Site<'_>) -> Result<Value> {
        match self.value(expression, site)? {
            value @ Value { kind: Kind::Number, .. } => Ok(value),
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
        if self.environment.is_expecting && kinds != (Kind::Number, Kind::Number) {
            let message = "this computes with a place, not with its value: `.get` names that";
            return Err(Error::new(&left.span.through(&right.span), message));
        }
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
        let Environment { symbols, data, outputs, .. } = &*self.environment;
        let Some(symbol) = symbols.find(Namespace::Value, name, site.viewpoint) else {
            return match (&*name.text, self.phase) {
                (super::FIRST_OUTPUT, Phase::Linking) => Ok(Value::of(Kind::Data, outputs.start)),
                (super::OUTPUT_COUNT, Phase::Linking) => Ok(Value::number(outputs.len())),
                (text @ (super::FIRST_OUTPUT | super::OUTPUT_COUNT), _) => {
                    Err(Error::new(&name.span, format!("`{text}` is not known this early")))
                }
                _ => self.curve_symbol(name).ok_or_else(|| self.undefined(name, site)),
            };
        };
        match (&symbol.entity, self.phase) {
            (Entity::Number(number), _) => Ok(Value::number(number.clone())),
            (Entity::Temporary(index), _) => Ok(Value::of(Kind::Temporary, *index)),
            (&Entity::Variable(index), _) => {
                let value = self.environment.variables[index].clone();
                value.map(Value::number).ok_or_else(|| self.await_trial(name))
            }
            (Entity::Binding(Binding { value: None, varies: true, .. }), _) => {
                Err(self.await_trial(name))
            }
            (Entity::Binding(Binding { value: Some(value), .. }), _) => Ok(value.clone()),
            (Entity::Binding(Binding { expression, context, .. }), Phase::Expanding) => {
                let (expression, context) = (expression.clone(), context.clone());
                self.value(&expression, Site { viewpoint: context.viewpoint, locals: &[] })
                    .map_err(|error| error.traced(&context.trail))
            }
            (Entity::Label(address), Phase::Expanding | Phase::Linking) => {
                Ok(Value::of(Kind::Code, address.0))
            }
            (Entity::Data(index), Phase::Linking) => {
                Ok(Value::of(Kind::Data, data[*index].start.0))
            }
            _ => {
                let message =
                    format!("`{}` is an address, which is not known this early", name.text);
                Err(Error::new(&name.span, message + &shadowing_hint(&name.span, Kind::Data)))
            }
        }
    }

    fn await_trial(&mut self, name: &Name) -> Error {
        self.environment.awaits_trial = true;
        Error::new(&name.span, format!("`{}` is known only while its test runs", name.text))
    }

    pub fn spend_on_lookup(&mut self, name: &Name, site: Site<'_>) -> Result<()> {
        let places = self.environment.symbols.depth(site.viewpoint.scope) + site.locals.len() + 1;
        self.environment.spend(places as u64, &name.span)
    }

    pub fn curve_symbol(&self, name: &Name) -> Option<Value> {
        let shorthand = SHORTHANDS.into_iter().find(|&shorthand| shorthand == &*name.text);
        let parameter = name.text.strip_prefix("curve.").or(shorthand)?;
        let Environment { curve, moduli, .. } = &*self.environment;
        super::curve::symbol(curve.as_ref()?, moduli.as_ref()?, parameter).map(Value::number)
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
            _ if text
                .strip_prefix(['r', 'R'])
                .is_some_and(|number| number.parse::<u32>().is_ok()) =>
            {
                value::no_such_register()
            }
            _ if self.phase == Phase::Linking => format!("`{text}` is not defined"),
            _ => format!("`{text}` is not defined above this line"),
        };
        Error::new(&name.span, message)
    }
}

/// The length of an integer in machine words, at least 1: the measure of the work that it makes.
pub fn limbs(integer: &BigInt) -> u64 {
    integer.bits() / 64 + 1
}
