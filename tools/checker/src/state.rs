//! What is known at one point of a run.

use std::{iter, ops::RangeInclusive, rc::Rc};

use ecc19_assembler::Place;
use ecc19_isa::{POINTER_BITS, REGISTER_COUNT, Reg};
use num_bigint::BigUint;

use crate::{budget::Tally, contract::Places, cycles::Clock, number::Number, phases::PhaseSet};

pub const ANY_INDEX: RangeInclusive<u32> = 0..=(1 << POINTER_BITS) - 1;

/// Beyond this length, each new link of a chain replaces the last.
const LONGEST_CHAIN: u32 = 64;

/// The instructions that carried a secret, the latest first. None appears twice.
pub struct Chain {
    address: u32,
    length: u32,
    earlier: Secret,
}

/// `None` for a public value. Any chain is as secret as any other.
#[derive(Clone, Default)]
pub struct Secret(Option<Rc<Chain>>);

impl Secret {
    /// A secret that no instruction has touched yet.
    pub fn source() -> Self {
        Self(Some(Rc::new(Chain { address: u32::MAX, length: 0, earlier: Self(None) })))
    }

    pub fn is_secret(&self) -> bool {
        self.0.is_some()
    }

    /// Of a value made from both. The shorter chain explains it best.
    pub fn or(&self, other: &Self) -> Self {
        Self([&self.0, &other.0].into_iter().flatten().min_by_key(|it| it.length).cloned())
    }

    fn links(&self) -> impl Iterator<Item = &Rc<Chain>> {
        iter::successors(self.0.as_ref(), |link| link.earlier.0.as_ref())
    }

    pub fn through(&self, address: u32) -> Self {
        let Some(latest) = &self.0 else { return Self(None) };
        let earlier = if latest.length < LONGEST_CHAIN { self } else { &latest.earlier }.clone();
        let length = LONGEST_CHAIN.min(latest.length + 1);
        let known = self.links().find(|link| link.address == address).cloned();
        Self(Some(known.unwrap_or_else(|| Rc::new(Chain { address, length, earlier }))))
    }

    /// The addresses, from the secret's first use on.
    pub fn path(&self) -> Vec<u32> {
        let mut path: Vec<_> =
            self.links().filter(|it| it.length > 0).map(|it| it.address).collect();
        path.reverse();
        path
    }
}

impl PartialEq for Secret {
    fn eq(&self, other: &Self) -> bool {
        self.is_secret() == other.is_secret()
    }
}

/// Why something may hold no value of the program's.
#[derive(Clone, Copy, PartialEq)]
pub enum Gap {
    Unwritten,
    /// The routine that was called at this address declares that it clobbers it.
    Clobbered(u32),
}

/// A register or a data word. The flag, X and the pointer are cells too, with no use for `number`.
#[derive(Clone, PartialEq)]
pub struct Cell {
    pub number: Number,
    pub secret: Secret,
    pub gap: Option<Gap>,
}

impl Cell {
    pub fn unwritten() -> Self {
        Self { gap: Some(Gap::Unwritten), ..Self::new(Number::zero(), Secret::default()) }
    }

    pub fn new(number: Number, secret: Secret) -> Self {
        Self { number, secret, gap: None }
    }

    pub fn or(&self, other: &Self) -> Self {
        let (number, secret) = (self.number.or(&other.number), self.secret.or(&other.secret));
        Self { number, secret, gap: self.gap.or(other.gap) }
    }
}

/// A place's index in [`State::places`], and its bit in [`Places`].
pub fn slot(place: Place) -> usize {
    match place {
        Place::Register(register) => register.index(),
        Place::Flag => REGISTER_COUNT,
        Place::Index => REGISTER_COUNT + 1,
        Place::Pointer => REGISTER_COUNT + 2,
    }
}

pub fn all_places() -> impl Iterator<Item = Place> {
    let registers = (0..).map_while(Reg::new).map(Place::Register);
    registers.chain([Place::Flag, Place::Index, Place::Pointer])
}

#[derive(Clone, PartialEq)]
pub struct State {
    pub places: Vec<Cell>,
    /// Data memory from the end of the constants on.
    pub variables: Rc<Vec<Cell>>,
    /// The values that X may have.
    pub index: RangeInclusive<u32>,
    /// The flag says whether the first of these registers is less than the second.
    pub comparison: Option<(Reg, Reg)>,
    /// For each open call, outermost first: what it has written on every path.
    pub written: Vec<Places>,
    pub phases: PhaseSet,
    /// Of all that the hash unit has absorbed since its hash began.
    pub hashed: Secret,
    pub clock: Clock,
    pub tally: Tally,
}

impl State {
    pub fn at(&mut self, place: Place) -> &mut Cell {
        &mut self.places[slot(place)]
    }

    pub fn number(&self, register: Reg) -> &Number {
        &self.places[register.index()].number
    }

    /// Takes in what another path knows at the same point.
    pub fn merge(&mut self, other: &Self) {
        let merge = |ours: &mut [Cell], theirs: &[Cell]| {
            ours.iter_mut().zip(theirs).for_each(|(ours, theirs)| *ours = ours.or(theirs));
        };
        merge(&mut self.places, &other.places);
        if !Rc::ptr_eq(&self.variables, &other.variables) {
            merge(Rc::make_mut(&mut self.variables).as_mut_slice(), &other.variables);
        }
        self.index =
            *self.index.start().min(other.index.start())..=*self.index.end().max(other.index.end());
        self.comparison = self.comparison.filter(|&it| Some(it) == other.comparison);
        self.written.iter_mut().zip(&other.written).for_each(|(ours, theirs)| *ours &= theirs);
        self.phases = self.phases.or(other.phases);
        self.hashed = self.hashed.or(&other.hashed);
        self.clock.merge(&other.clock);
        self.tally.merge(&other.tally);
    }

    /// Raises each bound that has grown since `earlier` to the least of `steps` that covers it.
    pub fn round_up(&mut self, earlier: &Self, steps: &[Rc<BigUint>]) {
        let cells = self.places.iter_mut().chain(Rc::make_mut(&mut self.variables));
        for (cell, earlier) in cells.zip(earlier.places.iter().chain(&*earlier.variables)) {
            let bound = &mut cell.number.greatest;
            let step = steps.iter().filter(|&step| step >= bound).min();
            if let Some(step) = step.filter(|_| *bound != earlier.number.greatest) {
                *bound = step.clone();
            }
        }
    }

    /// What `register` is if the flag is set.
    pub fn if_set(&self, register: Reg) -> Number {
        match self.comparison {
            Some((less, limit)) if less == register => self.number(less).below(self.number(limit)),
            _ => self.number(register).clone(),
        }
    }

    /// Learns what follows from the flag's value.
    pub fn learn(&mut self, flag: bool) {
        let Some((left, right)) = self.comparison else { return };
        if flag {
            self.places[left.index()].number = self.if_set(left);
        } else {
            let limit = self.number(left).greatest.clone();
            let greatest = &mut self.places[right.index()].number.greatest;
            *greatest = limit.min(greatest.clone());
        }
    }
}
