//! Cycles that are counted when the image is translated.
//!
//! No stall depends on a value, and a schedule soon forgets its past, so a loop arrives at its head
//! with the same few schedules on every turn. A *stage* is the target of a jump with such a
//! schedule, and a *leg* is the straight code from a stage to a jump that is taken. A run that
//! keeps to known legs pays one look-up for each. One that leaves them counts issue by issue from
//! there on, so the search may stop anywhere: that costs speed, never a cycle.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use ecc19_emulator::timing::{IssueTable, Resource, Schedule};
use ecc19_isa::{CALL_DEPTH, CodeAddress, Condition, Image, Transfer};

use super::text::{Template, packed_table};

/// The search ends after this many issues, which bounds both its time and its tables. The firmware
/// needs most for secp256k1's loops that run beside an inversion.
const MOST_ISSUES: usize = 1_000_000;
/// What a leg costs the search, in issues.
const LEG_COST: usize = 8;

#[derive(Default)]
struct Stage {
    /// Its cycles count from the turn of the instruction at the target.
    schedule: Schedule,
    /// By the address after the jump, and the jump's target.
    legs: BTreeMap<(u32, u32), Leg>,
}

struct Leg {
    /// The index of the stage that it leads to.
    stage: usize,
    cycles: u64,
}

/// A way for a run to come to a stage.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Arrival {
    stage: usize,
    address: u32,
    return_addresses: Vec<u32>,
}

/// `@travel` and its table.
pub fn functions(image: &Image, table: &IssueTable) -> String {
    let mut stages = search(image, table).stages;
    stages.push(Stage::default());
    let mut offsets = vec![0];
    for stage in &stages {
        offsets.push(offsets[offsets.len() - 1] + stage.record(|_| 0).len() as u64);
    }
    let fields = stages.iter().flat_map(|stage| stage.record(|index| offsets[index]));
    let (definition, kind) = packed_table::<4>("stages", fields);
    let template =
        Template::default().with("STAGES_TYPE", kind).with("NO_STAGE", offsets[stages.len() - 1]);
    [template.fill(include_str!("stages.ll")), definition].join("\n")
}

impl Stage {
    /// The numbers that `stages.ll` describes. `offset` tells where another stage's begin.
    fn record(&self, offset: impl Fn(usize) -> u64) -> Vec<u64> {
        let legs = self.legs.iter().flat_map(|(&(end, target), leg)| {
            [u64::from(end) + 1, target.into(), offset(leg.stage), leg.cycles]
        });
        let ready = (1..).zip(self.schedule.ready_cycles()).filter(|&(_, &cycle)| cycle > 0);
        // The ring follows the resources, and is longer than any wait for a delivery.
        let ring = 1 + Resource::COUNT as u64;
        let reserved = self.schedule.deliveries().iter().map(|cycle| (ring + cycle, cycle));
        let timeline = ready.chain(reserved).flat_map(|(place, &cycle)| [place, cycle]);
        legs.chain([0]).chain(timeline).chain([0]).collect()
    }
}

/// Finds the stages that are fewest jumps away from an entry. From the first, a leg without any
/// instructions leads to each entry.
fn search(image: &Image, table: &IssueTable) -> Search {
    let mut search = Search { stages: vec![Stage::default()], ..Search::default() };
    for entry in image.entries() {
        search.add_leg(0, (0, entry.address.0), Schedule::default(), Vec::new());
    }
    while search.work < MOST_ISSUES
        && let Some(arrival) = search.pending.pop_front()
    {
        search.follow(&arrival, image, table);
    }
    search
}

#[derive(Default)]
struct Search {
    stages: Vec<Stage>,
    indices: HashMap<(u32, Schedule), usize>,
    seen: HashSet<Arrival>,
    pending: VecDeque<Arrival>,
    work: usize,
}

