//! What each instruction waits for, and what it occupies.

use ecc19_isa::{
    Action, FieldKind, Instruction, Location, LongUnit, Precision, Spec, Step, Timing, Unit,
};

use super::Resource;

/// The units whose work can outlast [`Timing::DRAIN`].
const OUTLASTING: [Unit; 4] = [Unit::Multiplier, Unit::Inverter, Unit::Secret, Unit::Hash];

/// The timing of an instruction, or of one of its steps. Latencies count from its own cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Issue<Number = u64> {
    /// The resources that must be ready. [`Resource::Order`] always must, and fills the list.
    pub awaits: [Number; 4],
    /// When its result takes the write port.
    pub delivery: Number,
    /// The units that move up in their queue: the first resource of a pair takes the cycle of the
    /// second.
    pub moves_up: [(Number, Number); LongUnit::MAX_COUNT - 1],
    /// The register that it writes and one other resource, each with when it is ready again.
    pub occupies: [(Number, Number); 2],
    /// When the next instruction has its turn.
    pub pause: Number,
}

impl Issue<u32> {
    /// The issues of an instruction, in order. `None` is a word that is illegal or beyond the code.
    pub fn of(
        instruction: Option<Instruction>,
        timing: &Timing,
        field: FieldKind,
        precision: Precision,
    ) -> impl Iterator<Item = Self> + use<> {
        let steps = instruction.map_or(vec![true], |it| writing_steps(it, field, precision));
        let issue = instruction.map_or_else(Self::idle, |it| Self::single(it, timing, precision));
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
        Self {
            awaits: [order; 4],
            delivery: 0,
            moves_up: [(unused, unused); _],
            occupies: [(unused, 0); 2],
            pause: 1,
        }
    }

    fn single(instruction: Instruction, timing: &Timing, precision: Precision) -> Self {
        let (spec, mut issue) = (instruction.spec(), Self::idle());
        let registers = instruction.sources().chain(instruction.destination());
        let mut awaited: Vec<_> =
            registers.map(Resource::Register).chain(awaited_state(spec)).collect();
        let changed = spec.flows.iter().filter_map(|flow| Resource::state(flow.to));
        let mut occupied: Vec<_> = changed.map(|state| (state.number(), timing.state)).collect();

        let mut usable = timing.register;
        if let Some(LongUnit { kind, count, interval, delivery }) = timing.long_unit(spec.unit) {
            let room = |place| Resource::Room(kind, place).number();
            awaited.push(Resource::Room(kind, 0));
            fill(&mut issue.moves_up, (1..count).map(|place| (room(place - 1), room(place))));
            occupied.push((room(count - 1), interval.at(precision)));
            usable += delivery.at(precision);
            // With one instruction under way, nothing competes for the write port.
            issue.delivery = if timing.overlaps { delivery.at(precision) } else { 0 };
        }
        if let Action::Port(port) = spec.action {
            let units = if port.waits() { &OUTLASTING[..] } else { &[spec.unit] };
            awaited.extend(units.iter().map(|&unit| Resource::Room(unit, 0)));
            occupied.push((Resource::Room(spec.unit, 0).number(), port.cycles()));
            issue.pause = if port.waits() { Timing::DRAIN } else { 1 };
        }
        let written = instruction.destination().map_or(Resource::Unused, Resource::Register);
        fill(&mut issue.awaits, awaited.into_iter().map(Resource::number));
        fill(&mut issue.occupies, [(written.number(), usable)].into_iter().chain(occupied));
        if spec.redirects() {
            issue.pause = timing.redirect;
        } else if !timing.overlaps && spec.unit != Unit::Control {
            issue.pause = usable;
        }
        issue
    }
}

/// Rule 3. The bit unit holds the flag and X, so its own instructions find them in order.
fn awaited_state(spec: &Spec) -> impl Iterator<Item = Resource> {
    let read = Location::ALL.into_iter().filter(|&it| spec.reads(it)).filter_map(Resource::state);
    read.filter(|&state| spec.unit != Unit::Bits || state == Resource::Memory)
}

/// For each step of an instruction, whether it writes the destination.
fn writing_steps(instruction: Instruction, field: FieldKind, precision: Precision) -> Vec<bool> {
    use Action::*;
    let factor = instruction.immediate().unwrap_or(0).unsigned_abs();
    match instruction.action() {
        Scale => Step::scaling(factor).map(Step::writes_register).collect(),
        Invert(_) if field == FieldKind::Binary => {
            Step::inversion(precision.bits()).map(Step::writes_register).collect()
        }
        Add(_) | Subtract(_) | Multiply(_) | MultiplyBy(..) | Fused(..) | Invert(_) => vec![true],
        Move | Select | Load(_) | Store(_) | Equal | Less | Logic(_) | Port(_) => vec![true],
        Bit(_) | SetPointer | AddPointer | SetIndex | AddIndex => vec![true],
        Jump(_) | Call | Return | Loop | EndLoop | Halt | Fail => vec![true],
    }
}

/// Overwrites the first of `places`.
fn fill<T>(places: &mut [T], items: impl Iterator<Item = T>) {
    for (position, item) in items.enumerate() {
        *places.get_mut(position).expect("an issue has room for every row of the table") = item;
    }
}

impl<Number: Copy> Issue<Number> {
    /// The same issue in another kind of number. `convert` meets the numbers in a fixed order.
    pub fn map<Other>(&self, mut convert: impl FnMut(Number) -> Other) -> Issue<Other> {
        Issue {
            awaits: self.awaits.map(&mut convert),
            delivery: convert(self.delivery),
            moves_up: self.moves_up.map(|(to, from)| (convert(to), convert(from))),
            occupies: self.occupies.map(|(resource, cycles)| (convert(resource), convert(cycles))),
            pause: convert(self.pause),
        }
    }
}

#[cfg(test)]
mod tests {
    use ecc19_isa::{CORES, Op};

    use super::*;
    use crate::timing::Schedule;

    const PRECISION: Precision = Precision::new(256).unwrap();

    #[test]
    fn an_issue_has_room_for_every_row_on_every_core() {
        for core in CORES {
            for op in core.ops() {
                let instruction = Instruction::decode(op.spec().pattern, core.field);
                let issues = Issue::of(instruction, &core.timing(), core.field, PRECISION);
                assert_ne!(issues.count(), 0, "{op:?}");
            }
        }
    }

    #[test]
    fn units_of_one_kind_take_instructions_in_turn() {
        let standard = CORES[0].timing();
        let multiplier = standard.long_unit(Unit::Multiplier).unwrap();
        let issue_cycles = |count| {
            let timing = standard.with(LongUnit { count, ..multiplier });
            let mut schedule = Schedule::default();
            [1, 2, 3, 4].map(|rd| {
                let product = Instruction::new(Op::MulP, &[rd, 0, 0]).unwrap();
                schedule.step(&Issue::single(product, &timing, PRECISION).map(u64::from))
            })
        };
        assert_eq!(issue_cycles(1), [0, 18, 36, 54]);
        assert_eq!(issue_cycles(2), [0, 1, 18, 19]);
    }
}
