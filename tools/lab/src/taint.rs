//! What each value of a run depends on. That decides which work is public, and which words are masks.

use std::{collections::HashMap, ops::BitOr};

use ecc19_assembler::Place;
use ecc19_emulator::probe::Cell;
use ecc19_isa::{Action, CodeAddress, Location, Port};

use crate::{Subject, inputs::Role, survey::Step};

/// A set of origins. A value with none is the same in every run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Taint(u8);

impl Taint {
    /// A sealed key's words, and whatever has been declassified. Such values differ between the sets.
    pub const PUBLIC: Self = Self(1);
    pub const MASK: Self = Self(2);
    pub const SECRET: Self = Self(4);

    pub const fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether work on such values differs between the sets by right.
    pub const fn is_exempt(self) -> bool {
        self.has(Self::PUBLIC) && !self.has(Self::SECRET)
    }

    pub const fn is_hidden(self) -> bool {
        self.has(Self::SECRET) || self.has(Self::MASK)
    }
}

impl BitOr for Taint {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The values of one step.
#[derive(Clone, Copy, Default)]
pub struct Taints {
    pub operands: [Taint; 2],
    pub result: Taint,
    /// What the result replaces.
    pub overwritten: Taint,
    pub address: Taint,
    /// The flag, if that chooses the result.
    pub choice: Taint,
    /// What the latest `MUL_CNST` has left in its hidden slot.
    pub kept: Taint,
    /// The result is declassified later, and so is public from here on.
    pub is_released: bool,
    /// The result counts as a secret only because a public value meets a mask in it.
    pub may_uncover: bool,
    /// A secret decides which instruction is next.
    pub is_steered: bool,
}

impl Taints {
    pub fn all(&self) -> Taint {
        self.operands[0] | self.operands[1] | self.result | self.overwritten | self.address
    }

    /// Whether the step moves a public value, and is given no secret.
    pub fn is_public(&self) -> bool {
        let result = if self.may_uncover { Taint::PUBLIC } else { self.result };
        self.is_released || Self { result, ..*self }.all().is_exempt()
    }
}

/// The secret unit. Its output is a mask if it has absorbed fresh randomness, and no secret but the root.
#[derive(Default)]
struct Sponge {
    absorbed: Taint,
    has_root: bool,
    mask: Taint,
    yielded: Taint,
}

impl Sponge {
    fn carry_out(&mut self, port: Port, operand: Taint) {
        use Port::*;

        let mask = self.mask;
        match port {
            Mask => return self.mask = operand,
            Xof | XofRoot => *self = Self { has_root: port == XofRoot, ..Self::default() },
            Aead => *self = Self { absorbed: operand | mask, ..Self::default() },
            Absorb | Associate | Encrypt | Tag => self.absorbed = self.absorbed | operand | mask,
            Decrypt => self.absorbed = self.absorbed | operand,
            Squeeze => {}
            Take | Sha256 | Sha512 | Hash | HashEnd | Message | Digest | Gather | Entropy => return,
        }
        let output = match self.absorbed {
            absorbed if absorbed.has(Taint::SECRET) => absorbed,
            absorbed if absorbed.has(Taint::MASK) => Taint::MASK,
            _ if self.has_root => Taint::SECRET,
            absorbed => absorbed,
        };
        (self.yielded, self.mask) = (output | mask, Taint::default());
    }
}

/// Fills in the taints of a run's steps.
pub fn follow(subject: &Subject, steps: &mut [Step]) {
    let released = releases(subject, steps);
    let mut cells = of_inputs(subject);
    let (mut sponge, mut hash) = (Sponge::default(), Taint::default());
    let mut kept = Taint::default();
    for (step, is_released) in steps.iter_mut().zip(released) {
        let (effects, index) = (step.effects, step.index);
        let of =
            |cell: Option<Cell>| cell.and_then(|it| cells.get(&it)).copied().unwrap_or_default();
        let operands = effects.operands.map(|register| of(register.map(Cell::Register)));
        let address = of(effects.is_indexed().then_some(Cell::Index));
        let overwritten = of(effects.result(index));
        let action = effects.instruction.action();
        let choice = of((action == Action::Select).then_some(Cell::Flag));
        if let Action::Port(port) = action {
            sponge.carry_out(port, operands[0]);
        }
        if step.effects.keeps_operand() {
            kept = operands[0];
        }
        let source = |location| match location {
            Location::Key => Taint::SECRET,
            Location::Sponge => sponge.yielded,
            Location::Hash => hash,
            _ => of(effects.cell(location, index)),
        };
        let drawn =
            if action == Action::Port(Port::Entropy) { Taint::MASK } else { Taint::default() };
        let flows = effects.instruction.spec().flows.iter();
        let flows =
            flows.map(|flow| (flow.to, flow.from.iter().fold(drawn, |all, &it| all | source(it))));
        step.taints = Taints {
            operands,
            result: operands[0],
            overwritten,
            address,
            choice,
            kept,
            ..Taints::default()
        };
        for (location, mut taint) in flows.collect::<Vec<_>>() {
            // A published value may be a blinded secret, which its mask would uncover. A choice cannot.
            if action != Action::Select && taint == Taint::PUBLIC | Taint::MASK {
                (taint, step.taints.may_uncover) = (taint | Taint::SECRET, true);
            }
            let cell = effects.cell(location, index);
            if cell.is_some() && cell == effects.result(index) {
                if is_released && taint.is_hidden() {
                    (taint, step.taints.is_released) = (Taint::PUBLIC, true);
                }
                step.taints.result = taint;
            }
            step.taints.is_steered |= location == Location::Pc && taint.has(Taint::SECRET);
            if location == Location::Hash {
                hash = taint;
            }
            cells.extend(cell.map(|cell| (cell, taint)));
        }
    }
}

fn of_inputs(subject: &Subject) -> HashMap<Cell, Taint> {
    let ports = subject.program.image.inputs().iter();
    let taints = ports.filter_map(|port| {
        let taint = match subject.roles.iter().find(|(name, _)| *name == port.name)?.1 {
            Role::Constant(_) => Taint::default(),
            Role::Secret(_) | Role::Share(..) | Role::ShareMask => Taint::SECRET,
            Role::Mask => Taint::MASK,
            Role::Sealed => Taint::PUBLIC,
        };
        Some((Cell::Word(port.address), taint))
    });
    taints.collect()
}

/// For each step, whether a `.declassify` finds its result still in place.
fn releases(subject: &Subject, steps: &[Step]) -> Vec<bool> {
    let mut declassified: HashMap<CodeAddress, Vec<_>> = HashMap::new();
    for annotation in subject.program.debug.iter().flat_map(|debug| debug.declassified()) {
        declassified.entry(annotation.address).or_default().push(annotation);
    }
    let (mut released, mut writers) = (vec![false; steps.len()], HashMap::new());
    for (number, step) in steps.iter().enumerate() {
        let has_jumped = steps[..number].last().is_some_and(|previous| {
            previous.address.0 + 1 != step.address.0
                && previous.effects.instruction.action() != Action::Return
        });
        let here = declassified.get(&step.address).into_iter().flatten();
        for annotation in here.filter(|it| !(it.above_label && has_jumped)) {
            let cell = match annotation.place {
                Place::Register(register) => Cell::Register(register),
                Place::Flag => Cell::Flag,
                Place::Index => Cell::Index,
                Place::Pointer => Cell::Pointer,
            };
            if let Some(&writer) = writers.get(&cell) {
                released[writer] = true;
            }
        }
        writers.extend(step.effects.result(step.index).map(|cell| (cell, number)));
    }
    released
}
