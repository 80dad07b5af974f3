//! What a plan costs, by the cycle model.
//!
//! A block is timed within its *stretch*: the code that leads straight to it, and the code that is sure
//! to follow. If that ends in a branch, a jump backward or a return, the stretch is also timed twice in a
//! row, as in a loop, where the end of one pass overlaps the start of the next.

use ecc19_emulator::timing::{Issue, Schedule, Timeline};
use ecc19_isa::{CORES, Condition, Core, Instruction, Timing, Transfer, image::Moduli};

use super::{OPERANDS, graph::Graph, registers::Plan};
use crate::expand::ScheduledBlock;

/// The most instructions of a stretch on each side of its block.
const REACH: usize = 100;
/// How much more the favoured core counts than each other.
const FAVOUR: u64 = 16;
/// How much more a later pass counts than the first.
const REPEATS: u64 = 4;
/// The cost of the order written, on a core that is not favoured.
const WHOLE: u64 = 1 << 16;

/// A clock for each kind of core on which the order matters.
pub struct Clocks {
    /// The favoured one first. Each has its weight, and the cycles of the order written.
    all: Vec<(Clock, u64, Cycles)>,
    /// The instructions that timing one plan takes.
    pub work: usize,
}

pub struct Cost {
    pub weighted: u64,
    /// Whether any core takes longer than for the order written.
    pub is_slower: bool,
}

#[derive(Clone, Copy)]
struct Cycles {
    once: u64,
    twice: u64,
}

impl Cycles {
    fn weighted(self) -> u64 {
        self.once + REPEATS * (self.twice - self.once)
    }
}

impl Clocks {
    pub fn new(
        moduli: &Moduli,
        block: &ScheduledBlock,
        code: &[Option<Instruction>],
        graph: &Graph,
        written: &Plan,
    ) -> Self {
        let stretch = Stretch::new(block, code);
        let needs = moduli.needs(0, 0);
        let suits = |core: &&Core| core.admit(needs).is_ok();
        let of_field = CORES.iter().find(|core| core.field == needs.field);
        let cores = CORES.iter().filter(suits).chain(of_field);
        let mut all: Vec<(Clock, _, _)> = Vec::new();
        for core in block.favoured.into_iter().chain(cores) {
            let timing = core.timing();
            if timing.overlaps && all.iter().all(|(clock, ..)| clock.timing != timing) {
                let clock = Clock::new(timing, moduli, &stretch, graph);
                let weight = if block.favoured == Some(core) { FAVOUR } else { 1 };
                let cycles = clock.time(graph, written);
                all.push((clock, weight, cycles));
            }
        }
        Self { all, work: stretch.before.len() + block.code.len() + stretch.after.len() }
    }

    pub fn cost(&self, graph: &Graph, plan: &Plan) -> Cost {
        let mut cost = Cost { weighted: 0, is_slower: false };
        for (clock, weight, written) in &self.all {
            let cycles = clock.time(graph, plan);
            cost.weighted += weight * WHOLE * cycles.weighted() / written.weighted();
            cost.is_slower |= cycles.once > written.once || cycles.twice > written.twice;
        }
        cost
    }

    /// For each core, the cycles from each step's issue until its result can be used.
    pub fn latencies(&self) -> impl Iterator<Item = Vec<u64>> {
        let latency = |issues: &Vec<Issue>| Schedule::default().issue(issues);
        self.all.iter().map(move |(clock, ..)| clock.steps.iter().map(latency).collect())
    }
}

struct Stretch {
    before: Vec<Instruction>,
    after: Vec<Instruction>,
    repeats: bool,
}

impl Stretch {
    fn new(block: &ScheduledBlock, code: &[Option<Instruction>]) -> Self {
        use Transfer::{Call, EndLoop, Fail, Halt, Jump, Loop, Next, Return};
        let transfer = |it: &Instruction| it.action().transfer();
        let leads_on = |it: &Instruction| {
            !matches!(transfer(it), Jump(Condition::Always) | Return | Halt | Fail)
        };
        let earlier = code[..block.code.start].iter().rev().take(REACH);
        let mut before: Vec<_> = earlier.map_while(|it| it.filter(leads_on)).collect();
        before.reverse();

        let (mut after, mut returns, mut address) = (Vec::new(), Vec::new(), block.code.end);
        while let Some(&Some(instruction)) = code.get(address).filter(|_| after.len() < REACH) {
            let target = instruction.immediate().unwrap_or(0) as usize;
            let next = match transfer(&instruction) {
                Halt | Fail => break,
                Next | Loop => Some(address + 1),
                Call => {
                    returns.push(address + 1);
                    Some(target)
                }
                Return => returns.pop(),
                Jump(Condition::Always) => Some(target).filter(|&it| it > address),
                Jump(_) | EndLoop => None,
            };
            after.push(instruction);
            let Some(next) = next else { return Self { before, after, repeats: true } };
            address = next;
        }
        Self { before, after, repeats: false }
    }
}

struct Clock {
    timing: Timing,
    before: Vec<Issue>,
    /// Each step's issues, in which register i stands for its operand i.
    steps: Vec<Vec<Issue>>,
    after: Vec<Issue>,
    repeats: bool,
    end: Issue,
}

impl Clock {
    fn new(timing: Timing, moduli: &Moduli, stretch: &Stretch, graph: &Graph) -> Self {
        let issues = |instruction| {
            let issues = Issue::of(instruction, &timing, moduli.field(), moduli.precision());
            issues.map(|issue| issue.map(u64::from))
        };
        let all = |code: &[Instruction]| code.iter().flat_map(|&it| issues(Some(it))).collect();
        Self {
            timing,
            before: all(&stretch.before),
            steps: graph.steps.iter().map(|step| all(&[step.with([0, 1, 2])])).collect(),
            after: all(&stretch.after),
            repeats: stretch.repeats,
            end: issues(None).next().expect("every word has an issue"),
        }
    }

    fn time(&self, graph: &Graph, plan: &Plan) -> Cycles {
        let mut issues = Vec::with_capacity(2 * plan.order.len());
        for &step in &plan.order {
            let registers = plan.operands(graph, step);
            issues.extend(self.steps[step].iter().map(|&issue| on_registers(issue, registers)));
        }
        let mut schedule = Schedule::default();
        let mut pass = || {
            for part in [&self.before, &issues, &self.after] {
                schedule.issue(part);
            }
            schedule.end(&self.end, &self.timing)
        };
        let once = pass();
        Cycles { once, twice: if self.repeats { pass().max(once) } else { once } }
    }
}

fn on_registers(mut issue: Issue, registers: [u32; OPERANDS]) -> Issue {
    for resource in issue.awaits.iter_mut().chain([&mut issue.occupies[0].0]) {
        *resource = registers.get(*resource as usize).map_or(*resource, |&it| it.into());
    }
    issue
}
