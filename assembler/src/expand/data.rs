//! Declarations of data.

use ecc19_isa::{
    MAX_DATA_WORDS,
    image::{MAX_NAME_BYTES, element_name},
};
use num_bigint::BigUint;

use super::{Expander, Position};
use crate::{
    Error, FrameKind, Origin, Span,
    error::Result,
    evaluate::{Entity, Locals, Value},
    parse::ast::{Data, Expr, Name, Port},
};

/// Words of data that have no address yet.
pub struct Declaration {
    pub contents: Contents,
    pub words: u32,
    pub origin: Origin,
}

pub enum Contents {
    Constants(Vec<BigUint>),
    /// With the name that the image gives each word.
    Input {
        names: Vec<String>,
        secret: bool,
    },
    Scratch,
    Output {
        names: Vec<String>,
        secret: bool,
    },
}

impl Expander<'_> {
    pub(super) fn declare(&mut self, data: &Data, span: &Span, at: &Position) -> Result<()> {
        self.require_curve(span)?;
        let words = match data {
            Data::Input(Port { words, .. })
            | Data::Output(Port { words, .. })
            | Data::Scratch(_, words) => {
                words.as_ref().map_or(Ok(1), |count| self.count(count, at))?
            }
            Data::Table { count, .. } => self.count(count, at)?,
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
            Data::Input(port) | Data::Output(port) => self.export(&port.name, entity, at),
            Data::Scratch(name, _) | Data::Constants(name, _) | Data::Table { name, .. } => {
                self.define(name, entity, at)
            }
        }
    }

    fn contents(&mut self, data: &Data, words: u32, at: &Position) -> Result<Contents> {
        Ok(match data {
            Data::Input(port) => {
                Contents::Input { names: self.names(port, words)?, secret: port.secret }
            }
            Data::Output(port) => {
                Contents::Output { names: self.names(port, words)?, secret: port.secret }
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

    fn names(&mut self, port: &Port, words: u32) -> Result<Vec<String>> {
        let Name { text, span } = &port.name.name;
        let Some(count) = &port.words else { return Ok(vec![text.to_string()]) };
        let names: Vec<_> = (0..words).map(|index| element_name(text, index)).collect();
        let last =
            names.last().ok_or_else(|| Error::new(&count.span, "an array cannot be empty"))?;
        if last.len() > MAX_NAME_BYTES {
            let message = format!("with its index, a name has at most {MAX_NAME_BYTES} characters");
            return Err(Error::new(span, message));
        }
        names.iter().try_for_each(|name| self.claim_image_name(false, name, span))?;
        Ok(names)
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
