//! The flows of the instruction table, held to what the interpreter does. The checker and the
//! cycle model trust those flows, so a row may neither leave one out nor make one up.

use std::collections::BTreeSet;

use ecc19_isa::{
    CORES, Location, Op, Operand,
    Port::{self, *},
    image::{Moduli, Program},
};
use fastrand::Rng;

use super::*;
use crate::{RootSecret, Wiring};

const TRIALS: u32 = 100;
const DATA_WORDS: u32 = 16;
/// Registers that no operand names. Whatever depends on them seems to depend on everything.
const BYSTANDERS: [usize; 2] = [0, 31];

/// A value for each location. For data memory and for a unit it is a seed for all the words.
type Values = [u32; Location::ALL.len()];

fn any_value(location: Location, rng: &mut Rng) -> u32 {
    match location {
        Location::Flag => rng.u32(..2),
        Location::Pointer | Location::Index => rng.u32(..8),
        // Below every modulus here, and often equal to another.
        Location::A | Location::B | Location::Rs | Location::Rd | Location::Key => {
            if rng.bool() {
                rng.u32(..3)
            } else {
                rng.u32(..1024)
            }
        }
        Location::Data | Location::Sponge | Location::Hash => rng.u32(..),
        Location::Pc => 0,
    }
}

/// The register that stands for an operand, if that is a register.
fn register_of(operand: Operand) -> Option<usize> {
    Location::ALL.iter().position(|it| it.operand() == Some(operand)).map(|position| position + 1)
}

fn contents(machine: &Machine<'_>, location: Location) -> Vec<BigUint> {
    match location {
        Location::A | Location::B | Location::Rs | Location::Rd => {
            vec![machine.registers[location.operand().and_then(register_of).unwrap()].clone()]
        }
        Location::Pointer => vec![machine.pointer.into()],
        Location::Flag => vec![machine.flag.into()],
        Location::Index => vec![machine.index.into()],
        Location::Data => machine.data.iter().map(|word| word.as_ref().clone()).collect(),
        Location::Key => vec![machine.key.clone()],
        Location::Pc => vec![machine.pc.0.into()],
        Location::Sponge => probe(&machine.units, &[Take, Squeeze, Take, Associate, Encrypt, Take]),
        Location::Hash => probe(&machine.units, &[Digest, HashEnd, Digest]),
    }
}

/// What these ports show of a unit: a word, or whether each trapped.
fn probe(units: &Units, ports: &[Port]) -> Vec<BigUint> {
    let mut units = units.clone();
    let show = |&port| match units.carry_out(port, &[0; _], b"") {
        Ok(word) => BigUint::from_bytes_be(&word.unwrap_or([1; _])),
        Err(_) => BigUint::ZERO,
    };
    ports.iter().map(show).collect()
}

/// Units that are in a phase for `action`, and hold what their seeds say.
fn units_for(action: Action, sponge: u32, hash: u32) -> Units {
    let is = |ports: &[Port]| ports.iter().any(|&port| action == Action::Port(port));
    let secret: &[Port] = match () {
        () if is(&[Associate]) => &[Aead, Mask],
        () if is(&[Encrypt, Decrypt, Tag]) => &[Aead, Associate, Encrypt, Mask],
        () if is(&[Take]) => &[Xof, Absorb, Squeeze],
        () => &[Xof, Absorb, Mask],
    };
    let hashing: &[Port] = if is(&[Digest]) { &[Sha512, Hash, HashEnd] } else { &[Sha512, Hash] };
    let entropy = crate::Entropy::from_bytes([0x5a; 256]);
    let mut units = Units::new(Wiring { root: RootSecret::new([7; _]), entropy });
    for (ports, seed) in [(secret, sponge), (hashing, hash), (&[Gather], 0)] {
        for &port in ports {
            units.carry_out(port, &logic::to_block(&seed.into()), b"").unwrap();
        }
    }
    units
}

