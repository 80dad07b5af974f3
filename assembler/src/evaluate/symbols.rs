//! Scopes, and the names defined in them.
//!
//! Nothing is ever removed or overwritten. So an operand can be evaluated after the whole source is
//! expanded, and still see each name as it was on the operand's own line.

use std::{collections::HashMap, iter, ops::Range, rc::Rc};

use ecc19_isa::CodeAddress;
use num_bigint::BigInt;

use super::Value;
use crate::{
    Error, Origin,
    error::Result,
    parse::ast::{Binder, Block, Expr, Name, Template},
    span::Trail,
};

/// Scopes are ordered by when they open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ScopeId(usize);

impl ScopeId {
    pub const GLOBAL: Self = Self(0);
}

struct Scope {
    parent: Option<ScopeId>,
    depth: usize,
    code: Range<CodeAddress>,
}

/// A moment of the expansion, from which names are looked up.
#[derive(Clone, Copy)]
pub struct Viewpoint {
    pub scope: ScopeId,
    /// How many symbols had been defined.
    pub time: usize,
}

/// All that evaluating a line's expressions needs to know of the line.
#[derive(Clone)]
pub struct Context {
    pub viewpoint: Viewpoint,
    pub trail: Trail,
}

/// Values, functions and macros do not compete for names.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Namespace {
    Value,
    Function,
    Macro,
}

pub struct Symbol {
    pub name: Rc<str>,
    pub origin: Origin,
    pub scope: ScopeId,
    pub entity: Entity,
}

pub enum Entity {
    Label(CodeAddress),
    /// The data declaration with this index.
    Data(usize),
    /// The temporary with this index.
    Temporary(usize),
    /// The value with this index, which a test draws or reads in each trial.
    Variable(usize),
    Number(BigInt),
    Binding(Binding),
    Function(Rc<Template<Expr>>),
    Macro(Rc<Template<Block>>),
}

/// A name for an expression, whose value has to wait if it depends on an address.
pub struct Binding {
    pub binder: Binder,
    pub expression: Expr,
    pub context: Context,
    pub value: Option<Value>,
    /// Whether the value is a trial's, and so is worked out for each.
    pub varies: bool,
}

impl Entity {
    fn namespace(&self) -> Namespace {
        match self {
            Self::Function(_) => Namespace::Function,
            Self::Macro(_) => Namespace::Macro,
            _ => Namespace::Value,
        }
    }

    pub fn is_variable(&self) -> bool {
        matches!(self, Self::Binding(Binding { binder: Binder::Set, .. }))
    }

    pub fn is_address(&self) -> bool {
        matches!(self, Self::Label(_) | Self::Data(_))
    }
}

pub struct Symbols {
    scopes: Vec<Scope>,
    /// In order of definition, so that an index is also a time.
    pub all: Vec<Symbol>,
    /// The indices of a name's definitions in one scope. Only a variable has several.
    versions: HashMap<(ScopeId, Namespace, Rc<str>), Vec<usize>>,
}

impl Default for Symbols {
    fn default() -> Self {
        let global = Scope { parent: None, depth: 0, code: CodeAddress(0)..CodeAddress(0) };
        Self { scopes: vec![global], all: Vec::new(), versions: HashMap::new() }
    }
}

impl Symbols {
    pub fn open(&mut self, parent: ScopeId, start: CodeAddress) -> ScopeId {
        let depth = self.depth(parent) + 1;
        self.scopes.push(Scope { parent: Some(parent), depth, code: start..start });
        ScopeId(self.scopes.len() - 1)
    }

    pub fn close(&mut self, scope: ScopeId, end: CodeAddress) {
        self.scopes[scope.0].code.end = end;
    }

    /// The number of scopes around `scope`.
    pub fn depth(&self, scope: ScopeId) -> usize {
        self.scopes[scope.0].depth
    }

    /// The code that a scope covers, unless it is the global one.
    pub fn extent(&self, scope: ScopeId) -> Option<Range<CodeAddress>> {
        (scope != ScopeId::GLOBAL).then(|| self.scopes[scope.0].code.clone())
    }

    /// Makes each scope within one of `blocks` cover all of that, since its instructions have moved.
    pub fn widen(&mut self, blocks: &[Range<CodeAddress>]) {
        for Scope { code, .. } in &mut self.scopes {
            let block = blocks.get(blocks.partition_point(|block| block.end <= code.start));
            if let Some(block) = block.filter(|it| it.start <= code.start && code.end <= it.end)
                && code.start < code.end
            {
                *code = block.clone();
            }
        }
    }

    pub fn now(&self, scope: ScopeId) -> Viewpoint {
        Viewpoint { scope, time: self.all.len() }
    }

    pub fn define(
        &mut self,
        scope: ScopeId,
        name: &Name,
        trail: &Trail,
        entity: Entity,
    ) -> Result<()> {
        let origin = trail.to(&name.span);
        let key = (scope, entity.namespace(), name.text.clone());
        let versions = self.versions.entry(key).or_default();
        if let Some(first) = versions.first().map(|&index| &self.all[index])
            && !(first.entity.is_variable() && entity.is_variable())
        {
            let message = format!("`{}` is already defined, at {}", name.text, first.origin.span);
            return Err(Error::at(&origin, message));
        }
        versions.push(self.all.len());
        self.all.push(Symbol { name: name.text.clone(), origin, scope, entity });
        Ok(())
    }

    /// What a name means: its latest definition so far, or an address that is defined later, in
    /// the innermost scope that has either.
    pub fn find(&self, namespace: Namespace, name: &Name, from: Viewpoint) -> Option<&Symbol> {
        self.candidates(namespace, name, from.scope).find_map(|versions| {
            let ahead = Some(&self.all[versions[0]]).filter(|symbol| symbol.entity.is_address());
            self.latest(versions, from.time).or(ahead)
        })
    }

    /// Whether a name has been defined so far.
    pub fn is_defined(&self, namespace: Namespace, name: &Name, from: Viewpoint) -> bool {
        self.candidates(namespace, name, from.scope).any(|versions| versions[0] < from.time)
    }

    fn latest(&self, versions: &[usize], time: usize) -> Option<&Symbol> {
        let earlier = &versions[..versions.partition_point(|&index| index < time)];
        earlier.last().map(|&index| &self.all[index])
    }

    /// A name's definitions in each scope that has any, from `scope` outwards.
    fn candidates(
        &self,
        namespace: Namespace,
        name: &Name,
        scope: ScopeId,
    ) -> impl Iterator<Item = &[usize]> {
        iter::successors(Some(scope), |scope| self.scopes[scope.0].parent)
            .filter_map(move |scope| self.versions.get(&(scope, namespace, name.text.clone())))
            .map(Vec::as_slice)
    }
}
