//! `.curve` and `.defcurve`.

use ecc19_curves::{Curve, Draft, Flaw, PARAMETERS, Shape};
use ecc19_isa::image::{MAX_NAME_BYTES, Moduli};

use super::{Expander, Position};
use crate::{
    Error, Span, cost,
    error::Result,
    evaluate::{Environment, Value},
    parse::ast::{CurveValue, Expr, Name},
};

impl Expander<'_> {
    /// The curve, and its moduli with the program's words.
    pub(super) fn require_curve(&self, span: &Span) -> Result<(&Curve, &Moduli)> {
        let Environment { curve, moduli, .. } = &self.output.environment;
        let curve = curve.as_ref().zip(moduli.as_ref());
        curve.ok_or_else(|| Error::new(span, "code and data need a `.curve` before them"))
    }

    pub(super) fn choose_curve(
        &mut self,
        name: &Name,
        word_bits: Option<&Expr>,
        at: &Position,
    ) -> Result<()> {
        self.spend_on_search(name)?;
        let known = || self.curves.iter().chain(Curve::builtins());
        let Some(curve) = known().find(|curve| curve.is_called(&name.text)) else {
            let known = known().map(Curve::name).collect::<Vec<_>>().join(", ");
            let message = format!("there is no curve `{}`; the curves are {known}", name.text);
            return Err(Error::new(&name.span, message));
        };
        let curve = curve.clone();
        let asked = word_bits.map(|bits| self.words(&curve, bits, at)).transpose()?;
        match (self.require_curve(&name.span), &self.output.curve_origin) {
            (Ok((chosen, moduli)), Some(first)) if *chosen == curve => {
                if asked.is_some_and(|asked| asked.precision() != moduli.precision()) {
                    let message = format!("{} chose shorter words; widen them there", first.span);
                    return Err(Error::new(&name.span, message));
                }
            }
            (_, Some(first)) => {
                let message = format!("a program has one curve, and {} chose another", first.span);
                return Err(Error::new(&name.span, message));
            }
            (_, None) => {
                self.output.environment.moduli = asked.or_else(|| Some(curve.moduli().clone()));
                self.output.environment.curve = Some(curve);
                self.output.curve_origin = Some(at.trail.to(&name.span));
            }
        }
        Ok(())
    }

    pub(super) fn define_curve(
        &mut self,
        name: &Name,
        parameters: &[(Name, CurveValue)],
        at: &Position,
    ) -> Result<()> {
        self.spend_on_search(name)?;
        if self.curves.iter().any(|curve| curve.is_called(&name.text)) {
            return Err(Error::new(
                &name.span,
                format!("curve `{}` is already defined", name.text),
            ));
        }
        let located = |Flaw { parameter, message }| {
            let line = parameters.iter().find(|(name, _)| &*name.text == parameter);
            Error::new(line.map_or(&name.span, |(name, _)| &name.span), message)
        };
        let curve = self.draft(name, parameters, at)?.finish().map_err(located)?;
        // Bare moduli are all that an image holds, and nothing here relies on their having no factors.
        let waived = self.output.unchecked && *curve.shape() == Shape::Unspecified;
        self.output.environment.spend(cost::check(curve.moduli()), &name.span)?;
        if !waived {
            curve.check().map_err(located)?;
        }
        self.curves.push(curve);
        Ok(())
    }

    fn spend_on_search(&mut self, name: &Name) -> Result<()> {
        self.output.environment.spend((self.curves.len() * MAX_NAME_BYTES) as u64, &name.span)
    }

    fn draft(
        &mut self,
        name: &Name,
        parameters: &[(Name, CurveValue)],
        at: &Position,
    ) -> Result<Draft> {
        let viewpoint = self.context(at).viewpoint;
        let mut draft = Draft { name: name.text.to_string(), ..Draft::default() };
        let mut earlier = Vec::new();
        for (position, (key, value)) in parameters.iter().enumerate() {
            let refuse = |message: String| Err(Error::new(&key.span, message));
            if parameters[..position].iter().any(|(other, _)| other.text == key.text) {
                return refuse(format!("`{}` is given twice", key.text));
            }
            let parameter = PARAMETERS.into_iter().find(|&parameter| parameter == &*key.text);
            match (&*key.text, parameter, value) {
                (.., CurveValue::Text(text)) if text.text.len() > MAX_NAME_BYTES => {
                    return refuse(format!(
                        "`{}` has at most {MAX_NAME_BYTES} characters",
                        key.text
                    ));
                }
                ("oid", _, CurveValue::Text(oid)) => draft.oid = Some(oid.text.to_string()),
                ("shape", _, CurveValue::Text(shape)) => draft.shape = Some(shape.text.to_string()),
                ("aliases", _, CurveValue::Text(aliases)) => {
                    draft.aliases = aliases.text.split_whitespace().map(String::from).collect();
                }
                ("shape" | "oid" | "aliases", ..) => {
                    return refuse(format!("`{}` takes text in quotes", key.text));
                }
                (_, Some(parameter), CurveValue::Number(expression)) => {
                    let number = self.output.environment.number(expression, viewpoint, &earlier)?;
                    earlier.push((key.text.clone(), Value::number(number.clone())));
                    draft.numbers.insert(parameter, number);
                }
                (_, Some(_), _) => return refuse(format!("`{}` takes a number", key.text)),
                (_, None, _) => {
                    let known = PARAMETERS.join(", ");
                    return refuse(format!(
                        "a curve has no `{}`, only {known}, shape, oid and aliases",
                        key.text
                    ));
                }
            }
        }
        Ok(draft)
    }
}
