//! Phrases for the ports. The emulator's own units say which port may come next.

use ecc19_emulator::Units;
use ecc19_isa::{Action, Op, Port, Unit};

use crate::{phrases::plain, writer::Writer};

/// Ports in a legal order, with other work in flight between them. Returns the units after it.
pub fn session(w: &mut Writer) -> Units {
    let mut units = Units::rehearsal();
    // Half of the sessions dwell on one unit, and so go deep into its phases.
    let only = [Unit::Secret, Unit::Secret, Unit::Hash].get(w.rng.usize(..6)).copied();
    for _ in 0..w.rng.u32(..16) {
        let is_wanted =
            |op: Op, port| port == Port::Message || only.is_none_or(|it| it == op.spec().unit);
        let legal =
            ports().filter(|&(op, port)| is_wanted(op, port) && after(&units, port).is_some());
        let weighted = legal.flat_map(|it| std::iter::repeat_n(it, weight(it.1)));
        let (op, port) = w.rng.choice(weighted.collect::<Vec<_>>()).unwrap();
        match w.rng.u32(..32) {
            0 => w.any_of(|spec| spec.unit == Unit::Inverter),
            1..5 => w.any_of(|spec| spec.unit == Unit::Multiplier),
            5..12 => (0..w.rng.u32(1..4)).for_each(|_| plain(w)),
            _ => {}
        }
        w.instruction(op);
        units = after(&units, port).unwrap();
    }
    units
}

/// A session, and then a port that its units refuse, unless earlier code has left them ready for it.
pub fn out_of_order(w: &mut Writer) {
    let units = if w.rng.u32(..4) == 0 { Units::rehearsal() } else { session(w) };
    let refused = ports().filter(|&(_, port)| after(&units, port).is_none());
    let (op, _) = w.rng.choice(refused.collect::<Vec<_>>()).unwrap();
    w.instruction(op);
}

fn ports() -> impl Iterator<Item = (Op, Port)> {
    let port =
        |&op: &Op| if let Action::Port(port) = op.spec().action { Some((op, port)) } else { None };
    Op::ALL.iter().filter_map(port)
}

fn after(units: &Units, port: Port) -> Option<Units> {
    let mut units = units.clone();
    units.carry_out(port, &[0; _], b"").ok().map(|_| units)
}

/// How often a port is chosen where it is legal. A beginning throws work away, and only a result
/// shows any.
const fn weight(port: Port) -> usize {
    use Port::*;
    match port {
        Xof | XofRoot | Sha256 | Sha512 | Gather => 1,
        Aead => 2,
        Mask | Message | HashEnd => 4,
        Absorb | Squeeze | Associate | Encrypt | Decrypt | Hash => 6,
        Tag => 10,
        Take | Digest | Entropy => 24,
    }
}
