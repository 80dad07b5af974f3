//! The faults of an entry by their numbers: first all skips, and then flips without end.

use ecc19_emulator::probe::{Cell, Ending, Probed};
use ecc19_hw::{Flip, Flipped, Instrumented, Model, Part, Phase};
use ecc19_isa::{DEFAULT_BUDGET, EngineError, Request};

use super::{
    Effect, Injection,
    injector::Injector,
    scenario::{self, Scenario},
    sites::{self, Fault, LiveState, Site},
};
use crate::{Bench, Error, Subject, bench::Stream, leakage::timeline};

/// One flip in this many strikes a run that must be refused, if there is any.
const MISCHIEF_SHARE: u8 = 8;
/// On the RTL of a core that loads itself, one flip in this many strikes while it does.
const LOADING_SHARE: u8 = 8;
/// A disturbed run may take this many instructions more than twice its own.
const SPARE_STEPS: u32 = 1 << 16;

pub struct Campaign<'a> {
    subject: &'a Subject<'a>,
    bench: &'a Bench<'a>,
    pub scenarios: Vec<Scenario>,
    /// The mischief that the entry should refuse, and does not.
    pub accepted: Vec<&'static str>,
    target: Target,
}

enum Target {
    /// The skips with the number of their scenario, and each scenario's live state.
    Emulator(Box<dyn Probed>, Vec<(usize, Site)>, Vec<LiveState>),
    Rtl {
        model: Model,
        /// The cycles of each scenario's run, with those in which it waits.
        running: Vec<u32>,
        loading: u32,
    },
}

/// A fault in words, the step that it struck, and what became of it.
type Struck = (String, usize, Effect);

impl<'a> Campaign<'a> {
    pub fn new(subject: &'a Subject<'a>, bench: &'a Bench<'a>) -> Result<Self, Error> {
        let ((scenarios, accepted), image) =
            (scenario::all(subject, bench)?, &subject.program.image);
        let target = if let Some(model) = bench.model(&subject.core, true)? {
            let length = |Scenario { case, survey, .. }: &Scenario, phase| {
                let rtl = Instrumented::new(&model, image, case.wiring(true))?;
                let measure = |it: &Request| rtl.measure(it, case.key.as_ref(), phase);
                let (outcome, cycles) =
                    case.with_request(subject.entry, DEFAULT_BUDGET, measure)?;
                (outcome.result == survey.ending)
                    .then_some(cycles)
                    .ok_or(Error::Differs(subject.entry.into()))
            };
            let running =
                scenarios.iter().map(|it| length(it, Phase::Running)).collect::<Result<_, _>>()?;
            Target::Rtl { running, loading: length(&scenarios[0], Phase::Loading)?, model }
        } else {
            let random = &mut bench.random(Stream::Faults, u64::MAX);
            let skips = scenarios.iter().enumerate().flat_map(|(number, scenario)| {
                sites::skips(&scenario.survey, random).into_iter().map(move |site| (number, site))
            });
            Target::Emulator(
                bench.emulator(&subject.core, image)?,
                skips.collect(),
                scenarios.iter().map(|it| LiveState::of(image, &it.survey)).collect(),
            )
        };
        Ok(Self { subject, bench, scenarios, accepted, target })
    }

    pub fn skips(&self) -> u64 {
        if let Target::Emulator(_, skips, _) = &self.target { skips.len() as u64 } else { 0 }
    }

    /// Whether there is anything to flip.
    pub fn has_live_state(&self) -> bool {
        !matches!(&self.target, Target::Emulator(.., live) if live[0].is_empty())
    }

