//! The leakage of the RTL: the toggles of each part of the core in each cycle.

use std::ops::RangeInclusive;

use ecc19_hw::{Part, Toggles};
use ecc19_isa::{Action, Location, Port, Transfer, Unit};

use super::{
    layout::{self, Layout, Point},
    timeline::Times,
};
use crate::{
    survey::{Step, Survey},
    taint::Taint,
};

const PIPELINE_STAGES: u32 = 4;
/// The parts that every value passes.
const DATAPATH: [Part; 4] = [Part::Operands, Part::Pipeline, Part::Registers, Part::Memory];

/// The entropy unit never holds a secret, and its words for nonces are fixed with those.
fn parts(row: &[u32]) -> impl Iterator<Item = (Part, u32)> {
    Part::ALL.into_iter().zip(row.iter().copied()).filter(|(part, _)| *part != Part::Entropy)
}

pub fn samples(toggles: &Toggles) -> impl Iterator<Item = u16> {
    toggles.rows().flat_map(|(_, row)| parts(row).map(|(_, count)| count as u16))
}

/// The layout of the runs that take the cycles of this one.
pub fn layout(survey: &Survey, times: &[Times], toggles: &Toggles) -> Layout {
    let end = times.iter().map(|it| it.ready).max().unwrap_or(0) as usize + 1;
    let (exempt, labels) = (exemptions(survey, times, end), layout::labels(survey));
    let owners = Part::ALL.map(|part| owners(survey, times, part, end));
    let (mut points, mut sorted) = (Vec::new(), Vec::new());
    for (cycle, row) in toggles.rows() {
        let cycle = (cycle.max(0) as usize).min(end - 1);
        for (part, _) in parts(row) {
            let (step, is_exempt) = (owners[part as usize][cycle], exempt[cycle][part as usize]);
            if !is_exempt && [Part::Memory, Part::Multiplier, Part::Registers].contains(&part) {
                sorted.extend(labels[step as usize].map(|label| (points.len() as u32, label)));
            }
            points.push(Point { step, cycle: cycle as u32, channel: part as u8, is_exempt });
        }
    }
    Layout { channels: Part::ALL.map(Part::name).into(), points, sorted }
}

/// For each cycle, the latest step that has reached a part.
fn owners(survey: &Survey, times: &[Times], part: Part, end: usize) -> Vec<u32> {
    let unit = match part {
        Part::Multiplier => Some(Unit::Multiplier),
        Part::Inverter => Some(Unit::Inverter),
        Part::SecretState | Part::SecretWords => Some(Unit::Secret),
        Part::Hash => Some(Unit::Hash),
        _ => None,
    };
    let mut owners = vec![0; end];
    for (number, (step, times)) in survey.steps.iter().zip(times).enumerate() {
        let spec = step.effects.instruction.spec();
        let cycle = match part {
            Part::Control | Part::Operands => times.turn + 1,
            Part::Registers if step.effects.instruction.destination().is_some() => times.ready,
            Part::Memory if step.effects.access.is_some() => times.issue + 2,
            Part::Pipeline => times.issue + 2,
            _ if unit == Some(spec.unit) => times.issue + 1,
            _ => continue,
        };
        owners[(cycle as usize).min(end - 1)] = number as u32;
    }
    for cycle in 1..end {
        if owners[cycle] == 0 {
            owners[cycle] = owners[cycle - 1];
        }
    }
    owners
}

/// For each cycle and part, whether a public value may be on its way through it.
fn exemptions(survey: &Survey, times: &[Times], end: usize) -> Vec<[bool; Part::ALL.len()]> {
    use Part::*;

    let mut exempt = vec![[false; Part::ALL.len()]; end];
    let mut mark = |parts: &[Part], cycles: RangeInclusive<u32>, is_exempt: bool| {
        for row in exempt.iter_mut().take(*cycles.end() as usize + 1).skip(*cycles.start() as usize)
        {
            parts.iter().for_each(|&part| row[part as usize] = is_exempt);
        }
    };
    let steps = || survey.steps.iter().zip(times.iter().copied());
    // The slots' read port rests on the kept word, but for a jump or a product by another slot.
    let turns_port = |step: &Step| {
        let action = step.effects.instruction.action();
        action.transfer() != Transfer::Next || matches!(action, Action::MultiplyBy(..))
    };
    for ((before, _), (step, Times { turn, issue, .. })) in steps().zip(steps().skip(1)) {
        let pair = [before, step];
        if step.taints.kept.is_exempt()
            && pair.into_iter().any(turns_port)
            && !pair.into_iter().any(Step::has_secret)
        {
            mark(&[Operands], turn..=issue + 1, true);
        }
    }
    // Until a public result is ready, a waiting instruction may pass the value that it will overwrite
    // down the pipeline. But work on secrets that issues meanwhile is tested.
    for (_, Times { issue, ready, .. }) in steps().filter(|it| it.0.taints.is_public()) {
        mark(&DATAPATH, issue..=ready, true);
    }
    for (_, Times { issue, .. }) in
        steps().filter(|it| it.0.has_secret() && !it.0.taints.is_public())
    {
        mark(&DATAPATH, issue + 1..=issue + PIPELINE_STAGES, false);
    }

    let mut excuse = |parts: &[Part], cycles| mark(parts, cycles, true);
    let is_hashed = |step: &&Step| step.effects.instruction.spec().unit == Unit::Hash;
    let hashed = survey
        .steps
        .iter()
        .filter(is_hashed)
        .fold(Taint::default(), |all, it| all | it.taints.operands[0]);
    if hashed.is_exempt() {
        excuse(&[Hash], 0..=end as u32);
    }
    let mut last_port = 0;
    for (step, Times { turn, issue, ready }) in steps() {
        let spec = step.effects.instruction.spec();
        let ends = ready + PIPELINE_STAGES;
        if step.taints.is_public() {
            excuse(&DATAPATH, turn..=issue + PIPELINE_STAGES);
            excuse(&DATAPATH, ready.saturating_sub(PIPELINE_STAGES)..=ends);
            // A branch that waits for the flag has the front end fetch by the old one meanwhile, and an
            // access that waits for X has its bounds checked with the old one.
            if spec.writes(Location::Flag) || spec.writes(Location::Index) {
                excuse(&[Control], issue..=ends);
            }
            match (spec.unit, spec.action) {
                (Unit::Multiplier, _) => excuse(&[Multiplier], issue..=ends),
                (Unit::Inverter, _) => excuse(&[Inverter], issue..=ends),
                (_, Action::Port(Port::Take)) => excuse(&[SecretWords], last_port..=ends),
                (Unit::Secret, Action::Port(port)) => {
                    excuse(&[SecretWords], issue..=ends + port.cycles())
                }
                _ => {}
            }
        }
        if spec.unit == Unit::Secret {
            last_port = issue;
        }
    }
    exempt
}
