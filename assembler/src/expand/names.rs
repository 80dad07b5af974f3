//! Defining names.

use std::rc::Rc;

use ecc19_isa::{Op, image::Format};
use num_bigint::BigInt;

use super::{Expander, Position, STATEMENT_STEPS};
use crate::{
    Error, Source, Span,
    error::Result,
    evaluate::{Binding, Context, Entity, Namespace, Phase, ScopeId},
    limits::MAX_INTEGER_BITS,
    parse::{
        ast::{Binder, Block, Expr, ImageName, Name, Template},
        is_name,
    },
};

impl Expander<'_> {
    pub(super) fn context(&self, at: &Position) -> Context {
        Context {
            viewpoint: self.output.environment.symbols.now(at.scope),
            trail: at.trail.clone(),
        }
    }

    /// The value of an expression that the expansion cannot go on without.
    pub(super) fn number(&mut self, expression: &Expr, at: &Position) -> Result<BigInt> {
        let viewpoint = self.context(at).viewpoint;
        self.output.environment.number(expression, viewpoint, &[])
    }

    pub(super) fn define(&mut self, name: &Name, entity: Entity, at: &Position) -> Result<()> {
        self.define_in(at.scope, name, entity, at)
    }

    fn define_in(
        &mut self,
        scope: ScopeId,
        name: &Name,
        entity: Entity,
        at: &Position,
    ) -> Result<()> {
        self.output.environment.spend(STATEMENT_STEPS, &name.span)?;
        if let Entity::Label(address) = entity {
            self.annotations_are_above(address);
        }
        self.output.environment.symbols.define(scope, name, &at.trail, entity)
    }

    pub(super) fn predefine(&mut self, name: &str, value: &BigInt) -> Result<()> {
        let span = Span::start_of(&Source::new("<defines>", name));
        if !is_name(name) {
            return Err(Error::new(&span, format!("`{name}` cannot be a name")));
        }
        if value.bits() > MAX_INTEGER_BITS {
            return Err(Error::new(
                &span,
                format!("an integer has at most {MAX_INTEGER_BITS} bits"),
            ));
        }
        let name = Name { text: name.into(), span };
        self.define(&name, Entity::Number(value.clone()), &Position::default())
    }

    /// Defines an entry, an input or an output. The image has no scopes, so these are global.
    pub(super) fn export(&mut self, name: &ImageName, entity: Entity, at: &Position) -> Result<()> {
        let ImageName { name, quoted } = name;
        let is_entry = matches!(entity, Entity::Label(_));
        if !quoted {
            self.define_in(ScopeId::GLOBAL, name, entity, at)?;
        }
        self.claim_image_name(is_entry, &name.text, &name.span)
    }

    pub(super) fn claim_image_name(
        &mut self,
        is_entry: bool,
        name: &str,
        span: &Span,
    ) -> Result<()> {
        if !self.image_names.insert((is_entry, name.into())) {
            return Err(Error::new(span, format!("`{name}` is already in the image")));
        }
        Ok(())
    }

    /// The instruction that an operation names, unless it calls a macro.
    pub(super) fn instruction(&self, name: &Name, at: &Position) -> Option<Op> {
        let symbols = &self.output.environment.symbols;
        let is_macro = || symbols.is_defined(Namespace::Macro, name, symbols.now(at.scope));
        Op::from_mnemonic(&name.text).filter(|&op| !(yields_to_macros(op) && is_macro()))
    }

    pub(super) fn define_macro(
        &mut self,
        name: &Name,
        template: &Rc<Template<Block>>,
        at: &Position,
    ) -> Result<()> {
        if Op::from_mnemonic(&name.text).is_some_and(|op| !yields_to_macros(op)) {
            let message = format!("`{}` is an instruction, so it cannot be a macro", name.text);
            return Err(Error::new(&name.span, message));
        }
        self.define(name, Entity::Macro(template.clone()), at)
    }

    pub(super) fn bind(
        &mut self,
        binder: Binder,
        name: &Name,
        expression: &Expr,
        at: &Position,
    ) -> Result<()> {
        let context = self.context(at);
        let visible =
            self.output.environment.symbols.find(Namespace::Value, name, context.viewpoint);
        // A test changes no variable of the program's, which is the same with and without it.
        let is_own = |scope| at.test_scope.is_none_or(|test| test <= scope);
        let scope = match (binder, visible) {
            (Binder::Default, Some(_)) => return Ok(()),
            (Binder::Set, Some(symbol)) if symbol.entity.is_variable() && is_own(symbol.scope) => {
                symbol.scope
            }
            _ => at.scope,
        };
        let binding = self.binding(binder, expression, context);
        self.define_in(scope, name, binding, at)
    }

    pub(super) fn binding(
        &mut self,
        binder: Binder,
        expression: &Expr,
        context: Context,
    ) -> Entity {
        // An error is not lost: it comes again when the value is needed, or else when linking.
        let value = self.output.environment.value(Phase::Tentative, expression, &context).ok();
        Entity::Binding(Binding {
            binder,
            expression: expression.clone(),
            context,
            value,
            varies: false,
        })
    }
}

/// Only the mnemonics of format 1 are reserved: a stored source may have a macro called `xor`.
fn yields_to_macros(op: Op) -> bool {
    Format::of(op) > Format::One
}
