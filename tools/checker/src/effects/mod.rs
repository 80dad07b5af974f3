//! What one instruction does to what is known, and what it finds wrong on the way.
//!
//! The instruction's row of the table alone says what is read, what is written and what becomes
//! secret. Its action adds what is known about the values.

mod forms;
mod logic;
mod memory;
mod ports;
mod values;

use ecc19_assembler::Place;
use ecc19_isa::{Action, Instruction, Location, Taint, TrapCause};

use self::values::Value;
use crate::{
    state::{Cell, Secret},
    visit::Visit,
};

impl Visit<'_, '_> {
    /// Applies an instruction's effect on data. The error is the trap that it is sure to meet.
    pub fn execute(&mut self, instruction: Instruction) -> Result<(), TrapCause> {
        let spec = instruction.spec();
        let mut secrets = Location::ALL.map(|location| {
            let place = spec.reads(location).then(|| place(instruction, location)).flatten();
            place.map(|it| self.read(it)).unwrap_or_default()
        });
        for (register, modulus) in instruction.reduced_operands(self.program.image.moduli().field())
        {
            self.require_reduced(register, modulus);
        }
        secrets[Location::Hash as usize] = self.state.hashed.clone();
        if let Action::Port(port) = spec.action {
            self.advance_units(port, spec)?;
        }
        let mut loaded = None;
        if spec.reads(Location::Data) {
            let word = self.load(instruction)?;
            (secrets[Location::Data as usize], loaded) = (word.secret, Some(word.number));
        }

        let value = self.evaluate(instruction, loaded);
        for flow in spec.flows {
            let sources = flow.from.iter().map(|&it| &secrets[it as usize]);
            let inherited = sources.fold(Secret::default(), |all, it| all.or(it));
            let secret = match spec.taint {
                Taint::Inherited => inherited,
                Taint::Secret => inherited.or(&Secret::source()),
            };
            self.put(instruction, flow.to, &value, secret)?;
        }
        Ok(())
    }

    /// Writes one result of an instruction.
    fn put(
        &mut self,
        instruction: Instruction,
        location: Location,
        value: &Value,
        secret: Secret,
    ) -> Result<(), TrapCause> {
        let program = self.program;
        let number = || value.word.clone().unwrap_or_else(|| program.any_word());
        let cell = place(instruction, location).map(|place| self.write(place, &secret));
        match location {
            Location::A | Location::B | Location::Rs | Location::Rd => {
                cell.expect("these are registers").number = number();
            }
            Location::Flag => self.state.comparison = value.comparison,
            Location::Index => self.state.index = value.index.clone(),
            Location::Data => self.store(instruction, Cell::new(number(), secret))?,
            Location::Pc => self.require_public(&secret, "this branch depends on a secret"),
            Location::Hash => self.state.hashed = secret.through(self.address),
            // Nothing is known about the values of these.
            Location::Pointer | Location::Key | Location::Sponge => {}
        }
        Ok(())
    }
}

/// The cell that stands for `location`, if one does. The key and the secret unit need none, since a
/// row that takes a word from them says that it is secret.
fn place(instruction: Instruction, location: Location) -> Option<Place> {
    match location {
        Location::A | Location::B | Location::Rs | Location::Rd => {
            instruction.register(location).map(Place::Register)
        }
        Location::Flag => Some(Place::Flag),
        Location::Index => Some(Place::Index),
        Location::Pointer => Some(Place::Pointer),
        Location::Data | Location::Key | Location::Pc => None,
        Location::Sponge | Location::Hash => None,
    }
}