impl Search {
    /// Adds a leg for each jump that a run can take next.
    fn follow(&mut self, from: &Arrival, image: &Image, table: &IssueTable) {
        let mut schedule = self.stages[from.stage].schedule.clone();
        for address in from.address.. {
            let Some(instruction) = image.instruction(CodeAddress(address)) else { return };
            let steps = table.at(CodeAddress(address));
            schedule.issue(steps);
            self.work += steps.len();

            let mut returns = from.return_addresses.clone();
            let named = instruction.immediate().map(i32::unsigned_abs);
            let (target, may_fall_through) = match instruction.action().transfer() {
                Transfer::Jump(condition) => (named, condition != Condition::Always),
                Transfer::EndLoop => (named, true),
                Transfer::Call if returns.len() < CALL_DEPTH => {
                    returns.push(address + 1);
                    (named, false)
                }
                Transfer::Return => (returns.pop(), false),
                Transfer::Call | Transfer::Halt | Transfer::Fail => return,
                Transfer::Next | Transfer::Loop => continue,
            };
            if let Some(target) = target {
                self.add_leg(from.stage, (address + 1, target), schedule.clone(), returns);
            }
            if !may_fall_through {
                return;
            }
        }
    }

    fn add_leg(
        &mut self,
        from: usize,
        (end, address): (u32, u32),
        mut schedule: Schedule,
        return_addresses: Vec<u32>,
    ) {
        self.work += LEG_COST;
        let cycles = schedule.rebase();
        let stage = *self.indices.entry((address, schedule.clone())).or_insert_with(|| {
            self.stages.push(Stage { schedule, legs: BTreeMap::new() });
            self.stages.len() - 1
        });
        self.stages[from].legs.insert((end, address), Leg { stage, cycles });
        let arrival = Arrival { stage, address, return_addresses };
        if self.seen.insert(arrival.clone()) {
            self.pending.push_back(arrival);
        }
    }
}

#[cfg(test)]
mod tests {
    use ecc19_assembler::{Curve, NoIncludes, Source, assemble};
    use ecc19_emulator::Interpreter;
    use ecc19_firmware::scheme::Scheme;
    use ecc19_isa::{CORES, Core, Engine, Request};

    use super::*;
    use crate::Jit;

    /// Compares the engines under many budgets, and gives the program's stages.
    fn compare(code: &str) -> Vec<Stage> {
        let text = format!(".curve secp256k1\n.entry main\n{code}\nHALT");
        let image = assemble(&Source::new("test", text), &NoIncludes, &[]).unwrap().image;
        let (mut reference, mut jit) = (Interpreter::new(&CORES[0]), Jit::new(&CORES[0]).unwrap());
        reference.load(&image).unwrap();
        jit.load(&image).unwrap();
        for budget in (0..700).chain([u32::MAX]) {
            let request = Request { budget, ..Request::new("main", &[]) };
            assert_eq!(jit.run(&request).unwrap(), reference.run(&request).unwrap(), "{budget}");
        }
        search(&image, &IssueTable::new(&image, &CORES[0])).stages
    }

    #[test]
    fn a_long_loop_has_few_stages() {
        let stages = compare("LOOP 1000\nMULP r1, r2, r2\nMULP r2, r1, r1\nENDLOOP");
        assert!(stages.len() <= 4 && stages.iter().all(|stage| !stage.legs.is_empty()));
    }

    #[test]
    fn the_firmware_for_secp256k1_never_leaves_the_known_legs() {
        let curve = Curve::builtin("secp256k1").unwrap();
        for scheme in Scheme::serving(curve) {
            let firmware = scheme.assemble(curve).unwrap();
            for core in ["standard", "wide", "fast", "compact"] {
                let table = IssueTable::new(firmware.image(), Core::named(core).unwrap());
                assert!(search(firmware.image(), &table).pending.is_empty(), "{core}");
            }
        }
    }

    #[test]
    fn a_run_may_leave_the_known_legs_while_results_are_under_way() {
        // Each way through the branches leaves the inverter with another time to go.
        let branch = |it| format!("BT on{it}\nMOV r3, r4\non{it}: SETX 0\n");
        let branches: String = (0..380).map(branch).collect();
        // One of these would issue in the cycle in which the inverter delivers.
        let crowd = "SETX 0\n".repeat(1000);
        let stages = compare(&format!("EQ r0, r0\nINVP r1, r2\n{branches}{crowd}"));
        let unknown = stages.iter().filter(|stage| stage.legs.is_empty()).count();
        assert!(unknown > stages.len() / 2, "the search was not cut short");
    }
}