    pub fn inject(&self, number: u64) -> Result<Injection, Error> {
        let random = &mut self.bench.random(Stream::Faults, number);
        let is_hostile = self.scenarios.len() > 1 && random.u8(..MISCHIEF_SHARE) == 0;
        let mut which = if is_hostile { random.usize(1..self.scenarios.len()) } else { 0 };
        let (fault, step, effect) = match &self.target {
            Target::Rtl { model, running, loading } => {
                let (phase, cycles) =
                    match self.subject.core.is_vault() && random.u8(..LOADING_SHARE) == 0 {
                        true => (Phase::Loading, *loading),
                        false => (Phase::Running, running[which]),
                    };
                let flip =
                    Flip { phase, cycle: random.u32(..cycles), signal: None, seed: random.u32(..) };
                self.simulate(model, &self.scenarios[which], flip, running[which].max(*loading))?
            }
            Target::Emulator(emulator, skips, live) => {
                let skip = usize::try_from(number).ok().and_then(|it| skips.get(it));
                which = skip.map_or(which, |it| it.0);
                match skip.map(|it| it.1).or_else(|| live[which].draw(random)) {
                    Some(site) => self.emulate(&**emulator, &self.scenarios[which], site)?,
                    None => ("no state is live".into(), 0, Effect::Harmless),
                }
            }
        };
        let (Scenario { mischief, survey, .. }, program) =
            (&self.scenarios[which], self.subject.program);
        let address = survey.steps[step].address;
        let (place, text) = (program.place(address), program.text(address));
        Ok(Injection { number, fault, place, text, mischief: *mischief, effect })
    }

    fn emulate(
        &self,
        emulator: &dyn Probed,
        scenario: &Scenario,
        site: Site,
    ) -> Result<Struck, Error> {
        let budget = 2 * self.scenarios[0].survey.steps.len() as u32 + SPARE_STEPS;
        let injector = &mut Injector::new(self.subject, site);
        let effect = match scenario.case.emulate(emulator, (self.subject.entry, budget), injector) {
            Ok(ending) => judge(&scenario.survey.ending, Some(&ending), site.is_apart),
            // In a binary field the injector reduces nothing, and the core's result would be wrong.
            Err(EngineError::Unreduced { .. }) => Effect::Escaped,
            Err(error) => return Err(error.into()),
        };
        let name = |cell| match cell {
            Cell::Register(register) => register.to_string(),
            Cell::Word(address) => format!("data word {}", address.0),
            Cell::Flag => "the flag".into(),
            Cell::Pointer => "the pointer".into(),
            Cell::Index => "X".into(),
            Cell::Turns(_) => "a loop's counter".into(),
        };
        Ok(match site.fault {
            Fault::Skip => ("skipped".into(), site.step, effect),
            Fault::Flip(cell, bit) => {
                (format!("bit {bit} of {} flipped", name(cell)), site.step, effect)
            }
            Fault::Result(_, bit) => {
                (format!("bit {bit} of the result flipped"), site.step - 1, effect)
            }
        })
    }

    fn simulate(
        &self,
        model: &Model,
        scenario: &Scenario,
        flip: Flip,
        most_cycles: u32,
    ) -> Result<Struck, Error> {
        let (Scenario { case, survey, .. }, subject) = (scenario, self.subject);
        let mut rtl = Instrumented::new(model, &subject.program.image, case.wiring(true))?;
        let run = |request: &Request| rtl.flip(request, case.key.as_ref(), flip, most_cycles);
        let Flipped { signal, part, cycle, outcome, readable, .. } =
            case.with_request(subject.entry, DEFAULT_BUDGET, run)?;

        let is_right = |(address, word): &_| {
            let port = subject.program.image.outputs().iter().find(|port| port.address == *address);
            port.zip(survey.ending.as_ref().ok())
                .is_some_and(|(port, outputs)| outputs[&port.name] == *word)
        };
        let is_apart = part == Part::Entropy;
        let effect = match judge(&survey.ending, outcome.as_ref().map(|it| &it.result), is_apart) {
            Effect::Harmless | Effect::Stopped if !readable.iter().all(is_right) => Effect::Escaped,
            effect => effect,
        };
        if flip.phase == Phase::Loading {
            return Ok((format!("{signal} flipped while the image was loaded"), 0, effect));
        }
        let times = timeline(subject, survey);
        let step = times.partition_point(|it| i64::from(it.turn) <= cycle.into()).saturating_sub(1);
        Ok((format!("{signal} flipped"), step, effect))
    }
}

fn judge(right: &Ending, found: Option<&Ending>, is_apart: bool) -> Effect {
    match found {
        Some(found) if found == right => Effect::Harmless,
        None | Some(Err(_)) => Effect::Stopped,
        Some(Ok(_)) if is_apart && right.is_ok() => Effect::Apart,
        Some(Ok(_)) => Effect::Escaped,
    }
}
