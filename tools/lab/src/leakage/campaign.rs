//! Taking traces.

use ecc19_emulator::probe::{Interpreted, Probed};
use ecc19_hw::{Instrumented, Model, Toggles};
use ecc19_isa::{Action, DEFAULT_BUDGET, Image, Instruction, Op, Port};

use super::{
    Store,
    layout::{Layout, Trace},
    model::{self, Recorder},
    tally::Tally,
    timeline, toggles,
};
use crate::{
    Bench, Error, Subject,
    case::{Case, Dealer, Draw},
    inputs::Role,
    survey::{MOST_STEPS, Survey},
    taint::Taint,
};

/// Of a run on the RTL, which keeps statistics for each part in each cycle.
const MOST_CYCLES: u32 = 2_000_000;

/// What the two groups of each set are.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    FixedAgainstRandom,
    RandomAgainstRandom,
    /// Fixed against random.
    ZeroMasks,
}

pub struct Campaign<'a> {
    pub subject: &'a Subject<'a>,
    bench: &'a Bench<'a>,
    pub survey: Survey,
    pub layout: Layout,
    dealer: Dealer<'a>,
    emulator: Box<dyn Probed>,
    model: Option<Model>,
    hedges: Vec<bool>,
}

struct Worker {
    rtl: Option<Instrumented>,
    trace: Trace,
}

impl<'a> Campaign<'a> {
    pub fn new(subject: &'a Subject<'a>, bench: &'a Bench<'a>) -> Result<Self, Error> {
        let (survey, case) = Survey::of(subject, bench.seed)?;
        survey.require_halt(subject)?;
        if !survey.has_secrets() {
            return Err(Error::NoSecret(subject.entry.into()));
        }
        let (times, model) = (timeline::of(subject, &survey), bench.model(&subject.core, false)?);
        let layout = match &model {
            None => model::layout(&survey, &times),
            Some(_) if times.iter().any(|it| it.ready > MOST_CYCLES) => {
                let (entry, most) = (subject.entry.into(), MOST_CYCLES.into());
                return Err(Error::TooLong { entry, most, unit: "cycles" });
            }
            Some(model) => {
                let rtl = &mut Instrumented::new(model, &subject.program.image, case.wiring(true))?;
                toggles::layout(&survey, &times, &simulate(subject, rtl, &case)?.1)
            }
        };
        let (dealer, emulator) =
            (Dealer::new(subject, bench)?, bench.emulator(&subject.core, &subject.program.image)?);
        Ok(Self {
            subject,
            bench,
            hedges: survey.hedges(),
            survey,
            layout,
            dealer,
            emulator,
            model,
        })
    }

    /// The image in which every mask that a unit yields is 0, if the run has any masks. An emulator
    /// does not look into the secret unit, so there no mask matters to a secret that stays inside.
    pub fn unmasked(&self) -> Option<Image> {
        if self.model.is_none() && !self.survey.shows_secrets() {
            return None;
        }
        let mut program = self.subject.program.image.program().clone();
        let is_draw = |action| matches!(action, Action::Port(Port::Take | Port::Entropy));
        let draws = self.survey.steps.iter().filter(|it| is_draw(it.effects.instruction.action()));
        let (masks, others): (Vec<_>, Vec<_>) =
            draws.partition(|it| it.taints.result == Taint::MASK);
        for step in masks.iter().filter(|mask| others.iter().all(|it| it.address != mask.address)) {
            let register = step.effects.instruction.destination()?.index() as i32;
            program.code[step.address.0 as usize] =
                Instruction::new(Op::Xor, &[register; 2]).ok()?.word();
        }
        let is_given =
            self.subject.roles.iter().any(|it| matches!(it.1, Role::Mask | Role::ShareMask));
        Image::new(program).ok().filter(|_| is_given || !masks.is_empty())
    }

    pub fn run(
        &self,
        kind: Kind,
        image: &Image,
        count: u64,
        store: Option<Store>,
    ) -> Result<Tally<'_>, Error> {
        let Self { subject, bench, ref dealer, .. } = *self;
        let (tally, has_zero_masks) = (Tally::new(&self.layout), kind == Kind::ZeroMasks);
        // Those few runs would not repay compiling another image.
        let unmasked =
            has_zero_masks.then(|| Interpreted::new(&subject.core, image)).transpose()?;
        let emulator = unmasked.as_ref().map_or(&*self.emulator, |it| it);
        let start = || {
            let mut rtl = None;
            if let Some(model) = &self.model {
                // A first run finds the power-up state, and any other what the last has left. Which
                // trace a thread takes first is chance, so that run is none of them.
                let case = dealer.deal(Draw::default(), &self.hedges)?;
                simulate(
                    subject,
                    rtl.insert(Instrumented::new(model, image, case.wiring(true))?),
                    &case,
                )?;
            }
            Ok(Worker { rtl, trace: Trace::default() })
        };
        let title =
            ["traces", "control: random against random", "control: masks at zero"][kind as usize];
        bench.spread((title, count), start, |worker, number| {
            let case = self.case(kind, number)?;
            let masks = (!has_zero_masks).then_some(case.seed_of_unit);
            worker.rtl.iter_mut().try_for_each(|rtl| rtl.seed_masks(masks))?;
            self.record(worker, emulator, &case)?;
            worker.trace.samples.resize(self.layout.points.len(), 0);
            tally.add(number, &worker.trace);
            store.map_or(Ok(()), |store| store(number, &worker.trace.samples).map_err(Error::Store))
        })?;
        Ok(tally)
    }

    /// The values of the trace with this number.
    pub fn case(&self, kind: Kind, number: u64) -> Result<Case, Error> {
        let is_fixed = super::group_of(number)[1] == 0 && kind != Kind::RandomAgainstRandom;
        let run = ((kind as u64) << u32::BITS) + number;
        self.dealer
            .deal(Draw { run, is_fixed, has_zero_masks: kind == Kind::ZeroMasks }, &self.hedges)
    }

    /// The emulator runs beside the RTL too, since it knows the digits and the path.
    fn record(&self, worker: &mut Worker, emulator: &dyn Probed, case: &Case) -> Result<(), Error> {
        let Worker { rtl, trace } = worker;
        let recorder = &mut Recorder::new(&self.subject.program.image, &self.survey.steps, trace);
        let ending = case.emulate(emulator, (self.subject.entry, MOST_STEPS), recorder)?;
        let Some(rtl) = rtl else { return Ok(()) };
        let (outcome, toggles) = simulate(self.subject, rtl, case)?;
        if ending.is_ok() && outcome.result != ending {
            return Err(Error::Differs(self.subject.entry.into()));
        }
        trace.samples.clear();
        trace.samples.extend(toggles::samples(&toggles));
        Ok(())
    }
}

fn simulate(
    subject: &Subject,
    rtl: &mut Instrumented,
    case: &Case,
) -> Result<(ecc19_isa::Outcome, Toggles), Error> {
    rtl.rewire(case.wiring(false))?;
    case.key.iter().try_for_each(|key| rtl.engine().set_key(key))?;
    Ok(case.with_request(subject.entry, DEFAULT_BUDGET, |request| rtl.count(request))?)
}
