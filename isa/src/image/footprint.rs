//! What an entry takes and gives, as its code shows. The C driver's `ecc19_image.c` makes the same
//! walk.
//!
//! Every branch is followed both ways, and every call is taken to return.
//!
//! An indexed access reaches a port if its base is one, or if a `SETX` in the straight code before
//! it points it at one. It is then taken to reach the rest of its array or, if it is in none, all
//! later ports of that kind. Any other is taken to stay in its table: the tables lie just before the inputs, so nothing but the values of
//! a run could tell.
//!
//! An entry may use an input's word as scratch space. The *trunk* is the code from the entry on, as
//! far as it runs without taking a branch or entering a call. Whatever leaves the trunk is walked
//! before the trunk goes on. So a load that is first met after a `STORE` of the trunk follows that
//! `STORE` on every path, and does not read what the host wrote.

use core::ops::Range;

use super::{
    Layout,
    sets::{CodeSet, DataSet, Queue, Set},
};
use crate::{
    Action, CodeAddress, Condition, DataAddress, Instruction, Location, POINTER_BITS, Spec,
    Transfer,
};

/// The name of the one input that a run may leave out although its entry reads it. It is then 0.
/// The firmware's `verify` has this option, and format 1 has no way to mark an input as one.
pub const OPTIONAL_INPUT: &str = "require_low_s";

/// What the code that can follow an entry may touch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Footprint {
    inputs: DataSet,
    outputs: DataSet,
    uses_key: bool,
}

impl Footprint {
    /// Visits each instruction at most once. `fetch` gives `None` where a run would trap, and
    /// `array_end` for a word that is in no array.
    pub(super) fn of(
        entry: CodeAddress,
        layout: Layout,
        fetch: impl Fn(usize) -> Option<Decoded>,
        array_end: &dyn Fn(u32) -> Option<u32>,
    ) -> Self {
        let found = Self { inputs: Set::EMPTY, outputs: Set::EMPTY, uses_key: false };
        let (seen, pending, overwritten) = (Set::EMPTY, Queue::EMPTY, Set::EMPTY);
        let mut walk = Walk { layout, fetch, array_end, seen, pending, overwritten, found };
        walk.follow(entry.0, true);
        walk.found
    }

    /// Whether the entry can read what the host wrote to this input.
    pub fn reads(&self, input: DataAddress) -> bool {
        self.inputs.contains(input.0)
    }

    /// Whether the entry can write this output.
    pub fn writes(&self, output: DataAddress) -> bool {
        self.outputs.contains(output.0)
    }

    /// Whether the entry can read the key slot.
    pub const fn uses_key(&self) -> bool {
        self.uses_key
    }
}

/// What the walk needs of an instruction: its row, and the operand that is no register.
pub(super) type Decoded = (&'static Spec, i32);

pub(super) fn decoded(instruction: Instruction) -> Decoded {
    (instruction.spec(), instruction.immediate().unwrap_or(0))
}

struct Walk<'a, F> {
    layout: Layout,
    fetch: F,
    array_end: &'a dyn Fn(u32) -> Option<u32>,
    seen: CodeSet,
    /// The targets of jumps and calls that are still to be followed.
    pending: Queue,
    /// The words that the trunk has stored so far.
    overwritten: DataSet,
    found: Footprint,
}

impl<F: Fn(usize) -> Option<Decoded>> Walk<'_, F> {
    /// Walks straight on from `start`, until the code ends, jumps away or has been seen.
    fn follow(&mut self, start: u32, is_trunk: bool) {
        let mut index = None;
        for address in start.. {
            let fresh = (self.fetch)(address as usize).filter(|_| self.seen.insert(address));
            let Some((spec, operand)) = fresh else { return };
            let number = operand.unsigned_abs();
            self.access(spec, number, index, is_trunk);
            self.found.uses_key |= spec.reads(Location::Key);
            if spec.writes(Location::Index) {
                index = new_index(spec.action, operand, index);
            }
            match spec.action.transfer() {
                Transfer::Next | Transfer::Loop => {}
                Transfer::Jump(Condition::Always) => return self.branch(number, is_trunk),
                Transfer::Jump(Condition::IfSet | Condition::IfClear) | Transfer::EndLoop => {
                    self.branch(number, is_trunk);
                }
                Transfer::Call => {
                    self.branch(number, is_trunk);
                    index = None;
                }
                Transfer::Return | Transfer::Halt | Transfer::Fail => return,
            }
        }
    }

    /// Notes the ports that an instruction can reach in data memory.
    fn access(&mut self, spec: &Spec, operand: u32, index: Option<u32>, is_trunk: bool) {
        let Layout { constant_end, input_end, scratch_end, data_end } = self.layout;
        let is_indexed = spec.reads(Location::Index);
        if spec.reads(Location::Data) {
            for input in self.reach(is_indexed, operand, index, constant_end..input_end) {
                if !self.overwritten.contains(input) {
                    self.found.inputs.insert(input);
                }
            }
        }
        if spec.writes(Location::Data) {
            for output in self.reach(is_indexed, operand, index, scratch_end..data_end) {
                self.found.outputs.insert(output);
            }
            if is_trunk && !is_indexed {
                self.overwritten.insert(operand);
            }
        }
    }

    /// The part of `ports` that an access can reach. `index` is a value that X is known to take there.
    fn reach(
        &self,
        is_indexed: bool,
        operand: u32,
        index: Option<u32>,
        ports: Range<u32>,
    ) -> Range<u32> {
        let pointed = operand + index.unwrap_or(0);
        let from = |first| first..(self.array_end)(first).unwrap_or(ports.end).min(ports.end);
        match is_indexed {
            false if ports.contains(&operand) => operand..operand + 1,
            true if ports.contains(&operand) => from(operand),
            true if ports.contains(&pointed) => from(pointed),
            _ => Range::default(),
        }
    }

    fn branch(&mut self, target: u32, from_trunk: bool) {
        if !self.seen.contains(target) {
            self.pending.insert(target);
        }
        while from_trunk && let Some(start) = self.pending.pop() {
            self.follow(start, false);
        }
    }
}

/// The value of X after an action that writes it. Only `SETX` and `ADDX` leave one that is known.
fn new_index(action: Action, operand: i32, index: Option<u32>) -> Option<u32> {
    let start = index.filter(|_| action == Action::AddIndex);
    let start = start.or((action == Action::SetIndex).then_some(0))?;
    Some(start.wrapping_add_signed(operand) % (1 << POINTER_BITS))
}
