//! The frame of a native run, as a probe sees it.
#![allow(unsafe_code)]

use std::slice::{from_raw_parts, from_raw_parts_mut};

use ecc19_emulator::probe::{Cell, Limbs, State, limbs_of};
use ecc19_isa::{CALL_DEPTH, DataAddress, Image, LOOP_DEPTH, REGISTER_COUNT};

/// The first fields of `%Control`, in `run.ll`.
#[repr(C)]
pub struct Control {
    flag: u32,
    pointer: u32,
    index: u32,
    call_depth: u32,
    return_addresses: [u32; CALL_DEPTH],
    loop_depth: u32,
    turns: [u32; LOOP_DEPTH],
}

/// Where each register lies.
pub type Registers = [*mut u64; REGISTER_COUNT];

/// The limbs of an image's words, and the number of those in its data memory.
#[derive(Clone, Copy)]
pub struct Shape {
    limbs: usize,
    data_end: u32,
}

impl Shape {
    pub fn of(image: &Image) -> Self {
        Self { limbs: image.precision().grains() as usize, data_end: image.layout().data_end }
    }
}

pub struct Frame<'a> {
    shape: Shape,
    control: &'a mut Control,
    registers: &'a Registers,
    data: *mut u64,
}

impl<'a> Frame<'a> {
    /// # Safety
    ///
    /// `registers` and `data` have this shape, and nothing else uses them while the frame lives.
    pub const unsafe fn new(
        shape: Shape,
        control: &'a mut Control,
        registers: &'a Registers,
        data: *mut u64,
    ) -> Self {
        Self { shape, control, registers, data }
    }

    fn data_word(&self, address: DataAddress) -> *mut u64 {
        assert!(address.0 < self.shape.data_end, "the word is beyond the image");
        self.data.wrapping_add(address.0 as usize * self.shape.limbs)
    }
}

impl State for Frame<'_> {
    fn read(&self, cell: Cell) -> Limbs {
        let word = match cell {
            Cell::Register(register) => self.registers[register.index()],
            Cell::Word(address) => self.data_word(address),
            Cell::Flag => return limbs_of(self.control.flag.into()),
            Cell::Pointer => return limbs_of(self.control.pointer.into()),
            Cell::Index => return limbs_of(self.control.index.into()),
            Cell::Turns(depth) => return limbs_of(self.control.turns[depth].into()),
        };
        // SAFETY: it is a whole word of the frame.
        let word = unsafe { from_raw_parts(word, self.shape.limbs) };
        let mut value = Limbs::default();
        value
            .iter_mut()
            .enumerate()
            .for_each(|(place, limb)| *limb = word.get(place).map_or(0, |it| *it));
        value
    }

    fn write(&mut self, cell: Cell, value: &Limbs) {
        let number = value[0] as u32;
        let word = match cell {
            Cell::Register(register) => self.registers[register.index()],
            Cell::Word(address) => self.data_word(address),
            Cell::Flag => return self.control.flag = number,
            Cell::Pointer => return self.control.pointer = number,
            Cell::Index => return self.control.index = number,
            Cell::Turns(depth) => return self.control.turns[depth] = number,
        };
        // SAFETY: it is a whole word of the frame.
        unsafe { from_raw_parts_mut(word, self.shape.limbs) }
            .copy_from_slice(&value[..self.shape.limbs]);
    }
}
