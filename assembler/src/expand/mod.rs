//! The second pass: from trees of statements to flat lists of code and data.
//!
//! Whatever decides the size of the program is evaluated here. Operands wait for the linker, since
//! they may name a later label, or data that is not yet laid out.

mod annotations;
mod blocks;
mod curves;
mod data;
mod names;
mod schedules;
mod testing;
mod within;
mod words;

use std::collections::HashSet;

use ecc19_isa::{CodeAddress, MAX_CODE_WORDS, Modulus, Op};
use num_bigint::BigInt;
use num_traits::Zero;

use self::within::Within;
pub use self::{
    data::{Contents, Declaration},
    schedules::ScheduledBlock,
    testing::{WrittenStep, WrittenTest},
};
use crate::{
    Annotation, Curve, Error, Includes, Origin, Routine, Source, Span,
    error::Result,
    evaluate::{Context, Entity, Environment, Kind, Phase, ScopeId, Value, mismatch},
    parse::ast::{Expr, ImageName, Name, Statement, StatementKind, check_count},
    span::Trail,
};

/// What the bookkeeping of one statement, scope, name or annotation costs.
const STATEMENT_STEPS: u64 = 32;

/// A program with its macros, conditions and includes gone.
#[derive(Default)]
pub struct Expansion {
    pub environment: Environment,
    /// The `.curve` line.
    pub curve_origin: Option<Origin>,
    pub code: Vec<CodeWord>,
    pub data: Vec<Declaration>,
    pub entries: Vec<(ecc19_isa::image::Entry, Origin)>,
    pub routines: Vec<Routine>,
    pub annotations: Vec<Annotation>,
    /// As [`DebugInfo::systems`](crate::DebugInfo::systems).
    pub systems: Vec<String>,
    pub schedules: Vec<ScheduledBlock>,
    /// Each with the index of its block.
    pub temporaries: Vec<(Name, usize)>,
    pub tests: Vec<WrittenTest>,
    /// The last outputs, which serve the tests, and which `outputs.count` leaves out.
    pub added_outputs: u32,
    pub turn_limits: Vec<crate::TurnLimit>,
    /// As [`DebugInfo::montgomery`](crate::DebugInfo::montgomery).
    pub montgomery: Vec<Option<Modulus>>,
    /// As [`DebugInfo::octal_lookalikes`](crate::DebugInfo::octal_lookalikes).
    pub octal_lookalikes: Vec<Origin>,
    /// The assertions that depend on addresses.
    pub assertions: Vec<Assertion>,
    /// Whether the source said `.unchecked`.
    pub unchecked: bool,
    /// Whether it said `.keeporder`.
    pub keeps_order: bool,
}

/// An instruction whose operands are still expressions.
#[derive(Clone)]
pub struct CodeWord {
    /// `None` for `.word`, whose one operand is the whole word.
    pub op: Option<Op>,
    pub operands: Vec<Expr>,
    pub span: Span,
    pub context: Context,
    /// The index of the innermost routine around it.
    pub routine: Option<usize>,
}

impl CodeWord {
    pub fn origin(&self) -> Origin {
        self.context.trail.to(&self.span)
    }
}

pub struct Assertion {
    pub condition: Expr,
    pub context: Context,
    message: Option<Name>,
}

impl Assertion {
    /// Refuses the program if `value`, the condition's, is zero or no number.
    pub fn check(&self, value: &Value) -> Result<()> {
        if value.kind != Kind::Number {
            let error = mismatch(&self.condition, Kind::Number, value.kind);
            return Err(error.traced(&self.context.trail));
        }
        if !value.integer.is_zero() {
            return Ok(());
        }
        let detail = self.message.as_ref().map(|message| format!(": {}", message.text));
        let origin = self.context.trail.to(&self.condition.span);
        Err(Error::at(&origin, format!("assertion failed{}", detail.unwrap_or_default())))
    }
}

/// `prelude` is read before the source. Tests are left out, unless their title is `wanted`.
pub fn expand(
    prelude: Option<&Source>,
    source: &Source,
    includes: &dyn Includes,
    defines: &[(String, BigInt)],
    wanted: &dyn Fn(&str) -> bool,
) -> Result<Expansion> {
    let mut expander = Expander::new(includes, wanted);
    for (name, value) in defines {
        expander.predefine(name, value)?;
    }
    for file in prelude.into_iter().chain([source]) {
        expander.file(file, &Position::default())?;
    }
    if expander.output.curve_origin.is_none() {
        return Err(Error::new(&Span::start_of(source), "the program has no `.curve`"));
    }
    Ok(expander.output)
}

struct Expander<'a> {
    output: Expansion,
    includes: &'a dyn Includes,
    wants_test: &'a dyn Fn(&str) -> bool,
    /// The names of the files read so far.
    files: HashSet<String>,
    source_bytes: usize,
    data_words: u32,
    /// The names given to the image, each with whether it is an entry's.
    image_names: HashSet<(bool, String)>,
    /// The curves that the source defines.
    curves: Vec<Curve>,
}

/// What surrounds a statement.
#[derive(Clone, Default)]
struct Position {
    scope: ScopeId,
    trail: Trail,
    routine: Option<usize>,
    within: Within,
    /// The scope of the test around it.
    test_scope: Option<ScopeId>,
    /// The number of blocks, macro calls and includes.
    depth: usize,
}

