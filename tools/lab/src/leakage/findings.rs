//! From points back to lines of source.

use std::collections::{BTreeMap, BTreeSet};

use ecc19_isa::CodeAddress;
use ecc19_program::Routines;

use super::{
    Exempt, Leak, Sorting, THRESHOLD,
    campaign::{Campaign, Kind},
    layout::Point,
    tally::{Pair, Tally, weaker},
};
use crate::{
    Error,
    survey::{Step, Survey},
};

impl Campaign<'_> {
    /// Whether a point counts. Once the runs have parted, their samples are no longer of one step.
    pub(super) fn is_tested(&self, point: &Point, aligned: usize) -> bool {
        !point.is_exempt && (point.step as usize) < aligned
    }

    /// Each point that counts, in each sorting, with the t that both sets show.
    pub(super) fn tested<'a>(
        &'a self,
        tally: &Tally,
        by_group: &'a [Pair],
    ) -> impl Iterator<Item = (Sorting, &'a Point, f64)> + use<'a> {
        let (points, aligned) = (&self.layout.points, tally.aligned());
        let by_group =
            points.iter().zip(by_group).map(|(point, &t)| (Sorting::Secret, point, weaker(t)));
        let sorted = self.layout.sorted.iter().zip(tally.by_digit());
        let by_digit =
            sorted.map(|(&(point, _), t)| (Sorting::Digit, &points[point as usize], weaker(t)));
        by_group.chain(by_digit).filter(move |(_, point, _)| self.is_tested(point, aligned))
    }

    /// One leak for each line and sorting, the strongest first.
    pub(super) fn leaks(&self, tally: &Tally, by_group: &[Pair]) -> Result<Vec<Leak>, Error> {
        let (program, steps) = (self.subject.program, &self.survey.steps);
        let routines = Routines::new(program);
        let mut leaks = BTreeMap::new();
        let mut places: BTreeMap<CodeAddress, String> = BTreeMap::new();
        let mut add = |sorting, address, channel, t: f64| {
            let place = places.entry(address).or_insert_with(|| program.place(address));
            let leak = leaks.entry((place.clone(), sorting)).or_insert_with(|| Leak {
                place: place.clone(),
                text: program.text(address),
                routine: routines.name(address).into(),
                sorting,
                channels: BTreeSet::new(),
                points: 0,
                t: 0.0,
            });
            leak.channels.insert(channel);
            (leak.points, leak.t) = (leak.points + 1, leak.t.max(t));
        };
        for (sorting, point, t) in self.tested(tally, by_group).filter(|it| it.2 > THRESHOLD) {
            add(
                sorting,
                steps[point.step as usize].address,
                self.layout.channels[point.channel as usize],
                t,
            );
        }
        if let Some(address) = self.fatal_parting(tally)? {
            add(Sorting::Path, address, "path", 0.0);
        }
        let mut leaks: Vec<_> = leaks.into_values().collect();
        leaks.sort_by(|a, b| b.t.total_cmp(&a.t));
        Ok(leaks)
    }

    /// The branch at which the runs part, if a secret steers it. Or if work on secrets follows in
    /// one of the runs that are surveyed: that cannot be tested, so it must not pass for tested.
    fn fatal_parting(&self, tally: &Tally) -> Result<Option<CodeAddress>, Error> {
        let (common, rest) = self.survey.steps.split_at(tally.aligned());
        let Some(branch) = common.last().filter(|_| !rest.is_empty()) else { return Ok(None) };
        let mut is_fatal = branch.taints.is_steered || rest.iter().any(Step::has_secret);
        for number in tally.parted() {
            let other =
                Survey::of_case(self.subject, &self.case(Kind::FixedAgainstRandom, number)?)?;
            is_fatal |= other.steps.iter().skip(common.len()).any(Step::has_secret);
        }
        Ok(is_fatal.then_some(branch.address))
    }

    pub(super) fn exempt(&self, aligned: usize) -> Exempt {
        let (program, steps) = (self.subject.program, &self.survey.steps);
        let (names, mut routines) = (Routines::new(program), BTreeMap::new());
        for point in self.layout.points.iter().filter(|point| !self.is_tested(point, aligned)) {
            *routines
                .entry(names.name(steps[point.step as usize].outermost_routine))
                .or_default() += 1;
        }
        let reached: BTreeSet<_> = steps.iter().map(|step| step.address).collect();
        let declassified = program.debug.iter().flat_map(|debug| debug.declassified());
        let releases = declassified.filter(|it| reached.contains(&it.address));
        let releases = releases.map(|it| &it.origin.span).map(|span| {
            let place = format!("{}:{}", span.file(), span.line());
            let words: Vec<_> = span.line_text().split_whitespace().collect();
            [place, words.join(" ")].map(|text| text.replace(char::is_control, " ")).into()
        });
        let routines = routines.into_iter().map(|(name, points)| (name.into(), points)).collect();
        Exempt { releases: releases.collect(), routines }
    }
}
