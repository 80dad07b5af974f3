//! The names of a program, for the tools.

use std::collections::HashMap;

use ecc19_isa::CodeAddress;

use crate::{
    Definition, Meaning,
    evaluate::{Binding, Entity, Environment, Kind},
    expand::Expansion,
    schedule::Residence,
};

/// A temporary is defined once for each of its values, for as long as that is in its register. A name
/// whose value waits for a test's trial is left out.
pub fn of(expansion: &mut Expansion, residences: &[Residence]) -> Vec<Definition> {
    let address = |index: usize| CodeAddress(index as u32);
    let moved = expansion.schedules.iter().filter(|_| !expansion.keeps_order);
    let moved: Vec<_> = moved.map(|it| address(it.code.start)..address(it.code.end)).collect();
    expansion.environment.symbols.widen(&moved);
    let mut by_temporary: HashMap<_, Vec<_>> = HashMap::new();
    for residence in residences {
        by_temporary.entry(residence.temporary).or_default().push(residence);
    }

    let Environment { symbols, data, .. } = &expansion.environment;
    let mut definitions = Vec::new();
    for symbol in &symbols.all {
        let mut define = |meaning, scope| {
            let (name, origin) = (symbol.name.to_string(), symbol.origin.clone());
            definitions.push(Definition { name, meaning, origin, scope });
        };
        let meaning = match &symbol.entity {
            Entity::Label(address) => Meaning::Label(*address),
            Entity::Data(index) => Meaning::Data(data[*index].clone()),
            Entity::Number(number) => Meaning::Number(number.clone()),
            Entity::Function(_) => Meaning::Function,
            Entity::Macro(_) => Meaning::Macro,
            Entity::Variable(_) | Entity::Binding(Binding { value: None, .. }) => continue,
            Entity::Temporary(index) => {
                define(Meaning::Temporary, symbols.extent(symbol.scope));
                for it in by_temporary.get(index).into_iter().flatten() {
                    define(Meaning::Register(it.register), Some(it.code.clone()));
                }
                continue;
            }
            Entity::Binding(Binding { value: Some(value), .. }) => match value.register() {
                Some(register) => Meaning::Register(register),
                None if value.kind == Kind::Temporary => Meaning::Temporary,
                None => Meaning::Number(value.integer.clone()),
            },
        };
        define(meaning, symbols.extent(symbol.scope));
    }
    definitions
}
