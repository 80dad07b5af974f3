//! The statistics of two independent sets, each of a fixed and a random group.

use std::{
    collections::BTreeMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::{
    layout::{LABEL_BITS, Layout, Trace},
    moments::{Sums, welch},
};

const MOST_PARTINGS: usize = 16;

struct Group {
    count: u64,
    sums: Vec<Sums>,
}

/// The traces of a set in which a bit of a label is 1.
struct Sorted {
    /// By label.
    counts: Vec<[u64; LABEL_BITS]>,
    /// In the order of the layout's sorted points.
    sums: Vec<[Sums; LABEL_BITS]>,
}

/// All threads add to one tally. Each part has its own lock, so they seldom wait.
pub struct Tally<'a> {
    layout: &'a Layout,
    groups: [[Mutex<Group>; 2]; 2],
    sorted: [Mutex<Sorted>; 2],
    /// The earliest steps at which traces left the survey's path or ended it, each with the first such trace.
    partings: Mutex<BTreeMap<usize, u64>>,
}

/// The t of a point in each set.
pub type Pair = [f64; 2];

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What both sets show.
pub fn weaker([first, second]: Pair) -> f64 {
    first.abs().min(second.abs())
}

impl<'a> Tally<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        let group =
            |()| Mutex::new(Group { count: 0, sums: vec![Sums::default(); layout.points.len()] });
        let labels = layout.sorted.iter().map(|&(_, label)| label as usize + 1).max().unwrap_or(0);
        let sorted = |()| {
            let sums = vec![Default::default(); layout.sorted.len()];
            Mutex::new(Sorted { counts: vec![Default::default(); labels], sums })
        };
        let (groups, sorted) = ([(); 2].map(|()| [(); 2].map(group)), [(); 2].map(sorted));
        Self { layout, groups, sorted, partings: Mutex::default() }
    }

    pub fn add(&self, number: u64, trace: &Trace) {
        let mut partings = lock(&self.partings);
        partings
            .entry(trace.aligned)
            .and_modify(|first| *first = number.min(*first))
            .or_insert(number);
        if partings.len() > MOST_PARTINGS {
            partings.pop_last();
        }
        drop(partings);

        let [set, group] = super::group_of(number);
        let mut group = lock(&self.groups[set][group]);
        group.count += 1;
        group.sums.iter_mut().zip(&trace.samples).for_each(|(sums, &sample)| sums.add(sample));
        drop(group);

        let ones = |label: u8| (0..LABEL_BITS).filter(move |bit| label >> bit & 1 == 1);
        let mut sorted = lock(&self.sorted[set]);
        for (counts, &label) in sorted.counts.iter_mut().zip(&trace.labels) {
            ones(label).for_each(|bit| counts[bit] += 1);
        }
        for (sums, &(point, label)) in sorted.sums.iter_mut().zip(&self.layout.sorted) {
            let found = trace.samples.get(point as usize).zip(trace.labels.get(label as usize));
            let Some((&sample, &label)) = found else { continue };
            let mut rest = label;
            while rest != 0 {
                sums[rest.trailing_zeros() as usize].add(sample);
                rest &= rest - 1;
            }
        }
    }

    /// The steps for which all runs took one path.
    pub fn aligned(&self) -> usize {
        lock(&self.partings).first_key_value().map_or(0, |(&step, _)| step)
    }

    /// A trace for each of the first places at which runs have parted.
    pub fn parted(&self) -> Vec<u64> {
        lock(&self.partings).values().copied().collect()
    }

    /// For each point, the first group against the second.
    pub fn by_group(&self) -> Vec<Pair> {
        let sets = self.groups.each_ref().map(|groups| groups.each_ref().map(lock));
        let t = |[first, second]: &[MutexGuard<Group>; 2], point: usize| {
            welch((first.sums[point], first.count), (second.sums[point], second.count))
        };
        (0..self.layout.points.len())
            .map(|point| sets.each_ref().map(|set| t(set, point)))
            .collect()
    }

    /// For each sorted point, the traces in which a bit of its label is 1 against the others, for the
    /// bit that tells most. A bit that is rarely 1, or rarely 0, is passed over: the t of a few
    /// samples is large by chance too often.
    pub fn by_digit(&self) -> Vec<Pair> {
        const FEWEST: u64 = 12;
        let sets =
            [0, 1].map(|set| (self.groups[set].each_ref().map(lock), lock(&self.sorted[set])));
        let pair = |(place, &(point, label)): (usize, &(u32, u32))| {
            let t = |bit: usize| {
                sets.each_ref().map(|([first, second], sorted)| {
                    let all = first.sums[point as usize].joined(second.sums[point as usize]);
                    let (ones, count) =
                        (sorted.sums[place][bit], sorted.counts[label as usize][bit]);
                    let others = first.count + second.count - count;
                    if count.min(others) < FEWEST {
                        0.0
                    } else {
                        welch((ones, count), (all - ones, others))
                    }
                })
            };
            (0..LABEL_BITS)
                .map(t)
                .max_by(|&a, &b| weaker(a).total_cmp(&weaker(b)))
                .unwrap_or_default()
        };
        self.layout.sorted.iter().enumerate().map(pair).collect()
    }
}
