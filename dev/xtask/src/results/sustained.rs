//! How fast a cluster works on the RTL, when it is never short of jobs.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use ecc19_assembler::Curve;
use ecc19_bench::{OPERATIONS, Workload, sustained};
use ecc19_hw::{Rtl, Traffic};

use super::{
    cycles::{P256, SECP256K1},
    designs::{Kind, Subject},
};

/// In how many cycles of a hundred the host of the scaling runs stalls each stream.
pub const STALLS: u32 = 50;

/// What a whole part is measured on: each curve, with its operations.
pub const WHOLE_PART: [(&str, &[&str]); 4] = [
    (SECP256K1, &["sign", "verify"]),
    (P256, &["sign", "verify"]),
    ("Ed25519", &["verify"]),
    ("X25519", &["ecdh"]),
];

/// A measurement's name in the record.
pub fn key(curve: &str, operation: &str) -> String {
    format!("{curve} {operation}")
}

fn work(subject: &Subject) -> Result<Vec<(Workload, &'static [&'static str])>> {
    let scaling = [(SECP256K1, &["verify"][..])];
    let all = if subject.kind == Kind::Scaling { &scaling[..] } else { &WHOLE_PART };
    let workload = |&(name, operations): &(&str, _)| {
        let curve = Curve::builtin(name).context("the curve is not built in")?;
        Ok((Workload::all(std::slice::from_ref(curve))?.remove(0), operations))
    };
    all.iter().map(workload).collect()
}

/// The firmware that the figures depend on, in a form that can follow the Verilog.
pub fn firmware(subject: &Subject) -> Result<String> {
    let line =
        |(workload, _): (Workload, _)| hex::encode(workload.firmware.image().to_bytes()) + "\n";
    Ok(work(subject)?.into_iter().map(line).collect())
}

/// The cycles from one result to the next, by [`key`].
pub fn measure(subject: &Subject, progress: &dyn Fn(&str)) -> Result<BTreeMap<String, u64>> {
    let cores = subject.cores.context("the design is no cluster")?;
    let stalls = if subject.kind == Kind::Scaling { STALLS } else { 0 };
    let (cluster, mut found) =
        (&mut Rtl::cluster(&subject.core, cores, progress)?, BTreeMap::new());
    for (workload, operations) in work(subject)? {
        let cycles =
            sustained::measure(&workload, operations, (cluster, cores), |rtl, jobs, wanted| {
                rtl.stream_wanting(jobs, Traffic { stalls, seed: cores }, wanted)
            })?;
        let names = OPERATIONS.map(|operation| key(&workload.name(), operation));
        found.extend(names.into_iter().zip(cycles).filter_map(|(name, it)| Some((name, it?))));
    }
    Ok(found)
}
