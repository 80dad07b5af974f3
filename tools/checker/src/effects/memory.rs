//! Loads and stores, which may reach any of several words.

use std::{ops::RangeInclusive, rc::Rc};

use ecc19_assembler::Place;
use ecc19_isa::{Action, Addressing, Instruction, Location, TrapCause, image::Port};

use crate::{
    finding::Kind,
    number::Number,
    state::{Cell, Secret},
    visit::Visit,
};

impl Visit<'_, '_> {
    /// The addresses from `least` on that an access may reach.
    fn addresses(
        &mut self,
        instruction: Instruction,
        least: u32,
    ) -> Result<RangeInclusive<u32>, TrapCause> {
        let (index, secret) = if instruction.spec().reads(Location::Index) {
            (self.state.index.clone(), self.state.at(Place::Index).secret.clone())
        } else {
            (0..=0, Secret::default())
        };
        let base = instruction.immediate().unwrap_or(0).unsigned_abs();
        let (first, last) = (base + index.start(), base + index.end());
        let end = self.program.image.layout().data_end;
        if first < least || last >= end {
            self.require_public(&secret, "a secret in X decides whether this access traps");
        }
        match (first.max(least), last) {
            _ if first >= end => Err(TrapCause::DataAddress),
            (first, last) if first > last || first >= end => Err(TrapCause::StoreToConstant),
            (first, last) => Ok(first..=last.min(end - 1)),
        }
    }

    pub(super) fn load(&mut self, instruction: Instruction) -> Result<Cell, TrapCause> {
        let addresses = self.addresses(instruction, 0)?;
        let (constants, variables) = (&self.program.constants, &self.state.variables);
        let word = |at: u32| {
            constants.get(at as usize).unwrap_or_else(|| &variables[at as usize - constants.len()])
        };
        let inputs = self.program.image.inputs();
        // Outputs start at zero, and a loop over them may rely on that.
        let scans_outputs = instruction.action() == Action::Load(Addressing::Indexed)
            && *addresses.start() >= self.program.image.layout().scratch_end;
        let mut reached = addresses.clone().filter(|&at| word(at).gap.is_some());
        if let Some(input) = reached.find_map(|at| inputs.get(at as usize - constants.len())) {
            let message = format_args!(
                "this load can reach the input `{}`, which a run may leave out: \
                 make an input its base",
                input.name
            );
            self.findings.add(self.address, Kind::Unwritten, message);
        } else if !scans_outputs && addresses.clone().all(|at| word(at).gap.is_some()) {
            let message = "this word may be loaded before anything is stored in it";
            self.findings.add(self.address, Kind::Unwritten, message);
        }
        Ok(addresses.fold(Cell::new(Number::zero(), Secret::default()), |all, at| all.or(word(at))))
    }

    pub(super) fn store(
        &mut self,
        instruction: Instruction,
        mut value: Cell,
    ) -> Result<(), TrapCause> {
        let least = self.program.image.layout().constant_end;
        let addresses = self.addresses(instruction, least)?;
        let secret = value.secret.clone();
        let mut outputs = self.program.public_outputs();
        if secret.is_secret()
            && let Some(Port { name, .. }) =
                outputs.find(|port| addresses.contains(&port.address.0))
        {
            let message = format!(
                "a secret reaches the output `{name}`: declare that `secret`, or `.declassify` the value"
            );
            self.require_public(&secret, &message);
        }
        value.secret = secret.through(self.address);
        let is_certain = addresses.start() == addresses.end();
        let variables = Rc::make_mut(&mut self.state.variables);
        for address in addresses {
            let word = &mut variables[(address - least) as usize];
            *word = if is_certain { value.clone() } else { Cell { gap: None, ..word.or(&value) } };
        }
        Ok(())
    }
}
