//! The leakage of an emulator: the weight of each value that an instruction moves, and the bits that
//! change where it takes another's place.

use ecc19_emulator::probe::{Cell, Fate, Limbs, Probe, State};
use ecc19_isa::{Action, CodeAddress, Modulus, TrapCause};

use super::{
    layout::{self, LABEL_BITS, Layout, Point, Trace},
    timeline::Times,
};
use crate::{
    survey::{Step, Survey},
    taint::Taints,
};

/// An instruction with no result passes its first operand on, as the pipeline does.
const CHANNELS: [&str; 8] = [
    "operand a",
    "operand b",
    "change of operand a",
    "change of operand b",
    "address",
    "result",
    "change of result",
    "overwritten value",
];
const RESULT: usize = 5;
const OVERWRITTEN: usize = 7;
const ZERO: Limbs = [0; _];

pub fn layout(survey: &Survey, times: &[Times]) -> Layout {
    let (mut points, mut sorted, mut last) = (Vec::new(), Vec::new(), Taints::default());
    for (number, (step, label)) in survey.steps.iter().zip(layout::labels(survey)).enumerate() {
        let now @ Taints { operands: [a, b], result, overwritten, address, is_released, .. } =
            step.taints;
        let changes = [a | last.operands[0], b | last.operands[1], result | last.result];
        let taints =
            [a, b, changes[0], changes[1], address, result, changes[2], result | overwritten];
        let action = step.effects.instruction.action();
        let shows_point = action.modulus() == Some(Modulus::P)
            || matches!(action, Action::Load(_) | Action::Select);
        for (channel, taint) in taints.into_iter().enumerate() {
            let is_exempt = taint.is_exempt() || is_released && channel >= RESULT;
            if shows_point && !is_exempt && [RESULT, OVERWRITTEN].contains(&channel) {
                sorted.extend(label.map(|label| (points.len() as u32, label)));
            }
            let (step, cycle) = (number as u32, times[number].issue);
            points.push(Point { step, cycle, channel: channel as u8, is_exempt });
        }
        last = now;
    }
    Layout { channels: CHANNELS.into(), points, sorted }
}

/// Takes the trace of a run, as far as that follows the survey's path.
pub struct Recorder<'a> {
    steps: &'a [Step],
    trace: &'a mut Trace,
    limbs: usize,
    data_end: u32,
    operands: [Limbs; 2],
    result: Limbs,
    /// Where the last step's result goes, and what was there.
    target: Option<(Cell, Limbs)>,
    label: u8,
}

impl<'a> Recorder<'a> {
    pub fn new(image: &ecc19_isa::Image, steps: &'a [Step], trace: &'a mut Trace) -> Self {
        trace.samples.clear();
        trace.labels.clear();
        trace.aligned = 0;
        let (limbs, data_end) = (image.precision().grains() as usize, image.layout().data_end);
        let (operands, result) = Default::default();
        Self { steps, trace, limbs, data_end, operands, result, target: None, label: 0 }
    }

    fn distance(&self, one: &Limbs, other: &Limbs) -> u16 {
        one[..self.limbs]
            .iter()
            .zip(other)
            .map(|(one, other)| (one ^ other).count_ones() as u16)
            .sum()
    }

    fn finish_step(&mut self, state: &dyn State) {
        let result = self.target.map_or(self.operands[0], |(cell, _)| state.read(cell));
        let old = self.target.map_or(result, |(_, old)| old);
        let samples = [
            self.distance(&result, &ZERO),
            self.distance(&result, &self.result),
            self.distance(&result, &old),
        ];
        self.trace.samples.extend_from_slice(&samples);
        self.result = result;
    }

    fn begin_step(&mut self, step: &Step, state: &dyn State) {
        let effects = &step.effects;
        let index = if effects.is_indexed() { state.read(Cell::Index)[0] as u32 } else { 0 };
        let operand =
            |port: usize| effects.operands[port].map_or(ZERO, |it| state.read(Cell::Register(it)));
        let (a, b, address) = (operand(0), operand(1), effects.address(index).map_or(0, |it| it.0));
        let samples = [
            self.distance(&a, &ZERO),
            self.distance(&b, &ZERO),
            self.distance(&a, &self.operands[0]),
            self.distance(&b, &self.operands[1]),
            address.count_ones() as u16,
        ];
        self.trace.samples.extend_from_slice(&samples);
        self.operands = [a, b];
        let target = effects.result(index).filter(|_| address < self.data_end.max(1));
        self.target = target.map(|cell| (cell, state.read(cell)));

        if layout::starts_label(step) {
            let top = 1 << (LABEL_BITS - 1);
            self.label = match effects.instruction.action() {
                Action::Store(_) => self.label % top + (index as u8 % 2) * top,
                Action::Select => self.label % top + state.read(Cell::Flag)[0] as u8 * top,
                _ => self.label / top * top + index as u8 % top,
            };
            self.trace.labels.push(self.label);
        }
    }
}

impl Probe for Recorder<'_> {
    fn before(&mut self, address: CodeAddress, state: &mut dyn State) -> Fate {
        if self.trace.aligned > 0 {
            self.finish_step(state);
        }
        let next = self.steps.get(self.trace.aligned).filter(|step| step.address == address);
        let Some(step) = next else { return Fate::Trap(TrapCause::Budget) };
        self.begin_step(step, state);
        self.trace.aligned += 1;
        Fate::Execute
    }
}
