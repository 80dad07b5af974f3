//! Formal proofs about the Verilog that `ecc19 verilog` writes. `docs/security.md` states them.
//!
//! A proof that cannot fail is worth nothing, so each must also refute some deliberate faults, and
//! one that makes assumptions must show that they admit real traffic.

mod buses;
mod claims;
mod harnesses;
mod prover;
mod vault;

use std::time::Instant;

use anyhow::{Context, Result, ensure};

pub use self::claims::Name;
use ecc19_isa::{CORES, Core};

use self::{
    claims::Claim,
    prover::{Prover, Question, Verdict},
};
use crate::{eda, one_or_all, shell::root};

/// Holds the files of each question, so that it can be put again by hand.
const WORK_FOLDER: &str = "target/proofs";

/// Runs one proof, or all of them, for one core or for all.
pub fn run(only: Option<Name>, core: Option<&str>) -> Result<()> {
    let is_chosen = |it: &Core| core.is_none_or(|name| it.name == name);
    ensure!(CORES.iter().any(is_chosen), "there is no core `{}`", core.unwrap_or_default());
    let prover = Prover::new(eda::yosys()?);
    for name in one_or_all(&only) {
        let (start, mut claims) = (Instant::now(), name.claims());
        claims.retain(|claim| is_chosen(claim.core));
        claims.iter().try_for_each(|claim| check(&prover, claim))?;
        println!(
            "{name}: {} claims proved in {:.0} s",
            claims.len(),
            start.elapsed().as_secs_f64()
        );
    }
    Ok(())
}

fn check(prover: &Prover, claim: &Claim) -> Result<()> {
    let verilog = claim.design().verilog();
    let ask = |label: &str, verilog: &str, question, wanted, meaning: &str| {
        let folder = root().join(WORK_FOLDER).join(claim.title()).join(label);
        let place = || format!("{}, {label}: see the logs in {}", claim.title(), folder.display());
        let start = Instant::now();
        let verdict = prover.ask(claim, verilog, question, &folder).with_context(place)?;
        ensure!(verdict == wanted, "{}: the prover found {verdict}", place());
        println!("{:<32}{:>6.1} s  {meaning}", claim.title(), start.elapsed().as_secs_f64());
        Ok(())
    };

    ask("design", &verilog, Question::Assertions, Verdict::Proof, "holds")?;
    if claim.harness.has_assumptions {
        ask("traffic", &verilog, Question::Traffic, Verdict::Trace, "admits traffic")?;
    }
    for (number, fault) in claim.faults().enumerate() {
        let (label, meaning) = (format!("fault-{number}"), format!("fails if {}", fault.meaning));
        ask(&label, &fault.apply(&verilog)?, Question::Fault, Verdict::Trace, &meaning)?;
    }
    Ok(())
}
