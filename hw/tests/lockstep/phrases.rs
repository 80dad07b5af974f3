//! Runs of instructions, each aimed at something that a pipeline can get wrong.

use ecc19_isa::{
    CALL_DEPTH, Core, Feature, INSTRUCTION_BITS, Instruction, LOOP_DEPTH, Location, MAX_CODE_WORDS,
    MAX_DATA_WORDS, Op, Operand, POINTER_BITS, Precision, TrapCause, Unit, image::Format,
};

use crate::{ports, writer::Writer};

/// How deeply phrases nest. It is below the depth of either stack, so only a fault overflows one.
const NESTING: u32 = 3;

/// Writes phrases for one core and one length of modulus.
pub struct Phrases<'a> {
    pub core: &'a Core,
    pub precision: Precision,
}

impl Phrases<'_> {
    /// The body of an entry, which may hold a fault.
    pub fn body(&self, w: &mut Writer) {
        if w.rng.u32(..8) != 0 {
            w.fill_registers();
        }
        for _ in 0..w.rng.u32(1..12) {
            self.block(w, NESTING);
        }
        if w.has(Feature::Ports) {
            ports::session(w);
        }
        if w.has(Feature::Logic) {
            w.store_sum();
        }
        if w.rng.u32(..3) == 0 {
            // A trap must empty the stacks, and wait for units that are still at work.
            match w.rng.u32(..4) {
                0 => w.repeat(2, |w| self.fault(w)),
                1 => w.call_inline(|w| self.fault(w)),
                _ => self.fault(w),
            }
        }
    }

    fn block(&self, w: &mut Writer, nesting: u32) {
        for _ in 0..w.rng.u32(..8) {
            match w.rng.u32(..if nesting == 0 { 80 } else { 100 }) {
                0..2 if w.has(Feature::Ports) => drop(ports::session(w)),
                0..58 => plain(w),
                58..68 => flag_then_use(w),
                68..75 => indexed_access(w),
                75..79 => store_then_load(w),
                79 => w.any_of(|spec| spec.unit == Unit::Inverter),
                80..87 => self.counted_loop(w, nesting - 1),
                87..91 => w.call_inline(|w| self.block(w, nesting - 1)),
                91..97 => {
                    let jump = w.rng.choice([Op::Jmp, Op::Bt, Op::Bf]).unwrap();
                    w.jump_over(jump, |w| self.block(w, nesting - 1));
                }
                97..99 => scan_bits(w),
                _ => self.race(w),
            }
        }
    }

    /// A loop whose last instruction is a multiplication, a load, a call or anything.
    fn counted_loop(&self, w: &mut Writer, nesting: u32) {
        let routine = w.here() + 1;
        w.jump_over(Op::Jmp, |w| {
            self.block(w, 0);
            w.emit(Op::Ret, &[]);
        });
        let turns = w.rng.i32(1..=4);
        w.repeat(turns, |w| {
            self.block(w, nesting);
            match w.rng.u32(..4) {
                0 => w.any_of(|spec| spec.unit == Unit::Multiplier),
                1 => w.instruction(Op::Load),
                2 => w.emit(Op::Call, &[routine]),
                _ => {}
            }
        });
    }

    /// An inversion, and a multiplication that would deliver within a few cycles of it. More
    /// instructions follow, which want the write port in those cycles too.
    fn race(&self, w: &mut Writer) {
        let timing = self.core.timing();
        let [inversion, product] = [Unit::Inverter, Unit::Multiplier]
            .map(|kind| timing.long_unit(kind).unwrap().delivery.at(self.precision));
        w.any_of(|spec| spec.unit == Unit::Inverter);
        if !timing.overlaps {
            return w.any_of(|spec| spec.unit == Unit::Multiplier);
        }
        // The inversion and `LOOP` take a cycle each, and each turn takes `redirect`.
        let delay = (inversion - product + w.rng.u32(..5)).saturating_sub(2 + 2);
        let turns = (delay / timing.redirect).clamp(1, *Operand::Turns.range().end() as u32);
        w.repeat(turns as i32, |_| {});
        (0..delay % timing.redirect).for_each(|_| w.instruction(Op::AddPtr));
        w.any_of(|spec| spec.unit == Unit::Multiplier);
        (0..product.saturating_sub(w.rng.u32(..12))).for_each(|_| w.instruction(Op::AddPtr));
        (0..6).for_each(|_| plain(w));
    }

    /// Goes to the edge of a limit, and more often than not one step beyond.
    fn fault(&self, w: &mut Writer) {
        let beyond = w.rng.u32(..4) != 0;
        let cause = w.rng.choice(causes(w.has(Feature::Ports))).unwrap();
        // A unit has many phases to be in, and many ports to refuse in each.
        match if w.has(Feature::Ports) && w.rng.bool() { TrapCause::UnitOrder } else { cause } {
            TrapCause::Budget => {
                let start = w.here();
                plain(w);
                w.emit(Op::Jmp, &[start]);
            }
            TrapCause::CodeAddress => {
                // A core that dropped the top bit of this address would find code there.
                let wrapped = self.core.code_words + w.rng.u32(..64);
                let jump = w.rng.choice([Op::Jmp, Op::Call]).unwrap();
                w.emit(jump, &[wrapped.min(MAX_CODE_WORDS - 1) as i32]);
            }
            TrapCause::IllegalInstruction => illegal_word(w, self.core),
            TrapCause::DataAddress => {
                let [end, wrapped] = [w.layout.data_end, self.core.data_words];
                let near = w.rng.choice([end, wrapped, MAX_DATA_WORDS]).unwrap() + w.rng.u32(..2);
                let store = w.rng.bool();
                access_at(w, store, if beyond { near } else { end - 1 });
            }
            TrapCause::StoreToConstant => {
                let last = w.layout.constant_end - u32::from(beyond);
                let address = if w.rng.bool() { last } else { w.rng.u32(..=last) };
                access_at(w, true, address);
            }
            TrapCause::CallOverflow => nest(w, CALL_DEPTH + usize::from(beyond), Op::Call),
            TrapCause::LoopOverflow => nest(w, LOOP_DEPTH + usize::from(beyond), Op::Loop),
            TrapCause::CallUnderflow => w.emit(Op::Ret, &[]),
            TrapCause::LoopUnderflow => w.emit(Op::EndLoop, &[w.here()]),
            TrapCause::Fail => w.instruction(Op::Fail),
            TrapCause::Fault => unreachable!("no program causes it"),
            TrapCause::UnitOrder => ports::out_of_order(w),
            // The wiring decides whether these trap.
            TrapCause::Entropy => {
                [Op::Gather, Op::Entropy].into_iter().for_each(|op| w.instruction(op))
            }
            TrapCause::RootSecret => w.instruction(Op::XofRoot),
        }
    }
}

