//! What each instruction waits for, and what it occupies.

use ecc19_isa::{
    Action, Addressing, BitUse, Condition, Core, FieldKind, Instruction, Precision, REGISTER_COUNT,
    Reg, Step, Unit,
};

/// Something that is ready from a certain cycle on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    /// A register's value.
    Register(Reg),
    /// The next instruction's turn.
    Order,
    /// The flag's value.
    Flag,
    /// The value of X.
    Index,
    /// The words that have been stored.
    Memory,
    /// Room in the multiplier.
    Multiplier,
    /// Room in the inverter.
    Inverter,
    /// What fills a list of occupied resources. No instruction waits for it.
    Unused,
}

impl Resource {
    const OTHERS: [Self; 7] = {
        use Resource::*;
        [Order, Flag, Index, Memory, Multiplier, Inverter, Unused]
    };

    /// How many there are.
    pub const COUNT: usize = REGISTER_COUNT + Self::OTHERS.len();

    /// Its place among all resources. A register's is its own number.
    pub fn number(self) -> u32 {
        let other = Self::OTHERS.iter().position(|&it| it == self).unwrap_or_default();
        (if let Self::Register(it) = self { it.index() } else { REGISTER_COUNT + other }) as u32
    }

    /// The inverse of [`Self::number`].
    pub(super) fn numbered(number: u32) -> Option<Self> {
        let other = || Self::OTHERS.get(number as usize - REGISTER_COUNT).copied();
        Reg::new(number as usize).map(Self::Register).or_else(other)
    }

    /// Rules 3 and 4.
    fn awaited_by(action: Action) -> &'static [Self] {
        match (action, action.unit()) {
            (Action::Select | Action::Jump(Condition::IfSet | Condition::IfClear), _) => {
                &[Self::Flag]
            }
            (Action::Load(Addressing::Direct), _) => &[Self::Memory],
            (Action::Load(Addressing::Indexed), _) => &[Self::Memory, Self::Index],
            (Action::Store(Addressing::Indexed), _) => &[Self::Index],
            (_, Unit::Multiplier) => &[Self::Multiplier],
            (_, Unit::Inverter) => &[Self::Inverter],
            _ => &[],
        }
    }

    fn changed_by(action: Action) -> Self {
        match action {
            Action::Bit(BitUse::IntoIndex) | Action::SetIndex | Action::AddIndex => Self::Index,
            Action::Equal | Action::Less | Action::Bit(_) => Self::Flag,
            Action::Store(_) => Self::Memory,
            _ => Self::Unused,
        }
    }
}

/// The timing of an instruction, or of one of its steps. Latencies count from its own cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Issue<Number = u64> {
    /// The resources that must be ready. [`Resource::Order`] always must, and fills the list.
    pub awaits: [Number; 4],
    /// When its result takes the write port.
    pub delivery: Number,
    /// The register that it writes and one other resource, each with when it is ready again.
    pub occupies: [(Number, Number); 2],
    /// When the next instruction has its turn.
    pub pause: Number,
}

impl Issue<u32> {
    /// The issues of an instruction, in order. `None` is a word that is illegal or beyond the code.
    pub(super) fn of(
        instruction: Option<Instruction>,
        core: &Core,
        precision: Precision,
    ) -> impl Iterator<Item = Self> + use<> {
        // For each step, whether it writes the destination.
        let steps: Vec<bool> = match instruction.map(|it| (it.action(), it.immediate())) {
            Some((Action::Scale, Some(factor))) => {
                Step::scaling(factor.unsigned_abs()).map(Step::writes_register).collect()
            }
            Some((Action::Invert(_), _)) if core.field == FieldKind::Binary => {
                Step::inversion(precision.bits()).map(Step::writes_register).collect()
            }
            _ => vec![true],
        };
        let issue = instruction.map_or_else(Self::idle, |it| Self::single(it, core, precision));
        steps.into_iter().map(move |writes| {
            let mut step = issue;
            if !writes {
                step.occupies[0].0 = Resource::Unused.number();
            }
            step
        })
    }

    fn idle() -> Self {
        let (order, unused) = (Resource::Order.number(), Resource::Unused.number());
        Self { awaits: [order; 4], delivery: 0, occupies: [(unused, 0); 2], pause: 1 }
    }

    fn single(instruction: Instruction, core: &Core, precision: Precision) -> Self {
        let (action, timing) = (instruction.action(), core.timing());
        let (state, delivery) = match action.unit() {
            Unit::Multiplier => (Resource::Multiplier, Some(timing.multiplier)),
            Unit::Inverter => (Resource::Inverter, Some(timing.inverter)),
            _ => (Resource::changed_by(action), None),
        };
        let (busy, delivery) = delivery
            .map_or((timing.state, 0), |it| (it.interval.at(precision), it.delivery.at(precision)));
        let usable = delivery + timing.register;

        let registers = instruction.sources().chain(instruction.destination());
        let awaited = registers.map(Resource::Register);
        let mut awaited = awaited.chain(Resource::awaited_by(action).iter().copied());
        let written = instruction.destination().map_or(Resource::Unused, Resource::Register);
        Self {
            awaits: [(); 4].map(|()| awaited.next().unwrap_or(Resource::Order).number()),
            // With one instruction under way, nothing competes for the write port.
            delivery: if timing.overlaps { delivery } else { 0 },
            occupies: [(written.number(), usable), (state.number(), busy)],
            pause: match action.unit() {
                Unit::Control if action.redirects() => timing.redirect,
                unit if unit == Unit::Control || timing.overlaps => 1,
                _ => usable,
            },
        }
    }
}

impl<Number: Copy> Issue<Number> {
    /// The same issue in another kind of number. `convert` meets the numbers in a fixed order.
    pub fn map<Other>(&self, mut convert: impl FnMut(Number) -> Other) -> Issue<Other> {
        Issue {
            awaits: self.awaits.map(&mut convert),
            delivery: convert(self.delivery),
            occupies: self.occupies.map(|(resource, cycles)| (convert(resource), convert(cycles))),
            pause: convert(self.pause),
        }
    }
}
