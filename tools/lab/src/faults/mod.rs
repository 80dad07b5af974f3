//! The test for single faults.
//!
//! Every run of a scenario has the same secrets and the same entropy, as if the source replayed itself.
//! So a run has one right result, and a fault has escaped if the host can read any other. That covers
//! a secret in an output, and a nonce that is repeated or short.

mod campaign;
mod injector;
mod scenario;
mod sites;

use std::sync::{Mutex, PoisonError};

use self::campaign::Campaign;
use crate::{Bench, Error, Subject};

/// What became of a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The run gave what it gives undisturbed.
    Harmless,
    /// The run trapped or hung, and gave nothing.
    Stopped,
    /// The result is another, because the fault changed an input that had not been read, entropy as it
    /// was drawn, or an output that was finished.
    Apart,
    /// The host could read a wrong result, or one for inputs that the entry must refuse.
    Escaped,
}

/// One fault.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Injection {
    /// With the bench's seed, it replays this fault.
    pub number: u64,
    /// What was done, in words.
    pub fault: String,
    /// The file and the line that the run had reached.
    pub place: String,
    /// That line's text.
    pub text: String,
    /// What was wrong with the inputs, if anything.
    pub mischief: Option<&'static str>,
    /// What became of it.
    pub effect: Effect,
}

/// The result for one entry.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// The entry.
    pub entry: String,
    /// The instructions that were skipped.
    pub skips: u64,
    /// The bits that were flipped.
    pub flips: u64,
    /// The faults of each [`Effect`], in its order.
    counts: [u64; 4],
    /// The faults that escaped, by their numbers.
    pub escapes: Vec<Injection>,
    /// The bad inputs that the entry refuses, and on which faults were tried too.
    pub refused: Vec<&'static str>,
    /// Those that it should refuse, but accepts with no fault at all.
    pub accepted: Vec<&'static str>,
}

impl Report {
    /// Whether nothing has escaped, and no bad input was accepted.
    pub const fn is_clean(&self) -> bool {
        self.escapes.is_empty() && self.accepted.is_empty()
    }

    /// The faults that had this effect.
    pub const fn count(&self, effect: Effect) -> u64 {
        self.counts[effect as usize]
    }
}

/// Flips this many bits of live state, one in each run. On an emulator, it also skips each instruction.
pub fn test(subject: &Subject, bench: &Bench, flips: u64) -> Result<Report, Error> {
    let campaign = Campaign::new(subject, bench)?;
    let (skips, flips) = (campaign.skips(), if campaign.has_live_state() { flips } else { 0 });
    let report = Mutex::new(Report {
        entry: subject.entry.into(),
        skips,
        flips,
        refused: campaign.scenarios.iter().filter_map(|it| it.mischief).collect(),
        accepted: campaign.accepted.clone(),
        ..Report::default()
    });
    bench.spread(
        ("faults", skips.saturating_add(flips)),
        || Ok(()),
        |(), number| {
            let injection = campaign.inject(number)?;
            let mut report = report.lock().unwrap_or_else(PoisonError::into_inner);
            report.counts[injection.effect as usize] += 1;
            report.escapes.extend((injection.effect == Effect::Escaped).then_some(injection));
            Ok(())
        },
    )?;
    let mut report = report.into_inner().unwrap_or_else(PoisonError::into_inner);
    report.escapes.sort_by_key(|escape| escape.number);
    Ok(report)
}

/// Injects the one fault with this number again.
pub fn replay(subject: &Subject, bench: &Bench, number: u64) -> Result<Injection, Error> {
    Campaign::new(subject, bench)?.inject(number)
}
