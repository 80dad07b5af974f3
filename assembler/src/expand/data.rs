//! Declarations of data.

use ecc19_isa::MAX_DATA_WORDS;
use num_bigint::BigUint;

use super::{Expander, Position};
use crate::{
    Error, FrameKind, Origin, Span,
    error::Result,
    evaluate::{Entity, Locals, Value},
    parse::ast::{Data, Expr},
};

/// Words of data that have no address yet.
pub struct Declaration {
    pub contents: Contents,
    pub words: u32,
    pub origin: Origin,
}

pub enum Contents {
    Constants(Vec<BigUint>),
    Input { name: String, secret: bool },
    Scratch,
    Output { name: String, secret: bool },
}

impl Expander<'_> {
    pub(super) fn declare(&mut self, data: &Data, span: &Span, at: &Position) -> Result<()> {
        self.require_curve(span)?;
        let words = match data {
            Data::Input { .. } | Data::Output { .. } | Data::Scratch(_, None) => 1,
            Data::Scratch(_, Some(count)) | Data::Table { count, .. } => self.count(count, at)?,
            Data::Constants(_, values) => values.len() as u32,
        };
        self.data_words = self.data_words.saturating_add(words);
        if self.data_words > MAX_DATA_WORDS {
            let message = format!("a program has at most {MAX_DATA_WORDS} data words");
            return Err(Error::new(span, message));
        }
        // The name comes after the values, so that `.const b, mont(b)` means the curve's b.
        let contents = self.contents(data, words, at)?;
        let entity = Entity::Data(self.output.data.len());
        self.output.data.push(Declaration { contents, words, origin: at.trail.to(span) });
        match data {
            Data::Input { name, .. } | Data::Output { name, .. } => self.export(name, entity, at),
            Data::Scratch(name, _) | Data::Constants(name, _) | Data::Table { name, .. } => {
                self.define(name, entity, at)
            }
        }
    }

    fn contents(&mut self, data: &Data, words: u32, at: &Position) -> Result<Contents> {
        Ok(match data {
            Data::Input { name, secret } => {
                Contents::Input { name: name.name.text.to_string(), secret: *secret }
            }
            Data::Output { name, secret } => {
                Contents::Output { name: name.name.text.to_string(), secret: *secret }
            }
            Data::Scratch(..) => Contents::Scratch,
            Data::Constants(_, values) => {
                let words = values.iter().map(|value| self.constant(value, &[], at));
                Contents::Constants(words.collect::<Result<_>>()?)
            }
            Data::Table { name, index, row, .. } => {
                let rows = (0..words as usize).map(|turn| {
                    self.constant(row, &[(index.text.clone(), Value::number(turn))], at)
                        .map_err(|error| error.inside(FrameKind::Turn(turn), &name.span))
                });
                Contents::Constants(rows.collect::<Result<_>>()?)
            }
        })
    }

    fn constant(&mut self, expression: &Expr, locals: &Locals, at: &Position) -> Result<BigUint> {
        let span = &expression.span;
        let word_bits = self.require_curve(span)?.1.precision().word_bits();
        let viewpoint = self.context(at).viewpoint;
        let value = self.output.environment.constant(expression, viewpoint, locals)?;
        self.output.montgomery.push(value.montgomery);
        match value.integer.into_biguint() {
            None => Err(Error::new(span, "a constant cannot be negative; reduce it with `%`")),
            Some(word) if word.bits() > word_bits.into() => {
                let message =
                    format!("this constant has {} bits, but a word has {word_bits}", word.bits());
                Err(Error::new(span, message))
            }
            Some(word) => Ok(word),
        }
    }
}
