//! The test for first-order leakage: Welch's t-test of a fixed secret against random ones, with no
//! noise added, and the same of the traces sorted by each share's digits.

mod campaign;
mod findings;
mod layout;
mod model;
mod moments;
mod plot;
mod tally;
mod timeline;
mod toggles;

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
    ops::RangeInclusive,
};

use self::campaign::{Campaign, Kind};
pub use self::plot::svg;
pub(crate) use self::timeline::of as timeline;
use crate::{Bench, Error, Subject};

/// A point leaks if |t| is greater in both of two independent sets.
pub const THRESHOLD: f64 = 4.5;
/// The traces that a test may have, in both sets together. Fewer could not be sorted by a digit.
pub const TRACES: RangeInclusive<u64> = 64..=1_000_000_000;
/// The control of random against random has a quarter of the test's traces, within these bounds. With
/// fewer it would raise false alarms.
const RANDOM_TRACES: [u64; 2] = [64, 25_000];
const WITH_ZERO_MASKS: u64 = 32;
/// With so few traces, chance has at most one point in this many pass the threshold twice.
const POINTS_FOR_A_FLUKE: u64 = 100_000;

/// Takes the number and the samples of each trace, in any order.
pub type Store<'a> = &'a (dyn Fn(u64, &[u16]) -> io::Result<()> + Sync);

/// The set of a trace, and its group there: 0 for the fixed secret, and 1 for a random one.
pub const fn group_of(trace: u64) -> [usize; 2] {
    [(trace % 2) as usize, (trace / 2 % 2) as usize]
}

/// What a leak depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sorting {
    /// The secret: the fixed traces differ from the random ones.
    Secret,
    /// The digit by which a word was looked up.
    Digit,
    /// The runs part here, and work on secrets follows, or a secret decides the way.
    Path,
}

impl Sorting {
    /// Its name in a report.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Secret => "secret",
            Self::Digit => "digit",
            Self::Path => "path",
        }
    }
}

/// The points that leak at one line.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Leak {
    /// The file and the line.
    pub place: String,
    /// The line's text.
    pub text: String,
    /// The routine around it.
    pub routine: String,
    /// What the points depend on.
    pub sorting: Sorting,
    /// What they measure: values on an emulator, and parts of the core on the RTL.
    pub channels: BTreeSet<&'static str>,
    /// Their number.
    pub points: u64,
    /// The greatest |t| that both sets show.
    pub t: f64,
}

/// The work on public values, which was not tested.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exempt {
    /// The place and the text of each `.declassify` that the run passes.
    pub releases: BTreeSet<(String, String)>,
    /// The exempt points under each routine that the entry calls, and in the entry itself.
    pub routines: BTreeMap<String, u64>,
}

/// A control's traces, and the points that it has found leaking.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Control {
    /// Its traces.
    pub traces: u64,
    /// The points above the threshold.
    pub points: u64,
    /// What those measure.
    pub channels: BTreeSet<&'static str>,
    /// Whether that is what it should find.
    pub is_right: bool,
}

/// The result for one entry.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The entry.
    pub entry: String,
    /// The traces of both sets.
    pub traces: u64,
    /// The points of a trace that were tested.
    pub points: u64,
    /// Those of them that were also sorted by digits.
    pub sorted_points: u64,
    /// The greatest |t| that both sets show at any of them.
    pub greatest_t: f64,
    /// The lines that leak, the strongest first.
    pub leaks: Vec<Leak>,
    /// What was not tested.
    pub exempt: Exempt,
    /// It should find nothing.
    pub random_against_random: Control,
    /// It should find leaks. There is none where no mask hides a secret from the engine.
    pub zero_masks: Option<Control>,
    /// For each sample of a trace, the t of fixed against random in each set.
    pub t: Vec<[f64; 2]>,
    profile: plot::Profile,
}

impl Report {
    /// Whether both controls have given what they should.
    pub fn is_controlled(&self) -> bool {
        self.random_against_random.is_right && self.zero_masks.as_ref().is_none_or(|it| it.is_right)
    }
}

/// Tests an entry with this many traces, and runs both controls.
pub fn test(
    subject: &Subject,
    bench: &Bench,
    traces: u64,
    store: Option<Store>,
) -> Result<Report, Error> {
    if !TRACES.contains(&traces) {
        return Err(Error::Traces);
    }
    let (campaign, image) = (Campaign::new(subject, bench)?, &subject.program.image);
    let control = |kind, image, traces| {
        let tally = campaign.run(kind, image, traces, None)?;
        let t = tally.by_group();
        let found =
            campaign.tested(&tally, &t).filter(|it| it.0 == Sorting::Secret && it.2 > THRESHOLD);
        let found: Vec<_> =
            found.map(|it| campaign.layout.channels[it.1.channel as usize]).collect();
        let (points, flukes) = (found.len() as u64, t.len() as u64 / POINTS_FOR_A_FLUKE);
        Ok::<_, Error>(Control {
            traces,
            points,
            is_right: if kind == Kind::ZeroMasks { points > flukes } else { points == 0 },
            channels: found.into_iter().collect(),
        })
    };
    let random_against_random = control(
        Kind::RandomAgainstRandom,
        image,
        (traces / 4).clamp(RANDOM_TRACES[0], RANDOM_TRACES[1]),
    )?;
    let unmasked = campaign.unmasked();
    let zero_masks = unmasked
        .as_ref()
        .map(|image| control(Kind::ZeroMasks, image, WITH_ZERO_MASKS))
        .transpose()?;

    let tally = campaign.run(Kind::FixedAgainstRandom, image, traces, store)?;
    let t = tally.by_group();
    let (mut counts, mut greatest_t) = ([0; 2], 0.0f64);
    for (sorting, _, t) in campaign.tested(&tally, &t) {
        counts[usize::from(sorting == Sorting::Digit)] += 1;
        greatest_t = greatest_t.max(t);
    }
    Ok(Report {
        entry: subject.entry.into(),
        traces,
        points: counts[0],
        sorted_points: counts[1],
        greatest_t,
        leaks: campaign.leaks(&tally, &t)?,
        exempt: campaign.exempt(tally.aligned()),
        random_against_random,
        zero_masks,
        profile: campaign.profile(&tally, &t),
        t,
    })
}
