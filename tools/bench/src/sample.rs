//! The cycles and the rate of each operation of one workload.

use std::time::{Duration, Instant};

use ecc19_emulator::Interpreter;
use ecc19_firmware::scheme::Options;
use ecc19_isa::{CORES, Engine};

use crate::{
    error::Result,
    workload::{Held, MESSAGES, OPERATIONS, Workload},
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
    let pubkey = repeat(&mut [key], patience, |key| Ok(workload.hold(engine, key)?.cycles))?;
    let ours = workload.hold(engine, key)?.value;
    let (mut sign, mut verify, mut ecdh) = (None, None, None);
    if firmware.scheme().signs() {
        [sign, verify] = signatures(workload, engine, &ours, patience)?.map(Some);
    }
    if firmware.scheme().agrees() {
        let peer = workload.hold(engine, peer_key)?.value.point;
        let agree = |peer: &mut _| Ok(firmware.agree(engine, ours.key(), peer, false)?.cycles);
        ecdh = Some(repeat(&mut [peer], patience, agree)?);
    }
    Ok([Some(pubkey), sign, verify, ecdh])
}

/// Measures signing and verifying with the workload's own key.
pub(crate) fn signatures(
    workload: &Workload,
    engine: &mut dyn Engine,
    ours: &Held<'_>,
    patience: Duration,
) -> Result<[Sample; 2]> {
    let scheme = workload.signatures()?;
    let mut cases = MESSAGES.map(|message| (message.as_bytes(), Vec::new()));
    let sign = repeat(&mut cases, patience, |(message, signature)| {
        let signed = scheme.sign(engine, ours.key(), &mut scheme.message(message)?)?;
        *signature = signed.value;
        Ok(signed.cycles)
    })?;
    if workload.firmware.vault().is_some() {
        sign_deterministically(workload, &mut cases)?;
    }
    let verify = repeat(&mut cases, patience, |(message, signature)| {
        let verdict =
            scheme.verify(engine, &ours.point, &mut scheme.message(message)?, signature)?;
        verdict.value.into_result()?;
        Ok(verdict.cycles)
    })?;
    Ok([sign, verify])
}

/// A vault's signatures differ from run to run, and so would the cycles of their verification. It
/// is given those that every other core verifies.
fn sign_deterministically(workload: &Workload, cases: &mut [(&[u8], Vec<u8>)]) -> Result<()> {
    let firmware = workload.firmware.scheme().assemble(workload.key.curve())?;
    let (scheme, engine) =
        (firmware.signatures(Options::default())?, &mut Interpreter::new(&CORES[0]));
    firmware.attach(engine)?;
    for (message, signature) in cases {
        *signature = scheme.sign(engine, &workload.key, &mut scheme.message(message)?)?.value;
    }
    Ok(())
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
