//! The tree that the parser builds.

use std::rc::Rc;

use ecc19_isa::{Modulus, Reg};
use num_bigint::BigInt;

use crate::{Claim, Error, Span};

/// A name, with the place where it is written.
#[derive(Clone, Debug)]
pub struct Name {
    pub text: Rc<str>,
    pub span: Span,
}

/// The name of an entry, an input or an output. In quotes it goes into the image only, and so can
/// be any name that an image allows.
#[derive(Debug)]
pub struct ImageName {
    pub name: Name,
    pub quoted: bool,
}

/// An expression. Clones share their operands.
#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: Rc<ExprKind>,
    pub span: Span,
    /// The number of nodes on the longest path to a leaf.
    pub height: usize,
}

#[derive(Debug)]
pub enum ExprKind {
    Number(BigInt),
    Register(Reg),
    Name(Name),
    /// Text in quotes, as an argument of a call.
    Text(Name),
    Unary(Unary, Expr),
    Binary(Binary, Expr, Expr),
    Conditional(Expr, Expr, Expr),
    Call(Name, Vec<Expr>),
}

#[derive(Clone, Copy, Debug)]
pub enum Unary {
    Plus,
    Negate,
    Not,
    Complement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    Or,
    And,
    BitOr,
    BitXor,
    BitAnd,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    ShiftLeft,
    ShiftRight,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
}

pub type Block = Vec<Statement>;

#[derive(Debug)]
pub struct Statement {
    pub kind: StatementKind,
    /// The statement, or the first line of a block, without labels or comment.
    pub span: Span,
}

#[derive(Debug)]
pub enum StatementKind {
    Label(Name),
    /// An instruction or a macro call.
    Operation(Name, Vec<Expr>),
    Word(Expr),
    Entry(ImageName),
    Bind(Binder, Name, Expr),
    Function(Name, Rc<Template<Expr>>),
    Macro(Name, Rc<Template<Block>>),
    Data(Data),
    /// The curve, and the length of a word if that is given.
    Curve(Name, Option<Expr>),
    DefineCurve(Name, Vec<(Name, CurveValue)>),
    Unchecked,
    /// With the system of coordinates, if one is named.
    Annotate(Claim, Vec<Expr>, Option<Name>),
    /// A register, its modulus and its power of R.
    Assume(Expr, Modulus, Expr),
    Turns(Expr),
    Scope(Block),
    Routine(Name, Block),
    /// The first branch whose condition holds. That of `.else` is `None`.
    If(Vec<(Option<Expr>, Block)>),
    Repeat {
        count: Expr,
        index: Option<Name>,
        body: Block,
    },
    Include(Name),
    Assert(Expr, Option<Name>),
    Error(Name),
    /// With the core to favour, if one is named.
    Schedule(Option<Name>, Block),
    Temporaries(Vec<Name>),
    KeepOrder,
    Test(Name, Block),
    TestStep(TestStep),
}

#[derive(Clone, Debug)]
pub enum TestStep {
    /// With the least value and the greatest, if they are given.
    Random(Name, Option<(Expr, Expr)>),
    Give(Expr, Expr),
    Call(Expr),
    Get(Name, Expr),
    Expect(Expr, Option<Expr>),
    Trap(Option<Expr>),
}

/// An input or an output.
#[derive(Debug)]
pub struct Port {
    pub name: ImageName,
    /// The length, if it is an array.
    pub words: Option<Expr>,
    pub secret: bool,
}

/// A way to give a name to the value of an expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binder {
    Equ,
    Default,
    Set,
    Reg,
    /// A macro call binds each parameter.
    Argument,
}

/// A macro or a function.
#[derive(Debug)]
pub struct Template<Body> {
    pub parameters: Vec<Name>,
    pub body: Body,
}

impl<Body> Template<Body> {
    /// Refuses a call by `name` that has too few arguments or too many.
    pub fn check_arguments(&self, name: &Name, arguments: &[Expr]) -> Result<(), Error> {
        check_count(name, self.parameters.iter().map(|parameter| &*parameter.text), arguments)
    }
}

/// Refuses a use of `name` that does not give one argument for each of `parameters`.
pub fn check_count<'a>(
    name: &Name,
    parameters: impl Iterator<Item = &'a str>,
    arguments: &[Expr],
) -> Result<(), Error> {
    let parameters: Vec<_> = parameters.collect();
    let expected = match parameters.len() {
        count if count == arguments.len() => return Ok(()),
        0 => "no operands".into(),
        1 => format!("1 operand ({})", parameters[0]),
        count => format!("{count} operands ({})", parameters.join(", ")),
    };
    let message = format!("`{}` takes {expected}, not {}", name.text, arguments.len());
    Err(Error::new(&name.span, message))
}

#[derive(Debug)]
pub enum Data {
    Input(Port),
    Output(Port),
    Scratch(Name, Option<Expr>),
    Constants(Name, Vec<Expr>),
    Table { name: Name, count: Expr, index: Name, row: Expr },
}

#[derive(Debug)]
pub enum CurveValue {
    Number(Expr),
    Text(Name),
}
