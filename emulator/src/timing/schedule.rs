//! The cycle model on integers.

use ecc19_isa::CodeAddress;

use super::{Issue, IssueTable, Resource, Timeline};

/// The timing state of one run. The default is that before its first instruction.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Schedule {
    ready: [u64; Resource::COUNT],
    /// The cycles in which a unit is yet to deliver.
    reserved: Vec<u64>,
}

impl Default for Schedule {
    fn default() -> Self {
        Self { ready: [0; Resource::COUNT], reserved: Vec::new() }
    }
}

impl Schedule {
    /// Issues the steps of an instruction that does not end the run. Returns the first cycle in
    /// which the register that it writes, if any, can be used.
    pub fn issue(&mut self, steps: &[Issue]) -> u64 {
        steps.iter().fold(0, |_, issue| self.step(issue) + issue.occupies[0].1)
    }

    /// [`Timeline::advance`], which also forgets the deliveries that are past.
    pub(super) fn step(&mut self, issue: &Issue) -> u64 {
        let cycle = self.advance(issue);
        self.reserved.retain(|&delivery| delivery > cycle);
        cycle
    }

    /// The cycles of the run, if it ends at the word at `last`.
    pub fn finish(mut self, table: &IssueTable, last: CodeAddress) -> u64 {
        self.end(&table.at(last)[0], table.timing())
    }

    /// Counts cycles from the next instruction's turn on, and returns how many lay before that.
    ///
    /// Nothing issues before its turn, so what was ready by then can delay nothing. Forgetting
    /// it makes schedules equal that differ only in their past.
    pub fn rebase(&mut self) -> u64 {
        let turn = self.ready[Resource::Order.number() as usize];
        self.ready = self.ready.map(|cycle| cycle.saturating_sub(turn));
        self.ready[Resource::Unused.number() as usize] = 0;
        self.reserved = self.reserved.iter().filter_map(|cycle| cycle.checked_sub(turn)).collect();
        self.reserved.sort_unstable();
        turn
    }

    /// When each resource is ready, by its number.
    pub fn ready_cycles(&self) -> &[u64] {
        &self.ready
    }

    /// The cycles in which a unit is yet to deliver.
    pub fn deliveries(&self) -> &[u64] {
        &self.reserved
    }
}

impl Timeline for Schedule {
    type Number = u64;
    type Truth = bool;

    fn number(&mut self, value: u32) -> u64 {
        value.into()
    }

    fn sum(&mut self, a: u64, b: u64) -> u64 {
        a + b
    }

    fn later(&mut self, a: u64, b: u64) -> u64 {
        a.max(b)
    }

    fn either(&mut self, a: bool, b: bool) -> bool {
        a || b
    }

    fn first_unless(&mut self, mut start: u64, skips: impl Fn(&mut Self, u64) -> bool) -> u64 {
        while skips(self, start) {
            start += 1;
        }
        start
    }

    fn ready(&mut self, resource: u64) -> u64 {
        self.ready[resource as usize]
    }

    fn set_ready(&mut self, resource: u64, cycle: u64) {
        self.ready[resource as usize] = cycle;
    }

    fn is_reserved(&mut self, cycle: u64) -> bool {
        self.reserved.contains(&cycle)
    }

    fn reserve(&mut self, cycle: u64) {
        self.reserved.push(cycle);
    }
}
