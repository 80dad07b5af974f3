//! A run that goes one instruction at a time: the machine and the cycle model side by side.

use std::sync::Arc;

use ecc19_isa::{
    CodeAddress, DataAddress, EngineError, Instruction, Message, Outcome, Reg, RegisterWrite,
    Request, TrapCause, Word, image::Port,
};
use num_bigint::BigUint;

use crate::{
    Units,
    machine::{Loaded, Machine, Stop},
    probe::{Ending, Fate, Probe},
    timing::Schedule,
};

/// A run in progress, from [`Interpreter::start`](crate::Interpreter::start).
///
/// Once it has stopped, its state stays as the last instruction found it.
pub struct Run<'a> {
    loaded: &'a Loaded,
    machine: Machine<'a>,
    schedule: Schedule,
    budget: u32,
    message: Arc<Vec<u8>>,
    stop: Option<Stop>,
}

/// An instruction that has been carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Executed {
    /// Where it is.
    pub address: CodeAddress,
    /// What it is.
    pub instruction: Instruction,
    /// Its result, if it has a destination register.
    pub write: Option<RegisterWrite>,
}

impl<'a> Run<'a> {
    pub(crate) fn new(
        loaded: &'a Loaded,
        key: &'a BigUint,
        units: Units,
        request: &Request<'_>,
    ) -> Result<Self, EngineError> {
        let image = &loaded.image;
        let mut machine = Machine::new(loaded, key, units, request.entry_address(image)?);
        for (address, value) in request.placed_inputs(image)? {
            machine.set_word(address.0, value.to_biguint());
        }
        let (schedule, message) = Default::default();
        Ok(Self { loaded, machine, schedule, budget: request.budget, message, stop: None })
    }

    /// Copies the message, for a run that outlives its request.
    pub(crate) fn keeping(self, message: &dyn Message) -> Result<Self, EngineError> {
        let mut copy = Vec::new();
        message.feed(&mut |piece| {
            copy.extend_from_slice(piece);
            Ok(())
        })?;
        Ok(Self { message: copy.into(), ..self })
    }

    /// Carries out one instruction. An instruction that stops the run, such as `HALT` or one that
    /// traps, gives `None` and stays at [`Self::pc`].
    pub fn step(&mut self) -> Option<Executed> {
        let address = self.pc();
        let (instruction, cycle) = self.advance(&*self.message.clone())?;
        let write = instruction.destination().map(|register| RegisterWrite {
            cycle,
            register,
            value: to_word(self.register(register)),
        });
        Some(Executed { address, instruction, write })
    }

    /// Runs to the end.
    pub fn finish(self) -> Result<Outcome, EngineError> {
        let message = self.message.clone();
        self.finish_with(&*message)
    }

    pub(crate) fn finish_with(mut self, message: &dyn Message) -> Result<Outcome, EngineError> {
        loop {
            if let Some(Stop::Failure(error)) = self.stop {
                return Err(error);
            }
            if let Some(outcome) = self.outcome() {
                return outcome;
            }
            self.advance(message);
        }
    }

    pub(crate) fn finish_probed(
        mut self,
        message: &dyn Message,
        probe: &mut dyn Probe,
    ) -> Result<Ending, EngineError> {
        while self.stop.is_none() && self.budget > 0 && self.instruction().is_some() {
            match probe.before(self.pc(), &mut self.machine) {
                Fate::Execute => {
                    self.stop = self.execute(message).err();
                    self.budget -= 1;
                }
                Fate::Skip => {
                    self.machine.pc.0 += 1;
                    self.budget -= 1;
                }
                Fate::Trap(cause) => self.stop = Some(Stop::Trap(self.machine.trap(cause))),
            }
        }
        Ok(self.finish_with(message)?.result)
    }

    /// How the run ended, once it has stopped.
    pub fn outcome(&self) -> Option<Result<Outcome, EngineError>> {
        let output = |port: &Port| (port.name.clone(), to_word(self.machine.word(port.address.0)));
        let result = match *self.stop.as_ref()? {
            Stop::Halt => Ok(self.loaded.image.outputs().iter().map(output).collect()),
            Stop::Trap(trap) => Err(trap),
            Stop::Unreduced(register, modulus) => {
                return Some(Err(EngineError::Unreduced { address: self.pc(), register, modulus }));
            }
            Stop::Failure(ref error) => {
                return Some(Err(EngineError::Backend(error.to_string().into())));
            }
        };
        let cycles = self.schedule.clone().finish(&self.loaded.issues, self.pc());
        Some(Ok(Outcome { cycles, result }))
    }

    /// The address of the next instruction.
    pub fn pc(&self) -> CodeAddress {
        self.machine.pc
    }

    /// The next instruction, unless the word there is illegal or past the end of the code.
    pub fn instruction(&self) -> Option<Instruction> {
        self.loaded.code.get(self.pc().0 as usize).copied().flatten()
    }

    /// The value of a register.
    pub fn register(&self, register: Reg) -> &BigUint {
        &self.machine.registers[register.index()]
    }

    /// The flag.
    pub fn flag(&self) -> bool {
        self.machine.flag
    }

    /// The bit pointer.
    pub fn pointer(&self) -> u32 {
        self.machine.pointer
    }

    /// The index register, X.
    pub fn index(&self) -> u32 {
        self.machine.index
    }

    /// The data word at `address`, if the image has one there.
    pub fn word(&self, address: DataAddress) -> Option<&BigUint> {
        (address.0 < self.loaded.image.layout().data_end).then(|| self.machine.word(address.0))
    }

    /// The secret unit, the hash unit and the entropy source.
    pub fn units(&self) -> &Units {
        &self.machine.units
    }

    /// Where each open call will return to, innermost last.
    pub fn return_addresses(&self) -> &[CodeAddress] {
        &self.machine.return_addresses
    }

    /// Gives the instruction carried out, and the first cycle in which its result can be used.
    fn advance(&mut self, message: &dyn Message) -> Option<(Instruction, u64)> {
        if self.stop.is_some() {
            return None;
        }
        let steps = self.loaded.issues.at(self.pc());
        let instruction = self.execute(message).map_err(|stop| self.stop = Some(stop)).ok()?;
        self.budget -= 1;
        Some((instruction, self.schedule.issue(steps)))
    }

    fn execute(&mut self, message: &dyn Message) -> Result<Instruction, Stop> {
        let cause = match self.loaded.code.get(self.pc().0 as usize) {
            _ if self.budget == 0 => TrapCause::Budget,
            None => TrapCause::CodeAddress,
            Some(None) => TrapCause::IllegalInstruction,
            Some(&Some(instruction)) => {
                return self.machine.execute(instruction, message).map(|()| instruction);
            }
        };
        Err(Stop::Trap(self.machine.trap(cause)))
    }
}

fn to_word(value: &BigUint) -> Word {
    Word::from_biguint(value).expect("constants and inputs are checked, and results are reduced")
}
