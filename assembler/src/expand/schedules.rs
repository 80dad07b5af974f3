//! `.schedule` and its temporaries.

use std::ops::Range;

use ecc19_isa::Core;

use super::{Expander, Position, Within};
use crate::{
    Error, Origin, Span,
    error::Result,
    evaluate::Entity,
    limits::MAX_SCHEDULED,
    parse::ast::{Block, Name},
};

/// Straight-line code that the linker may reorder.
pub struct ScheduledBlock {
    pub code: Range<usize>,
    pub favoured: Option<&'static Core>,
    pub origin: Origin,
}

impl Expander<'_> {
    pub(super) fn schedule(
        &mut self,
        core: Option<&Name>,
        body: &Block,
        span: &Span,
        at: &Position,
    ) -> Result<()> {
        let favoured = core.map(|name| self.favoured(name)).transpose()?;
        let inner = Position { within: Within::Schedule, ..at.deeper(span)? };
        let start = self.output.code.len();
        self.scope(inner, |this, inner| this.block(body, inner))?;
        // A macro's own block becomes a part of its caller's.
        if at.within == Within::Schedule || start == self.output.code.len() {
            return Ok(());
        }
        let code = start..self.output.code.len();
        if code.len() > MAX_SCHEDULED {
            let message = format!("a `.schedule` has at most {MAX_SCHEDULED} instructions");
            return Err(Error::new(span, message));
        }
        self.output.schedules.push(ScheduledBlock { code, favoured, origin: at.trail.to(span) });
        Ok(())
    }

    pub(super) fn temporaries(&mut self, names: &[Name], at: &Position) -> Result<()> {
        for name in names {
            let index = self.output.temporaries.len();
            self.output.temporaries.push((name.clone(), self.output.schedules.len()));
            self.define(name, Entity::Temporary(index), at)?;
        }
        Ok(())
    }

    fn favoured(&self, name: &Name) -> Result<&'static Core> {
        let refusal = |message| Error::new(&name.span, message);
        let core = Core::named(&name.text).ok_or_else(|| {
            let cores = ecc19_isa::CORES.iter().map(|core| core.name).collect::<Vec<_>>();
            refusal(format!("there is no core `{}`; the cores are {}", name.text, cores.join(", ")))
        })?;
        let needs = self.require_curve(&name.span)?.1.needs(0, 0);
        core.admit(needs).map(|()| core).map_err(|misfit| refusal(misfit.to_string()))
    }
}
