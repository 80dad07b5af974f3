//! Registers for the values of a block, once its order is chosen.

use std::collections::BTreeMap;

use ecc19_isa::{CodeAddress, REGISTER_COUNT, Reg};

use super::{
    OPERANDS, Residence,
    graph::{Graph, Name},
    spare::members,
};

/// An order of the steps, and a register for each value.
#[derive(Clone)]
pub struct Plan {
    pub order: Vec<usize>,
    registers: Vec<usize>,
}

/// The positions of the first step that touches a value, and of the last.
type Life = (usize, usize);

fn lives(graph: &Graph, order: &[usize]) -> Vec<Life> {
    let mut lives = vec![(usize::MAX, 0); graph.values.len()];
    for (position, &step) in order.iter().enumerate() {
        for &value in graph.steps[step].values.iter().flatten() {
            lives[value] = (lives[value].0.min(position), position);
        }
    }
    lives
}

impl Plan {
    /// `None` if the registers run out. A value takes the register that the source named if that is
    /// free, then a spare one, and then any of the block's between its first value and its last.
    pub fn new(graph: &Graph, order: Vec<usize>) -> Option<Self> {
        let lives = lives(graph, &order);
        let mut registers = vec![0; lives.len()];
        // The positions between which each register is free. A step reads before it writes.
        let mut gaps = [(0, usize::MAX); REGISTER_COUNT];
        let mut named = 0;
        for (index, (value, &(first, last))) in graph.values.iter().zip(&lives).enumerate() {
            let Some(home) = value.home().map(Reg::index) else { continue };
            (registers[index], named) = (home, named | 1 << home);
            if value.is_first {
                gaps[home].0 = if value.is_last { usize::MAX } else { last };
            } else {
                gaps[home].1 = first;
            }
        }
        for (position, &step) in order.iter().enumerate() {
            let Some(index) = graph.steps[step].result else { continue };
            let (value, (first, last)) = (&graph.values[index], lives[index]);
            if first != position || value.home().is_some() {
                continue;
            }
            let own = if let Name::Register(own) = value.name { Some(own.index()) } else { None };
            let mut choices = own.into_iter().chain(members(graph.spare)).chain(members(named));
            registers[index] = choices.find(|&it| gaps[it].0 <= first && last <= gaps[it].1)?;
            gaps[registers[index]].0 = last;
        }
        Some(Self { order, registers })
    }

    /// The order and the registers as written, and for each temporary a register of its own. No
    /// value then follows another in a register, unless the source says so.
    pub fn unshared(graph: &Graph) -> Option<Self> {
        let (mut spare, mut given) = (members(graph.spare), BTreeMap::new());
        let registers = graph.values.iter().map(|value| match value.name {
            Name::Register(register) => Some(register.index()),
            Name::Temporary(temporary) => *given.entry(temporary).or_insert_with(|| spare.next()),
        });
        let registers = registers.collect::<Option<_>>()?;
        Some(Self { order: (0..graph.steps.len()).collect(), registers })
    }

    /// The number of each of a step's registers, in the table's order.
    pub fn operands(&self, graph: &Graph, step: usize) -> [u32; OPERANDS] {
        graph.steps[step].values.map(|value| value.map_or(0, |it| self.registers[it] as u32))
    }

    /// Where the temporaries are, in a block that begins at `start`.
    pub fn residences(&self, graph: &Graph, start: usize) -> Vec<Residence> {
        let after = |position| CodeAddress((start + position + 1) as u32);
        let values = graph.values.iter().zip(lives(graph, &self.order)).zip(&self.registers);
        let residences = values.filter_map(|((value, (first, last)), &register)| {
            let Name::Temporary(temporary) = value.name else { return None };
            let (register, code) = (Reg::new(register)?, after(first)..after(last));
            Some(Residence { temporary, register, code })
        });
        residences.collect()
    }
}
