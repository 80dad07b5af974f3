//! Watching and disturbing a run, in the same way on every emulator.

use ecc19_isa::{
    CodeAddress, Core, DataAddress, EngineError, Image, Outputs, Precision, Reg, Request, Trap,
    TrapCause, Word,
};
use num_bigint::BigUint;

use crate::{Run, Units, Wiring, machine::Loaded};

/// The value of a [`Cell`], least significant limb first.
pub type Limbs = [u64; Precision::MAX.grains() as usize];

/// A part of a run's state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cell {
    /// A register.
    Register(Reg),
    /// A data word within the image. It may be a constant.
    Word(DataAddress),
    /// The flag.
    Flag,
    /// The bit pointer.
    Pointer,
    /// The index register, X.
    Index,
    /// The turns that an open loop has yet to finish. The outermost is number 0.
    Turns(usize),
}

/// The state of a run, between two instructions. A cell that it lacks is a panic.
pub trait State {
    /// The value of a cell.
    fn read(&self, cell: Cell) -> Limbs;
    /// Changes a cell, to a value that it can hold.
    fn write(&mut self, cell: Cell, value: &Limbs);
}

/// What is to become of an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It is carried out.
    Execute,
    /// The run goes on at the next address.
    Skip,
    /// The run traps.
    Trap(TrapCause),
}

/// Something that is asked before each legal instruction of a run.
pub trait Probe {
    /// The instruction at `address` is next.
    fn before(&mut self, address: CodeAddress, state: &mut dyn State) -> Fate;
}

/// The outputs of a run, or the trap that cleared them.
pub type Ending = Result<Outputs, Trap>;

/// An image that runs under a [`Probe`], on any number of threads at once.
pub trait Probed: Sync {
    /// Runs an entry on a device that has just been reset. Its key slot holds `key`, which is below n.
    fn run(
        &self,
        request: &Request<'_>,
        key: &Word,
        wiring: Wiring,
        probe: &mut dyn Probe,
    ) -> Result<Ending, EngineError>;
}

/// An image for the interpreter.
pub struct Interpreted(Loaded);

impl Interpreted {
    /// Fails if `core` has no room for the image.
    pub fn new(core: &Core, image: &Image) -> Result<Self, EngineError> {
        core.admit(image.needs())?;
        Ok(Self(Loaded::new(image, core)))
    }
}

impl Probed for Interpreted {
    fn run(
        &self,
        request: &Request<'_>,
        key: &Word,
        wiring: Wiring,
        probe: &mut dyn Probe,
    ) -> Result<Ending, EngineError> {
        let key = key.to_biguint();
        Run::new(&self.0, &key, Units::new(wiring), request)?.finish_probed(request.message, probe)
    }
}

/// The limbs of a word.
pub fn limbs_of_word(word: &BigUint) -> Limbs {
    let mut digits = word.iter_u64_digits();
    std::array::from_fn(|_| digits.next().unwrap_or(0))
}

/// The word that has these limbs.
pub fn word_of(limbs: &Limbs) -> BigUint {
    BigUint::from_bytes_le(limbs.map(u64::to_le_bytes).as_flattened())
}

/// The limbs of a small number.
pub fn limbs_of(number: u64) -> Limbs {
    std::array::from_fn(|limb| if limb == 0 { number } else { 0 })
}
