//! Calls of built-in and user-defined functions.

use ecc19_curves::{Multiples, Point};
use ecc19_isa::{FieldKind, Modulus};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive};

use super::{
    Entity, Environment, Evaluator, Kind, Namespace, SHORTHANDS, Site, Value, Viewpoint, bytes,
    limbs,
    value::{Computed, divisor},
};
use crate::{
    Curve, Error, FrameKind, cost,
    error::Result,
    parse::ast::{Expr, ExprKind, Name},
};

const NO_CURVE: &str = "this function needs a `.curve` before it";

/// What it costs to hash a word.
const HASH_STEPS: u64 = 32;

/// How each built-in function is called.
const SIGNATURES: [&str; 21] = [
    "abs(x)",
    "bitlen(x)",
    "ceil_div(x, y)",
    "defined(name)",
    "gf_inv(x)",
    "gf_mul(x, y)",
    "gf_pow(x, e)",
    "gf_sqrt(x)",
    "gf_trace(x)",
    "inv(x, m)",
    "max(x, ...)",
    "min(x, ...)",
    "mont(x)",
    "mont_n(x)",
    "point_x(k)",
    "point_y(k)",
    "pow(x, e, m)",
    "reg(number)",
    "sha256(word, ...)",
    "sum(index, count, term)",
    "text(\"label\")",
];

impl Evaluator<'_> {
    pub(super) fn call(
        &mut self,
        name: &Name,
        arguments: &[Expr],
        site: Site<'_>,
    ) -> Result<Value> {
        self.spend_on_lookup(name, site)?;
        let symbol = self.environment.symbols.find(Namespace::Function, name, site.viewpoint);
        let Some((Entity::Function(function), scope)) = symbol.map(|s| (&s.entity, s.scope)) else {
            return self.built_in(name, arguments, site);
        };
        let function = function.clone();
        function.check_arguments(name, arguments)?;
        let mut locals = Vec::new();
        for (parameter, argument) in function.parameters.iter().zip(arguments) {
            locals.push((parameter.text.clone(), self.value(argument, site)?));
        }
        let viewpoint = Viewpoint { scope, ..site.viewpoint };
        self.value(&function.body, Site { viewpoint, locals: &locals })
            .map_err(|error| error.inside(FrameKind::Function, &name.span))
    }

    fn built_in(&mut self, name: &Name, arguments: &[Expr], site: Site<'_>) -> Result<Value> {
        let function = name.text.to_ascii_lowercase();
        let signature = SIGNATURES.iter().find(|s| s.split('(').next() == Some(&function));
        let Some(signature) = signature else {
            return Err(Error::new(&name.span, format!("there is no function `{}`", name.text)));
        };
        let misuse = || Error::new(&name.span, format!("expected `{signature}`"));
        match (function.as_str(), arguments.first().map(|first| &*first.kind), arguments) {
            ("defined", Some(ExprKind::Name(name)), [_]) => self.defined(name, site),
            ("sum", Some(ExprKind::Name(index)), [_, count, term]) => {
                self.sum(index, count, term, site)
            }
            ("text", Some(ExprKind::Text(label)), [_]) => bytes::text(&label.text)
                .map(Value::number)
                .map_err(|message| Error::new(&label.span, message)),
            ("defined" | "sum" | "text", ..) => Err(misuse()),
            _ => {
                let mut numbers = Vec::new();
                for argument in arguments {
                    numbers.push(self.number(argument, site)?);
                }
                self.environment.apply(&function, &numbers, name)?.ok_or_else(misuse)
            }
        }
    }

    fn defined(&mut self, name: &Name, site: Site<'_>) -> Result<Value> {
        self.spend_on_lookup(name, site)?;
        let in_source = [Namespace::Value, Namespace::Function, Namespace::Macro]
            .into_iter()
            .any(|space| self.environment.symbols.is_defined(space, name, site.viewpoint));
        let is_local = site.locals.iter().any(|(local, _)| *local == name.text);
        let of_curve = !SHORTHANDS.contains(&&*name.text) && self.curve_symbol(name).is_some();
        Ok(Value::number(in_source || is_local || of_curve))
    }

    fn sum(&mut self, index: &Name, count: &Expr, term: &Expr, site: Site<'_>) -> Result<Value> {
        let terms = self.number(count, site)?;
        if terms.is_negative() {
            return Err(Error::new(&count.span, "the count is negative"));
        }
        let copying = site.locals.iter().map(|(_, value)| limbs(&value.integer)).sum();
        self.environment.spend(copying, &index.span)?;
        let mut locals = site.locals.to_vec();
        let mut total = BigInt::ZERO;
        for position in 0..terms.to_u64().unwrap_or(u64::MAX) {
            locals.push((index.text.clone(), Value::number(position)));
            total += self.number(term, Site { locals: &locals, ..site })?;
            locals.pop();
        }
        Ok(Value::number(total))
    }
}

