//! The engine that steps the machine and the cycle model side by side.

use ecc19_isa::{
    Core, Engine, EngineError, Image, Modulus, Outcome, Reg, RegisterWrite, Request, TrapCause,
    Word, image::Port,
};
use num_bigint::BigUint;

use crate::{
    machine::{Loaded, Machine, Stop},
    timing::Schedule,
};

/// The reference engine: every other is compared with it.
pub struct Interpreter {
    core: Core,
    loaded: Option<Loaded>,
}

impl Interpreter {
    /// An interpreter with the room and the cycle counts of `core`.
    pub fn new(core: &Core) -> Self {
        Self { core: *core, loaded: None }
    }

    /// Runs like [`Engine::run`], and also gives every register write, in order of cycle.
    pub fn trace(
        &mut self,
        request: &Request<'_>,
    ) -> Result<(Outcome, Vec<RegisterWrite>), EngineError> {
        let mut writes = Vec::new();
        let outcome = self.observe(request, |cycle, register, value| {
            writes.push(RegisterWrite { cycle, register, value: to_word(value) });
        })?;
        writes.sort_by_key(|write| write.cycle);
        Ok((outcome, writes))
    }

    fn observe(
        &self,
        request: &Request<'_>,
        mut on_write: impl FnMut(u64, Reg, &BigUint),
    ) -> Result<Outcome, EngineError> {
        let loaded = self.loaded.as_ref().ok_or(EngineError::NotLoaded)?;
        let image = &loaded.image;
        let mut machine = Machine::new(loaded, request.entry_address(image)?);
        for (address, value) in request.placed_inputs(image)? {
            machine.set_word(address.0, value.to_biguint());
        }

        let mut schedule = Schedule::new(&self.core, image.precision());
        let mut budget = request.budget;
        let (last, stop) = loop {
            let fetched = loaded.code.get(machine.pc.0 as usize);
            let trap = |cause| (fetched.copied().flatten(), Stop::Trap(machine.trap(cause)));
            let instruction = match fetched {
                _ if budget == 0 => break trap(TrapCause::Budget),
                None => break trap(TrapCause::CodeAddress),
                Some(None) => break trap(TrapCause::IllegalInstruction),
                Some(&Some(instruction)) => instruction,
            };
            if let Err(stop) = machine.execute(instruction) {
                break (Some(instruction), stop);
            }
            budget -= 1;
            let usable = schedule.issue(instruction);
            if let Some(register) = instruction.destination() {
                on_write(usable, register, &machine.registers[register.index()]);
            }
        };

        let output = |port: &Port| (port.name.clone(), to_word(machine.word(port.address.0)));
        let result = match stop {
            Stop::Halt => Ok(image.outputs().iter().map(output).collect()),
            Stop::Trap(trap) => Err(trap),
            Stop::Error(error) => return Err(error),
        };
        Ok(Outcome { cycles: schedule.finish(last), result })
    }
}

impl Engine for Interpreter {
    fn core(&self) -> &Core {
        &self.core
    }

    fn load(&mut self, image: &Image) -> Result<(), EngineError> {
        self.core.admit(image.needs())?;
        self.loaded = Some(Loaded::new(image));
        Ok(())
    }

    fn set_key(&mut self, key: &Word) -> Result<(), EngineError> {
        let loaded = self.loaded.as_mut().ok_or(EngineError::NotLoaded)?;
        let key = key.to_biguint();
        if !loaded.modulo(Modulus::N).contains(&key) {
            return Err(EngineError::KeyOutOfRange);
        }
        loaded.key = key;
        Ok(())
    }

    fn run(&mut self, request: &Request<'_>) -> Result<Outcome, EngineError> {
        self.observe(request, |_, _, _| {})
    }
}

fn to_word(value: &BigUint) -> Word {
    Word::from_biguint(value).expect("constants and inputs are checked, and results are reduced")
}
