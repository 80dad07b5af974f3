//! The first pass: from the text of one file to a tree of statements.
//!
//! Lines are parsed one by one, with nom. This file groups them into blocks.

pub mod ast;
mod expression;
mod line;
mod token;

use std::{cell::RefCell, rc::Rc, sync::Arc};

use ast::{Block, CurveValue, Expr, Name, Statement, StatementKind, Template};
pub use line::DIRECTIVES;
use line::{Closer, Item, Opener};
use token::LineParser;
pub use token::is_name;

use crate::{Error, Source, Span, error::Result, limits::MAX_BLOCK_DEPTH, span::Line};

/// A parsed file.
pub struct File {
    pub block: Block,
    pub octal_lookalikes: Vec<Span>,
}

pub fn parse(source: &Source) -> Result<File> {
    let lines = Line::split(source).filter(|line| token::end(&line.text).is_err());
    let octal_lookalikes = &RefCell::default();
    match (BlockParser { lines, depth: 0, octal_lookalikes }).block()? {
        (block, None) => Ok(File { block, octal_lookalikes: octal_lookalikes.take() }),
        (_, Some((_, span))) => Err(Error::new(&span, "no block is open here")),
    }
}

pub fn too_deep(span: &Span) -> Error {
    Error::new(span, format!("blocks nest at most {MAX_BLOCK_DEPTH} deep"))
}

struct BlockParser<'a, Lines> {
    /// The lines that are left, apart from blank ones and comments.
    lines: Lines,
    depth: usize,
    octal_lookalikes: &'a RefCell<Vec<Span>>,
}

/// The line that ended a block, unless the file did.
type Ending = Option<(Closer, Span)>;

impl<Lines: Iterator<Item = Arc<Line>>> BlockParser<'_, Lines> {
    fn block(&mut self) -> Result<(Block, Ending)> {
        let mut block = Block::new();
        while let Some(line) = self.lines.next() {
            let parser = LineParser { line: &line, octal_lookalikes: self.octal_lookalikes };
            let (labels, item) = parser.run(parser.line())?;
            block.extend(labels.into_iter().map(|label| Statement {
                span: label.span.clone(),
                kind: StatementKind::Label(label),
            }));
            let Some((item, span)) = item else { continue };
            let kind = match item {
                Item::Statement(kind) => kind,
                Item::Open(_) if self.depth == MAX_BLOCK_DEPTH => return Err(too_deep(&span)),
                Item::Open(opener) => {
                    self.depth += 1;
                    let kind = self.compound(opener, &span)?;
                    self.depth -= 1;
                    kind
                }
                Item::Close(closer) => return Ok((block, Some((closer, span)))),
            };
            block.push(Statement { kind, span });
        }
        Ok((block, None))
    }

    fn compound(&mut self, opener: Opener, start: &Span) -> Result<StatementKind> {
        Ok(match opener {
            Opener::Scope => StatementKind::Scope(self.body("scope", start)?),
            Opener::Routine(name) => StatementKind::Routine(name, self.body("routine", start)?),
            Opener::Macro(name, parameters) => {
                let body = self.body("macro", start)?;
                StatementKind::Macro(name, Rc::new(Template { parameters, body }))
            }
            Opener::Repeat(count, index) => {
                StatementKind::Repeat { count, index, body: self.body("repeat", start)? }
            }
            Opener::If(condition) => StatementKind::If(self.branches(condition, start)?),
            Opener::Schedule(core) => StatementKind::Schedule(core, self.body("schedule", start)?),
            Opener::Test(name) => StatementKind::Test(name, self.body("test", start)?),
            Opener::DefineCurve(name) => StatementKind::DefineCurve(name, self.curve(start)?),
        })
    }

    fn body(&mut self, directive: &str, start: &Span) -> Result<Block> {
        let (block, ending) = self.block()?;
        check_ending(ending, directive, start).map(|()| block)
    }

    fn branches(&mut self, first: Expr, start: &Span) -> Result<Vec<(Option<Expr>, Block)>> {
        let mut branches = Vec::new();
        let mut condition = Some(first);
        loop {
            let is_else = condition.is_none();
            let (block, ending) = self.block()?;
            branches.push((condition, block));
            match ending {
                Some((Closer::Branch(next), _)) if !is_else => condition = next,
                ending => return check_ending(ending, "if", start).map(|()| branches),
            }
        }
    }

    fn curve(&mut self, start: &Span) -> Result<Vec<(Name, CurveValue)>> {
        let mut parameters = Vec::new();
        for line in &mut self.lines {
            let parser = LineParser { line: &line, octal_lookalikes: self.octal_lookalikes };
            match parser.run(parser.curve_line())? {
                Some(parameter) => parameters.push(parameter),
                None => return Ok(parameters),
            }
        }
        Err(unclosed("defcurve", start))
    }
}

fn check_ending(ending: Ending, directive: &str, start: &Span) -> Result<()> {
    match ending {
        Some((Closer::End(closed), _)) if closed == directive => Ok(()),
        Some((_, span)) => {
            let line = start.line();
            Err(Error::new(&span, format!("expected `.end{directive}`, to close line {line}")))
        }
        None => Err(unclosed(directive, start)),
    }
}

fn unclosed(directive: &str, start: &Span) -> Error {
    Error::new(start, format!("this block has no `.end{directive}`"))
}