impl Environment {
    /// A function of numbers, or `None` if it does not take that many.
    fn apply(
        &mut self,
        function: &str,
        arguments: &[BigInt],
        name: &Name,
    ) -> Result<Option<Value>> {
        let located = |message| Error::new(&name.span, message);
        let field = self.curve.as_ref().map(|curve| curve.moduli().field());
        if function.starts_with("gf_") || function == "mont" && field == Some(FieldKind::Binary) {
            return Ok(self.apply_in_field(function, arguments, name)?.map(Value::number));
        }
        let integer = match (function, arguments) {
            ("reg", [x]) => {
                return Value::new(Kind::Register, x.clone()).map(Some).map_err(located);
            }
            ("min", _) => return Ok(arguments.iter().min().cloned().map(Value::number)),
            ("max", _) => return Ok(arguments.iter().max().cloned().map(Value::number)),
            ("abs", [x]) => Ok(x.abs()),
            ("bitlen", [x]) => Ok(x.bits().into()),
            ("ceil_div", [x, y]) => divisor(y).map(|y| x.div_ceil(y)),
            ("mont", [x]) => self.montgomery(x, Modulus::P),
            ("mont_n", [x]) => self.montgomery(x, Modulus::N),
            ("inv", [x, m]) => {
                self.spend(inversion_steps(m), &name.span)?;
                inverse(x, m)
            }
            ("pow", [x, e, m]) => {
                self.spend(inversion_steps(m) + e.bits() * limbs(m).pow(2) / 8, &name.span)?;
                modular_power(x, e, m)
            }
            ("sha256", [_, ..]) => {
                self.spend(HASH_STEPS * arguments.len() as u64, &name.span)?;
                bytes::sha256(arguments)
            }
            ("point_x", [k]) => Ok(self.point(k, name)?.x.into()),
            ("point_y", [k]) => Ok(self.point(k, name)?.y.into()),
            _ => return Ok(None),
        };
        let montgomery = match function {
            "mont" => Some(Modulus::P),
            "mont_n" => Some(Modulus::N),
            _ => None,
        };
        integer.map(|it| Some(Value { montgomery, ..Value::number(it) })).map_err(located)
    }

    pub(super) fn chosen_curve(&self) -> Computed<&Curve> {
        self.curve.as_ref().ok_or(NO_CURVE.into())
    }

    fn montgomery(&self, x: &BigInt, modulus: Modulus) -> Computed<BigInt> {
        let moduli = self.moduli.as_ref().ok_or(NO_CURVE)?;
        Ok((x * BigInt::from(moduli.radix())).mod_floor(&moduli.get(modulus).clone().into()))
    }

    fn point(&mut self, k: &BigInt, name: &Name) -> Result<Point> {
        let located = |message: String| Error::new(&name.span, message);
        let curve = self.chosen_curve().map_err(located)?;
        let steps = cost::multiplication(curve.moduli());
        if self.multiples.is_none() {
            self.multiples = Multiples::new(curve);
        }
        if self.multiples.as_ref().is_some_and(|multiples| !multiples.knows(k)) {
            self.spend(steps, &name.span)?;
        }
        let multiples = self.multiples.as_mut();
        let multiples = multiples.ok_or_else(|| located("the curve has no generator".into()))?;
        multiples
            .get(k)
            .ok_or_else(|| located("this multiple of G is the point at infinity".into()))
    }
}

fn inversion_steps(m: &BigInt) -> u64 {
    m.bits() * (4 + limbs(m) / 8)
}

fn modulus(m: &BigInt) -> Computed<&BigInt> {
    if m.is_positive() { Ok(m) } else { Err("the modulus is not positive".into()) }
}

fn inverse(x: &BigInt, m: &BigInt) -> Computed<BigInt> {
    x.mod_floor(modulus(m)?).modinv(m).ok_or_else(|| "the number has no inverse".into())
}

fn modular_power(x: &BigInt, e: &BigInt, m: &BigInt) -> Computed<BigInt> {
    let base = if e.is_negative() { inverse(x, m)? } else { x.mod_floor(modulus(m)?) };
    Ok(base.modpow(&e.abs(), m))
}
