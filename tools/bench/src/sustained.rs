//! The cycles that each operation takes of a cluster which is never short of jobs.

use std::mem;

use ecc19_emulator::Interpreter;
use ecc19_isa::{Core, DataAddress, Engine, EngineError, Image, Outcome, Request, Word};

use crate::{
    error::{Error, Result},
    workload::{MESSAGES, OPERATIONS, Workload},
};

/// The jobs of a batch, for each core. The start and the end of a batch count too.
const ROUNDS: usize = 8;

/// A batch's outcomes, and its cycles with all transfers.
pub type Batch = Result<(Vec<Outcome>, u64), EngineError>;

/// Whether a job for this entry is to ask for this output.
pub type Wanted<'a> = &'a dyn Fn(&str, DataAddress) -> bool;

/// One run of an operation.
struct Run {
    key: Word,
    entry: String,
    inputs: Vec<(String, Word)>,
    outcome: Outcome,
}

/// An interpreter that keeps its runs.
struct Recorder {
    interpreter: Interpreter,
    key: Word,
    runs: Vec<Run>,
}

impl Engine for Recorder {
    fn core(&self) -> &Core {
        self.interpreter.core()
    }

    fn load(&mut self, image: &Image) -> Result<(), EngineError> {
        self.interpreter.load(image)
    }

    fn set_key(&mut self, key: &Word) -> Result<(), EngineError> {
        self.key = key.clone();
        self.interpreter.set_key(key)
    }

    fn run(&mut self, request: &Request<'_>) -> Result<Outcome, EngineError> {
        let outcome = self.interpreter.run(request)?;
        let inputs = request.inputs.iter().map(|&(name, word)| (name.into(), word.clone()));
        let (key, entry) = (self.key.clone(), request.entry.into());
        self.runs.push(Run { key, entry, inputs: inputs.collect(), outcome: outcome.clone() });
        Ok(outcome)
    }
}

/// The cycles from one result to the next, for each of `operations` that the scheme has.
///
/// An operation's runs go to the cluster in one batch for each entry and key, through `run_batch`.
/// A job asks for the outputs that its entry writes. Every outcome must be the interpreter's.
pub fn measure<E: Engine>(
    workload: &Workload,
    operations: &[&str],
    (cluster, cores): (&mut E, u32),
    mut run_batch: impl FnMut(&mut E, &[Request<'_>], Wanted<'_>) -> Batch,
) -> Result<[Option<u64>; OPERATIONS.len()]> {
    workload.firmware.attach(cluster)?;
    let image = workload.firmware.image();
    let writes = |entry: &str, output| image.footprint(entry).is_some_and(|it| it.writes(output));
    let mut run_batch = |cluster: &mut E, jobs: &[Request<'_>]| run_batch(cluster, jobs, &writes);
    let mut sustained = [None; _];
    for (column, (cases, mut runs)) in record(workload, cluster.core())?.into_iter().enumerate() {
        if runs.is_empty() || !operations.contains(&OPERATIONS[column]) {
            continue;
        }
        runs.sort_by(|a, b| (&a.entry, &a.key).cmp(&(&b.entry, &b.key)));
        let mut cycles = 0.0;
        for runs in runs.chunk_by(|a, b| (&a.entry, &a.key) == (&b.entry, &b.key)) {
            let jobs = (ROUNDS * cores as usize).next_multiple_of(runs.len());
            cycles +=
                replay(runs, jobs, cluster, &mut run_batch)? as f64 / (jobs / runs.len()) as f64;
        }
        sustained[column] = Some((cycles / cases as f64).ceil() as u64);
    }
    Ok(sustained)
}

/// For each operation, its number of cases, and their runs. They are those that `sample` measures.
fn record(workload: &Workload, core: &Core) -> Result<[(usize, Vec<Run>); OPERATIONS.len()]> {
    let Workload { firmware, key, peer_key } = workload;
    let engine = &mut Recorder {
        interpreter: Interpreter::new(core),
        key: Word::default(),
        runs: Vec::new(),
    };
    firmware.attach(engine)?;
    let peer = workload.hold(engine, peer_key)?.value.point;
    engine.runs.clear();
    let ours = workload.hold(engine, key)?.value;
    let (pubkey, mut sign, mut verify) = (mem::take(&mut engine.runs), Vec::new(), Vec::new());
    for message in MESSAGES.map(str::as_bytes).iter().filter(|_| firmware.scheme().signs()) {
        let scheme = workload.signatures()?;
        let signature = scheme.sign(engine, ours.key(), &mut scheme.message(message)?)?.value;
        sign.append(&mut engine.runs);
        let verdict =
            scheme.verify(engine, &ours.point, &mut scheme.message(message)?, &signature)?;
        verdict.value.into_result()?;
        verify.append(&mut engine.runs);
    }
    if firmware.scheme().agrees() {
        firmware.agree(engine, ours.key(), &peer, false)?;
    }
    Ok([
        (1, pubkey),
        (MESSAGES.len(), sign),
        (MESSAGES.len(), verify),
        (1, mem::take(&mut engine.runs)),
    ])
}

/// The cycles of a batch of `jobs` that repeats `runs`.
fn replay<E: Engine>(
    runs: &[Run],
    jobs: usize,
    cluster: &mut E,
    run_batch: &mut impl FnMut(&mut E, &[Request<'_>]) -> Batch,
) -> Result<u64> {
    let inputs: Vec<Vec<_>> = runs
        .iter()
        .map(|run| run.inputs.iter().map(|(name, it)| (&**name, it)).collect())
        .collect();
    let requests = runs.iter().zip(&inputs).map(|(run, inputs)| Request::new(&run.entry, inputs));
    let requests: Vec<_> = requests.cycle().take(jobs).collect();
    let batch = cluster.set_key(&runs[0].key).and_then(|()| run_batch(cluster, &requests));
    let (outcomes, cycles) = batch.map_err(ecc19_firmware::Error::from)?;
    let expected = runs.iter().map(|run| &run.outcome).cycle().take(jobs);
    if outcomes.iter().eq(expected) {
        Ok(cycles)
    } else {
        Err(Error::Cluster(runs[0].entry.clone()))
    }
}
