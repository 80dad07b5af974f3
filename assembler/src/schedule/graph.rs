//! A block as values, and the order that its effect depends on.
//!
//! Each write begins a new value, unless the instruction also reads its destination. A register's
//! first and last values must be in that register. All others may be anywhere.

use std::collections::BTreeMap;

use ecc19_isa::{Action, Instruction, Location, Reg, Role};

use super::{OPERANDS, spare::Registers};

/// What the source calls a value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Name {
    Register(Reg),
    Temporary(usize),
}

pub struct Value {
    pub name: Name,
    /// Whether it is there before the block.
    pub is_first: bool,
    /// Whether it stays after the block.
    pub is_last: bool,
}

impl Value {
    /// The register that it must be in.
    pub fn home(&self) -> Option<Reg> {
        match self.name {
            Name::Register(register) if self.is_first || self.is_last => Some(register),
            Name::Register(_) | Name::Temporary(_) => None,
        }
    }
}

pub struct Step {
    pub instruction: Instruction,
    /// The value of each operand that is a register, in the table's order.
    pub values: [Option<usize>; OPERANDS],
    /// The value that it writes.
    pub result: Option<usize>,
}

impl Step {
    /// The instruction on these registers.
    pub fn with(&self, registers: [u32; OPERANDS]) -> Instruction {
        let operands = self.instruction.operands().zip(self.values).zip(registers);
        let operands =
            operands.map(|(((_, number), value), it)| value.map_or(number, |_| it.cast_signed()));
        Instruction::new(self.instruction.op(), &operands.collect::<Vec<_>>())
            .expect("any register fits an operand")
    }
}

pub struct Graph {
    /// In the order written.
    pub steps: Vec<Step>,
    pub values: Vec<Value>,
    /// The registers that the block does not name, and may overwrite.
    pub spare: Registers,
    /// For each two steps, whether they must stay in the order written.
    ties: Vec<Vec<bool>>,
}

/// What two steps can share.
#[derive(Clone, Copy, PartialEq)]
enum Resource {
    Home(Reg),
    Value(usize),
    State(Location),
    /// A data word, or any if the address is indexed.
    Data(Option<i32>),
    /// The units behind the ports pass words to each other, and trap if used out of order.
    Ports,
}

impl Resource {
    fn overlaps(self, other: Self) -> bool {
        match (self, other) {
            (Self::Data(None), Self::Data(_)) | (Self::Data(_), Self::Data(None)) => true,
            _ => self == other,
        }
    }
}

impl Graph {
    /// The error is a step, and the temporary that it reads too early.
    pub fn new(
        lines: impl Iterator<Item = (Instruction, [Option<usize>; OPERANDS])>,
        spare: Registers,
    ) -> Result<Self, (usize, usize)> {
        let mut graph = Self { steps: Vec::new(), values: Vec::new(), spare, ties: Vec::new() };
        let mut latest = BTreeMap::new();
        for (index, (instruction, temporaries)) in lines.enumerate() {
            let step = graph.step(instruction, temporaries, &mut latest);
            graph.steps.push(step.map_err(|temporary| (index, temporary))?);
        }
        for (name, value) in latest {
            graph.values[value].is_last = matches!(name, Name::Register(_));
        }
        let uses: Vec<_> = graph.steps.iter().map(|step| graph.uses(step)).collect();
        let are_tied = |ours: &[(Resource, bool)], theirs: &[(Resource, bool)]| {
            let clashes = |&(resource, writes): &(Resource, bool)| {
                theirs.iter().any(|&(other, too)| (writes || too) && resource.overlaps(other))
            };
            ours.iter().any(clashes)
        };
        let row = |ours: &Vec<_>| uses.iter().map(|theirs| are_tied(ours, theirs)).collect();
        graph.ties = uses.iter().map(row).collect();
        Ok(graph)
    }

    pub fn are_tied(&self, one: usize, other: usize) -> bool {
        self.ties[one][other]
    }

    fn step(
        &mut self,
        instruction: Instruction,
        temporaries: [Option<usize>; OPERANDS],
        latest: &mut BTreeMap<Name, usize>,
    ) -> Result<Step, usize> {
        let mut step = Step { instruction, values: [None; OPERANDS], result: None };
        let operands: Vec<_> = instruction.operands().enumerate().collect();
        // The destination is the first operand, and is written after the others are read.
        for &(position, (operand, number)) in operands.iter().rev() {
            let is_read = match operand.role() {
                Role::Immediate => continue,
                Role::Source => true,
                Role::Destination => instruction.spec().reads(Location::Rd),
            };
            let register = || Name::Register(Reg::new(number as usize).expect("a register"));
            let name = temporaries[position].map_or_else(register, Name::Temporary);
            let value = match (latest.get(&name).filter(|_| is_read), name) {
                (Some(&value), _) => value,
                (None, Name::Temporary(temporary)) if is_read => return Err(temporary),
                (None, _) => {
                    self.values.push(Value { name, is_first: is_read, is_last: false });
                    self.values.len() - 1
                }
            };
            latest.insert(name, value);
            step.values[position] = Some(value);
            step.result = (operand.role() == Role::Destination).then_some(value);
        }
        Ok(step)
    }

    /// What a step touches, each with whether it writes that.
    fn uses(&self, step: &Step) -> Vec<(Resource, bool)> {
        let spec = step.instruction.spec();
        let values = step.values.into_iter().flatten().map(|value| {
            let resource = self.values[value].home().map_or(Resource::Value(value), Resource::Home);
            (resource, step.result == Some(value))
        });
        let touched = Location::ALL.into_iter().filter(|&it| spec.reads(it) || spec.writes(it));
        let state = touched.filter(|it| it.operand().is_none()).map(|location| {
            let address = step.instruction.immediate().filter(|_| !spec.reads(Location::Index));
            let is_data = location == Location::Data;
            let resource =
                if is_data { Resource::Data(address) } else { Resource::State(location) };
            (resource, spec.writes(location))
        });
        let port = matches!(spec.action, Action::Port(_)).then_some((Resource::Ports, true));
        values.chain(state).chain(port).collect()
    }
}
