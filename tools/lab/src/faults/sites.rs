//! Where faults strike an emulator: the skips of a run, and its live state.

use std::collections::{BTreeMap, HashMap};

use ecc19_emulator::probe::Cell;
use ecc19_isa::{Action, Image, Operand, POINTER_BITS, Port};
use fastrand::Rng;

use crate::{case::value_bits, survey::Survey};

/// The executions of an address that are skipped, beside its first and its last.
const SAMPLED_SKIPS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Skip,
    /// A bit flips where it is stored.
    Flip(Cell, u32),
    /// A bit of the last step's result flips on its way, and so is stored with the right parity.
    Result(Cell, u32),
}

/// A fault, and the step before which it strikes.
#[derive(Clone, Copy)]
pub struct Site {
    pub step: usize,
    pub fault: Fault,
    /// It flips an input that has not been read, or an output that is finished.
    pub is_apart: bool,
}

/// Each address at its first, its last and some other executions.
pub fn skips(survey: &Survey, random: &mut Rng) -> Vec<Site> {
    let mut executions: BTreeMap<_, Vec<_>> = BTreeMap::new();
    survey
        .steps
        .iter()
        .enumerate()
        .for_each(|(step, it)| executions.entry(it.address).or_default().push(step));
    let chosen = executions.into_values().flat_map(|all| {
        let mut steps = vec![all[0], all[all.len() - 1]];
        steps.extend((0..SAMPLED_SKIPS).map(|_| all[random.usize(..all.len())]));
        steps.sort_unstable();
        steps.dedup();
        steps
    });
    chosen.map(|step| Site { step, fault: Fault::Skip, is_apart: false }).collect()
}

/// The steps from `first` to `last`, before each of which a cell holds a value that will be read.
struct Life {
    cell: Cell,
    first: usize,
    last: usize,
    is_apart: bool,
}

/// The lives of one kind, each after the number of steps in it and in all before it.
#[derive(Default)]
struct Lives(Vec<(u64, Life)>);

/// The kinds are registers, memory, the flag, the pointer, X, loop counters, and results.
pub struct LiveState {
    kinds: [Lives; 7],
    word_bits: u32,
}

const RESULTS: usize = 6;

impl LiveState {
    pub fn of(image: &Image, survey: &Survey) -> Self {
        let mut live = Self { kinds: Default::default(), word_bits: value_bits(image) };
        let is_input = |cell| image.inputs().iter().any(|port| Cell::Word(port.address) == cell);
        // For each cell, the step after its last use, and whether that use wrote it.
        let mut uses: HashMap<Cell, (usize, bool)> = HashMap::new();
        for (number, step) in survey.steps.iter().enumerate() {
            let action = step.effects.instruction.action();
            let counter = (action == Action::EndLoop).then(|| step.loops.checked_sub(1)).flatten();
            let exists =
                |cell: &Cell| !matches!(cell, Cell::Word(at) if at.0 >= image.layout().data_end);
            for cell in
                step.effects.reads(step.index).chain(counter.map(Cell::Turns)).filter(exists)
            {
                let earlier = uses.insert(cell, (number + 1, false));
                let (first, is_written) = earlier.unwrap_or((0, false));
                if first <= number {
                    live.add(
                        Life {
                            cell,
                            first,
                            last: number,
                            is_apart: earlier.is_none() && is_input(cell),
                        },
                        false,
                    );
                }
                if is_written && matches!(cell, Cell::Register(_) | Cell::Word(_)) {
                    let is_apart = survey.steps[first - 1].effects.instruction.action()
                        == Action::Port(Port::Entropy);
                    live.add(Life { cell, first, last: first, is_apart }, true);
                }
            }
            let opened = (action == Action::Loop).then_some(Cell::Turns(step.loops));
            uses.extend(
                step.effects
                    .writes(step.index)
                    .chain(opened)
                    .map(|cell| (cell, (number + 1, true))),
            );
        }
        for cell in image.outputs().iter().map(|port| Cell::Word(port.address)) {
            if let Some(&(first, _)) = uses.get(&cell).filter(|it| it.0 < survey.steps.len()) {
                live.add(Life { cell, first, last: survey.steps.len() - 1, is_apart: true }, false);
            }
        }
        live
    }

    fn add(&mut self, life: Life, is_result: bool) {
        let kind = match life.cell {
            _ if is_result => RESULTS,
            Cell::Register(_) => 0,
            Cell::Word(_) => 1,
            Cell::Flag => 2,
            Cell::Pointer => 3,
            Cell::Index => 4,
            Cell::Turns(_) => 5,
        };
        let lives = &mut self.kinds[kind].0;
        lives.push((lives.last().map_or(0, |it| it.0) + (life.last - life.first + 1) as u64, life));
    }

    pub fn is_empty(&self) -> bool {
        self.kinds.iter().all(|it| it.0.is_empty())
    }

    /// Every kind is as likely, and within a kind every live bit before every step.
    pub fn draw(&self, random: &mut Rng) -> Option<Site> {
        let present: Vec<_> =
            self.kinds.iter().enumerate().filter(|(_, it)| !it.0.is_empty()).collect();
        let (kind, Lives(lives)) = random.choice(present)?;
        let moment = random.u64(..lives.last()?.0);
        let Life { cell, first, last, is_apart } =
            lives[lives.partition_point(|it| it.0 <= moment)].1;
        let bits = match cell {
            Cell::Register(_) | Cell::Word(_) => self.word_bits,
            Cell::Flag => 1,
            Cell::Pointer | Cell::Index => POINTER_BITS,
            Cell::Turns(_) => Operand::Turns.field().mask().count_ones(),
        };
        let fault =
            if kind == RESULTS { Fault::Result } else { Fault::Flip }(cell, random.u32(..bits));
        Some(Site { step: random.usize(first..=last), fault, is_apart })
    }
}