/// For each location, what it would hold if the instruction did nothing, and what it does hold.
fn run(
    loaded: &Loaded,
    instruction: Instruction,
    values: Values,
    rng: &mut Rng,
) -> [[Vec<BigUint>; 2]; Location::ALL.len()] {
    let value = |location: Location| values[location as usize];
    let key = value(Location::Key).into();
    let units = units_for(instruction.action(), value(Location::Sponge), value(Location::Hash));
    let mut machine = Machine::new(loaded, &key, units, CodeAddress(1));
    for location in Location::ALL {
        if let Some(register) = location.operand().and_then(register_of) {
            // `TAG` reads only the high half of rs.
            let shift = if location == Location::Rs { 128 } else { 0 };
            machine.registers[register] = BigUint::from(value(location)) << shift;
        }
    }
    BYSTANDERS.into_iter().for_each(|it| machine.registers[it] = rng.u32(..128).into());
    let mut words = Rng::with_seed(value(Location::Data).into());
    machine.data[machine.layout.constant_end as usize..]
        .fill_with(|| std::borrow::Cow::Owned(words.u32(..128).into()));
    (machine.pointer, machine.index) = (value(Location::Pointer), value(Location::Index));
    machine.flag = value(Location::Flag) == 1;
    (machine.return_addresses, machine.turns) = (vec![CodeAddress(9)], vec![2]);

    let idle = Location::ALL.map(|it| contents(&machine, it));
    machine.pc = CodeAddress(0);
    match machine.execute(instruction, b"") {
        Ok(()) => {}
        Err(Stop::Halt | Stop::Trap(Trap { cause: TrapCause::Fail, .. })) => machine.pc.0 += 1,
        Err(Stop::Trap(_) | Stop::Unreduced(..) | Stop::Failure(_)) => {
            panic!("`{instruction}` could not be tried")
        }
    }
    Location::ALL.map(|it| [idle[it as usize].clone(), contents(&machine, it)])
}

/// What `op` is seen to write, and each `from -> to` that it is seen to carry.
fn observe(loaded: &Loaded, op: Op, rng: &mut Rng) -> BTreeSet<String> {
    let (mut written, mut carried) = (Vec::new(), Vec::new());
    for _ in 0..TRIALS {
        let operand = |&it: &Operand| register_of(it).unwrap_or_else(|| rng.usize(2..6)) as i32;
        let operands: Vec<_> = op.spec().operands.iter().map(operand).collect();
        let instruction = Instruction::new(op, &operands).unwrap();
        let values = Location::ALL.map(|it| any_value(it, rng));
        let first = run(loaded, instruction, values, rng);
        for from in Location::ALL {
            let mut other_values = values;
            other_values[from as usize] = any_value(from, rng);
            let second = run(loaded, instruction, other_values, rng);
            for to in Location::ALL {
                let ([idle, result], [_, other_result]) =
                    (&first[to as usize], &second[to as usize]);
                written.extend((result != idle).then_some(to));
                // The words that a store passes over stay as they were, which is no flow.
                let is_kept = (from, to) == (Location::Data, Location::Data);
                carried.extend((result != other_result && !is_kept).then_some((from, to)));
            }
        }
    }
    carried.retain(|(_, to)| written.contains(to));
    describe(written, carried)
}

fn describe(written: Vec<Location>, carried: Vec<(Location, Location)>) -> BTreeSet<String> {
    let flows = carried.into_iter().map(|(from, to)| format!("{from:?} -> {to:?}"));
    written.into_iter().map(|to| format!("-> {to:?}")).chain(flows).collect()
}

#[test]
fn every_row_states_just_the_flows_of_its_action() {
    let prime = Moduli::new(1031u32.into(), 1033u32.into());
    let binary = Moduli::binary(0x805u32.into(), 131u32.into());
    for moduli in [prime.unwrap(), binary.unwrap()] {
        let core = CORES.iter().find(|core| core.field == moduli.field()).unwrap();
        let program = Program {
            curve: "toy".into(),
            moduli,
            code: Vec::new(),
            constants: Vec::new(),
            inputs: Vec::new(),
            scratch_words: DATA_WORDS,
            outputs: Vec::new(),
            entries: Vec::new(),
        };
        let loaded = Loaded::new(&Image::new(program).unwrap(), core);
        for op in Op::of_field(core.field) {
            let flows = op.spec().flows.iter();
            let carried = flows.clone().flat_map(|it| it.from.iter().map(|&from| (from, it.to)));
            let stated = describe(flows.map(|it| it.to).collect(), carried.collect());
            let seen = observe(&loaded, op, &mut Rng::with_seed(op as u64));
            assert_eq!(stated, seen, "the row of {op:?} (left), and the interpreter (right)");
        }
    }
}
