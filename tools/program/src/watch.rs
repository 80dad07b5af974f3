//! A run on the interpreter, with the cycles that each instruction accounts for.

use ecc19_emulator::timing::{Charge, Ledger};
use ecc19_isa::{CodeAddress, Core, EngineError, Instruction, Outcome, RegisterWrite, TrapCause};

use crate::Job;

/// One instruction of a run.
pub struct Event<'a> {
    /// Where it is.
    pub address: CodeAddress,
    /// `None` for a word that is illegal or beyond the code.
    pub instruction: Option<Instruction>,
    /// False if the run was refused this instruction: any trap but that of `FAIL`.
    pub is_executed: bool,
    /// What it put into a register.
    pub write: Option<RegisterWrite>,
    /// The cycles that it accounts for.
    pub charge: Charge,
    /// The addresses of the calls that are open, outermost first.
    pub calls: &'a [CodeAddress],
}

impl Job {
    /// Interprets the run. `watch` sees each instruction, and last the one at which the run stops.
    pub fn watch(&self, core: &Core, mut watch: impl FnMut(Event)) -> Result<Outcome, EngineError> {
        let interpreter = self.interpreter(core)?;
        let mut run = self.start(&interpreter)?;
        let mut ledger = Ledger::new(&self.program.image, core);
        let mut calls = Vec::new();
        loop {
            calls.clear();
            calls.extend(run.return_addresses().iter().map(|after| CodeAddress(after.0 - 1)));
            let (address, instruction, calls) = (run.pc(), run.instruction(), &calls[..]);
            let Some(executed) = run.step() else {
                let charge = ledger.finish(address);
                let outcome = run.finish();
                let is_executed = outcome.as_ref().is_ok_and(|outcome| {
                    outcome.result.as_ref().err().is_none_or(|trap| trap.cause == TrapCause::Fail)
                });
                watch(Event { address, instruction, is_executed, write: None, charge, calls });
                return outcome;
            };
            let charge = ledger.issue(address, executed.instruction);
            watch(Event {
                address,
                instruction,
                is_executed: true,
                write: executed.write,
                charge,
                calls,
            });
        }
    }
}