impl<'a> Expander<'a> {
    fn new(includes: &'a dyn Includes, wants_test: &'a dyn Fn(&str) -> bool) -> Self {
        Self {
            output: Expansion::default(),
            includes,
            wants_test,
            files: HashSet::new(),
            source_bytes: 0,
            data_words: 0,
            image_names: HashSet::new(),
            curves: Vec::new(),
        }
    }

    fn block(&mut self, block: &[Statement], at: &Position) -> Result<()> {
        for statement in block {
            self.statement(statement, at).map_err(|error| error.traced(&at.trail))?;
        }
        Ok(())
    }

    fn statement(&mut self, statement: &Statement, at: &Position) -> Result<()> {
        use StatementKind as Kind;
        let span = &statement.span;
        // A statement may look a name up in every scope around it.
        self.output.environment.spend(STATEMENT_STEPS + at.depth as u64, span)?;
        let op = match &statement.kind {
            Kind::Operation(name, _) => self.instruction(name, at),
            _ => None,
        };
        at.within.admit(&statement.kind, op, span)?;
        match &statement.kind {
            Kind::Label(name) => self.define(name, Entity::Label(self.here()), at),
            Kind::Operation(name, operands) => match op {
                Some(op) => {
                    let written = op.spec().operands.iter().filter(|operand| operand.is_written());
                    check_count(name, written.map(|operand| operand.name()), operands)?;
                    self.emit(Some(op), operands, span, at)
                }
                None => self.call_macro(name, operands, at),
            },
            Kind::Word(word) => self.emit(None, std::slice::from_ref(word), span, at),
            Kind::Entry(name) => self.entry(name, at),
            Kind::Bind(binder, name, expression) => self.bind(*binder, name, expression, at),
            Kind::Function(name, function) => {
                self.define(name, Entity::Function(function.clone()), at)
            }
            Kind::Macro(name, template) => self.define_macro(name, template, at),
            Kind::Data(data) => self.declare(data, span, at),
            Kind::Curve(name, word_bits) => self.choose_curve(name, word_bits.as_ref(), at),
            Kind::DefineCurve(name, parameters) => self.define_curve(name, parameters, at),
            Kind::Unchecked => {
                self.output.unchecked = true;
                Ok(())
            }
            Kind::Annotate(claim, places, system) => {
                self.annotate(*claim, places, system.as_ref(), at)
            }
            Kind::Assume(register, modulus, power) => self.assume(register, *modulus, power, at),
            Kind::Turns(most) => self.limit_turns(most, at),
            Kind::Scope(body) => {
                self.scope(at.deeper(span)?, |this, inner| this.block(body, inner))
            }
            Kind::Routine(name, body) => self.routine(name, body, at),
            Kind::If(branches) => self.conditional(branches, &at.deeper(span)?),
            Kind::Repeat { count, index, body } => {
                self.repeat(count, index.as_ref(), body, span, at)
            }
            Kind::Include(name) => self.include(name, at),
            Kind::Assert(condition, message) => self.assert(condition, message.clone(), at),
            Kind::Error(message) => Err(Error::new(span, &*message.text)),
            Kind::Schedule(core, body) => self.schedule(core.as_ref(), body, span, at),
            Kind::Temporaries(names) => self.temporaries(names, at),
            Kind::KeepOrder => {
                self.output.keeps_order = true;
                Ok(())
            }
            Kind::Test(name, body) => self.test(name, body, span, at),
            Kind::TestStep(step) => self.test_step(step, span, at),
        }
    }

    /// The address of the next instruction.
    fn here(&self) -> CodeAddress {
        CodeAddress(self.output.code.len() as u32)
    }

    fn emit(
        &mut self,
        op: Option<Op>,
        operands: &[Expr],
        span: &Span,
        at: &Position,
    ) -> Result<()> {
        self.require_curve(span)?;
        if let Some(op) = op {
            self.admit(op, span)?;
        }
        if self.here().0 == MAX_CODE_WORDS {
            let message = format!("a program has at most {MAX_CODE_WORDS} instructions");
            return Err(Error::new(span, message));
        }
        let (operands, span, context) = (operands.to_vec(), span.clone(), self.context(at));
        self.output.code.push(CodeWord { op, operands, span, context, routine: at.routine });
        Ok(())
    }

    fn entry(&mut self, name: &ImageName, at: &Position) -> Result<()> {
        let address = self.here();
        self.export(name, Entity::Label(address), at)?;
        let entry = ecc19_isa::image::Entry { name: name.name.text.to_string(), address };
        self.output.entries.push((entry, at.trail.to(&name.name.span)));
        Ok(())
    }

    fn assert(&mut self, condition: &Expr, message: Option<Name>, at: &Position) -> Result<()> {
        let assertion =
            Assertion { condition: condition.clone(), context: self.context(at), message };
        match self.output.environment.value(Phase::Tentative, condition, &assertion.context) {
            Ok(value) => assertion.check(&value)?,
            Err(_) => self.output.assertions.push(assertion),
        }
        Ok(())
    }
}
