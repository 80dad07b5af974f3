//! Comparing two engines' runs of one request.

use std::fmt;

use ecc19_isa::{Outcome, RegisterWrite, Trap, Word};

/// How a run ended, and its register writes in order of cycle.
pub type Trace = (Outcome, Vec<RegisterWrite>);

/// Where two runs part. Each pair holds the reference's side, then the other's.
///
/// `Display` leaves values out, since they may be secret; `Debug` shows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Difference<'a> {
    /// The writes at this position differ, or only one run made it.
    Write(usize, [Option<&'a RegisterWrite>; 2]),
    /// The traps differ, or only one run trapped.
    Trap([Option<&'a Trap>; 2]),
    /// The output of this name differs, or only one run has it.
    Output(&'a str, [Option<&'a Word>; 2]),
    /// The cycle counts differ.
    Cycles([u64; 2]),
}

/// The earliest difference between two runs, or `None` if they agree in lock-step.
pub fn first_difference<'a>(reference: &'a Trace, other: &'a Trace) -> Option<Difference<'a>> {
    let outcomes = [&reference.0, &other.0];
    let writes = (0..reference.1.len().max(other.1.len())).filter_map(|index| {
        Some(Difference::Write(index, unequal([reference.1.get(index), other.1.get(index)])?))
    });
    let trap = unequal(outcomes.map(|run| run.result.as_ref().err())).map(Difference::Trap);
    let outputs = outcomes.map(|run| run.result.as_ref().ok());
    let names = outputs.into_iter().flatten().flat_map(|outputs| outputs.keys());
    let outputs = names.filter_map(|name| {
        Some(Difference::Output(name, unequal(outputs.map(|outputs| outputs?.get(name)))?))
    });
    let cycles = unequal(outcomes.map(|run| run.cycles)).map(Difference::Cycles);
    writes.chain(trap).chain(outputs).chain(cycles).next()
}

fn unequal<T: PartialEq>(pair: [T; 2]) -> Option<[T; 2]> {
    (pair[0] != pair[1]).then_some(pair)
}

impl fmt::Display for Difference<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Write(index, writes) => {
                let [expected, found] = writes.map(|write| match write {
                    Some(write) => format!("{} in cycle {}", write.register, write.cycle),
                    None => "none".into(),
                });
                if expected == found {
                    write!(f, "register write {index}, of {found}, has another value")
                } else {
                    write!(f, "register write {index}: expected {expected}, found {found}")
                }
            }
            Self::Trap(traps) => {
                let [expected, found] =
                    traps.map(|trap| trap.map_or("success".into(), Trap::to_string));
                write!(f, "the run's end: expected {expected}, found {found}")
            }
            Self::Output(name, _) => write!(f, "output `{name}` has another value"),
            Self::Cycles([expected, found]) => {
                write!(f, "the run's length: expected {expected} cycles, found {found}")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use ecc19_isa::{CodeAddress, Outputs, Reg, TrapCause};

    use super::*;

    /// What the comparison says about a run after `change`.
    fn report(change: impl FnOnce(&mut Outcome, &mut Vec<RegisterWrite>)) -> Option<String> {
        let write = RegisterWrite { cycle: 4, register: Reg::new(1).unwrap(), value: 7.into() };
        let outputs = Outputs::from([("x".into(), 7.into())]);
        let reference = (Outcome { cycles: 9, result: Ok(outputs) }, vec![write]);
        let mut other = reference.clone();
        change(&mut other.0, &mut other.1);
        first_difference(&reference, &other).map(|difference| difference.to_string())
    }

    #[test]
    fn every_part_of_a_run_is_compared() {
        let trap = Trap { cause: TrapCause::Fail, address: CodeAddress(2), code: 3 };
        assert_eq!(report(|_, _| ()), None);
        for (report, expected) in [
            (
                report(|_, writes| writes[0].value = 8.into()),
                "register write 0, of r1 in cycle 4, has another value",
            ),
            (
                report(|_, writes| writes[0].cycle = 5),
                "register write 0: expected r1 in cycle 4, found r1 in cycle 5",
            ),
            (
                report(|_, writes| writes.clear()),
                "register write 0: expected r1 in cycle 4, found none",
            ),
            (
                report(|_, writes| writes.push(writes[0].clone())),
                "register write 1: expected none, found r1 in cycle 4",
            ),
            (
                report(|outcome, _| outcome.result = Err(trap)),
                "the run's end: expected success, found FAIL 3 at address 2",
            ),
            (
                report(|outcome, _| outcome.result = Ok([("x".into(), 8.into())].into())),
                "output `x` has another value",
            ),
            (
                report(|outcome, _| outcome.cycles = 10),
                "the run's length: expected 9 cycles, found 10",
            ),
        ] {
            assert_eq!(report.as_deref(), Some(expected));
        }
    }
}
