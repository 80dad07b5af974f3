//! The length of a program's words, and the instructions that its curve and its words allow.

use ecc19_isa::{
    FieldKind, Op, UNIT_BITS,
    image::{Format, Moduli},
};

use super::{Expander, Position};
use crate::{Curve, Error, Span, error::Result, parse::ast::Expr};

impl Expander<'_> {
    /// The moduli that `.curve NAME, word_bits` asks for.
    pub(super) fn words(
        &mut self,
        curve: &Curve,
        word_bits: &Expr,
        at: &Position,
    ) -> Result<Moduli> {
        let refusal = |message| Error::new(&word_bits.span, message);
        if self.number(word_bits, at)? != UNIT_BITS.into() {
            return Err(refusal(format!("words can be widened only to {UNIT_BITS} bits")));
        }
        let widened = curve.moduli().widened().map_err(|_| refusal(obstacle(curve)))?;
        // Words that are long enough change nothing, not even the meaning of a `.word`.
        Ok(if widened.has_wider_words() { widened } else { curve.moduli().clone() })
    }

    /// Refuses an instruction that the program cannot have, or else moves it to a format that has.
    pub(super) fn admit(&mut self, op: Op, span: &Span) -> Result<()> {
        let (curve, moduli) = self.require_curve(span)?;
        let (mnemonic, name, field) = (op.spec().mnemonic, curve.name(), moduli.field());
        if !op.spec().feature.exists_in(field) {
            let message =
                format!("{mnemonic} does not exist in the {field} field of curve `{name}`");
            return Err(Error::new(span, message));
        }
        if Format::of(op) <= moduli.format() {
            return Ok(());
        }
        let reason = match moduli.widened() {
            Ok(widened) if !widened.has_wider_words() => {
                self.output.environment.moduli = Some(widened);
                return Ok(());
            }
            Ok(_) => format!("write `.curve {name}, {UNIT_BITS}`"),
            Err(_) => obstacle(curve),
        };
        Err(Error::new(span, format!("{mnemonic} needs {UNIT_BITS}-bit words: {reason}")))
    }
}

/// Why the words of a curve cannot be widened.
fn obstacle(curve: &Curve) -> String {
    let (name, bits) = (curve.name(), curve.moduli().precision().bits());
    match curve.moduli().field() {
        FieldKind::Prime => {
            format!("curve `{name}` has {bits} bits, which is more than {UNIT_BITS}")
        }
        FieldKind::Binary => format!("curve `{name}` has a binary field, whose words are fixed"),
    }
}
