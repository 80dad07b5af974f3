//! The directives that speak to the checker.

use ecc19_isa::{CodeAddress, Modulus};
use num_traits::ToPrimitive;

use super::{Expander, Position, STATEMENT_STEPS};
use crate::{
    Annotation, Claim, Error, Place, Span, TurnLimit,
    error::Result,
    evaluate::{Kind, Namespace, Phase, mismatch},
    limits::MAX_SYSTEMS,
    parse::ast::{Expr, ExprKind, Name},
};

/// The greatest power of R, up or down, that `.assume` takes.
const MAX_POWER: i32 = 8;

impl Expander<'_> {
    pub(super) fn annotate(
        &mut self,
        claim: Claim,
        places: &[Expr],
        system: Option<&Name>,
        at: &Position,
    ) -> Result<()> {
        let system = system.map(|name| self.system(name)).transpose()?;
        for expression in places {
            self.output.environment.spend(STATEMENT_STEPS, &expression.span)?;
            let (span, place) = (&expression.span, self.place(expression, at)?);
            let takes_any_place =
                claim.is_contract() && system.is_none() || claim == Claim::Declassified;
            if !takes_any_place && !matches!(place, Place::Register(_)) {
                return Err(Error::new(span, format!("expected a register, but this is {place}")));
            }
            let address = match (claim.is_contract(), at.routine) {
                (false, _) => self.here(),
                (true, Some(routine)) => self.output.routines[routine].code.start,
                (true, None) => return Err(Error::new(span, "a contract belongs in a `.routine`")),
            };
            let origin = at.trail.to(span);
            self.output.annotations.push(Annotation {
                claim,
                place,
                system,
                address,
                above_label: false,
                origin,
            });
        }
        Ok(())
    }

    pub(super) fn assume(
        &mut self,
        register: &Expr,
        modulus: Modulus,
        power: &Expr,
        at: &Position,
    ) -> Result<()> {
        let viewpoint = self.context(at).viewpoint;
        let number = self.output.environment.number(power, viewpoint, &[])?;
        let number = number.to_i32().filter(|it| (-MAX_POWER..=MAX_POWER).contains(it));
        let number = number.ok_or_else(|| out_of_range(&power.span))?;
        self.annotate(Claim::Form(modulus, number), std::slice::from_ref(register), None, at)
    }

    pub(super) fn limit_turns(&mut self, most: &Expr, at: &Position) -> Result<()> {
        let viewpoint = self.context(at).viewpoint;
        let number = self.output.environment.number(most, viewpoint, &[])?;
        let refusal =
            || Error::new(&most.span, format!("`.turns` takes a count from 1 to {}", i32::MAX));
        let number = number.to_i32().filter(|&it| it > 0).ok_or_else(refusal)?;
        let limit =
            TurnLimit { address: self.here(), most: number, origin: at.trail.to(&most.span) };
        self.output.turn_limits.push(limit);
        Ok(())
    }

    /// Tells the latest annotations that a label follows them.
    pub(super) fn annotations_are_above(&mut self, label: CodeAddress) {
        let latest = self.output.annotations.iter_mut().rev();
        for annotation in latest
            .take_while(|it| (it.address == label || it.claim.is_contract()) && !it.above_label)
        {
            annotation.above_label = true;
        }
    }

    fn system(&mut self, name: &Name) -> Result<usize> {
        let systems = &mut self.output.systems;
        if let Some(known) = systems.iter().position(|it| **it == *name.text) {
            return Ok(known);
        } else if systems.len() == MAX_SYSTEMS {
            let message = format!("a program names at most {MAX_SYSTEMS} systems of coordinates");
            return Err(Error::new(&name.span, message));
        }
        systems.push(name.text.to_string());
        Ok(systems.len() - 1)
    }

    /// A program's own name hides a keyword: `x` is often a register's.
    fn place(&mut self, expression: &Expr, at: &Position) -> Result<Place> {
        let context = self.context(at);
        let environment = &mut self.output.environment;
        if let ExprKind::Name(name) = &*expression.kind
            && environment.symbols.find(Namespace::Value, name, context.viewpoint).is_none()
            && let Some(&(_, place)) =
                Place::KEYWORDS.iter().find(|(word, _)| word.eq_ignore_ascii_case(&name.text))
        {
            return Ok(place);
        }
        let value = environment.value(Phase::Expanding, expression, &context)?;
        let wrong_kind = || mismatch(expression, Kind::Register, value.kind);
        value.register().map(Place::Register).ok_or_else(wrong_kind)
    }
}

fn out_of_range(span: &Span) -> Error {
    Error::new(span, format!("a power of R must be from -{MAX_POWER} to {MAX_POWER}"))
}
