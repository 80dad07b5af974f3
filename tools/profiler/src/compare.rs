//! Finding the first instruction at which an engine differs from the interpreter.

use std::iter;

use ecc19_emulator::Interpreter;
use ecc19_hw::{Difference, Trace, first_difference};
use ecc19_isa::{CodeAddress, Core, Engine, EngineError, Outcome, Request};
use ecc19_program::{Job, own_fault};

/// How a run ended. An error is the program's own fault, as [`own_fault`] keeps it.
pub type Ending = Result<Outcome, EngineError>;

/// Where an engine leaves the interpreter. It holds no values, which may be secret.
#[derive(Debug)]
pub struct Divergence {
    /// How many instructions came before.
    pub index: usize,
    /// Where the instruction is.
    pub address: CodeAddress,
    /// What differs, in words.
    pub what: String,
}

/// Compares the run of an engine that shows its register writes.
pub fn by_writes(job: &Job, core: &Core, other: &Trace) -> Result<Option<Divergence>, EngineError> {
    let (mut path, mut writes) = (Vec::new(), Vec::new());
    let ending = job.watch(core, |event| {
        writes.extend(event.write.map(|write| (write, path.len())));
        path.push(event.address);
    });
    writes.sort();
    let (writes, writers): (Vec<_>, Vec<_>) = writes.into_iter().unzip();
    let (index, what) = match first_difference(&(ending?, writes), other) {
        None => return Ok(None),
        Some(it @ Difference::Write(position, _)) => (writers.get(position), it.to_string()),
        Some(it) => (None, it.to_string()),
    };
    let index = index.copied().unwrap_or(path.len() - 1);
    Ok(Some(Divergence { index, address: path[index], what }))
}

/// Compares the run of an engine that shows only how it ended.
///
/// A budget stops a run after that many instructions, and the trap tells where it was and when.
/// So bisection finds an instruction before which both engines have the same place and cycle, and
/// after which they do not. A trap hides all values: a wrong one shows once it steers or is output.
///
/// `ending` is that of the engine's first run. The interpreter makes each run that the engine makes,
/// so both draw the same entropy if the job has a seed.
pub fn by_budgets(
    job: &Job,
    engine: &mut dyn Engine,
    ending: &Ending,
) -> Result<Option<Divergence>, EngineError> {
    let core = *engine.core();
    let mut interpreter = job.interpreter(&core)?;
    let run = |engine: &mut dyn Engine, budget| {
        own_fault(job.with_request(|request| engine.run(&Request { budget, ..*request })))
    };
    let expected = run(&mut interpreter, job.budget)?;
    let Some(mut what) = describe(&expected, ending) else { return Ok(None) };

    let (mut agrees, mut differs) = (0, progress(job, &interpreter, usize::MAX)?.0 + 1);
    while differs - agrees > 1 {
        let middle = agrees.midpoint(differs);
        let budget = middle as u32;
        match describe(&run(&mut interpreter, budget)?, &run(engine, budget)?) {
            None => agrees = middle,
            Some(there) => {
                (differs, what) = (middle, format!("with a budget of {budget}, {there}"))
            }
        }
    }
    what += "; this engine shows no registers, so a value may have gone wrong earlier";
    let (index, address) = progress(job, &interpreter, agrees)?;
    Ok(Some(Divergence { index, address, what }))
}

/// Interprets at most `limit` instructions. Gives their number, and the address of the next.
fn progress(
    job: &Job,
    interpreter: &Interpreter,
    limit: usize,
) -> Result<(usize, CodeAddress), EngineError> {
    let mut run = job.start(interpreter)?;
    let count = iter::from_fn(|| run.step()).take(limit).count();
    Ok((count, run.pc()))
}

/// How two endings differ, if they do.
fn describe(expected: &Ending, found: &Ending) -> Option<String> {
    if let (Ok(expected), Ok(found)) = (expected, found) {
        let [expected, found] = [expected, found].map(|outcome| (outcome.clone(), Vec::new()));
        return first_difference(&expected, &found).map(|difference| difference.to_string());
    }
    let [expected, found] = [expected, found].map(|ending| match ending {
        Ok(_) => "no unreduced operand".into(),
        Err(fault) => format!("that {fault}"),
    });
    (expected != found).then(|| format!("expected {expected}, found {found}"))
}
