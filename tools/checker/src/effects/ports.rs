//! The order of the ports.

use ecc19_isa::{Location, Port, Spec, TrapCause, Unit};

use crate::{finding::Kind, visit::Visit};

impl Visit<'_, '_> {
    /// Moves the units on. The paths on which they refuse the port are reported, and end here.
    pub(super) fn advance_units(&mut self, port: Port, spec: &Spec) -> Result<(), TrapCause> {
        if let Some(phases) = self.state.phases.refusing(port) {
            let is_asked =
                |unit| unit == spec.unit || unit == Unit::Secret && spec.reads(Location::Sponge);
            let asked = phases.describe().into_iter().filter(|&(unit, _)| is_asked(unit));
            let asked: Vec<_> =
                asked.map(|(unit, phase)| format!("{} unit: {phase}", unit.name())).collect();
            let message = format_args!(
                "a run can trap here: {} is out of order ({})",
                spec.mnemonic,
                asked.join("; ")
            );
            self.findings.add(self.address, Kind::Trap, message);
        }
        self.state.phases = self.state.phases.after(port).ok_or(TrapCause::UnitOrder)?;
        Ok(())
    }
}
