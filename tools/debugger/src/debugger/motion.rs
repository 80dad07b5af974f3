//! The commands that move a run forward.

use std::sync::atomic::Ordering;

use ecc19_isa::{CodeAddress, Outcome};

use super::Debugger;
use crate::{
    command::Verb,
    error::{Error, Result},
    listing::{describe, line_of},
    map::Position,
};

/// How far to go if nothing stops the run sooner.
#[derive(Clone, Copy)]
enum Goal {
    Instruction,
    /// Until the line at the present position, seen at this level, is left. Calls are run whole.
    PastLine(usize),
    Return,
    End,
}

impl Debugger<'_> {
    /// Begins a new run, and goes on unless `pauses`.
    pub(super) fn restart(&mut self, pauses: bool) -> Result<()> {
        let run = self.job.start(self.interpreter)?;
        self.points.reset(&run);
        let hits = self.points.check(&run, 0, self.map.image.moduli());
        self.position = hits.position.unwrap_or(self.map.beginning(run.pc()));
        self.run = Some(run);
        if hits.lines.is_empty() && !pauses {
            return self.travel(Verb::Continue, 1);
        }
        self.output.extend(hits.lines);
        self.show_position(true);
        Ok(())
    }

    /// Carries out `continue`, `finish` or a kind of step, `count` times or until it is stopped.
    pub(super) fn travel(&mut self, verb: Verb, count: u32) -> Result<()> {
        let run = self.run.as_ref().ok_or(Error::NotRunning)?;
        if run.outcome().is_some() {
            return Err(Error::Ended);
        }
        let is_outermost = run.return_addresses().is_empty() && self.position.level == 0;
        if verb == Verb::Finish && is_outermost {
            return Err(Error::NothingToFinish);
        }

        let frame =
            |it: &Self| (it.map.owner(it.position).to_owned(), line_of(&it.map, it.position).0);
        let start = frame(self);
        self.interrupted.store(false, Ordering::Relaxed);
        let is_undisturbed = (0..count).all(|_| self.move_once(verb));
        match self.run.as_ref().and_then(|run| run.outcome()) {
            Some(Ok(Outcome { cycles, result: Ok(_) })) => {
                self.output.push(format!("Halted after {cycles} cycles."));
                return Ok(());
            }
            Some(Ok(Outcome { result: Err(trap), .. })) => {
                self.output.push(format!("Trap: {trap}"))
            }
            Some(Err(error)) => self.output.push(format!("Fault: {error}")),
            None => {}
        }
        self.show_position(!is_undisturbed || frame(self) != start);
        Ok(())
    }

    /// Whether the move reached its goal with nothing to report.
    fn move_once(&mut self, verb: Verb) -> bool {
        let Position { address, level } = self.position;
        match verb {
            Verb::Step if level < self.map.innermost(address).level => {
                self.position.level += 1;
                true
            }
            Verb::Step => self.pursue(Goal::Instruction),
            Verb::Stepi => {
                let is_undisturbed = self.pursue(Goal::Instruction);
                self.position = self.map.innermost(self.position.address);
                is_undisturbed
            }
            Verb::Next => self.pursue(Goal::PastLine(level)),
            Verb::Finish => self.pursue(level.checked_sub(1).map_or(Goal::Return, Goal::PastLine)),
            _ => self.pursue(Goal::End),
        }
    }

    fn pursue(&mut self, goal: Goal) -> bool {
        let Some(run) = &mut self.run else { return false };
        let (start, start_depth) = (run.pc(), run.return_addresses().len());
        loop {
            let (from, from_depth) = (run.pc(), run.return_addresses().len());
            if run.step().is_none() {
                self.position = self.map.innermost(run.pc());
                return false;
            }
            let (address, depth) = (run.pc(), run.return_addresses().len());
            let has_arrived = match goal {
                Goal::Instruction => true,
                Goal::PastLine(level) if depth == start_depth => {
                    self.map.shared_levels(start, address) <= level
                }
                Goal::PastLine(_) | Goal::Return => depth < start_depth,
                Goal::End => false,
            };
            // A return goes on from its call, which is the word before.
            let from = if depth < from_depth { CodeAddress(address.0 - 1) } else { from };
            let entered = self.map.entered(from, address);
            // A call begins every level anew, even if it comes from the same macro.
            let level = if depth > from_depth { 0 } else { entered.level };
            let mut hits = self.points.check(run, level, self.map.image.moduli());
            if self.interrupted.load(Ordering::Relaxed) {
                hits.lines.push("Interrupted.".into());
            }
            let is_undisturbed = hits.lines.is_empty();
            if has_arrived || !is_undisturbed {
                self.position = hits.position.unwrap_or(entered);
                self.output.extend(hits.lines);
                return is_undisturbed;
            }
        }
    }

    fn show_position(&mut self, with_heading: bool) {
        let line = line_of(&self.map, self.position);
        self.output.extend(with_heading.then(|| describe(&self.map, self.position)));
        self.output.push(self.listing.row(line, true));
        self.listing.centre(line);
    }
}
