//! Expressions, by precedence climbing.

use std::rc::Rc;

use nom::{
    Parser,
    branch::alt,
    character::complete::char,
    combinator::{opt, peek, recognize, value},
    sequence::{preceded, terminated},
};

use super::{
    ast::{Binary, Expr, ExprKind, Name, Unary},
    token::{
        LineParser, Parsed, Part, expect, identifier, list, refuse, register, skip_blanks, string,
        symbol,
    },
};
use crate::{Span, limits::MAX_EXPRESSION_DEPTH};

/// The precedence of `**`, which alone binds tighter than a sign and groups to the right.
const POWER: u8 = 11;

/// Each operator with its precedence. One that starts like another comes before it.
const OPERATORS: [(&str, Binary, u8); 19] = [
    ("||", Binary::Or, 1),
    ("&&", Binary::And, 2),
    ("|", Binary::BitOr, 3),
    ("^", Binary::BitXor, 4),
    ("&", Binary::BitAnd, 5),
    ("==", Binary::Equal, 6),
    ("!=", Binary::NotEqual, 6),
    ("<<", Binary::ShiftLeft, 8),
    (">>", Binary::ShiftRight, 8),
    ("<=", Binary::LessOrEqual, 7),
    (">=", Binary::GreaterOrEqual, 7),
    ("<", Binary::Less, 7),
    (">", Binary::Greater, 7),
    ("+", Binary::Add, 9),
    ("-", Binary::Subtract, 9),
    ("**", Binary::Power, POWER),
    ("*", Binary::Multiply, 10),
    ("/", Binary::Divide, 10),
    ("%", Binary::Remainder, 10),
];

impl<'a> LineParser<'a> {
    pub fn expression(self) -> impl Part<'a, Expr> + Copy {
        self.nested(0)
    }

    /// An expression inside `depth` others.
    fn nested(self, depth: usize) -> impl Part<'a, Expr> + Copy {
        move |input| self.conditional(input, depth + 1)
    }

    fn conditional(self, input: &'a str, depth: usize) -> Parsed<'a, Expr> {
        let (rest, condition) = self.binary(input, 0, depth)?;
        let branches =
            (symbol("?"), self.nested(depth), expect("`:`", symbol(":")), self.nested(depth));
        match opt(branches).parse(rest)? {
            (rest, None) => Ok((rest, condition)),
            (rest, Some((_, yes, _, no))) => {
                let span = condition.span.through(&no.span);
                node(rest, span, ExprKind::Conditional(condition, yes, no))
            }
        }
    }

    /// Operands joined by operators whose precedence is at least `least`.
    fn binary(self, input: &'a str, least: u8, depth: usize) -> Parsed<'a, Expr> {
        let (mut rest, mut left) = self.operand(input, depth)?;
        while let Some((after, operator, precedence)) = binary_operator(rest)
            && precedence >= least
        {
            let (after, right) = self.binary(after, POWER.min(precedence + 1), depth + 1)?;
            let span = left.span.through(&right.span);
            (rest, left) = node(after, span, ExprKind::Binary(operator, left, right))?;
        }
        Ok((rest, left))
    }

    fn operand(self, input: &'a str, depth: usize) -> Parsed<'a, Expr> {
        if depth > MAX_EXPRESSION_DEPTH {
            return too_deep(input);
        }
        let inner = terminated(self.nested(depth), expect("`)`", symbol(")")));
        if let (rest, Some(inner)) = opt(preceded(symbol("("), inner)).parse(input)? {
            return Ok((rest, Expr { span: self.span(input, rest), ..inner }));
        }
        let signed = (unary_operator, |input| self.binary(input, POWER, depth + 1));
        let kinds = alt((
            self.number().map(ExprKind::Number),
            signed.map(|(operator, operand)| ExprKind::Unary(operator, operand)),
            |input| self.named(input, depth),
        ));
        let (rest, kind) = expect("an expression", kinds).parse(input)?;
        node(rest, self.span(input, rest), kind)
    }

    /// A register, a name such as `x` or `curve.p`, or a call.
    fn named(self, input: &'a str, depth: usize) -> Parsed<'a, ExprKind> {
        let path = recognize((identifier, opt((char('.'), identifier))));
        let (rest, name): (_, Name) = self.located(path).parse(skip_blanks(input))?;
        let argument = |input| match opt(self.located(string)).parse(input)? {
            (rest, Some(text)) => node(rest, text.span.clone(), ExprKind::Text(text)),
            (_, None) => self.nested(depth).parse(input),
        };
        let arguments = alt((peek(symbol(")")).map(|_| Vec::new()), list(argument)));
        let call = (symbol("("), arguments, expect("`,` or `)`", symbol(")")));
        let (rest, call) = opt(call).parse(rest)?;
        let kind = match call {
            Some((_, arguments, _)) => ExprKind::Call(name, arguments),
            None => register(&name.text).map_or(ExprKind::Name(name), ExprKind::Register),
        };
        Ok((rest, kind))
    }
}

fn unary_operator(input: &str) -> Parsed<'_, Unary> {
    alt((
        value(Unary::Plus, symbol("+")),
        value(Unary::Negate, symbol("-")),
        value(Unary::Not, symbol("!")),
        value(Unary::Complement, symbol("~")),
    ))
    .parse(input)
}

fn binary_operator(input: &str) -> Option<(&str, Binary, u8)> {
    let input = skip_blanks(input);
    OPERATORS.iter().find_map(|&(text, operator, precedence)| {
        Some((input.strip_prefix(text)?, operator, precedence))
    })
}

/// Builds a node. A long chain such as `1 + 1 + …` makes a tall tree without any recursion here.
fn node(rest: &str, span: Span, kind: ExprKind) -> Parsed<'_, Expr> {
    let height = 1 + match &kind {
        ExprKind::Number(_) | ExprKind::Register(_) | ExprKind::Name(_) | ExprKind::Text(_) => 0,
        ExprKind::Unary(_, operand) => operand.height,
        ExprKind::Binary(_, left, right) => left.height.max(right.height),
        ExprKind::Conditional(test, yes, no) => test.height.max(yes.height).max(no.height),
        ExprKind::Call(_, arguments) => arguments.iter().map(|a| a.height).max().unwrap_or(0),
    };
    if height > MAX_EXPRESSION_DEPTH {
        return too_deep(rest);
    }
    Ok((rest, Expr { kind: Rc::new(kind), span, height }))
}

fn too_deep(rest: &str) -> Parsed<'_, Expr> {
    refuse(rest, format!("an expression nests at most {MAX_EXPRESSION_DEPTH} deep"))
}
