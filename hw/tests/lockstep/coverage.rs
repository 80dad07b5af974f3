//! Proof that the random programs reach what they are meant to.

use ecc19_emulator::{Executed, HashPhase, Interpreter, Run, SecretPhase};
use ecc19_isa::{
    Action, Core, Engine, FieldKind, Image, Instruction, Location, Op, Trap, TrapCause, Unit,
};

use crate::{case::Case, phrases::causes};

/// What no run has done yet.
#[derive(Debug)]
pub struct Missing {
    ops: Vec<Op>,
    causes: Vec<TrapCause>,
    /// Pairs of instructions, executed one after the other.
    pairs: Vec<Pair>,
    /// For a pass over the message, whether the XOF reads it and whether the hash does.
    readers: Vec<(bool, bool)>,
    /// A trap at a word that only format 2 gives a meaning.
    later_word: bool,
}

#[derive(Clone, Copy, Debug)]
enum Pair {
    LoopEndsInMultiply,
    LoopEndsInLoad,
    LoopEndsInCall,
    ResultUsedAtOnce,
    ScaleInPlace,
    InvertInPlace,
    PortBesideInversion,
    WaitBehindProduct,
}

impl Pair {
    fn matches(self, first: Instruction, second: Instruction) -> bool {
        let ends_loop = second.op() == Op::EndLoop;
        let reads_result = |reader: Instruction| {
            reader.sources().any(|source| Some(source) == first.destination())
        };
        match self {
            Self::LoopEndsInMultiply => ends_loop && first.spec().unit == Unit::Multiplier,
            Self::LoopEndsInLoad => ends_loop && first.spec().reads(Location::Data),
            Self::LoopEndsInCall => ends_loop && first.op() == Op::Ret,
            Self::ResultUsedAtOnce => reads_result(second),
            Self::ScaleInPlace => first.op() == Op::MulCnst && reads_result(first),
            Self::InvertInPlace => first.op() == Op::InvP && reads_result(first),
            Self::PortBesideInversion => {
                (first.spec().unit, second.spec().unit) == (Unit::Inverter, Unit::Secret)
            }
            Self::WaitBehindProduct => {
                let waits = matches!(second.action(), Action::Port(port) if port.waits());
                waits && first.spec().unit == Unit::Multiplier
            }
        }
    }
}

impl Missing {
    /// All that these cores can do. They have the same kind of field.
    pub fn everything(cores: &[&Core]) -> Self {
        use Pair::*;
        let is_prime = cores[0].field == FieldKind::Prime;
        let has_ports = cores.iter().any(|core| core.is_vault());
        let mut pairs = vec![LoopEndsInMultiply, LoopEndsInLoad, LoopEndsInCall, ResultUsedAtOnce];
        pairs.push(if is_prime { ScaleInPlace } else { InvertInPlace });
        let mut readers = Vec::new();
        if has_ports {
            pairs.extend([PortBesideInversion, WaitBehindProduct]);
            readers.extend([(true, false), (false, true), (true, true)]);
        }
        let ops = cores.iter().flat_map(|core| core.ops()).collect();
        let later_word = is_prime && !has_ports;
        Self { ops, causes: causes(has_ports), pairs, readers, later_word }
    }

    pub fn is_empty(&self) -> bool {
        let Self { ops, causes, pairs, readers, later_word } = self;
        ops.is_empty() && causes.is_empty() && pairs.is_empty() && readers.is_empty() && !later_word
    }

    /// Strikes out what the runs of a case do.
    pub fn strike(&mut self, interpreter: &mut Interpreter, Case { image, runs }: &Case) {
        interpreter.load(image).unwrap();
        // A scrambled image may read an input that its runs lack.
        let runs = runs.iter().flat_map(|run| run.submit(run.budget, |it| interpreter.start(it)));
        runs.for_each(|run| self.strike_run(run, image));
    }

    fn strike_run(&mut self, mut run: Run, image: &Image) {
        let mut previous = None;
        while let (before, Some(Executed { instruction, .. })) = (run.units().phases(), run.step())
        {
            self.ops.retain(|&op| op != instruction.op());
            self.pairs.retain(|pair| !previous.is_some_and(|it| pair.matches(it, instruction)));
            if instruction.op() == Op::Message {
                let hashes = matches!(before.hash, HashPhase::Open(_));
                self.readers.retain(|&it| it != (before.secret == SecretPhase::Absorbing, hashes));
            }
            previous = Some(instruction);
        }
        let last = image.program().code.get(run.pc().0 as usize).copied();
        let Ok(outcome) = run.finish() else { return };
        let Err(Trap { cause, .. }) = outcome.result else {
            return self.ops.retain(|&op| op != Op::Halt);
        };
        self.causes.retain(|&it| it != cause);
        self.ops.retain(|&op| (op, cause) != (Op::Fail, TrapCause::Fail));
        let later = last.and_then(|word| Instruction::decode(word, FieldKind::Prime));
        self.later_word &= cause != TrapCause::IllegalInstruction || later.is_none();
    }
}
