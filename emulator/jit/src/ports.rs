//! The way from native code back to the emulator's units, and to a probe.

use std::{
    panic::{self, AssertUnwindSafe},
    thread,
};

use ecc19_emulator::{
    Block, PortFault, Units,
    probe::{Fate, Probe},
};
use ecc19_isa::{Action, CodeAddress, Image, Instruction, Message};

use crate::{
    ir::REFUSED,
    state::{Control, Frame, Registers, Shape},
};

const SKIPPED: u32 = 1;

/// `%Ports` of the IR, which knows only the first two fields. It serves one run.
#[repr(C)]
pub struct Ports<'a> {
    /// Takes an instruction's address and its register, whose bytes come least significant first.
    /// It gives 0, or else [`REFUSED`].
    carry_out: extern "C" fn(&mut Self, u32, &mut Block) -> u32,
    /// Takes an instruction's address, and the frame. It gives 0, [`SKIPPED`] or [`REFUSED`].
    before: unsafe extern "C" fn(&mut Self, u32, &mut Control, &Registers, *mut u64) -> u32,
    pub probe: Option<&'a mut dyn Probe>,
    image: &'a Image,
    shape: Shape,
    units: Units,
    message: &'a dyn Message,
    /// Of the latest move. A panic of the caller's message or entropy must not cross native frames.
    result: thread::Result<Result<(), PortFault>>,
}

impl<'a> Ports<'a> {
    pub fn new(image: &'a Image, units: Units, message: &'a dyn Message) -> Self {
        Self {
            carry_out: Self::carry_out,
            before: Self::before,
            probe: None,
            image,
            shape: Shape::of(image),
            units,
            message,
            result: Ok(Ok(())),
        }
    }

    /// What stopped the run, if a port did.
    pub fn finish(self) -> Result<(), PortFault> {
        self.result.unwrap_or_else(|payload| panic::resume_unwind(payload))
    }

    extern "C" fn carry_out(&mut self, address: u32, register: &mut Block) -> u32 {
        self.result = panic::catch_unwind(AssertUnwindSafe(|| self.exchange(address, register)));
        if matches!(self.result, Ok(Ok(()))) { 0 } else { REFUSED }
    }

    /// # Safety
    ///
    /// `registers` and `data` are those of a run of this image.
    #[allow(unsafe_code)]
    unsafe extern "C" fn before(
        &mut self,
        address: u32,
        control: &mut Control,
        registers: &Registers,
        data: *mut u64,
    ) -> u32 {
        let Some(probe) = &mut self.probe else { return 0 };
        // SAFETY: native code waits for this call, and holds no value of either in the meantime.
        let frame = &mut unsafe { Frame::new(self.shape, control, registers, data) };
        match panic::catch_unwind(AssertUnwindSafe(|| probe.before(CodeAddress(address), frame))) {
            Ok(Fate::Execute) => return 0,
            Ok(Fate::Skip) => return SKIPPED,
            Ok(Fate::Trap(cause)) => self.result = Ok(Err(cause.into())),
            Err(payload) => self.result = Err(payload),
        }
        REFUSED
    }

    fn exchange(&mut self, address: u32, register: &mut Block) -> Result<(), PortFault> {
        let action = self.image.instruction(CodeAddress(address)).map(Instruction::action);
        let Some(Action::Port(port)) = action else { unreachable!("only a port calls back") };
        let mut word = *register;
        word.reverse();
        if let Some(result) = self.units.carry_out(port, &word, self.message)? {
            *register = result;
            register.reverse();
        }
        Ok(())
    }
}
