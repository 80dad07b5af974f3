//! The cycles and the rate of each operation of one workload.

use std::time::{Duration, Instant};

use ecc19_firmware::scheme::EncodedPoint;
use ecc19_isa::Engine;

use crate::{
    error::Result,
    workload::{MESSAGES, OPERATIONS, Workload},
};

/// What one operation costs.
#[derive(Clone, Copy)]
pub struct Sample {
    /// The mean over the operation's cases.
    pub cycles: u64,
    /// By the host's clock, with the host's share of the work.
    pub per_second: f64,
}

/// For each of [`OPERATIONS`] that the scheme has.
pub type Samples = [Option<Sample>; OPERATIONS.len()];

/// Measures each operation for at least `patience`, on an engine that has the firmware loaded.
pub fn take(workload: &Workload, engine: &mut dyn Engine, patience: Duration) -> Result<Samples> {
    let Workload { firmware, key, peer_key } = workload;
    let pubkey = repeat(&mut [key], patience, |key| Ok(firmware.public_key(engine, *key)?.cycles))?;
    let (mut sign, mut verify, mut ecdh) = (None, None, None);
    if firmware.scheme().signs() {
        let point = firmware.public_key(engine, key)?.value;
        [sign, verify] = signatures(workload, engine, &point, patience)?.map(Some);
    }
    if firmware.scheme().agrees() {
        let peer = firmware.public_key(engine, peer_key)?.value;
        let agree = |peer: &mut _| Ok(firmware.agree(engine, key, peer, false)?.cycles);
        ecdh = Some(repeat(&mut [peer], patience, agree)?);
    }
    Ok([Some(pubkey), sign, verify, ecdh])
}

/// Measures signing and verifying. `point` is the workload's public key.
pub(crate) fn signatures(
    workload: &Workload,
    engine: &mut dyn Engine,
    point: &EncodedPoint,
    patience: Duration,
) -> Result<[Sample; 2]> {
    let scheme = workload.signatures()?;
    let mut cases = MESSAGES.map(|message| (message.as_bytes(), Vec::new()));
    let sign = repeat(&mut cases, patience, |(message, signature)| {
        let signed = scheme.sign(engine, &workload.key, &mut scheme.message(message)?)?;
        *signature = signed.value;
        Ok(signed.cycles)
    })?;
    let verify = repeat(&mut cases, patience, |(message, signature)| {
        let verdict = scheme.verify(engine, point, &mut scheme.message(message)?, signature)?;
        verdict.value.into_result()?;
        Ok(verdict.cycles)
    })?;
    Ok([sign, verify])
}

/// Runs all cases, again and again until `patience` is spent. As every round is whole, the mean of
/// the cycles that `run` gives does not depend on the host's speed.
pub(crate) fn repeat<Case>(
    cases: &mut [Case],
    patience: Duration,
    mut run: impl FnMut(&mut Case) -> Result<u64>,
) -> Result<Sample> {
    let (start, mut runs, mut cycles) = (Instant::now(), 0, 0);
    while runs == 0 || start.elapsed() < patience {
        cycles += cases.iter_mut().map(&mut run).sum::<Result<u64>>()?;
        runs += cases.len() as u64;
    }
    let per_second = runs as f64 / start.elapsed().as_secs_f64();
    Ok(Sample { cycles: cycles.div_ceil(runs), per_second })
}