/// The traps of a program with ports, or without.
pub fn causes(has_ports: bool) -> Vec<TrapCause> {
    let of_ports = [TrapCause::UnitOrder, TrapCause::Entropy, TrapCause::RootSecret];
    let of_programs = TrapCause::ALL.into_iter().filter(|&it| it != TrapCause::Fault);
    of_programs.filter(|it| has_ports || !of_ports.contains(it)).collect()
}

/// An instruction that is quick, falls through and cannot trap.
pub fn plain(w: &mut Writer) {
    w.any_of(|spec| match spec.unit {
        Unit::Adder | Unit::Multiplier | Unit::Bits => true,
        Unit::Memory => !spec.reads(Location::Index),
        Unit::Inverter | Unit::Control | Unit::Secret | Unit::Hash | Unit::Entropy => false,
    });
}

/// Up to three instructions, so that a result is used at every distance from its source.
fn gap(w: &mut Writer) {
    for _ in 0..w.rng.u32(..4) {
        let op = w.rng.choice([Op::AddPtr, Op::Mov]).unwrap();
        w.instruction(op);
    }
}

/// The flag is seen only through what it selects.
fn flag_then_use(w: &mut Writer) {
    if w.rng.bool() {
        w.instruction(Op::SetPtr);
    }
    for _ in 0..w.rng.u32(1..4) {
        w.any_of(|spec| {
            spec.writes(Location::Flag) || spec.reads(Location::Flag) && spec.unit == Unit::Bits
        });
    }
    gap(w);
    let op = w.rng.choice([Op::Sel, Op::Bt, Op::Bf]).unwrap();
    if op.spec().redirects() { w.jump_over(op, plain) } else { w.instruction(op) }
}

