//! The cycle model: the one statement of when a core issues an instruction.
//!
//! A core issues in order, the first instruction in cycle 0. With the latencies of its
//! [`Timing`], an instruction issues in the first cycle in which all of these hold:
//!
//! 1. **Order.** The previous instruction issued at least one cycle ago, or `redirect` cycles ago
//!    if it was a jump (taken or not), a call, a return or `ENDLOOP`. On a core that does not
//!    overlap instructions, one of any unit but control holds the next back until its result, if it
//!    had one, could be used. The other rules then never delay anything.
//! 2. **Registers.** No register that it reads or writes still awaits a result. A result can be
//!    used `register` cycles after its instruction issued or, if it comes from a
//!    [`LongUnit`](ecc19_isa::LongUnit), that long after its delivery.
//! 3. **State.** An instruction whose row reads the flag, X or data memory waits until `state`
//!    cycles after the last writer of that issued. Those of the bit unit take effect in order, and
//!    so never wait for the flag, X or the pointer.
//! 4. **Units.** Each long unit accepts an instruction `interval` cycles after its last. Where a
//!    core has several of one kind, they take instructions in turn. A unit behind a port accepts
//!    one [`Port::cycles`](ecc19_isa::Port::cycles) after its last.
//! 5. **The write port.** Every result passes through the adder, which reduces it. So nothing
//!    issues in a cycle in which a unit delivers, and an instruction does not issue if it would
//!    deliver in the same cycle as an earlier one.
//! 6. **Waits.** `GATHER` and `MESSAGE` issue once the multiplier, the inverter, the secret unit and
//!    the hash unit would all accept an instruction, and hold the next back for [`Timing::DRAIN`]
//!    cycles. The time that the bits or the message then take is not counted.
//!
//! `MUL_CNST`, and `INVP` in a binary field, issue once for each of their
//! [`Step`](ecc19_isa::Step)s, by the same rules.
//!
//! `HALT`, or an instruction that traps, issues by these rules too; a word that is illegal or
//! beyond the code has no operands to wait for. The run ends `register` cycles later, or when the
//! last result can be used if that is later still. No rule looks at a value.
//!
//! An [`Issue`] says what an instruction waits for and what it occupies, and an [`IssueTable`] holds
//! those of an image. [`Timeline`] applies them to some kind of number: [`Schedule`] to integers, a
//! compiler to values of the code that it writes. A [`Ledger`] explains the result.

mod issue;
mod ledger;
mod resource;
mod schedule;
mod table;

use ecc19_isa::{REGISTER_COUNT, Timing};

pub use self::{
    issue::Issue,
    ledger::{Charge, Ledger, Stall},
    resource::Resource,
    schedule::Schedule,
    table::IssueTable,
};

/// The timing state of a run, and the arithmetic on it. The provided methods are the rules.
pub trait Timeline: Sized {
    /// A cycle, a latency, or the number of a [`Resource`].
    type Number: Copy;
    /// The answer to a question about cycles.
    type Truth;

    /// A constant.
    fn number(&mut self, value: u32) -> Self::Number;
    /// a + b.
    fn sum(&mut self, a: Self::Number, b: Self::Number) -> Self::Number;
    /// The greater of a and b.
    fn later(&mut self, a: Self::Number, b: Self::Number) -> Self::Number;
    /// a or b.
    fn either(&mut self, a: Self::Truth, b: Self::Truth) -> Self::Truth;
    /// The least number from `start` on for which `skips` does not hold.
    fn first_unless(
        &mut self,
        start: Self::Number,
        skips: impl Fn(&mut Self, Self::Number) -> Self::Truth,
    ) -> Self::Number;

    /// The first cycle in which a resource can be used. It is 0 when a run starts.
    fn ready(&mut self, resource: Self::Number) -> Self::Number;
    /// Changes [`Self::ready`].
    fn set_ready(&mut self, resource: Self::Number, cycle: Self::Number);
    /// Whether [`Self::reserve`] has been given this cycle, which is not before the latest issue.
    fn is_reserved(&mut self, cycle: Self::Number) -> Self::Truth;
    /// Gives the write port to a result in this cycle.
    fn reserve(&mut self, cycle: Self::Number);

    /// The cycle in which `issue` would happen next.
    fn earliest(&mut self, issue: &Issue<Self::Number>) -> Self::Number {
        let order = self.number(Resource::Order.number());
        let mut cycle = self.ready(order);
        for resource in issue.awaits {
            let ready = self.ready(resource);
            cycle = self.later(cycle, ready);
        }
        self.first_unless(cycle, |timeline, cycle| {
            let delivery = timeline.sum(cycle, issue.delivery);
            let (now, then) = (timeline.is_reserved(cycle), timeline.is_reserved(delivery));
            timeline.either(now, then)
        })
    }

    /// Carries out `issue`, and returns its cycle.
    fn advance(&mut self, issue: &Issue<Self::Number>) -> Self::Number {
        let cycle = self.earliest(issue);
        let delivery = self.sum(cycle, issue.delivery);
        self.reserve(delivery);
        for (to, from) in issue.moves_up {
            let ready = self.ready(from);
            self.set_ready(to, ready);
        }
        let order = self.number(Resource::Order.number());
        for (resource, latency) in issue.occupies.into_iter().chain([(order, issue.pause)]) {
            let ready = self.sum(cycle, latency);
            self.set_ready(resource, ready);
        }
        cycle
    }

    /// The cycles of a run that ends with `last`.
    fn end(&mut self, last: &Issue<Self::Number>, timing: &Timing) -> Self::Number {
        let (cycle, latency) = (self.earliest(last), self.number(timing.register));
        let mut end = self.sum(cycle, latency);
        for register in 0..REGISTER_COUNT as u32 {
            let register = self.number(register);
            let ready = self.ready(register);
            end = self.later(end, ready);
        }
        end
    }
}
