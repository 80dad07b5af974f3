//! One line: labels, then an instruction, a macro call or a directive.

use std::{collections::HashSet, rc::Rc};

use ecc19_isa::Modulus;
use nom::{
    Parser,
    branch::alt,
    character::complete::char,
    combinator::{not, opt, peek, success, verify},
    multi::many0,
    sequence::{delimited, preceded, separated_pair, terminated},
};

use super::{
    ast::{
        Binder, CurveValue, Data, Expr, ImageName, Name, Port, StatementKind, Template, TestStep,
    },
    token::{
        LineParser, Parsed, Part, end, expect, identifier, image_name, list, maybe_then, refuse,
        string, symbol, then,
    },
};
use crate::{Claim, Span};

/// What follows a line's labels.
pub enum Item {
    Statement(StatementKind),
    Open(Opener),
    Close(Closer),
}

/// The first line of a block.
pub enum Opener {
    Scope,
    Routine(Name),
    Macro(Name, Vec<Name>),
    If(Expr),
    Repeat(Expr, Option<Name>),
    DefineCurve(Name),
    Schedule(Option<Name>),
    Test(Name),
}

/// The line after a block.
pub enum Closer {
    /// `.end` and the directive that opened the block.
    End(&'static str),
    /// `.elif` or `.else`.
    Branch(Option<Expr>),
}

/// Every directive, without its dot. The parser accepts no other.
#[rustfmt::skip]
pub const DIRECTIVES: &[&str] = &[
    "assert", "assume", "call", "clobbers", "const", "curve", "declassify", "default", "defcurve",
    "elif", "else", "enddefcurve", "endif", "endmacro", "endrepeat", "endroutine", "endschedule",
    "endscope", "endtest", "entry", "equ", "error", "expect", "func", "get", "give", "if", "in",
    "include", "input", "keeporder", "macro", "out", "output", "random", "reg", "repeat", "routine",
    "schedule", "scope", "scratch", "set", "table", "temp", "test", "trap", "turns", "unchecked",
    "word", "zero",
];

const BLOCKS: [&str; 8] =
    ["scope", "routine", "macro", "if", "repeat", "defcurve", "schedule", "test"];

impl<'a> LineParser<'a> {
    pub fn line(self) -> impl Part<'a, (Vec<Name>, Option<(Item, Span)>)> {
        let label = delimited(peek((identifier, symbol(":"))), self.name(), symbol(":"));
        let item = move |input| {
            let items = alt((|input| self.directive(input), self.operation()));
            let (rest, item) = expect("an instruction or a directive", items).parse(input)?;
            Ok((rest, Some((item, self.span(input, rest)))))
        };
        (many0(label), alt((end.map(|_| None), item)))
    }