/// A backward branch, taken until a bit is clear.
fn scan_bits(w: &mut Writer) {
    w.instruction(Op::SetPtr);
    let (start, a, step) = (w.here(), w.source(None), w.rng.i32(1..16));
    w.emit(Op::Bit, &[a, step]);
    w.emit(Op::Bt, &[start]);
}

fn store_then_load(w: &mut Writer) {
    let address = w.writable() as u32;
    access_at(w, true, address);
    gap(w);
    access_at(w, false, address);
}

/// A table look-up by the bits of a register, or rarely one by whatever X holds.
fn indexed_access(w: &mut Writer) {
    if w.rng.u32(..32) == 0 {
        return w.any_of(|spec| spec.unit == Unit::Memory && spec.reads(Location::Index));
    }
    let bits = w.rng.u32(1..4);
    // Whatever is set here is shifted out.
    let junk = w.rng.i32(0..1 << bits) << (POINTER_BITS - bits);
    w.emit(Op::SetX, &[junk]);
    w.instruction(Op::SetPtr);
    (0..bits).for_each(|_| w.instruction(Op::ShiftBit));
    gap(w);
    let base = w.rng.i32(0..=w.layout.data_end as i32 - (1 << bits)).min(w.reach(Op::LoadX));
    if base >= w.layout.constant_end as i32 && w.rng.bool() {
        let rs = w.source(None);
        w.emit(Op::StoreX, &[rs, base]);
    } else {
        let rd = w.destination(None);
        w.emit(Op::LoadX, &[rd, base]);
    }
}

/// A load or a store at `address`: directly, or through an X that may have wrapped around.
fn access_at(w: &mut Writer, store: bool, address: u32) {
    let address = address as i32;
    let (direct, indexed) = if store { (Op::Store, Op::StoreX) } else { (Op::Load, Op::LoadX) };
    let register = if store { w.source(None) } else { w.destination(None) };
    if address <= w.reach(direct) && w.rng.bool() {
        return w.emit(direct, &[register, address]);
    }
    let positions = 1 << POINTER_BITS;
    let base = w.rng.i32((address + 1 - positions).max(0)..=address.min(w.reach(indexed)));
    let offset = w.immediate(Operand::Offset);
    w.emit(Op::SetX, &[(address - base - offset).rem_euclid(positions)]);
    w.emit(Op::AddX, &[offset]);
    gap(w);
    w.emit(indexed, &[register, base]);
}

/// Calls or loops, `depth` inside each other.
fn nest(w: &mut Writer, depth: usize, op: Op) {
    let turns = w.rng.i32(1..=2);
    if depth > 0 {
        let inner = |w: &mut Writer| nest(w, depth - 1, op);
        if op == Op::Call { w.call_inline(inner) } else { w.repeat(turns, inner) }
    }
    gap(w);
}

/// Blank or erased memory, a word that is one bit away from a legal one, or an instruction that
/// neither the format nor the core has.
fn illegal_word(w: &mut Writer, core: &Core) {
    let format = w.format;
    let is_illegal = |&word: &u32| {
        Instruction::decode(word, core.field).is_none_or(|it| {
            Format::of(it.op()) > format && !core.features.contains(it.spec().feature)
        })
    };
    let all_ones = (1 << INSTRUCTION_BITS) - 1;
    let candidates = std::iter::repeat_with(|| {
        let spec = w.rng.choice(Op::ALL).unwrap().spec();
        let legal = spec.pattern | (w.rng.u32(..=all_ones) & !spec.mask());
        let near = legal ^ (1 << w.rng.u32(..INSTRUCTION_BITS));
        let other = if w.rng.bool() { near } else { legal };
        [0, all_ones].get(w.rng.usize(..64)).copied().unwrap_or(other)
    });
    let word = candidates.into_iter().find(is_illegal);
    w.code.extend(word);
}
