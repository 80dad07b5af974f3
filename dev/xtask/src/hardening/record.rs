//! The committed record of what the long runs found.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::runs::{self, Run};

/// What `--json` says of one entry, apart from its lists.
#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Finding {
    Leakage {
        points: u64,
        sorted_points: u64,
        leaking_points: u64,
        greatest_t: f64,
        random_against_random: Control,
        zero_masks: Option<Control>,
        exempt: BTreeMap<String, u64>,
    },
    Faults {
        skips: u64,
        flips: u64,
        escaped: u64,
        stopped: u64,
        harmless: u64,
        apart: u64,
        accepted: Vec<String>,
    },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Control {
    pub traces: u64,
    pub points: u64,
    pub right: bool,
}

impl Finding {
    /// Whether it is what the run should find.
    pub fn suits(&self, run: &Run) -> bool {
        match self {
            Self::Faults { escaped, accepted, .. } => {
                (*escaped > 0) == run.is_control() && accepted.is_empty()
            }
            Self::Leakage { leaking_points, random_against_random, zero_masks, .. } => {
                let is_controlled = random_against_random.right
                    && zero_masks.map_or(run.is_control(), |it| it.right);
                is_controlled && (*leaking_points > 0) == run.is_control()
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub fingerprint: String,
    pub finding: Finding,
}

/// By the arguments of each run.
pub type Record = BTreeMap<String, Entry>;

/// Each run with its fingerprint, and its finding if the record has one of the present design.
pub fn current(record: &Record) -> Result<Vec<(Run, String, Option<Finding>)>> {
    let (mut fingerprints, mut rows) = (HashMap::new(), Vec::new());
    for run in runs::all() {
        if let std::collections::hash_map::Entry::Vacant(place) = fingerprints.entry(run.subject())
        {
            place.insert(run.fingerprint()?);
        }
        let fingerprint = fingerprints[&run.subject()].clone();
        let entry = record.get(&run.arguments()).filter(|it| it.fingerprint == fingerprint);
        rows.push((run, fingerprint, entry.map(|it| it.finding.clone())));
    }
    Ok(rows)
}