    /// A line of a `.defcurve`, or `None` for its end.
    pub fn curve_line(self) -> impl Part<'a, Option<(Name, CurveValue)>> {
        let text = self.located(string).map(CurveValue::Text);
        let value = alt((text, self.expression().map(CurveValue::Number)));
        let parameter = separated_pair(self.located(identifier), symbol("="), value);
        let last = (symbol("."), keyword("enddefcurve"));
        expect("`name = value` or `.enddefcurve`", alt((parameter.map(Some), last.map(|_| None))))
    }

    fn operation(self) -> impl Part<'a, Item> {
        let operands = alt((end.map(|_| Vec::new()), list(self.expression())));
        (self.located(identifier), operands)
            .map(|(name, operands)| Item::Statement(StatementKind::Operation(name, operands)))
    }

    fn directive(self, input: &'a str) -> Parsed<'a, Item> {
        let (rest, word) = preceded(symbol("."), identifier).parse(input)?;
        let word = word.to_ascii_lowercase();
        let unknown = |_| refuse(input, format!("there is no directive `.{word}`"));
        if !DIRECTIVES.contains(&word.as_str()) {
            return unknown(rest);
        }
        alt((
            |rest| self.statement(&word, rest).map(|(rest, kind)| (rest, Item::Statement(kind))),
            (|rest| self.data(&word, rest)).map(|data| Item::Statement(StatementKind::Data(data))),
            (|rest| self.test_step(&word, rest))
                .map(|step| Item::Statement(StatementKind::TestStep(step))),
            (|rest| self.opener(&word, rest)).map(Item::Open),
            (|rest| self.closer(&word, rest)).map(Item::Close),
            unknown,
        ))
        .parse(rest)
    }

    fn statement(self, word: &str, input: &'a str) -> Parsed<'a, StatementKind> {
        use StatementKind as Kind;
        let (name, expression) = (self.name(), self.expression());
        let text = || expect("text in quotes", self.located(string));
        let bind = |binder| {
            (name, then(expression))
                .map(|(name, value)| Kind::Bind(binder, name, value))
                .parse(input)
        };
        let annotate = |claim| {
            let has_system = matches!(claim, Claim::In | Claim::Out);
            let system = opt(preceded(verify(keyword("as"), move |_: &str| has_system), name));
            (list(expression), system)
                .map(|(places, system)| Kind::Annotate(claim, places, system))
                .parse(input)
        };
        match word {
            "equ" => bind(Binder::Equ),
            "default" => bind(Binder::Default),
            "set" => bind(Binder::Set),
            "reg" => bind(Binder::Reg),
            "word" => expression.map(Kind::Word).parse(input),
            "entry" => self.image_name().map(Kind::Entry).parse(input),
            "curve" => (self.curve_name(), maybe_then(expression))
                .map(|(name, word_bits)| Kind::Curve(name, word_bits))
                .parse(input),
            "unchecked" => Ok((input, Kind::Unchecked)),
            "keeporder" => Ok((input, Kind::KeepOrder)),
            "temp" => list(name).map(Kind::Temporaries).parse(input),
            "declassify" => annotate(Claim::Declassified),
            "turns" => expression.map(Kind::Turns).parse(input),
            "zero" => annotate(Claim::Zero),
            "in" => annotate(Claim::In),
            "out" => annotate(Claim::Out),
            "clobbers" => annotate(Claim::Clobbered),
            "assume" => {
                let moduli = (keyword("p").map(|_| Modulus::P), keyword("n").map(|_| Modulus::N));
                (expression, then(expect("`p` or `n`", alt(moduli))), then(expression))
                    .map(|(register, modulus, power)| Kind::Assume(register, modulus, power))
                    .parse(input)
            }
            "include" => text().map(Kind::Include).parse(input),
            "error" => text().map(Kind::Error).parse(input),
            "assert" => (expression, maybe_then(text()))
                .map(|(condition, message)| Kind::Assert(condition, message))
                .parse(input),
            "func" => {
                let (open, close) = (expect("`(`", symbol("(")), expect("`)`", symbol(")")));
                (name, delimited(open, self.parameters(), close), then(expression))
                    .map(|(name, parameters, body)| {
                        Kind::Function(name, Rc::new(Template { parameters, body }))
                    })
                    .parse(input)
            }
            _ => other_directive(input),
        }
    }

    fn data(self, word: &str, input: &'a str) -> Parsed<'a, Data> {
        let (name, expression) = (self.name(), self.expression());
        let secret = maybe_then(expect("`secret`", keyword("secret"))).map(|it| it.is_some());
        let words = maybe_then(preceded(not((keyword("secret"), end)), expression));
        let port = (self.image_name(), words, secret).map(|(name, words, secret)| Port {
            name,
            words,
            secret,
        });
        match word {
            "input" => port.map(Data::Input).parse(input),
            "output" => port.map(Data::Output).parse(input),
            "scratch" => (name, maybe_then(expression))
                .map(|(name, words)| Data::Scratch(name, words))
                .parse(input),
            "const" => (name, then(list(expression)))
                .map(|(name, values)| Data::Constants(name, values))
                .parse(input),
            "table" => (name, then(expression), then(name), then(expression))
                .map(|(name, count, index, row)| Data::Table { name, count, index, row })
                .parse(input),
            _ => other_directive(input),
        }
    }

    fn test_step(self, word: &str, input: &'a str) -> Parsed<'a, TestStep> {
        let (name, expression) = (self.name(), self.expression());
        match word {
            "random" => (name, maybe_then((expression, then(expression))))
                .map(|(name, range)| TestStep::Random(name, range))
                .parse(input),
            "give" => (expression, then(expression))
                .map(|(place, value)| TestStep::Give(place, value))
                .parse(input),
            "call" => expression.map(TestStep::Call).parse(input),
            "get" => {
                (name, then(expression)).map(|(name, it)| TestStep::Get(name, it)).parse(input)
            }
            "expect" => (expression, maybe_then(expression))
                .map(|(found, expected)| TestStep::Expect(found, expected))
                .parse(input),
            "trap" => opt(preceded(not(end), expression)).map(TestStep::Trap).parse(input),
            _ => other_directive(input),
        }
    }

    fn opener(self, word: &str, input: &'a str) -> Parsed<'a, Opener> {
        let (name, expression) = (self.name(), self.expression());
        match word {
            "scope" => Ok((input, Opener::Scope)),
            "routine" => name.map(Opener::Routine).parse(input),
            "if" => expression.map(Opener::If).parse(input),
            "schedule" => opt(self.located(image_name)).map(Opener::Schedule).parse(input),
            "test" => {
                expect("a title in quotes", self.located(string)).map(Opener::Test).parse(input)
            }
            "defcurve" => self.curve_name().map(Opener::DefineCurve).parse(input),
            "macro" => (name, opt(symbol(",")), self.parameters())
                .map(|(name, _, parameters)| Opener::Macro(name, parameters))
                .parse(input),
            "repeat" => (expression, maybe_then(name))
                .map(|(count, index)| Opener::Repeat(count, index))
                .parse(input),
            _ => other_directive(input),
        }
    }

    fn closer(self, word: &str, input: &'a str) -> Parsed<'a, Closer> {
        let block = BLOCKS.into_iter().find(|&block| word.strip_prefix("end") == Some(block));
        match (word, block) {
            (_, Some(block)) => Ok((input, Closer::End(block))),
            ("elif", _) => self.expression().map(Some).map(Closer::Branch).parse(input),
            ("else", _) => Ok((input, Closer::Branch(None))),
            _ => other_directive(input),
        }
    }

    fn parameters(self) -> impl Part<'a, Vec<Name>> {
        move |input| {
            let some = preceded(peek(identifier), list(self.name()));
            let (rest, names) = alt((some, success(Vec::new()))).parse(input)?;
            let mut seen = HashSet::new();
            match names.iter().find(|name| !seen.insert(name.text.clone())) {
                Some(name) => refuse(input, format!("two parameters are called `{}`", name.text)),
                None => Ok((rest, names)),
            }
        }
    }

    fn image_name(self) -> impl Part<'a, ImageName> {
        let inner = terminated(image_name, char('"'));
        let quoted =
            preceded(symbol("\""), expect("a name of letters, digits, `_` and `-`", inner));
        alt((
            self.located(quoted).map(|name| ImageName { name, quoted: true }),
            self.name().map(|name| ImageName { name, quoted: false }),
        ))
    }

    fn curve_name(self) -> impl Part<'a, Name> {
        expect("the name of a curve", self.located(image_name))
    }
}

fn keyword<'a>(word: &'static str) -> impl Part<'a, &'a str> {
    verify(identifier, move |found: &str| found.eq_ignore_ascii_case(word))
}

/// Passes the line on to the next group of directives.
fn other_directive<T>(input: &str) -> Parsed<'_, T> {
    nom::combinator::fail().parse(input)
}
