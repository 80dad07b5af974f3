//! What a routine declares that it reads and writes.

use ecc19_assembler::{Annotation, Claim, Place};

use crate::{
    finding::{Findings, Kind},
    state::{Gap, State, all_places, slot},
};

/// A set of places, one bit for each.
pub type Places = u64;

pub fn set_of(place: Place) -> Places {
    1 << slot(place)
}

#[derive(Default)]
pub struct Contract {
    pub routine: String,
    pub inputs: Places,
    outputs: Places,
    clobbers: Places,
    /// The registers that it takes in a named system of coordinates, each with that system.
    takes: Vec<(Place, usize)>,
    gives: Vec<(Place, usize)>,
}

impl Contract {
    pub fn add(&mut self, &Annotation { claim, place, system, .. }: &Annotation) {
        let coordinate = system.map(|system| (place, system));
        match claim {
            Claim::In => {
                self.inputs |= set_of(place);
                self.takes.extend(coordinate);
            }
            Claim::Out => {
                self.outputs |= set_of(place);
                self.gives.extend(coordinate);
            }
            Claim::Clobbered => self.clobbers |= set_of(place),
            Claim::Declassified | Claim::Form(..) | Claim::Zero => {}
        }
    }

    pub fn may_write(&self) -> Places {
        self.outputs | self.clobbers
    }

    /// Reports a point that the caller at `call` has in another system than the routine takes. A
    /// conversion may keep one coordinate as it is, so it takes two to show that there was none.
    pub fn check_systems(
        &self,
        state: &State,
        call: u32,
        names: &[String],
        findings: &mut Findings<'_>,
    ) {
        for point in self.takes.chunk_by(|one, other| one.1 == other.1) {
            let (routine, system) = (&self.routine, point[0].1);
            let others = |place| state.places[slot(place)].number.systems & !(1 << system);
            let strays: Vec<_> =
                point.iter().map(|it| it.0).filter(|&it| others(it) != 0).collect();
            if strays.len() >= point.len().min(2) {
                let other = &names[others(strays[0]).trailing_zeros() as usize];
                let message = format_args!(
                    "`{routine}` takes `{}` coordinates, but {} may be in `{other}` ones",
                    names[system], strays[0]
                );
                findings.add(call, Kind::Coordinates, message);
            }
        }
    }

    /// Reports the outputs that a routine lacks as it returns at `address`, having `written` these.
    pub fn check_outputs(
        &self,
        written: Places,
        state: &State,
        address: u32,
        findings: &mut Findings<'_>,
    ) {
        for place in members(self.outputs) {
            let is_spoilt = matches!(state.places[slot(place)].gap, Some(Gap::Clobbered(_)));
            if is_spoilt || (written | self.inputs) & set_of(place) == 0 {
                let routine = &self.routine;
                let message = format_args!(
                    "`{routine}` can return without writing {place}, which is in its `.out`"
                );
                findings.add(address, Kind::Contract, message);
            }
        }
    }

    /// Marks the coordinates that the caller at `call` gets, and what it must not read afterwards.
    pub fn leave(&self, state: &mut State, call: u32) {
        for &(place, system) in &self.gives {
            state.at(place).number.systems = 1 << system;
        }
        for place in members(self.clobbers & !self.outputs) {
            state.at(place).gap = Some(Gap::Clobbered(call));
        }
    }
}

fn members(places: Places) -> impl Iterator<Item = Place> {
    all_places().filter(move |&place| places & set_of(place) != 0)
}
