//! The state of a session, and the commands that look at it.

mod motion;

use std::{
    iter, mem,
    sync::{Arc, atomic::AtomicBool},
};

use ecc19_emulator::{Interpreter, Run};
use ecc19_isa::{CodeAddress, Engine, Outcome, REGISTER_COUNT, Reg};
use ecc19_program::Job;

use crate::{
    command::{self, Command, Verb, uncommented},
    error::{Error, Result},
    listing::{Listing, describe, line_of},
    map::{Map, Position},
    place::{Format, Place},
    points::{Points, Trigger},
};

/// A session with one job, which it can run any number of times.
pub struct Debugger<'a> {
    job: &'a Job,
    interpreter: &'a Interpreter,
    map: Map<'a>,
    listing: Listing<'a>,
    points: Points,
    /// The latest run. One that has ended stays, so that it can be examined.
    run: Option<Run<'a>>,
    /// Where that run is or, before any, the entry.
    position: Position,
    interrupted: Arc<AtomicBool>,
    /// The present command's answer so far.
    output: Vec<String>,
    /// What an empty line means.
    repetition: String,
    has_quit: bool,
}

impl<'a> Debugger<'a> {
    /// A session in which no run has begun. `interpreter` comes from [`Job::interpreter`].
    pub fn new(job: &'a Job, interpreter: &'a Interpreter) -> Result<Self> {
        let map = Map::new(&job.program);
        let position = map.beginning(job.with_request(|it| it.entry_address(map.image))?);
        Ok(Self {
            job,
            interpreter,
            listing: Listing::new(&map, &job.program.texts, position),
            map,
            points: Points::default(),
            run: None,
            position,
            interrupted: Arc::default(),
            output: Vec::new(),
            repetition: String::new(),
            has_quit: false,
        })
    }

    /// Whether the latest run ended in a trap or a fault.
    pub fn has_failed(&self) -> bool {
        let outcome = self.run.as_ref().and_then(Run::outcome);
        !matches!(outcome, None | Some(Ok(Outcome { result: Ok(_), .. })))
    }

    /// Whether `quit` has been given. Later commands do nothing.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// A flag that stops the running program when another thread or a signal handler sets it.
    pub fn interruption(&self) -> Arc<AtomicBool> {
        self.interrupted.clone()
    }

    /// Carries out one line of input, and gives the lines of the answer. They may show secrets.
    pub fn execute(&mut self, line: &str) -> Result<Vec<String>> {
        let repetition = mem::take(&mut self.repetition);
        let line = if line.trim().is_empty() { &repetition } else { line };
        let line = uncommented(line);
        if line.is_empty() || self.has_quit {
            return Ok(Vec::new());
        }
        let command = Command::parse(line)?;
        self.dispatch(&command)?;
        self.repetition = command.repetition(line).into();
        // A source's control characters stay away from the terminal.
        let printable = |line: String| line.trim_end().replace(char::is_control, " ");
        Ok(self.output.drain(..).map(printable).collect())
    }

    fn dispatch(&mut self, command: &Command) -> Result<()> {
        let &Command { verb, format, argument } = command;
        match verb {
            Verb::Run | Verb::Start => self.restart(verb == Verb::Start)?,
            Verb::Continue | Verb::Step | Verb::Stepi | Verb::Next | Verb::Finish => {
                self.travel(verb, command.count()?)?;
            }
            Verb::Break => self.output = vec![self.set_breakpoint(argument)?],
            Verb::Watch => self.output = vec![self.set_watchpoint(argument, format)?],
            Verb::Delete => self.points.delete(argument)?,
            Verb::Print => {
                let place = Place::named(argument, &self.map, self.position)?;
                self.output = vec![format!("{argument} = {}", self.value(place, format)?)];
            }
            Verb::Info => self.output = self.info(argument)?,
            Verb::Backtrace => self.output = self.backtrace()?,
            Verb::List => self.output = self.list(argument)?,
            Verb::Help => self.output = command::help(argument)?,
            Verb::Quit => self.has_quit = true,
        }
        Ok(())
    }

    fn set_breakpoint(&mut self, location: &str) -> Result<String> {
        let positions = match location {
            "" => vec![self.position],
            _ => self.map.locate(location, self.listing.file())?,
        };
        let mut subject = describe(&self.map, positions[0]);
        if positions.len() > 1 {
            subject += &format!(" ({} locations)", positions.len());
        }
        Ok(self.points.add(Trigger::Reaches(positions), subject))
    }

    fn set_watchpoint(&mut self, name: &str, format: Format) -> Result<String> {
        let place = Place::named(name, &self.map, self.position)?;
        let last = self.run.as_ref().map(|run| place.read(run)).unwrap_or_default();
        Ok(self.points.add(Trigger::Changes { place, format, last }, name.into()))
    }

    fn value(&self, place: Place, format: Format) -> Result<String> {
        let run = self.run.as_ref().ok_or(Error::NotRunning)?;
        Ok(format.write(place, &place.read(run), self.map.image.moduli()))
    }

    fn info(&self, topic: &str) -> Result<Vec<String>> {
        let is = |name: &str| name.starts_with(&topic.to_lowercase());
        if is("registers") {
            return self.registers();
        }
        if is("units") {
            return self.units();
        }
        if !is("breakpoints") && !is("watchpoints") {
            return Err(Error::Topic);
        }
        Ok(self.points.table())
    }

    fn registers(&self) -> Result<Vec<String>> {
        let general = (0..REGISTER_COUNT).filter_map(Reg::new).map(|register| {
            let names = self.map.names(register, self.position).join(", ");
            (format!("{:<4}{names}", register.to_string()), Place::Register(register))
        });
        let narrow = Place::NARROW.map(|(name, place)| (name.into(), place));
        let row = |(name, place): (String, _)| {
            Ok(format!("{name:<15} {}", self.value(place, Format::default())?))
        };
        general.chain(narrow).map(row).collect()
    }

    /// Only the phases: what the secret unit holds may be the root secret, or lead back to it.
    fn units(&self) -> Result<Vec<String>> {
        if !self.interpreter.core().is_vault() {
            return Ok(vec![format!("Core `{}` has no ports.", self.interpreter.core())]);
        }
        let phases = self.run.as_ref().ok_or(Error::NotRunning)?.units().phases();
        Ok(phases.describe().map(|(unit, phase)| format!("{:<15} {phase}", unit.name())).into())
    }

    fn backtrace(&self) -> Result<Vec<String>> {
        let returns = self.run.as_ref().ok_or(Error::NotRunning)?.return_addresses().iter().rev();
        let calls = returns.map(|next| self.map.innermost(CodeAddress(next.0 - 1)));
        let frames =
            iter::once(self.position).chain(calls).flat_map(|Position { address, level }| {
                (0..=level).rev().map(move |level| Position { address, level })
            });
        let row = |(number, frame): (usize, Position)| {
            let kind = if frame.level > 0 { "macro " } else { "" };
            format!("#{number:<2} {kind}{}", describe(&self.map, frame))
        };
        Ok(frames.enumerate().map(row).collect())
    }

    fn list(&mut self, location: &str) -> Result<Vec<String>> {
        let file = self.listing.file();
        if let Some((file, line)) = self.map.line(location, file)? {
            self.listing.centre((Some(file), line));
        } else if !location.is_empty() {
            self.listing.centre(line_of(&self.map, self.map.locate(location, file)?[0]));
        }
        self.listing.page(self.run.is_some().then(|| line_of(&self.map, self.position)))
    }
}
